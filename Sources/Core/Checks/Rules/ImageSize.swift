import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let imageSize = Rule(
        id: "image-size", severity: .error,
        summary: "A shipped icon's image is not the size of its slot.",
        explanation: """
            The asset compiler drops an image of the wrong size, and fails if none is left. A slot needs its \
            size in points times its scale, and a layer of a stack the size of the stack.
            """
    ) { context in
        context.shippedAndCandidates.filter { $0.artwork.preparation == nil }.compactMap { icon, artwork in
            let wrong = artwork.images.filter(\.isForTarget).compactMap { image -> (path: Path, message: String)? in
                guard let facts = context.pictures.facts[image.path], facts.error == nil, facts.format != .svg,
                    let size = facts.size, let wanted = image.slotSize, size != wanted
                else { return nil }
                let verb = icon.isCandidate ? "would drop" : "drops"
                let state = "\(image.path.name.quoted) is \(size) px, so Xcode \(verb) it from \(icon.name.quoted)."
                return (image.path, "\(state) Export it at \(wanted) px, the size of its slot.")
            }
            return wrong.first.map {
                Violation(icon.name, at: Location($0.path), $0.message + wrong.andOthers("image"))
            }
        }
    }
}
