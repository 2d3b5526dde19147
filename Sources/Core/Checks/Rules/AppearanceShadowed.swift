import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let appearanceShadowed = Rule(
        id: "appearance-shadowed", severity: .warning,
        summary: "Per-size images hide a set's universal dark or tinted image.",
        explanation: """
            iOS prefers the iPhone and iPad slots, which have no appearances, so the dark and tinted artwork is \
            never shown. Switch the set to Single Size.
            """
    ) { context in
        context.shipped.compactMap { icon, artwork in
            let perSize = artwork.images.filter { $0.isForTarget && ($0.idiom == "iphone" || $0.idiom == "ipad") }
            let universal = artwork.images.filter { $0.isForTarget && $0.idiom == "universal" }.map(\.appearance)
            let hidden = universal.uniqued().filter { $0 != .light && !perSize.map(\.appearance).contains($0) }
            guard let first = perSize.first, !hidden.isEmpty else { return nil }
            let message =
                "The per-size images of \(icon.name.quoted) hide its \(hidden.map(\.rawValue).inWords()) artwork on the device."
            return Violation(
                icon.name, at: first.declaration,
                "\(message) Remove the iphone and ipad entries (Single Size in Xcode).")
        }
    }
}
