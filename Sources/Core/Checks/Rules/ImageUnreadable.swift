import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let imageUnreadable = Rule(
        id: "image-unreadable", severity: .error,
        summary: "A shipped icon's image, Contents.json or icon.json is corrupt.",
        explanation: """
            The asset compiler fails or leaves the icon out. A Git LFS pointer and a merge conflict are named as \
            such. An image over 8,192 px a side, or with more pixel data than its size, counts as unreadable.
            """
    ) { context in
        context.shippedAndCandidates.compactMap { icon, artwork in
            let prefix = "\(icon.name.quoted) cannot be built."
            if let defect = artwork.defect {
                return Violation(
                    icon.name, at: defect.location ?? Location(artwork.path), "\(prefix) \(defect.message)")
            }
            let errors = artwork.targetImages.compactMap { image in
                context.pictures.facts[image.path]?.error.map { (image.path, $0) }
            }
            return errors.first.map {
                Violation(icon.name, at: Location($0), "\(prefix) \($1)\(errors.andOthers("image"))")
            }
        }
    }
}
