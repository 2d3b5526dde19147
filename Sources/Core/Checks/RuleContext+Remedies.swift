import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

// What to do about a finding, in the words of the app's kind of project.
extension RuleContext {
    /// How to supply artwork that the target lacks.
    func remedy(forMissing name: String) -> String {
        if let declared = inventory.app.declared {
            let config = relative(declared.location.file)
            if icon(name)?.isPrimary == true { return "Set \"icon\" in \(config) to an image." }
            let place = declared.plugin.map { "the options of \($0.name)" } ?? "a plugin for alternate icons"
            return "Add it to \(place) in \(config), or correct the name.\(suggestion(for: name))"
        }
        guard let path = inventory.resources.artworkOutsideTarget[name] else {
            let takesStacks = [.tvOS, .visionOS].contains(inventory.app.platform)
            let artwork =
                takesStacks ? "an image stack of that name (a .icon is none)" : "an icon set or a .icon of that name"
            return "Add \(artwork), or correct the name.\(suggestion(for: name))"
        }
        return path.extension == "icon" && path.ancestry.contains { $0.extension == "xcassets" }
            ? "\(relative(path)) is inside an asset catalog, where Xcode ignores it. Move it out, into the target."
            : remedy(forOutsideTarget: path)
    }

    /// How to make a file a member of the target.
    func remedy(forOutsideTarget path: Path) -> String {
        let manifest = inventory.app.project.map(relative) ?? ""
        let place: String =
            switch inventory.app.kind {
            case .xcodegen: "the target's sources in \(manifest)"
            case .tuist: "the target's resources in \(manifest)"
            case .xcode, .expo, nil: "the target"
            }
        return "\(relative(path)) is on disk but outside the target. Add it to \(place)."
    }

    /// How to make compiled artwork ship.
    func remedy(forUnlisted name: String) -> String {
        let key = IconSettings.Key.alternates
        return "Add \(name.quoted) to \(key.rawValue) (\(key.xcodeName))\(whereToSet(key))"
    }

    var remedyForUnsetPrimary: String {
        "Set \(IconSettings.Key.primary.rawValue) to the name of the main icon\(whereToSet(.primary))"
    }

    /// The end of a sentence. It names no line, so that a finding stays the same when lines move.
    private func whereToSet(_ key: IconSettings.Key) -> String {
        let advice = SettingAdvice(for: key, in: inventory)
        guard let file = advice.location?.file else { return "." }
        let generator = advice.syntax == .xcconfig ? nil : inventory.app.generator
        let also = generator.map { ", and in \(relative($0)) if that generates the project" } ?? ""
        return " in \(relative(file))\(also). `icon-gallery snippet \(advice.snippetName)` shows the form."
    }
}
