import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem

/// Runs `git` with an argument list, never through a shell.
struct Git: Sendable {
    let folder: Path

    /// What the command printed, or nil if it failed.
    func data(_ arguments: String...) throws(Problem) -> Data? { try data(arguments) }

    /// What the command printed, without the final line break, or nil if it failed.
    func text(_ arguments: String...) throws(Problem) -> String? {
        try data(arguments).map { String(decoding: $0.last == UInt8(ascii: "\n") ? $0.dropLast() : $0, as: UTF8.self) }
    }

    func start(_ arguments: [String], input: Pipe? = nil) throws(Problem) -> (process: Process, output: FileHandle) {
        let (process, output) = (Process(), Pipe())
        process.executableURL = Path("/usr/bin/env").url
        process.arguments = ["git", "-C", folder.string] + arguments
        (process.standardOutput, process.standardError) = (output, FileHandle.nullDevice)
        if let input { process.standardInput = input }
        try folder.attempt("run git in") { try process.run() }
        return (process, output.fileHandleForReading)
    }

    private func data(_ arguments: [String]) throws(Problem) -> Data? {
        let (process, output) = try start(arguments)
        let data = try folder.attempt("read what git says of") { try output.readToEnd() }
        process.waitUntilExit()
        guard process.terminationStatus != 127 else {
            throw Problem("git is not installed. Install it, or compare with a folder.")
        }
        return process.terminationStatus == 0 ? data ?? Data() : nil
    }
}

/// Reads blobs through one `git cat-file --batch`, which answers each id with `ID blob SIZE`, the bytes and a line break.
final class BlobReader {
    private let input = Pipe()
    private let output: FileHandle
    private let process: Process

    init(git: Git) throws(Problem) {
        (process, output) = try git.start(["cat-file", "--batch"], input: input)
    }

    deinit {
        try? input.fileHandleForWriting.close()
    }

    /// Nil if this clone lacks the blob. Past the file limit, the bytes are dropped and only their count returned.
    func blob(_ id: String) throws -> (data: Data, byteCount: Int)? {
        try input.fileHandleForWriting.write(contentsOf: Data((id + "\n").utf8))
        var header = Data()
        while let byte = try output.read(upToCount: 1), byte != Data("\n".utf8), !byte.isEmpty { header += byte }
        let fields = String(decoding: header, as: UTF8.self).split(separator: " ")
        guard fields.count == 3, let byteCount = Int(fields[2]) else { return nil }
        var (data, remaining) = (Data(), byteCount + 1)
        while remaining > 0, let chunk = try output.read(upToCount: min(remaining, 1 << 20)), !chunk.isEmpty {
            remaining -= chunk.count
            if byteCount <= Limits.fileBytes { data += chunk }
        }
        return (Data(data.dropLast()), byteCount)
    }
}
