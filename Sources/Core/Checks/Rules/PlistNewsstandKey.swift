import IconGalleryIconModel

extension Rule {
    static let plistNewsstandKey = Rule(
        id: "plist-newsstand-key", severity: .warning,
        summary: "UINewsstandIcon is left in CFBundleIcons.",
        explanation: """
            Xcode's plist editor adds this key along with `CFBundleIcons`. App Store Connect refuses it with \
            ITMS-90138. Delete it. `check --fix` removes it.
            """
    ) { context in
        let keys = context.plist.newsstandKeys
        let message = "UINewsstandIcon is left among the icon keys, which App Store Connect refuses with ITMS-90138."
        return keys.prefix(1).map {
            Violation(
                nil, at: $0, "\(message) Delete the key and its value.\(keys.andOthers("place"))", about: [message])
        }
    }
}
