import Foundation
import IconGalleryDiagnostics

extension Path {
    package enum Kind: Sendable {
        case file
        case folder
        /// A pipe or a device, which reading could wait on for ever.
        case special
    }

    /// What is there, following symbolic links; nil if nothing is.
    package var kind: Kind? { status.map(Self.kind) }

    package var byteCount: Int? { status.map { Int($0.st_size) } }

    package var isSymbolicLink: Bool {
        var status = stat()
        return lstat(string, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
    }

    /// The same place, reached through no symbolic link.
    package var real: Path { Path(url.resolvingSymlinksInPath().path) }

    /// The work tree of the git repository that holds this path.
    package var repository: Path? { ancestry.first { ($0 / ".git").kind != nil } }

    package func readData() throws(Problem) -> Data {
        try requireReadable()
        return try attempt("read") { try Data(contentsOf: url) }
    }

    /// The file's text in whichever Unicode encoding its byte order mark names, or in UTF-8 without one.
    package func readText() throws(Problem) -> String {
        try requireReadable()
        var encoding = String.Encoding.utf8
        guard let text = try? String(contentsOf: url, usedEncoding: &encoding) else {
            throw Problem("This is not Unicode text. Save it as UTF-8.", in: self)
        }
        return text
    }

    /// Creates the folders above it as needed. Readers see the old content or the new, never a part.
    package func write(_ data: Data) throws(Problem) {
        try parent.createFolder()
        try attempt("write") { try data.write(to: url, options: .atomic) }
    }

    /// For a file that nobody reads yet. Unlike `Data.write`, it does not wait for the disk, which would take a fifth
    /// of a build.
    package func writeDraft(_ data: Data) throws {
        let descriptor = open(string, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o666)
        try POSIXError.check(descriptor)
        try FileHandle(fileDescriptor: descriptor, closeOnDealloc: true).write(contentsOf: data)
    }

    /// Puts this file in the place of another in one step.
    package func move(over destination: Path) throws {
        try POSIXError.check(rename(string, destination.string))
    }

    package func createFolder() throws(Problem) {
        guard kind != .folder else { return }
        try attempt("create") {
            try FileManager.default.createDirectory(atPath: string, withIntermediateDirectories: true)
        }
    }

    /// Removes the file or the whole folder, if it is there.
    package func remove() throws(Problem) {
        guard kind != nil || isSymbolicLink else { return }
        try attempt("remove") { try FileManager.default.removeItem(atPath: string) }
    }

    /// A new folder that only this user can enter.
    package static func temporaryFolder() throws(Problem) -> Path {
        let folder = Path(NSTemporaryDirectory()) / "icon-gallery-\(UUID().uuidString)"
        try folder.attempt("create") {
            try FileManager.default.createDirectory(
                atPath: folder.string, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        }
        return folder
    }

    /// Runs a file operation, and turns its error into one that names this path.
    package func attempt<Result>(_ verb: String, _ operation: () throws -> Result) throws(Problem) -> Result {
        do {
            return try operation()
        } catch {
            throw Problem("Cannot \(verb) this: \(error.reason)", in: self)
        }
    }

    var status: stat? {
        var status = stat()
        return stat(string, &status) == 0 ? status : nil
    }

    private static func kind(of status: stat) -> Kind {
        switch status.st_mode & S_IFMT {
        case S_IFREG: .file
        case S_IFDIR: .folder
        default: .special
        }
    }

    private func requireReadable() throws(Problem) {
        guard let status else { throw Problem("There is no such file. Check the path.", in: self) }
        guard Self.kind(of: status) == .file else { throw Problem("This is not a regular file.", in: self) }
        guard access(string, R_OK) == 0 else { throw Problem("Cannot read this: check its permissions.", in: self) }
        guard status.st_size <= Limits.fileBytes else { throw .tooLarge(self) }
    }
}
