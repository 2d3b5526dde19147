import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let imageAlpha = Rule(
        id: "image-alpha", severity: .warning,
        summary: "A light 1024 px image has transparent pixels or an alpha channel.",
        explanation: """
            App Store Connect may refuse it with ITMS-90717, and iOS shows transparent pixels as black. Export the \
            image on an opaque background, without an alpha channel. Dark and tinted images may be transparent. \
            Alpha channels that are fully opaque give one finding for the whole app. `check --fix` removes those.
            """
    ) { context in
        func icons(with transparency: ImageFacts.Transparency) -> [(icon: Icon, path: Path)] {
            let flat = context.shippedAndCandidates.filter { icon, artwork in
                (artwork.storage == .catalog || icon.isCandidate) && artwork.platform == .iOS
                    && artwork.preparation != .flattened
            }
            return flat.compactMap { icon, artwork in
                let image = artwork.images.first { image in
                    image.isForTarget && image.appearance == .light
                        && (image.slotSize == PixelSize(side: 1024) || artwork.preparation == .resized)
                        && context.pictures.facts[image.path]?.transparency == transparency
                }
                return image.map { (icon, $0.path) }
            }
        }
        let seeThrough = icons(with: .transparentPixels).map { icon, path in
            let message =
                "\(icon.name.quoted) has pixels that are not fully opaque, which App Store Connect may refuse"
            return Violation(
                icon.name, at: Location(path), "\(message) (ITMS-90717). Export it on an opaque background.")
        }
        let opaque = icons(with: .opaqueAlphaChannel).filter {
            !$0.icon.isCandidate && !$0.icon.ignoredRules.contains("image-alpha")
        }
        let names = opaque.map(\.icon.name.quoted).inWords(atMost: 3)
        let message = "There is an unused alpha channel in \(names), which App Store Connect may refuse (ITMS-90717)."
        return seeThrough
            + opaque.prefix(1).map {
                Violation(
                    nil, at: Location($0.path), "\(message) Export without alpha.", about: opaque.map(\.icon.name))
            }
    }
}
