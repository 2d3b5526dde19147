import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let imageMissing = Rule(
        id: "image-missing", severity: .error,
        summary: "A shipped icon names an image that is not there.",
        explanation: """
            Usually the file was renamed or never committed. A file outside the app's repository counts as \
            missing, since another checkout would not have it, and is never copied into a gallery. Only slots of \
            the target's platform count.
            """
    ) { context in
        context.shippedAndCandidates.compactMap { icon, artwork in
            let missing = artwork.targetImages.filter { $0.presence != .present }
            guard let first = missing.first else { return nil }
            let state = first.presence == .outside ? "lies outside the repository" : "is not there"
            let message = "\(first.path.name.quoted) \(state), so \(icon.name.quoted) is built without it."
            let remedy = "Put the file in place, or correct its name."
            return Violation(icon.name, at: first.declaration, "\(message) \(remedy)\(missing.andOthers("image"))")
        }
    }
}
