import IconGalleryIconModel
import IconGalleryMustache
import IconGalleryText

/// The enum, the picker and the UIKit call, which share their data.
struct SwiftSnippets: Sendable {
    private let icons: IntendedIcons
    /// The enum's cases. It always has a primary, since that is how people return from an alternate.
    private let cases: [Icon]
    private let previews: PreviewNames
    private var caseNames: [String: String] = [:]
    private let tiers: [Tier]
    private var tierCaseNames: [Tier: String] = [:]

    init(_ icons: IntendedIcons) {
        self.icons = icons
        cases = [icons.primary ?? Self.standInPrimary(among: icons.inventory.icons)] + icons.alternates
        previews = PreviewNames(icons.inventory)

        let order = Dictionary(icons.inventory.tiers.enumerated().map { ($1.name, $0) }) { first, _ in first }
        tiers = cases.compactMap(Self.tier).uniqued().sorted { order[$0.name] ?? .max < order[$1.name] ?? .max }
        var names = SwiftNames(noun: "tier")
        for tier in (tiers + icons.inventory.icons.compactMap(Self.tier)).uniqued() {
            tierCaseNames[tier] = names.take(tier.name.words())
        }

        names = SwiftNames(noun: "icon")
        for icon in cases + icons.inventory.icons where caseNames[icon.name] == nil {
            caseNames[icon.name] = names.take(icon.isPrimary ? ["primary"] : Self.distinctWords(of: icon.name))
        }
    }

    func draft(for icon: Icon?, ownLines: [(place: String, code: String)] = []) -> Draft {
        let placement = Placement(action: .addToSource, location: icons.inventory.model?.declarations.first?.location)
        if let icon {
            let lines: [TemplateValue] = ownLines.enumerated().map { index, line in
                ["place": .string(line.place), "code": .string(line.code), "isFirst": .bool(index == 0)]
            }
            let data: TemplateValue = [
                "icon": data(of: icon), "hasTiers": .bool(!tiers.isEmpty), "ownLines": .list(lines),
            ]
            return Draft(data: data, placement: placement)
        }
        let hasRegularPreviews = cases.allSatisfy { previews.name(for: $0) == $0.name + PreviewNames.suffix }
        let data: TemplateValue = [
            "icons": .list(cases.map(data)),
            "example": icons.alternates.first.map(data) ?? .null,
            "hasRegularPreviews": .bool(hasRegularPreviews),
            "tiers": .list(tiers.map(data)),
            "hasTiers": .bool(!tiers.isEmpty),
            "hasPaidTiers": .bool(tiers.contains(where: \.isPaid)),
            "isTierOptional": .bool(cases.contains { $0.tier == nil }),
        ]
        return Draft(data: data, placement: placement, skippedIcons: icons.namesWithoutArtwork)
    }

    private func data(of icon: Icon) -> TemplateValue {
        let isPrimary = icon.name == cases.first?.name
        let caseName = caseNames[icon.name] ?? "icon"
        let typeName = caseName.withCapital
        return [
            "case": .string(caseName),
            "typeName": .string(typeName.words().contains("Icon") ? typeName : typeName + "Icon"),
            "name": .string(Quoting.swift(icon.name)),
            "alternateName": .string(isPrimary ? "nil" : Quoting.swift(icon.name)),
            "title": .string(Quoting.swift(icon.title)),
            "comment": TemplateValue(icon.description.map(Quoting.oneLine)),
            "previewName": .string(Quoting.swift(previews.name(for: icon))),
            "tier": Self.tier(of: icon).map(data) ?? .null,
            "isPaid": .bool(icon.isPaid == true),
        ]
    }

    private func data(of tier: Tier) -> TemplateValue {
        [
            "case": TemplateValue(tierCaseNames[tier]), "name": .string(Quoting.swift(tier.name)),
            "isPaid": .bool(tier.isPaid),
        ]
    }

    private static func tier(of icon: Icon) -> Tier? { icon.tier.map { Tier(name: $0, isPaid: icon.isPaid == true) } }

    /// "AppIcon-Mint" and "mint_icon" both give "mint".
    private static func distinctWords(of name: String) -> [String] {
        var words = name.words()[...]
        for filler in [["app", "icon"], ["appicon"], ["icon"]] {
            if words.prefix(filler.count).map(\.caseless) == filler { words.removeFirst(filler.count) }
            if words.suffix(filler.count).map(\.caseless) == filler { words.removeLast(filler.count) }
        }
        return Array(words)
    }

    private static func standInPrimary(among icons: [Icon]) -> Icon {
        var names = UniqueNames()
        for icon in icons { _ = names.take(icon.name, separator: "") }
        var primary = Icon(name: names.take(IntendedIcons.usualPrimaryName, separator: ""))
        primary.isPrimary = true
        primary.title = "Default"
        return primary
    }
}

extension SnippetWriter {
    /// The lines that add an icon to the app's own enum, each under the name of the place where it goes.
    package func enumSnippet(of lines: [(place: String, code: String)], for icon: Icon, in inventory: IconInventory)
        throws -> Snippet
    {
        let draft = SwiftSnippets(IntendedIcons(inventory)).draft(for: icon, ownLines: lines)
        let text = try render(SnippetKind.enum.rawValue, with: draft.data)
        return Snippet(kind: .enum, text: text, placement: draft.placement)
    }
}
