import IconGalleryDiagnostics
import IconGalleryEdits
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

extension AppSource {
    /// Undoes a change to the app's files that was cut short, and says so. It comes before reading an app to change it.
    package func recover() throws -> Problem? { try Journal.recover(in: folder) }
}

extension AppIcons {
    /// Makes the changes, and reads the app again. If it then cannot be read, has lost an icon or fails `test`, they
    /// are undone.
    func applying(_ edits: EditSet, test: (AppIcons) -> String? = { _ in nil }) throws -> AppIcons {
        var result = self
        try edits.write(journalIn: source.folder) {
            guard !edits.changes.isEmpty else { return }
            do {
                result = try source.read(through: FileTree(root: source.folder), despite: nil)
            } catch {
                throw Setback(reason: "the app could then not be read (\(Problem(error).message))")
            }
            let kept = Set(result.inventory.icons.filter(\.isShipped).map(\.name))
            let lost = inventory.icons.first { $0.isShipped && $0.artwork != nil && !kept.contains($0.name) }
            if let reason = lost.map({ "\($0.name.quoted) then did not ship" }) ?? test(result) {
                throw Setback(reason: reason)
            }
        }
        return result
    }

    /// The folder in which most of these lie.
    static func usualFolder(of paths: [Path]) -> Path? {
        let counts = Dictionary(paths.map { ($0.parent, 1) }, uniquingKeysWith: +)
        return paths.map(\.parent).max { counts[$0, default: 0] < counts[$1, default: 0] }
    }

    /// The alternates that ship and are most like a new one: of its tier, and with the most of its first words.
    func kin(ofName name: String, tier: String?) -> [IconGalleryIconModel.Icon] {
        let words = name.words().map(\.caseless)
        let alternates = inventory.icons.filter { $0.isShipped && !$0.isPrimary && $0.artwork != nil }
        let peers = alternates.filter { tier != nil && $0.tier?.caseless == tier?.caseless }
        let byLikeness = Dictionary(grouping: peers.isEmpty ? alternates : peers) { icon in
            zip(words, icon.name.words()).prefix { $0 == $1.caseless }.count
        }
        return byLikeness.max { $0.key < $1.key }?.value ?? []
    }

    /// Where a new icon set goes: with those of its kin, the alternates or the primary, else in the first catalog.
    func iconSetFolder(beside kin: [IconGalleryIconModel.Icon] = []) -> Path? {
        let sets = inventory.icons.filter { $0.artwork?.storage == .catalog && !$0.isCandidate }
        let nearest = kin.filter { $0.artwork?.storage == .catalog }
        let groups = [nearest, sets.filter { $0.isShipped && !$0.isPrimary }, sets.filter(\.isPrimary), sets]
        let folders = groups.compactMap { Self.usualFolder(of: $0.compactMap(\.artwork?.path)) }
        return inventory.app.declared == nil ? folders.first ?? inventory.resources.catalogs.first : nil
    }
}

/// Changes were made and undone, since their result was not what they were meant to give.
struct Setback: Error, CustomStringConvertible {
    /// Completes "because …".
    let reason: String

    var description: String { "The changes were undone, because \(reason). --dry-run shows them." }
}

extension String {
    /// Whether an asset of this name is one visible folder.
    var isPlainAssetName: Bool {
        !isEmpty && utf8.count <= 200 && utf8.first != UInt8(ascii: ".") && trimmed == self
            && !unicodeScalars.contains { $0.isControl || "/\\:".unicodeScalars.contains($0) }
    }
}
