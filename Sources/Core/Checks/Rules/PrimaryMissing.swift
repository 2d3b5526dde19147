import IconGalleryIconModel

extension Rule {
    static let primaryMissing = Rule(
        id: "primary-missing", severity: .error,
        summary: "The primary icon's name has no artwork in the target.",
        explanation: """
            The build fails, or App Store Connect refuses the app with ITMS-90713. Set \
            `ASSETCATALOG_COMPILER_APPICON_NAME` to an icon set or `.icon` that belongs to the target. With no \
            primary name at all, Xcode writes no icon keys, so the alternates are lost too.
            """
    ) { context in
        if let settings = context.settings, context.lacksPrimarySetting {
            let message = "No primary icon is set, so Xcode writes no icon keys and no alternate works (ITMS-90713)."
            let remedy = "Set \(IconSettings.Key.primary.rawValue) to the name of the main icon."
            return [
                Violation(
                    nil, at: settings.assignments[.primary]?.location ?? settings.location, "\(message) \(remedy)")
            ]
        }
        return context.brokenNames.filter { $0.origin == .primary }.compactMap { broken in
            if case .otherCase = broken.cause { return nil }
            let message = "\(broken.usage), which has no artwork in the target, so \(broken.symptom)."
            return broken.violation(in: context, "\(message) \(context.remedy(forMissing: broken.name))")
        }
    }
}
