import IconGalleryIconModel
import IconGalleryText

extension RuleContext {
    /// How to supply artwork that the target lacks.
    func remedy(forMissing name: String) -> String {
        guard let path = inventory.resources.artworkOutsideTarget[name] else {
            return "Add an icon set or a .icon of that name, or correct the name.\(suggestion(for: name))"
        }
        return path.extension == "icon" && path.ancestry.contains { $0.extension == "xcassets" }
            ? "\(relative(path)) is inside an asset catalog, where Xcode ignores it. Move it out, into the target."
            : "\(relative(path)) is on disk but outside the target. Add it to the target."
    }

    /// How to make compiled artwork ship.
    func remedy(forUnlisted name: String) -> String {
        let key = IconSettings.Key.alternates
        return "Add \(name.quoted) to \(key.rawValue) (\(key.xcodeName))."
    }
}
