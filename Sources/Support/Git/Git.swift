import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem

/// Runs `git` with an argument list, never through a shell.
struct Git: Sendable {
    /// Git sets these for its hooks. They would make any folder pass for the top of the hook's repository.
    private static let placeVariables: Set<String> = [
        "GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_IMPLICIT_WORK_TREE",
    ]

    let folder: Path

    /// What the command printed, without the final line break, or nil if it failed.
    func text(_ arguments: String...) throws(Problem) -> String? {
        try data(arguments).map { String(decoding: $0.last == UInt8(ascii: "\n") ? $0.dropLast() : $0, as: UTF8.self) }
    }

    /// The records that a command prints when it is given `-z`.
    func records(_ command: String, _ arguments: String...) throws(Problem) -> [Data] {
        guard let listing = try data([command, "-z"] + arguments) else {
            throw Problem("`git \(command)` fails in this repository. Run `git status` to see why.", in: folder)
        }
        return listing.split(separator: 0)
    }

    /// What the command printed, or nil if it failed.
    func data(_ arguments: [String], input: FileHandle = .nullDevice) throws(Problem) -> Data? {
        let process = process(arguments)
        process.standardInput = input
        let output = try start(process)
        defer { try? output.close() }
        let data = try folder.attempt("read what git says of") { try output.readToEnd() }
        process.waitUntilExit()
        guard process.terminationStatus != 127 else {
            throw Problem("git is not installed. Install it, or compare with a folder.")
        }
        return process.terminationStatus == 0 ? data ?? Data() : nil
    }

    func process(_ arguments: [String]) -> Process {
        let process = Process()
        process.executableURL = Path("/usr/bin/env").url
        // With optional locks, `status` would rewrite the index. A monitor is a program that the repository names.
        let options = ["--no-optional-locks", "-c", "core.fsmonitor=", "-C", folder.string]
        process.arguments = ["git"] + options + arguments
        // A work tree without a `.git` can be found only through the variables.
        if folder.repository != nil {
            process.environment = ProcessInfo.processInfo.environment.filter { !Self.placeVariables.contains($0.key) }
        }
        process.standardError = FileHandle.nullDevice
        return process
    }

    /// - Returns: What the process prints.
    func start(_ process: Process) throws(Problem) -> FileHandle {
        let output = Pipe()
        process.standardOutput = output
        try folder.attempt("run git in") { try process.run() }
        return output.fileHandleForReading
    }
}
