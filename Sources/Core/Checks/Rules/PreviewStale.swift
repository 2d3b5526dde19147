import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let previewStale = Rule(
        id: "preview-stale", severity: .warning,
        summary: "The preview that the model names shows another picture than its flat icon.",
        explanation: """
            People choose one picture and get another, usually because only the icon was redrawn. Export the preview \
            again, or delete it and run `icon-gallery export --previews`. A mask, a margin or another size is no \
            difference, and it is enough that one image of the preview matches one appearance of the icon.
            """
    ) { context in
        context.shippedFlat.compactMap { icon, artwork in
            guard let paths = context.pictures.previews[icon.name], let first = paths.first, icon.isOffered != false,
                let light = artwork.source(for: .light).flatMap(context.sample(of:))
            else { return nil }
            let dark = artwork.source(for: .dark).flatMap(context.sample(of:))
            // One preview serves the primary of every configuration, such as a beta's and the store's.
            let siblings = icon.isPrimary ? context.settings?.siblings ?? [] : []
            let others = siblings.compactMap { $0.primaryName.flatMap(context.icon)?.artwork?.source(for: .light) }
            let pictures = [light, dark] + others.uniqued().map(context.sample(of:))
            let isStale = paths.allSatisfy { path in
                guard let preview = context.sample(of: path) else { return false }
                return pictures.allSatisfy { $0?.differs(from: preview, tolerance: 0.09) ?? true }
            }
            let message = "The preview of \(icon.name.quoted) shows another picture, so the picker misleads."
            return isStale
                ? Violation(icon.name, at: Location(first), "\(message) Export it again from the icon.") : nil
        }
    }
}
