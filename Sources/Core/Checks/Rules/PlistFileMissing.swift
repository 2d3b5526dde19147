import IconGalleryIconModel
import IconGalleryText

extension Rule {
    static let plistFileMissing = Rule(
        id: "plist-file-missing", severity: .error,
        summary: "No file in the bundle matches a CFBundleIconFiles entry of a loose alternate.",
        explanation: """
            The switch fails or shows a blank icon, and App Store Connect reports ITMS-90032. An entry is a \
            file's name without `@2x`, `~ipad` and `.png`. Files in a group land at the top of the bundle, while \
            a folder reference keeps its folder, which the entry must then include.
            """
    ) { context in
        let files = Dictionary(context.plist.alternates.flatMap(\.files).map { ($0.name, $0) }) { first, _ in first }
        return context.brokenNames.filter { $0.origin == .plistFile }.compactMap { broken in
            let nearMiss = files[broken.name]?.nearMiss
            let remedy: String
            switch (broken.cause, nearMiss) {
            case (.otherCase, _), (.imageSet, _):
                return nil
            case (.notCompiled, _):
                remedy = "The icon of that name is never compiled. \(context.remedy(forUnlisted: broken.name))"
            case (_, .bundled(let name)):
                remedy = "Change it to \(name.quoted)."
            case (_, .outsideTarget(let path)):
                remedy = "\(context.relative(path)) is on disk but outside the target. Add it to the target."
            default:
                remedy = "Add \(broken.name)@2x.png and \(broken.name)@3x.png to the target, or correct the name."
            }
            let message = "\(broken.usage), which matches no file in the bundle, so \(broken.symptom). \(remedy)"
            return Violation(broken.icon, at: broken.location, message)
        }
    }
}
