import IconGalleryIconModel
import IconGalleryText

/// Finds what changed between two versions of one app.
package struct Comparison {
    private struct Slot: Hashable {
        let appearance: Appearance
        let idiom: String?
        let size: PixelSize
    }

    private let old: PicturedInventory
    private let new: PicturedInventory

    package init(old: PicturedInventory, new: PicturedInventory) {
        self.old = old
        self.new = new
    }

    /// In the gallery's order, with removed icons last.
    package var changes: [IconChange] {
        let formerIcons = old.inventory.icons.filter { !$0.isCandidate }
        let icons = new.inventory.icons.filter { !$0.isCandidate }
        let formerByName = Dictionary(formerIcons.map { ($0.name, $0) }) { first, _ in first }
        var survivors = Set(icons.map(\.name))
        var vanished = Dictionary(grouping: formerIcons.filter { !survivors.contains($0.name) }) {
            old.pictures[$0, .light]?.digest
        }
        let present = icons.flatMap { icon -> [IconChange] in
            if let former = formerByName[icon.name] { return differences(from: former, to: icon) }
            guard let former = takeFormerSelf(of: icon, from: &vanished) else {
                return [IconChange(kind: .added, name: icon.name, old: nil, new: icon)]
            }
            survivors.insert(former.name)
            var change = IconChange(kind: .renamed, name: icon.name, old: former, new: icon)
            change.fields = Self.changedFields(from: former, to: icon)
            return [change] + differences(from: former, to: icon).filter { $0.kind == .artwork }
        }
        let removed = formerIcons.filter { !survivors.contains($0.name) }
        return present + removed.map { IconChange(kind: .removed, name: $0.name, old: $0, new: nil) }
    }

    /// The icon with the same pixels: in every appearance if there is one, else in the light one.
    /// - Parameter vanished: By the digest of the light picture.
    private func takeFormerSelf(of icon: Icon, from vanished: inout [String?: [Icon]]) -> Icon? {
        guard let digest = new.pictures[icon, .light]?.digest, vanished[digest]?.isEmpty == false else { return nil }
        let index = vanished[digest]?.firstIndex { redrawnAppearances(from: $0, to: icon).isEmpty }
        return vanished[digest]?.remove(at: index ?? 0)
    }

    private func differences(from former: Icon, to icon: Icon) -> [IconChange] {
        var artwork = IconChange(kind: .artwork, name: icon.name, old: former, new: icon)
        let redrawn = redrawnAppearances(from: former, to: icon)
        let slots = changedSlots(from: former, to: icon).filter { !redrawn.contains($0.appearance) }
        artwork.appearances = Appearance.allCases.filter((redrawn + slots.map(\.appearance)).contains)
        artwork.sizes = slots.map(\.size).uniqued().sorted { ($0.width, $0.height) < ($1.width, $1.height) }
        var metadata = IconChange(kind: .metadata, name: icon.name, old: former, new: icon)
        metadata.fields = Self.changedFields(from: former, to: icon)
        return [artwork, metadata].filter { !$0.appearances.isEmpty || !$0.fields.isEmpty }
    }

    /// Those whose largest image differs.
    private func redrawnAppearances(from former: Icon, to icon: Icon) -> [Appearance] {
        Appearance.allCases.filter { old.pictures[former, $0]?.digest != new.pictures[icon, $0]?.digest }
    }

    /// The slots that both versions fill, with other pixels. A size that comes or goes changes no picture.
    private func changedSlots(from former: Icon, to icon: Icon) -> [Slot] {
        let before = Self.digests(of: former, in: old.pictures)
        return Self.digests(of: icon, in: new.pictures).compactMap { slot, digests in
            before[slot].map { $0 != digests } == true ? slot : nil
        }
    }

    private static func digests(of icon: Icon, in pictures: PictureSet) -> [Slot: Set<String>] {
        var digests: [Slot: Set<String>] = [:]
        guard let artwork = icon.artwork, artwork.storage != .composer else { return digests }
        for image in artwork.images {
            guard let facts = pictures.facts[image.path], let digest = facts.digest,
                let size = image.slotSize ?? facts.size
            else { continue }
            digests[Slot(appearance: image.appearance, idiom: image.idiom, size: size), default: []].insert(digest)
        }
        return digests
    }

    private static func changedFields(from former: Icon, to icon: Icon) -> [IconChange.Field] {
        let readers: KeyValuePairs<String, (Icon) -> String?> = [
            "title": \.title, "description": \.description, "tier": \.tier, "paid": { $0.isPaid?.description },
            "shipped": \.isShipped.description, "primary": \.isPrimary.description, "hidden": \.isHidden.description,
            "group": \.group, "author": \.author, "since": \.since,
            "tags": { $0.tags.joined(separator: ", ").nonEmpty },
        ]
        var fields = readers.map { IconChange.Field(name: $0, old: $1(former), new: $1(icon)) }
        // A model that appears or cannot be read any more says nothing about this one icon.
        if let was = former.isOffered, let now = icon.isOffered {
            fields.append(IconChange.Field(name: "offered", old: was.description, new: now.description))
        }
        let followsName = former.titleSource == .name && icon.titleSource == .name
        return fields.filter { $0.old != $0.new && !($0.name == "title" && followsName) }
    }
}
