import IconGalleryIconModel

extension Rule {
    static let alternateMissing = Rule(
        id: "alternate-missing", severity: .error,
        summary: "A listed, declared or offered name has no artwork in the target.",
        explanation: """
            `setAlternateIconName` fails on the device, and Xcode says nothing. Correct the name, add the \
            artwork, or add the artwork that is already on disk to the target. An Info.plist entry whose \
            `CFBundleIconName` names an asset that is never compiled also draws ITMS-90895.
            """
    ) { context in
        context.brokenNames.filter { $0.origin != .primary && $0.origin != .plistFile }.compactMap { broken in
            let (state, remedy): (String, String)
            switch broken.cause {
            case .nothing: (state, remedy) = ("has no artwork in the target", context.remedy(forMissing: broken.name))
            case .notCompiled: (state, remedy) = ("is never compiled", context.remedy(forUnlisted: broken.name))
            case .otherCase, .imageSet: return nil
            }
            return broken.violation(in: context, "\(broken.usage), which \(state), so \(broken.symptom). \(remedy)")
        }
    }
}
