import IconGalleryIconModel
import IconGalleryText

/// How the index divides icons into sections, and how many stand in a row.
struct Wall {
    struct Section {
        /// Nil for the icons in no group or tier.
        let name: String?
        /// Places in the inventory.
        let indices: [Int]
        var isTier: Bool = false
        var holdsCandidates: Bool = false

        /// About how many cards wide the name is. Bytes stand for width better than characters do.
        var headingColumns: Int { 1 + (name?.utf8.count ?? 0) / 15 }
    }

    /// The app's icons by group, or by tier where they have no groups, and then the candidates by group.
    let sections: [Section]

    init(_ icons: [Icon]) {
        func divide(_ indices: [Int], by key: (Icon) -> String?) -> [Section] {
            let members: [String?: [Int]] = Dictionary(grouping: indices) { key(icons[$0]) }
            return indices.map { key(icons[$0]) }.uniqued().map { Section(name: $0, indices: members[$0] ?? []) }
        }
        let own: [Int] = icons.indices.filter { !icons[$0].isCandidate }
        let groups: [Section] = divide(own, by: \.group)
        let tiers: [Section] = divide(own, by: \.tier).map { Section(name: $0.name, indices: $0.indices, isTier: true) }
        let candidates: [Section] = divide(icons.indices.filter { icons[$0].isCandidate }, by: \.group).map {
            Section(name: $0.name, indices: $0.indices, holdsCandidates: true)
        }
        sections = Self.withRestLast(groups.count > 1 ? groups : tiers, of: icons) + candidates
    }

    /// For the widest page: few icons get more room each, and of the counts that suit, the one with the fewest holes.
    var columns: Int {
        let total: Int = sections.reduce(0) { $0 + $1.indices.count }
        let choices: [Int] =
            switch total {
            case ...4: [max(total, 2)]
            case ...16: [6, 5, 4]
            case ...30: [8, 7]
            default: [9, 10, 8]
            }
        return choices.min { cellCount(in: $0) < cellCount(in: $1) } ?? 1
    }

    /// The cells that the sections take up, holes included, when short ones share a row.
    private func cellCount(in columns: Int) -> Int {
        var rows = 0
        var free = 0
        for section in sections {
            let count = section.indices.count
            let wraps = count > columns
            // As in cards.css, a section of several rows can do with one column less.
            let span = wraps ? columns - 1 : max(count, min(section.headingColumns, 2))
            if span > free {
                rows += 1
                free = columns
            }
            rows += wraps ? (count - 1) / free : 0
            free = wraps ? 0 : free - span
        }
        return rows * columns
    }

    /// Icons in no group or tier go last, except for the primary, which opens every gallery.
    private static func withRestLast(_ sections: [Section], of icons: [Icon]) -> [Section] {
        guard sections.count > 1, let rest = sections.first(where: { $0.name == nil })?.indices else { return sections }
        let primary = Section(name: nil, indices: rest.filter { icons[$0].isPrimary })
        let others = Section(name: nil, indices: rest.filter { !icons[$0].isPrimary })
        let named: [Section] = sections.filter { $0.name != nil }
        return ([primary] + named + [others]).filter { !$0.indices.isEmpty }
    }
}
