import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let nameCaseMismatch = Rule(
        id: "name-case-mismatch", severity: .error,
        summary: "A name differs from its artwork's only in letter case.",
        explanation: """
            A Mac ignores the difference, but iOS looks names up exactly, so the switch can fail on a device. This \
            covers the build settings, the model, and the keys, `CFBundleIconName` and `CFBundleIconFiles` of \
            Info.plist. `check --fix` corrects the list of alternates.
            """
    ) { context in
        context.brokenNames.compactMap { broken in
            guard case .otherCase(let spelling) = broken.cause else { return nil }
            let message =
                "\(broken.usage), but the artwork is \(spelling.quoted). Letter case counts, so \(broken.symptom)."
            return broken.violation(in: context, "\(message) Change it to \(spelling.quoted).")
        }
    }
}
