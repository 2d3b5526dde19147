import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let configurationMismatch = Rule(
        id: "configuration-mismatch", severity: .warning,
        summary: "Another configuration ships an alternate that the release one lacks.",
        explanation: """
            The icon works while you develop and is missing from the App Store build. Set the list for all \
            configurations.
            """
    ) { context in
        context.unshipped.compactMap { icon, _ in
            let others = context.configurations(shipping: icon)
            guard icon.isOffered != true, !others.isEmpty, let own = context.inventory.app.configuration else {
                return nil
            }
            let message =
                "\(icon.name.quoted) ships in \(others.inWords()) but not in \(own), where switching to it fails."
            return Violation(
                icon.name, at: context.listLocation, "\(message) \(context.remedy(forUnlisted: icon.name))")
        }
    }
}
