import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// A gallery's folder, which may hold other people's files too.
///
/// New files wait in a staging folder until the whole build has succeeded. A ledger lists the files that are ours,
/// and is extended before anything moves, so the next build can clear up after a killed one.
package final class OutputFolder: SiteStore {
    private struct Ledger: Codable {
        var formatVersion: Int = 1
        /// Sizes in bytes, by path.
        var files: [String: Int] = [:]
    }

    private struct File {
        let byteCount: Int
        /// Where it waits; nil if the folder already has it.
        var staged: Path?
    }

    private let folder: Path
    private let ledger: Ledger
    private let files = Locked<[SitePath: File]>([:])

    private var ledgerFile: Path { Self.ledgerFile(of: folder) }
    private var staging: Path { folder / FileTree.outputMarker / "staging" }

    /// Makes the folder hold what `build` puts in the store. If that throws, the folder stays as it was.
    /// - Returns: The result of `build`, and whether any file changed.
    package static func update<Result>(_ folder: Path, with build: (any SiteStore) throws -> Result) throws
        -> (result: Result, hasChanged: Bool)
    {
        guard folder.kind == nil || folder.kind == .folder else {
            throw Problem("This is a file, not a folder. Choose another --output.", in: folder)
        }
        let created = (folder / FileTree.outputMarker).ancestry.prefix { $0.kind == nil }
        // `rmdir` removes only what is empty, that is, what a failed build created.
        defer { for path in created { rmdir(path.string) } }
        try folder.createFolder()

        // A second build waits here for the first. The lock ends with the process, however that ends.
        let lock = open(folder.string, O_RDONLY | O_CLOEXEC)
        defer { close(lock) }
        flock(lock, LOCK_EX)

        let output = OutputFolder(folder)
        try output.staging.remove()
        try output.staging.createFolder()
        defer { try? output.staging.remove() }
        let result = try build(output)
        return (result, try output.commit())
    }

    private init(_ folder: Path) {
        self.folder = folder
        ledger = (try? JSONDecoder().decode(Ledger.self, from: Self.ledgerFile(of: folder).readData())) ?? Ledger()
    }

    package func add(_ data: Data, at path: SitePath) throws {
        let number: Int? = files.withLock { files in
            guard files[path] == nil else { return nil }
            files[path] = File(byteCount: data.count)
            return files.count
        }
        guard let number else { return }
        let destination = folder / path.string
        if destination.byteCount == data.count, (try? destination.readData()) == data { return }
        guard destination.kind == nil || (destination.kind == .file && ledger.files[path.string] != nil) else {
            let message = "icon-gallery did not write this, and will not overwrite it."
            throw Problem("\(message) Move it away, or choose another --output.", in: destination)
        }
        let staged = staging / String(number)
        try destination.attempt("write") { try staged.writeDraft(data) }
        files.withLock { $0[path]?.staged = staged }
    }

    package func keep(_ path: SitePath) -> Bool {
        if files.withLock({ $0[path] != nil }) { return true }
        guard let byteCount = ledger.files[path.string], (folder / path.string).byteCount == byteCount else {
            return false
        }
        files.withLock { $0[path] = $0[path] ?? File(byteCount: byteCount) }
        return true
    }

    package func previous(_ path: SitePath) -> Data? {
        ledger.files[path.string] == nil ? nil : try? (folder / path.string).readData()
    }

    private static func ledgerFile(of folder: Path) -> Path { folder / FileTree.outputMarker / "files.json" }

    private func commit() throws -> Bool {
        let files = files.withLock { $0 }
        let current = Ledger(files: Dictionary(uniqueKeysWithValues: files.map { ($0.string, $1.byteCount) }))
        // Pages go last, so that none names a file that is not there yet.
        let moves = files.compactMap { path, file in file.staged.map { (from: $0, to: folder / path.string) } }
            .sorted { ($0.to.extension == "html" ? 1 : 0, $0.to) < ($1.to.extension == "html" ? 1 : 0, $1.to) }
        guard !moves.isEmpty || current.files != ledger.files else { return false }

        for parent in moves.map(\.to.parent).uniqued() {
            try parent.createFolder()
            try parent.attempt("write to") { try POSIXError.check(access(parent.string, W_OK)) }
        }
        let finalLedger = try stage(current, as: "final")
        let both = Ledger(files: ledger.files.merging(current.files) { $1 })
        for move in [(from: try stage(both, as: "both"), to: ledgerFile)] + moves {
            try Self.move(move.from, to: move.to)
        }
        for name in ledger.files.keys where current.files[name] == nil { try removeStale(folder / name) }
        try Self.move(finalLedger, to: ledgerFile)
        return true
    }

    private func stage(_ ledger: Ledger, as name: String) throws -> Path {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        try (staging / name).write(try encoder.encode(ledger))
        return staging / name
    }

    /// The ledger may have been edited, so a name in it is no licence to leave the folder.
    private func removeStale(_ file: Path) throws {
        guard file.kind == .file, file.parent.real.isInside(folder.real) else { return }
        try file.remove()
        for parent in file.parent.ancestry.prefix(while: { $0 != folder }) { rmdir(parent.string) }
    }

    private static func move(_ source: Path, to destination: Path) throws {
        try destination.attempt("write") { try source.move(over: destination) }
    }
}
