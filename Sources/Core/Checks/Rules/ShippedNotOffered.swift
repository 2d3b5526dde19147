import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let shippedNotOffered = Rule(
        id: "shipped-not-offered", severity: .warning,
        summary: "An alternate ships, but the model does not offer it.",
        explanation: """
            It adds to the app's size, and nobody can choose it. Add it to the picker, or stop shipping it. Keep \
            it, with `ignore`, if people chose it in an earlier version.
            """
    ) { context in
        guard let declaration = context.inventory.model?.declarations.first else { return [] }
        let offeredArtwork = Set(context.inventory.icons.filter { $0.isOffered == true }.compactMap(\.artwork?.name))
        return context.shipped.compactMap { icon, _ in
            // A name of iPad's own is usually put together at run time.
            let isPadName = icon.devices == [.ipad] && context.inventory.app.devices.contains(.iphone)
            guard icon.isOffered == false, !icon.isPrimary, !isPadName, !offeredArtwork.contains(icon.name) else {
                return nil
            }
            let reason =
                context.settings?.otherPrimaries.contains(icon.name) == true
                ? "It is the primary of another configuration or target; listing the alternates by name would leave it out."
                : "Offer it, or stop shipping it."
            let message = "\(icon.name.quoted) ships and adds to the app's size, but the app never offers it. \(reason)"
            return Violation(icon.name, at: icon.entry?.location ?? declaration.location, message)
        }
    }
}
