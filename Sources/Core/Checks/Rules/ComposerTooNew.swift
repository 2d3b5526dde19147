import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let composerTooNew = Rule(
        id: "composer-too-new", severity: .warning,
        summary: "A .icon lists features, and the project was last upgraded before Xcode 27.",
        explanation: """
            Icon Composer 2 writes `features`, which crash the asset compiler of Xcode 26. Build with Xcode 27 and let \
            it update the project, or save the icon without those effects.
            """
    ) { context in
        guard let version = context.inventory.app.lastUpgrade, version < 27 else { return [] }
        return context.shippedDocuments.compactMap { icon, document in
            let names = document.features.map(\.value.quoted).inWords(atMost: 3)
            let message =
                "\(icon.name.quoted) uses \(names) of Icon Composer 2, which crashes the asset compiler of Xcode 26, "
                + "and the project was last upgraded with Xcode \(version). Move to Xcode 27, or turn the effect off."
            return document.features.first.map { Violation(icon.name, at: $0.location, message) }
        }
    }
}
