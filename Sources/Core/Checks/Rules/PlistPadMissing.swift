import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let plistPadMissing = Rule(
        id: "plist-ipad-missing", severity: .warning,
        summary: "An iPad app declares loose alternates for iPhone only.",
        explanation: """
            An iPad reads `CFBundleIcons~ipad`, so it cannot switch to these icons. Repeat the entries there. \
            `icon-gallery snippet plist` prints them. `check --fix` adds them.
            """
    ) { context in
        guard context.settings != nil, context.isPlistUnderstood, context.inventory.app.devices.contains(.ipad) else {
            return []
        }
        let phone = context.looseEntries.filter { !$0.isForPad }
        let padNames = Set(context.plist.alternates.filter(\.isForPad).map(\.name))
        let missing = phone.filter { !padNames.contains($0.name) }
        // Where iPad has names of its own, only the app's code knows which belong together.
        guard let first = missing.first,
            padNames.isSubset(of: context.plist.alternates.filter { !$0.isForPad }.map(\.name))
        else { return [] }
        let names = missing.map(\.name.quoted).inWords(atMost: 4)
        let message = "The app runs on iPad, where switching to \(names) fails: only iPhone has entries."
        return [
            Violation(
                nil, at: context.plist.iconsLocation ?? first.location,
                "\(message) Repeat them under CFBundleIcons~ipad.", about: missing.map(\.name))
        ]
    }
}
