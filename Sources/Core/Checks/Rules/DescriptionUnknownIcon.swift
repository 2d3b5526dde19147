import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let descriptionUnknownIcon = Rule(
        id: "description-unknown-icon", severity: .warning,
        summary: "An entry of the description file matches no icon.",
        explanation: """
            What the entry says is shown nowhere. Usually the icon was renamed or removed.
            """
    ) { context in
        context.inventory.preferences.unmatchedNames.map { name in
            let message = "\(name.value.quoted) matches no icon, so this entry has no effect. Correct or remove it."
            return Violation(nil, at: name.location, message + context.suggestion(for: name.value), about: [name.value])
        }
    }
}
