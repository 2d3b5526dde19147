import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryText

/// The one way in to an app's files. It finds them as a Mac would and remembers what was looked at, so that a
/// preview can watch just that and a git revision can fetch just that.
package final class FileTree: Sendable {
    package struct Entry: Sendable {
        package let path: Path
        package let isFolder: Bool
    }

    /// The hidden folder in which a gallery keeps its records.
    package static let outputMarker: String = ".icon-gallery"

    private static let dependencyFolders: Set<String> = [
        "pods", "carthage", "node_modules", "deriveddata", "sourcepackages",
    ]
    /// Their tools write to a `build` or `dist` folder beside them.
    private static let buildFiles: [String] = ["pubspec.yaml", "package.json", "build.gradle", "build.gradle.kts"]
    /// Folders that Xcode takes as one item.
    private static let bundleExtensions: Set<String> = [
        "xcassets", "icon", "xcodeproj", "xcworkspace", "framework", "xcframework", "app", "xcarchive", "playground",
    ]

    /// The app's folder.
    package let root: Path
    private let hidden: Set<Path>
    private let publishableFolders: Locked<[Path]>
    private let listings = Locked<[Path: [Entry]]>([:])
    private let refusals = Locked<[Path: String]>([:])
    private let spellings = Locked<[Path: [String: [Path]]]>([:])
    private let stamps = Locked<[Path: FileStamp?]>([:])
    private let fetch: (@Sendable (Path) throws -> Void)?

    /// - Parameters:
    ///   - hidden: What no search comes upon, though it is found by name.
    ///   - fetch: Puts a file's content in place before it is read.
    package init(
        root: Path, repository: Path? = nil, hiding hidden: Set<Path> = [],
        fetch: (@Sendable (Path) throws -> Void)? = nil
    ) {
        self.root = root
        self.hidden = hidden
        self.fetch = fetch
        publishableFolders = Locked([(repository ?? root.repository ?? root).real, root.real])
    }

    // MARK: Finding

    /// A folder's files and folders, by name. One that cannot be listed is empty, and joins `unlistedFolders`.
    package func entries(of folder: Path) -> [Entry] {
        if let known = listings.withLock({ $0[folder] }) { return known }
        remember(folder)
        var names: [String] = []
        do {
            names = try FileManager.default.contentsOfDirectory(atPath: folder.string)
        } catch {
            if folder.kind == .folder { refusals.withLock { $0[folder] = error.reason } }
        }
        let entries: [Entry] = names.sorted().compactMap { name in
            let path = folder / name
            return path.kind.flatMap { $0 == .special ? nil : Entry(path: path, isFolder: $0 == .folder) }
        }
        listings.withLock { $0[folder] = entries }
        return entries
    }

    /// The folders that exist and could not be listed so far, with the system's reason.
    package var unlistedFolders: [(folder: Path, reason: String)] {
        refusals.withLock { $0 }.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
    }

    /// Every file and bundle below a folder. Left out are hidden items, dependencies, build products, earlier output,
    /// what is inside a bundle, and folders behind a symbolic link, which could form a loop.
    package func items(under folder: Path) -> [Path] {
        var items: [Path] = []
        var output = Set(galleryFiles(in: folder) ?? [])
        var pending = Array(visibleEntries(of: folder).reversed())
        while let entry = pending.popLast() {
            if output.contains(entry.path) { continue }
            if !entry.isFolder || Self.bundleExtensions.contains(entry.path.extension) {
                items.append(entry.path)
            } else if !isForeign(entry.path), let written = galleryFiles(in: entry.path) {
                output.formUnion(written)
                pending += visibleEntries(of: entry.path).reversed()
            }
        }
        return items
    }

    /// What a gallery wrote in this folder. Nil if its ledger is damaged, so that any file could be the gallery's.
    private func galleryFiles(in folder: Path) -> [Path]? {
        guard entries(of: folder).contains(where: { $0.isFolder && $0.path.name == Self.outputMarker }) else {
            return []
        }
        let file = OutputLedger.file(in: folder)
        guard file.kind != nil else { return [] }
        return (try? JSONDecoder().decode(OutputLedger.self, from: data(at: file)))?.files.keys.map { folder / $0 }
    }

    private func isForeign(_ folder: Path) -> Bool {
        let name = folder.name.caseless
        if Self.dependencyFolders.contains(name) || folder.isSymbolicLink { return true }
        guard name == "build" || name == "dist" else { return false }
        // People also keep sources and settings in a folder of this name, so it takes a second sign.
        return (folder / "XCBuildData").kind != nil || Self.buildFiles.contains { (folder.parent / $0).kind == .file }
    }

    package func visibleEntries(of folder: Path) -> [Entry] {
        entries(of: folder).filter { $0.path.name.utf8.first != UInt8(ascii: ".") && !hidden.contains($0.path) }
    }

    /// The existing path that `path` names when letter case and Unicode form do not matter, as the disk spells it.
    /// That a path can be opened proves no spelling, since a Mac opens it under any.
    package func find(_ path: Path) -> Path? {
        if root.isInside(path) { return path }
        guard path.string.utf8.count < PATH_MAX, let folder = find(path.parent) else { return nil }
        let name = path.name
        let namesakes = namesakes(of: name, in: folder)
        if let found = namesakes.first(where: { $0.name == name }) ?? namesakes.first { return found }
        // A folder that cannot be listed may still be entered.
        return (folder / name).kind == nil ? nil : folder / name
    }

    private func namesakes(of name: String, in folder: Path) -> [Path] {
        if let known = spellings.withLock({ $0[folder] }) { return known[name.caseless] ?? [] }
        let paths = Dictionary(grouping: entries(of: folder).map(\.path), by: \.name.caseless)
        spellings.withLock { $0[folder] = paths }
        return paths[name.caseless] ?? []
    }

    // MARK: Reading

    package func data(at path: Path) throws(Problem) -> Data {
        try prepare(path)
        return try path.readData()
    }

    package func text(at path: Path) throws(Problem) -> String {
        try prepare(path)
        return try path.readText()
    }

    /// The first bytes of a file, or none if it cannot be read.
    package func head(of path: Path, count: Int) -> Data {
        guard (try? prepare(path)) != nil, path.kind == .file, let file = FileHandle(forReadingAtPath: path.string)
        else { return Data() }
        // Darwin would close it only when an autorelease pool drains.
        defer { try? file.close() }
        return (try? file.read(upToCount: count)) ?? Data()
    }

    /// Each file read and folder listed so far, as it was just before.
    package var visited: [Path: FileStamp?] { stamps.withLock { $0 } }

    private func prepare(_ path: Path) throws(Problem) {
        remember(path)
        do {
            try fetch?(path)
        } catch {
            throw error as? Problem ?? Problem(error.localizedDescription, in: path)
        }
    }

    private func remember(_ path: Path) {
        let stamp = FileStamp(of: path)
        stamps.withLock { if $0[path] == nil { $0[path] = .some(stamp) } }
    }

    // MARK: Publishing

    /// Lets a gallery copy from a folder that the user named.
    package func allowPublishing(from folder: Path) {
        publishableFolders.withLock { $0.append(folder.real) }
    }

    /// Whether a gallery may copy this file: wherever links lead, it lies in the app's repository or an allowed folder.
    package func isPublishable(_ path: Path) -> Bool {
        let real = path.real
        return publishableFolders.withLock { $0.contains(where: real.isInside) }
    }
}
