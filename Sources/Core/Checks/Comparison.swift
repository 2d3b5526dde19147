import IconGalleryIconModel
import IconGalleryText

/// Finds what changed between two versions of one app.
package struct Comparison {
    private let old: PicturedInventory
    private let new: PicturedInventory

    package init(old: PicturedInventory, new: PicturedInventory) {
        self.old = old
        self.new = new
    }

    /// In the gallery's order, with removed icons last.
    package var changes: [IconChange] {
        let oldIcons = Dictionary(old.inventory.icons.map { ($0.name, $0) }) { first, _ in first }
        let newNames = Set(new.inventory.icons.map(\.name))
        var vanished = old.inventory.icons.filter { !newNames.contains($0.name) }
        let present = new.inventory.icons.flatMap { icon -> [IconChange] in
            if let former = oldIcons[icon.name] { return differences(from: former, to: icon) }
            guard let index = formerSelf(of: icon, among: vanished) else {
                return [IconChange(kind: .added, name: icon.name, old: nil, new: icon)]
            }
            let former = vanished.remove(at: index)
            var change = IconChange(kind: .renamed, name: icon.name, old: former, new: icon)
            change.fields = Self.changedFields(from: former, to: icon)
            return [change] + differences(from: former, to: icon).filter { $0.kind == .artwork }
        }
        return present + vanished.map { IconChange(kind: .removed, name: $0.name, old: $0, new: nil) }
    }

    /// The icon with the same pixels: in every appearance if there is one, else in the light one.
    private func formerSelf(of icon: Icon, among candidates: [Icon]) -> Int? {
        guard let digest = new.pictures[icon, .light]?.digest else { return nil }
        let alike = candidates.indices.filter { old.pictures[candidates[$0], .light]?.digest == digest }
        return alike.first { changedAppearances(from: candidates[$0], to: icon).isEmpty } ?? alike.first
    }

    private func differences(from former: Icon, to icon: Icon) -> [IconChange] {
        var artwork = IconChange(kind: .artwork, name: icon.name, old: former, new: icon)
        artwork.appearances = changedAppearances(from: former, to: icon)
        var metadata = IconChange(kind: .metadata, name: icon.name, old: former, new: icon)
        metadata.fields = Self.changedFields(from: former, to: icon)
        return [artwork, metadata].filter { !$0.appearances.isEmpty || !$0.fields.isEmpty }
    }

    private func changedAppearances(from former: Icon, to icon: Icon) -> [Appearance] {
        Appearance.allCases.filter { old.pictures[former, $0]?.digest != new.pictures[icon, $0]?.digest }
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
