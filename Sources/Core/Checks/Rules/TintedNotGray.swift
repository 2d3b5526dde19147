import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let tintedNotGray = Rule(
        id: "tinted-not-gray", severity: .warning,
        summary: "Tinted artwork is plainly coloured.",
        explanation: """
            The system keeps only its brightness, so a vivid colour comes out dim. Export it in greys, with white where \
            the tint should be strongest. A slight cast is not reported.
            """
    ) { context in
        context.shippedFlat.compactMap { icon, artwork in
            let colored = artwork.candidates(for: .tinted).first { image in
                image.isForTarget && context.sample(of: image.path).map { $0.colorfulness > 0.15 } == true
            }
            let message = "The tinted artwork of \(icon.name.quoted) is coloured, so the system shows it dim."
            return colored.map { Violation(icon.name, at: Location($0.path), "\(message) Export it in greys.") }
        }
    }
}
