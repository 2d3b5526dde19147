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
    ) { subject in
        subject.unshipped.compactMap { icon, _ in
            let others = subject.configurations(shipping: icon)
            guard icon.isOffered != true, !others.isEmpty, let own = subject.inventory.app.configuration else {
                return nil
            }
            let message =
                "\(icon.name.quoted) ships in \(others.inWords()) but not in \(own), where switching to it fails."
            return Violation(
                icon.name, at: subject.listLocation, "\(message) \(subject.remedy(forUnlisted: icon.name))")
        }
    }
}
