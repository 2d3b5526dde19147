import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let plistMalformed = Rule(
        id: "plist-malformed", severity: .error,
        summary: "The icon keys of Info.plist have the wrong type or nesting.",
        explanation: """
            iOS looks for `CFBundleIcons`, in it `CFBundleAlternateIcons`, in that a dictionary for each icon, \
            and in that an array `CFBundleIconFiles`. Anything at another level is ignored without a word. Empty \
            values and unknown keys are fine, and so is an array of names on tvOS.
            """
    ) { context in
        // The same slip is usually repeated for every icon and for iPad.
        let groups = Dictionary(grouping: context.plist.defects, by: \.message)
        return context.plist.defects.map(\.message).uniqued().compactMap { message in
            guard let defects = groups[message], let location = defects.first?.location else { return nil }
            return Violation(nil, at: location, message + defects.andOthers("place"), about: [message])
        }
    }
}
