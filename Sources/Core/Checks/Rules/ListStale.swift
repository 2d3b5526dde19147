import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let listStale = Rule(
        id: "list-stale", severity: .warning,
        summary: "The list of alternates is wrong, and only include-all hides it.",
        explanation: """
            With `ASSETCATALOG_COMPILER_INCLUDE_ALL_APPICON_ASSETS` on, Xcode ignores the list. Whoever turns it \
            off will lose icons. Correct the list, or delete it.
            """
    ) { context in
        guard let settings = context.settings, settings.includesAll, context.inventory.resources.isComplete else {
            return []
        }
        let stale = settings.listedNames.filter { context.icon($0.value)?.artwork?.name != $0.value }
        guard let first = stale.first else { return [] }
        let names = stale.map(\.value.quoted).inWords(joinedBy: "or", atMost: 4)
        let message = "No icon is named \(names). Include-all is on, so Xcode ignores this list, but with it off"
        return [
            Violation(
                nil, at: first.location, "\(message) the list would count. Delete it, or correct it.",
                about: stale.map(\.value))
        ]
    }
}
