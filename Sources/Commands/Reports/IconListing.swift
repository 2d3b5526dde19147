import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// What `list` prints for people.
struct IconListing {
    let inventory: IconInventory
    let console: Console

    /// A column that no icon fills is left out.
    var table: [String] {
        let columns: KeyValuePairs<String, (Icon) -> String?> = [
            "NAME": \.name,
            "TITLE": { $0.titleSource == .name ? nil : $0.title },
            "TIER": Self.tier,
            "GROUP": \.group,
            "STORAGE": \.artwork?.storage.rawValue,
            "APPEARANCES": { icon in
                let present = Appearance.allCases.filter { icon.artwork?.source(for: $0) != nil }
                return present.map(\.rawValue).joined(separator: " ").nonEmpty
            },
            "NOTES": { Self.notes(on: $0).joined(separator: ", ").nonEmpty },
        ]
        let filled = columns.filter { _, read in inventory.icons.contains { read($0) != nil } }
        return TextTable.lines(
            [filled.map(\.key)] + inventory.icons.map { icon in filled.map { $0.value(icon) ?? "" } })
    }

    var explanation: [String] {
        let model = inventory.model?.declarations.map { "Model: \(place($0))" }
        let caveat = inventory.model?.isComplete == false ? ["Some of its names could not be evaluated."] : []
        let heading = (model ?? ["No model was found. Name one with --enum FILE[:Type]."]) + caveat
        let rejected = inventory.rejectedModels.map { "Not the model: \(place($0.declaration)), because \($0.reason)." }
        return (heading + rejected).map(\.printable)
            + inventory.icons.flatMap { ["", $0.name.printable] + explanation(of: $0) }
    }

    private func explanation(of icon: Icon) -> [String] {
        let title = source(of: icon.entry?.title, described: icon.describedTitle)
        return TextTable.lines([
            ["", "title", icon.title, icon.titleSource == .name ? "made from the name; \(title)" : title],
            ["", "tier", Self.tier(of: icon) ?? "none", source(of: icon.entry?.tier, described: icon.describedTier)],
        ])
    }

    private func source<Value>(of reading: Reading<Value>?, described: Location?) -> String {
        if let described { return "from the description file (\(console.name(of: described)))" }
        return switch reading {
        case .known(_, let origin): "from \(place(origin))"
        case .unknown(let reason, let origin): "\(place(origin)) is unknown, because \(reason)"
        case .absent: "the model has no such field"
        case nil: inventory.model == nil ? "there is no model" : "the model has no record of this icon"
        }
    }

    private func place(_ declaration: Located<String>) -> String {
        "\(declaration.value) (\(console.name(of: declaration.location)))"
    }

    private static func tier(of icon: Icon) -> String? { icon.tier.map { icon.isPaid == true ? "\($0) (paid)" : $0 } }

    private static func notes(on icon: Icon) -> [String] {
        let notes: KeyValuePairs<String, Bool> = [
            "primary": icon.isPrimary, "no artwork": icon.artwork == nil, "candidate": icon.isCandidate,
            "not shipped": !icon.isShipped && !icon.isCandidate,
            "not offered": icon.isOffered == false && !icon.isPrimary, "hidden": icon.isHidden,
        ]
        return notes.filter(\.value).map(\.key)
    }
}
