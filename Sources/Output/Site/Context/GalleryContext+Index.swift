import IconGalleryIconModel
import IconGalleryMustache
import IconGalleryText

extension GalleryContext {
    func index() -> Fields {
        let all = inventory.icons
        let wall = Wall(all)
        let isDivided = wall.sections.count > 1
        let isTiered = isDivided && wall.sections.contains { $0.isTier }
        let groups: [String?] = all.map(\.group).uniqued()
        let tiers: [String?] = all.filter { !$0.isCandidate || $0.tier != nil }.map(\.tier).uniqued()
        let pagesByName = Dictionary(zip(all.map(\.name), pages)) { first, _ in first }
        let findingsSummary = findings.summary(in: inventory) { finding in
            ["page": finding.icon.flatMap { pagesByName[$0] }.map { .link($0) } ?? .null]
        }
        let gaps: [Gap] = isPublic ? [] : pictured.gaps
        let layout: Fields = [
            "sections": .objects(wall.sections.map { fields(of: $0, hasHeading: isDivided) }),
            "longestSection": .init(wall.sections.map(\.indices.count).max()),
            "wallColumns": .init(wall.columns),
            "few": .few(icons.count),
            "featured": .objects(featured(in: wall)),
        ]
        let controls: Fields = [
            "switchesAppearance": .bool(switchesAppearance),
            "tiers": .objects(tierFields()),
            "groups": .texts(groups.compactMap { $0 }),
            "filtersByTier": .bool(tiers.count > 1),
            "filtersByGroup": .bool(groups.count > 1),
            "describesTiers": .bool(!isTiered && inventory.tiers.contains { $0.description != nil }),
        ]
        return site.adding(layout).adding(controls).adding([
            "icons": .objects(icons),
            "counts": .object(counts()),
            "findings": findingsSummary,
            "gaps": .items(gaps.map { .object(Manifest.fields(of: $0, in: inventory)) }),
            "sharing": sharing(of: .index, preview: nil),
        ])
    }

    /// iOS has every look of every icon. Another platform has only those that were drawn.
    private var switchesAppearance: Bool {
        inventory.icons.contains { pictured.platform(of: $0) == .iOS || pictured.pictures[$0, .dark] != nil }
    }

    /// An odd number of icons, five at most, from all over the wall: the first, and then others at even steps.
    private func featured(in wall: Wall) -> [Fields] {
        let shown: [Int] = wall.sections.flatMap(\.indices).filter {
            pictured.pictures[inventory.icons[$0], .light] != nil
        }
        let count = min(5, shown.count.isMultiple(of: 2) ? shown.count - 1 : shown.count)
        return (0..<max(count, 0)).map { icons[shown[$0 * shown.count / count]] }
    }

    private func fields(of section: Wall.Section, hasHeading: Bool) -> Fields {
        let members: [Icon] = section.indices.map { inventory.icons[$0] }
        let isPrimary = section.name == nil && members.allSatisfy(\.isPrimary)
        let tier: String? = members.map(\.tier).uniqued().count == 1 ? members.first?.tier : nil
        let heading: Fields = [
            "name": .init(section.name),
            "columns": .init(section.headingColumns),
            "description": .init(section.isTier ? description(ofTier: section.name) : nil),
            "primary": .bool(isPrimary),
            "candidates": .bool(section.holdsCandidates),
            "tier": .init(section.isTier || members.count == 1 ? nil : tier),
            "paid": .init(members.first?.isPaid),
        ]
        let stated: Fields = [
            "statesTier": .bool(hasHeading && (section.isTier || (tier != nil && members.count > 1))),
            "statesPrimary": .bool(hasHeading && isPrimary),
            "statesCandidate": .bool(section.holdsCandidates),
        ]
        return [
            "heading": .fields(hasHeading ? heading : nil),
            "stated": .object(stated),
            "count": .count(members.count),
            "icons": .objects(section.indices.map { icons[$0] }),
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
        let shippedBytes: Int = inventory.icons.filter(\.isShipped).reduce(0) { $0 + $1.byteCount }
        return [
            "icons": .count(icons.count),
            "paid": count { $0.isPaid == true },
            "unshipped": count { !$0.isShipped && !$0.isCandidate },
            "candidates": count { $0.isCandidate },
            "dark": count { pictured.pictures[$0, .dark] != nil },
            "tinted": count { pictured.pictures[$0, .tinted] != nil },
            "weight": .size(shippedBytes > 0 ? shippedBytes : nil),
        ]
    }
}
