import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let listSeparator = Rule(
        id: "list-separator", severity: .error,
        summary: "The list of alternates is separated by commas.",
        explanation: """
            Xcode splits the list on spaces only, so a comma becomes part of a name and that icon does not ship. \
            Separate the names with spaces, and put quotes around a name that holds one. `check --fix` removes the \
            commas.
            """
    ) { context in
        guard let settings = context.settings, !settings.includesAll, let first = context.commaWords.first else {
            return []
        }
        let names = settings.listedNames.flatMap { IconSettings.names(separatedByCommasIn: $0.value) }
        let list = names.map { $0.contains(" ") ? $0.quoted : $0 }.joined(separator: " ")
        let message = "Xcode splits the list of alternates on spaces, so \(first.value.quoted) is read as one name"
        return [
            Violation(
                nil, at: first.location, "\(message) and its icon does not ship. Change the list to: \(list)",
                about: context.commaWords.map(\.value))
        ]
    }
}
