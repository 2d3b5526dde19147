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
    private struct File {
        let byteCount: Int
        /// Where it waits; nil if the folder already has it.
        var staged: Path?
        /// It was there with the same content, and the ledger does not list it.
        var isUnlisted: Bool = false
    }

    private let folder: Path
    /// The theme, if it lies in the folder.
    private let theme: Path?
    private let ledger: OutputLedger
    private let files: Locked<[SitePath: File]> = Locked([:])
    private let ownFolders: Locked<Set<Path>> = Locked([])

    private var ledgerFile: Path { OutputLedger.file(in: folder) }
    private var staging: Path { folder / FileTree.outputMarker / "staging" }

    /// Makes the folder hold what `build` puts in the store. If that throws, the folder stays as it was.
    /// - Parameter theme: The theme's folder, in which nothing is written or removed.
    /// - Returns: The result of `build`, and whether any file changed.
    package static func update<Result>(_ folder: Path, theme: Path? = nil, with build: (any SiteStore) throws -> Result)
        throws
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
        try folder.attempt("open") { try POSIXError.check(lock) }
        defer { close(lock) }
        try folder.attempt("lock") {
            var result: Int32
            repeat { result = flock(lock, LOCK_EX) } while result < 0 && errno == EINTR
            try POSIXError.check(result)
        }

        let output = OutputFolder(folder, theme: theme?.real)
        try output.requireOwn(output.staging.parent)
        try output.staging.remove()
        try output.staging.createFolder()
        defer { try? output.staging.remove() }
        let result = try build(output)
        return (result, try output.commit())
    }

    private init(_ folder: Path, theme: Path?) {
        self.folder = folder
        self.theme = theme?.isInside(folder.real) == true ? theme : nil
        // Without a readable ledger no file counts as ours, so none is overwritten or removed.
        let file = OutputLedger.file(in: folder)
        ledger = (try? JSONDecoder().decode(OutputLedger.self, from: file.readData())) ?? OutputLedger()
    }

    package func add(_ data: Data, at path: SitePath) throws {
        let number: Int? = files.withLock { files in
            guard files[path] == nil else { return nil }
            files[path] = File(byteCount: data.count)
            return files.count
        }
        guard let number else { return }
        let destination = folder / path.string
        try requireOwn(destination.parent)
        let isListed = ledger.files[path.string] != nil
        if destination.byteCount == data.count, (try? destination.readData()) == data {
            files.withLock { $0[path]?.isUnlisted = !isListed }
            return
        }
        let isFree = destination.kind == nil && !destination.isSymbolicLink
        guard isFree || (isListed && destination.kind != .folder && destination.kind != .special) else {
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

    /// Files are removed only within the output folder, so one written beyond a link, such as hidden artwork, would
    /// stay published for ever.
    private func requireOwn(_ subfolder: Path) throws(Problem) {
        guard !ownFolders.withLock({ $0.contains(subfolder) }) else { return }
        let existing = subfolder.ancestry.first { $0.kind != nil } ?? folder
        guard existing.real.isInside(folder.real) else {
            let message = "A link leads from here out of the output folder, where old files cannot be cleared."
            throw Problem("\(message) Put a plain folder in its place, and delete what it led to.", in: existing)
        }
        if let theme, existing.real.isInside(theme) {
            let message = "The gallery would be written into its own theme."
            throw Problem("\(message) Move the theme, or choose another --output.", in: theme)
        }
        ownFolders.withLock { _ = $0.insert(subfolder) }
    }

    private func commit() throws -> Bool {
        let files = files.withLock { $0 }
        // A file that happens to equal ours stays its owner's, unless the folder is this gallery without its ledger.
        let isCopy = files[SitePath("index.html")]?.isUnlisted == true
        var current = OutputLedger()
        for (path, file) in files where isCopy || !file.isUnlisted { current.files[path.string] = file.byteCount }
        // The ledger may have been edited, so a name in it is no licence to leave the folder.
        let listed = ledger.files.keys.sorted().map { folder / $0 }.filter { $0.isInside(folder) && $0.kind == .file }
        for file in listed { try requireOwn(file.parent) }
        let wanted = Set(files.keys.map { folder / $0.string })
        // Pages go last, so that none names a file that is not there yet.
        var moves = files.compactMap { path, file in file.staged.map { (from: $0, to: folder / path.string) } }
        _ = moves.partition { $0.to.extension == "html" }
        guard !moves.isEmpty || current.files != ledger.files else { return false }

        for parent in Set(moves.map(\.to.parent)).sorted() {
            try parent.createFolder()
            try parent.attempt("write to") { try POSIXError.check(access(parent.string, W_OK)) }
        }
        let finalLedger = try stage(current, as: "final")
        let both = OutputLedger(files: ledger.files.merging(current.files) { $1 })
        for move in [(from: try stage(both, as: "both"), to: ledgerFile)] + moves {
            try Self.move(move.from, to: move.to)
        }
        for file in listed where !wanted.contains(file) { try removeStale(file) }
        try Self.move(finalLedger, to: ledgerFile)
        return true
    }

    private func stage(_ ledger: OutputLedger, as name: String) throws -> Path {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        try (staging / name).write(try encoder.encode(ledger))
        return staging / name
    }

    private func removeStale(_ file: Path) throws {
        try file.remove()
        for parent in file.parent.ancestry.prefix(while: { $0 != folder }) { rmdir(parent.string) }
    }

    private static func move(_ source: Path, to destination: Path) throws {
        try destination.attempt("write") { try source.move(over: destination) }
    }
}
