import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let nameChanged = Rule(
        id: "name-changed", severity: .warning,
        summary: "An alternate was renamed. Only diff reports this.",
        explanation: """
            iOS remembers the chosen icon by name, so people who chose it lose it with the update. Keep the old \
            name, and change the title instead.
            """
    ) { context in
        context.history.changes.compactMap { change in
            guard change.kind == .renamed, let old = change.old, old.isShipped, !old.isPrimary, let new = change.new,
                !new.isPrimary
            else { return nil }
            let message =
                "\(old.name.quoted) is now \(new.name.quoted), so people who chose it lose it with the update."
            let location = new.artwork.map { Location($0.path) } ?? context.listLocation
            return Violation(new.name, at: location, "\(message) Keep the old name, and change only the title.")
        }
    }
}
