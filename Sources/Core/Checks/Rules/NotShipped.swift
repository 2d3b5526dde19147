import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let notShipped = Rule(
        id: "not-shipped", severity: .warning,
        summary: "Artwork in the target does not ship.",
        explanation: """
            Either it was forgotten in the list of alternates, or it is left over. The primary icon of another \
            configuration or target, such as a beta's, is not reported.
            """
    ) { context in
        context.unshipped.compactMap { icon, _ in
            guard icon.isOffered != true, context.configurations(shipping: icon).isEmpty,
                context.settings?.otherPrimaries.contains(icon.name) != true
            else { return nil }
            let message = "\(icon.name.quoted) is in the target but does not ship, so nobody can choose it."
            let remedy = "\(context.remedy(forUnlisted: icon.name)) If it is left over, delete it."
            return Violation(icon.name, at: context.listLocation, "\(message) \(remedy)")
        }
    }
}
