import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let offeredNotShipped = Rule(
        id: "offered-not-shipped", severity: .error,
        summary: "The model offers an icon whose artwork exists but does not ship.",
        explanation: """
            The picker shows the icon, and choosing it fails. Add a catalog or `.icon` alternate to the list in the \
            build settings, or declare a loose one in Info.plist. `icon-gallery snippet xcconfig` prints the whole \
            list. `check --fix` makes it ship.
            """
    ) { context in
        context.unshipped.filter { $0.icon.isOffered == true }.compactMap { icon, artwork in
            let message = "The app offers \(icon.name.quoted), but it does not ship, so switching to it fails."
            guard artwork.isCompiled else {
                let location =
                    context.plist.iconsLocation ?? context.plist.file.map { Location($0) } ?? context.listLocation
                let remedy = "Declare its files under CFBundleAlternateIcons in Info.plist."
                return context.isPlistUnderstood ? Violation(icon.name, at: location, "\(message) \(remedy)") : nil
            }
            let others = context.configurations(shipping: icon)
            let aside = others.isEmpty ? "" : " It ships only in \(others.inWords())."
            return Violation(
                icon.name, at: context.listLocation, "\(message)\(aside) \(context.remedy(forUnlisted: icon.name))")
        }
    }
}
