import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let imageSize = Rule(
        id: "image-size", severity: .error,
        summary: "A shipped icon's image is not the size of its slot.",
        explanation: """
            The asset compiler drops an image of the wrong size, and fails if none is left. A slot needs its \
            size in points times its scale.
            """
    ) { context in
        context.shipped.compactMap { icon, artwork in
            let wrong = artwork.images.filter(\.isForTarget).compactMap { image -> (path: Path, message: String)? in
                guard let facts = context.pictures.facts[image.path], facts.error == nil, facts.format != .svg,
                    let size = facts.size, let wanted = image.slotSize, size != wanted
                else { return nil }
                let state = "\(image.path.name.quoted) is \(size) px, so Xcode drops it from \(icon.name.quoted)."
                return (image.path, "\(state) Export it at \(wanted) px, the size of its slot.")
            }
            return wrong.first.map {
                Violation(icon.name, at: Location($0.path), $0.message + wrong.andOthers("image"))
            }
        }
    }
}
