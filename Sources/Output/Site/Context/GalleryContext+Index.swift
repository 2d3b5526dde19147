import IconGalleryIconModel
import IconGalleryMustache
import IconGalleryText

extension GalleryContext {
    func index() -> Fields {
        let all = inventory.icons
        let (tiers, groups) = (parts(by: \.tier), parts(by: \.group))
        let isGrouped = groups.count > 1
        let isTiered = !isGrouped && tiers.count > 1
        let sections: [Part] = withRestLast(isGrouped ? groups : tiers)
        let groupNames: [String] = groups.compactMap(\.name)
        let pagesByName = Dictionary(zip(all.map(\.name), pages)) { first, _ in first }
        let findingsSummary = findings.summary(in: inventory) { finding in
            ["page": finding.icon.flatMap { pagesByName[$0] }.map { .link($0) } ?? .null]
        }
        return site.adding([
            "icons": .objects(icons),
            "sections": .objects(sections.map { section($0, isTier: isTiered, hasHeading: sections.count > 1) }),
            "longestSection": .init(sections.map(\.indices.count).max()),
            "few": .few(icons.count),
            "switchesAppearance": .bool(switchesAppearance),
            "tiers": .objects(tierFields()),
            "groups": .texts(groupNames),
            "filtersByTier": .bool(tiers.count > 1),
            "filtersByGroup": .bool(isGrouped),
            "describesTiers": .bool(!isTiered && inventory.tiers.contains { $0.description != nil }),
            "counts": .object(counts()),
            "findings": findingsSummary,
        ])
    }

    /// With only light artwork the switch still shows what is left to draw, which a showcase or a TV app has no use for.
    private var switchesAppearance: Bool {
        let hasOtherArtwork = inventory.icons.contains {
            pictured.pictures[$0, .dark] != nil || pictured.pictures[$0, .tinted] != nil
        }
        return hasOtherArtwork || (!isPublic && inventory.app.platform == .iOS)
    }

    /// About as much of a heading as fits above one card. Bytes stand for width better than characters do.
    private static let headingBytesPerColumn: Int = 15

    private typealias Part = (name: String?, indices: [Int])

    /// The icons that share each value, in the order in which the values first appear.
    private func parts(by key: (Icon) -> String?) -> [Part] {
        let keys: [String?] = inventory.icons.map(key)
        let indices = Dictionary(grouping: keys.indices) { keys[$0] }
        return keys.uniqued().map { ($0, indices[$0] ?? []) }
    }

    /// Icons in no group or tier go last, except for the primary, which opens every gallery.
    private func withRestLast(_ parts: [Part]) -> [Part] {
        guard parts.count > 1, let rest = parts.first(where: { $0.name == nil })?.indices else { return parts }
        let primary: Part = (nil, rest.filter { inventory.icons[$0].isPrimary })
        let others: Part = (nil, rest.filter { !inventory.icons[$0].isPrimary })
        let named: [Part] = parts.filter { $0.name != nil }
        return ([primary] + named + [others]).filter { !$0.indices.isEmpty }
    }

    private func section(_ part: Part, isTier: Bool, hasHeading: Bool) -> Fields {
        let heading: Fields = [
            "name": .init(part.name),
            "columns": .init(1 + (part.name?.utf8.count ?? 0) / Self.headingBytesPerColumn),
            "description": .init(isTier ? description(ofTier: part.name) : nil),
            "primary": .bool(part.indices.allSatisfy { inventory.icons[$0].isPrimary }),
        ]
        return [
            "heading": .fields(hasHeading ? heading : nil),
            "count": .count(part.indices.count),
            "icons": .objects(part.indices.map { icons[$0] }),
        ]
    }

    /// The tiers that have an icon.
    private func tierFields() -> [Fields] {
        let members = Dictionary(grouping: inventory.icons, by: \.tier)
        return inventory.tiers.compactMap { tier in
            members[tier.name].map { Manifest.fields(of: tier).adding(["count": .count($0.count)]) }
        }
    }

    private func counts() -> Fields {
        func count(_ isIncluded: (Icon) -> Bool) -> TemplateValue { .count(inventory.icons.filter(isIncluded).count) }
        return [
            "icons": .count(icons.count),
            "paid": count { $0.isPaid == true },
            "unshipped": count { !$0.isShipped },
            "dark": count { pictured.pictures[$0, .dark] != nil },
            "tinted": count { pictured.pictures[$0, .tinted] != nil },
        ]
    }
}
