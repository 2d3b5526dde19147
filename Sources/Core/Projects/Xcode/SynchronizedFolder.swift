import IconGalleryDiagnostics
import IconGalleryFileSystem

/// A folder whose files belong to a target without being listed, as one target sees it. Names are relative to it.
struct SynchronizedFolder {
    let path: Path
    let location: Location
    /// Whether the target takes the whole folder, less `removed`.
    var isOwned: Bool
    /// Folders that count as one item.
    var opaque: [String]
    var removed: [String] = []
    /// Each with the folder of the bundle that it goes to.
    var added: [(name: String, destination: String)] = []
    /// The platforms of the files that are not for all.
    var platforms: [String: [String]] = [:]

    func members(files: FileTree) -> [Member] {
        let opaqueNames = Set(opaque)
        let opaqueFolders = opaque.map(pattern)
        // Exceptions name items, and a plain folder is none.
        func isItem(_ name: String) -> Bool {
            opaqueNames.contains(name) || (path / name).isWrapper || files.find(path / name)?.kind != .folder
        }
        func member(_ name: String, destination: String) -> Member {
            var member =
                isItem(name) ? Member(item: path / name, at: location) : Member(matching: [pattern(name)], at: location)
            member.destination = destination
            member.platforms = platforms[name] ?? []
            return member
        }
        // Xcode keeps the names of files that are long gone.
        let extras = added.filter { files.find(path / $0.name) != nil }.map(member)
        guard isOwned else { return extras }

        let removedNames = Set(removed)
        let filtered = platforms.keys.sorted().filter { !removedNames.contains($0) && files.find(path / $0) != nil }
        let left = removed.filter(isItem) + filtered
        var whole = Member(matching: [PathPattern(exactly: path)], excluding: left.map(pattern), at: location)
        whole.opaqueFolders = opaqueFolders
        return [whole] + filtered.map { member($0, destination: "") } + extras
    }

    private func pattern(_ name: String) -> PathPattern { PathPattern(exactly: path / name) }
}
