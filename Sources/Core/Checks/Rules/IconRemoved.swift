import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let iconRemoved = Rule(
        id: "icon-removed", severity: .warning,
        summary: "An alternate no longer ships. Only diff reports this.",
        explanation: """
            People who chose it lose it with the update. To retire an icon, keep shipping it and take it out of \
            the picker.
            """
    ) { context in
        context.history.changes.compactMap { change in
            guard change.kind == .removed || change.kind == .metadata, change.new?.isShipped != true,
                let old = change.old, old.isShipped, !old.isPrimary, let artwork = old.artwork
            else { return nil }
            let formerPlace = Path(
                artwork.path.relative(to: context.history.oldFolder), relativeTo: context.inventory.folder)
            let message = "\(old.name.quoted) no longer ships, so people who chose it lose it with the update."
            let location = change.new == nil ? Location(formerPlace) : context.listLocation
            return Violation(old.name, at: location, "\(message) To retire it, keep shipping it and stop offering it.")
        }
    }
}
