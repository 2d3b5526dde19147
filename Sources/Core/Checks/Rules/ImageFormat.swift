import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let imageFormat = Rule(
        id: "image-format", severity: .warning,
        summary: "A flat icon's file is named .png and holds another format.",
        explanation: """
            App Store Connect refuses it with ITMS-90005. Renaming a file does not convert it: export the image as \
            PNG. Layers of a `.icon` may be in other formats, and so may images that a prebuild converts.
            """
    ) { context in
        context.shippedFlat.filter { $0.artwork.preparation == nil }.compactMap { icon, artwork in
            let misnamed: [(path: Path, format: ImageFacts.Format)] = artwork.targetImages.compactMap { image in
                guard image.path.extension == "png", let facts = context.pictures.facts[image.path], facts.error == nil,
                    let format = facts.format, format != .png
                else { return nil }
                return (image.path, format)
            }
            guard let first = misnamed.first else { return nil }
            let state = "\(first.path.name.quoted) of \(icon.name.quoted) holds \(first.format.rawValue.uppercased()),"
            let message = "\(state) which App Store Connect refuses with ITMS-90005. Export it as PNG."
            return Violation(icon.name, at: Location(first.path), message + misnamed.andOthers("image"))
        }
    }
}
