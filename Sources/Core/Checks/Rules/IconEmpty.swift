import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let iconEmpty = Rule(
        id: "icon-empty", severity: .error,
        summary: "A shipped icon has no image.",
        explanation: """
            The set has no image in any slot of the target's platform, so there is nothing to show. Add a 1024 \
            px image, or remove the set.
            """
    ) { context in
        context.shippedAndCandidates.compactMap { icon, artwork in
            guard artwork.storage != .composer, artwork.defect == nil, artwork.targetImages.isEmpty else { return nil }
            let message =
                "\(icon.name.quoted) ships with no image for \(context.inventory.app.platform.rawValue), so it cannot be shown."
            return Violation(
                icon.name, at: Location(Path("Contents.json", relativeTo: artwork.path)),
                "\(message) Add one, or remove the set.")
        }
    }
}
