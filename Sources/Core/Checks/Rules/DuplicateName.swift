import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let duplicateName = Rule(
        id: "duplicate-name", severity: .warning,
        summary: "Two artworks in the target have one name.",
        explanation: """
            Only one of them is used, so changes to the other have no effect. A `.icon` replaces an icon set of \
            its name, on older versions of iOS too.
            """
    ) { context in
        context.inventory.icons.compactMap { icon in
            guard let artwork = icon.artwork, let other = icon.replacedArtwork.first else { return nil }
            let winner = context.relative(artwork.path)
            let isReplaced = artwork.storage == .composer && other.storage != .composer
            let message =
                isReplaced
                ? "\(winner) replaces this icon set, on older systems too, so the set is never shown. Delete or rename it."
                : "\(winner) is also named \(icon.name.quoted), and Xcode uses only one. Rename one, or take it out of the target."
            return Violation(icon.name, at: Location(other.path), message)
        }
    }
}
