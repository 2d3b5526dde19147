import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryLiterals
import IconGalleryText

/// The icons that a config declares, and what in it could not be followed.
struct ExpoIcons {
    let config: ExpoConfig
    var declared: DeclaredIcons
    var gaps: [Gap] = []
    /// What the prebuild would fail on.
    var faults: [Gap] = []

    private static let remedy: String = "list the icons in icon-gallery.json, each with its \"image\"."

    init(_ config: ExpoConfig) throws(Problem) {
        self.config = config
        declared = DeclaredIcons(at: Location(config.path))
        let root = config.value
        guard root.record != nil || root.doubt != nil else {
            throw Problem("The config must be an object, or a function that returns one.", at: root.location)
        }
        _ = isKnown(root, "The config")
        let ios = root["ios"]
        declared.appName = root["name"]?.text
        if ios?["supportsTablet"]?.isTrue == true { declared.devices = [.iphone, .ipad] }
        if ios?["isTabletOnly"]?.isTrue == true { declared.devices = [.ipad] }
        try readPrimary(ios: ios)
        for list in [root["plugins"]].compactMap({ $0 }) + config.appliedPlugins { try readPlugins(list) }
        for mod in config.mods { noteOwnCode(mod, at: mod.location) }
        if let written = ios?["infoPlist"]?.record?.entries.first(where: { $0.key.hasPrefix("CFBundleIcons") }) {
            addGap(
                "The config sets \(written.key) itself, for files that it does not name.", at: written.value.location)
        }
        guard declared.icons.count <= Limits.icons else {
            throw Problem("The config is past the limit of \(Limits.icons) icons.", in: config.path, isPastLimit: true)
        }
        // A file that the config imports and that cannot be read is the cause of the unknown.
        if let problem = config.evaluator.problems.first, !gaps.isEmpty { throw problem }
    }

    private mutating func readPrimary(ios: Value?) throws(Problem) {
        let written = [ios?["icon"], config.value["icon"]].compactMap { $0 }.filter { $0.isTrue != false }
        if let ios { _ = isKnown(ios, "The primary icon") }
        // Where `ios.icon` is in doubt only for a spread, `icon` is the best that is known.
        let source = written.first { $0 !== ios?.record?.rest || isKnown($0, "The primary icon") }
        var icon = DeclaredIcon(name: "AppIcon", storage: .catalog, at: source?.location ?? declared.location)
        if let source, let name = source.text, name.hasSuffix(".icon") {
            let bundle = config.path.parent / name
            icon = DeclaredIcon(name: bundle.stem, storage: .composer, at: source.location)
            icon.bundle = Located(bundle, at: source.location)
        } else if let source {
            icon.images = try images(source, of: "the primary icon")
            // The prebuild makes the light icon of whichever image there is.
            icon.images[.light] = icon.images[.light] ?? icon.images[.dark] ?? icon.images[.tinted]
        }
        icon.isPrimary = true
        declared.icons.append(icon)
    }

    /// From a path, or from `{light, dark, tinted}`.
    mutating func images(_ source: Value, of subject: String) throws(Problem) -> [Appearance: Located<Path>] {
        var images: [Appearance: Located<Path>] = [:]
        for appearance in Appearance.allCases {
            let image = source.record == nil ? (appearance == .light ? source : nil) : source[appearance.rawValue]
            guard let image, isKnown(image, "The artwork of \(subject)") else { continue }
            guard let name = image.text else {
                throw Problem("The artwork of \(subject) must be a path, or {light, dark, tinted}.", at: image.location)
            }
            if name.contains("://") {
                addGap("The artwork of \(subject) is downloaded by the prebuild.", at: image.location)
            } else {
                images[appearance] = Located(file(named: name), at: image.location)
            }
        }
        return images
    }

    /// A path is joined to the app's folder even where it starts with a slash.
    private func file(named name: String) -> Path {
        let folder = config.path.parent
        return (folder / name).isInside(folder) ? folder / name : folder / String(name.drop { $0 == "/" })
    }

    /// False, with a gap, for a value that only running the config could tell.
    mutating func isKnown(_ value: Value, _ subject: String) -> Bool {
        guard let doubt = value.doubt else { return true }
        // A reason may quote a path that the config built, and a gap is published.
        let reason =
            doubt.reason.contains(config.files.root.string) ? "only running the config could tell" : doubt.reason
        let message =
            "\(subject) is unknown, because \(reason). Write it as a constant, or \(Self.remedy)"
        // One cause is one gap, however much depends on it.
        if !gaps.contains(where: { $0.location == value.location }) {
            gaps.append(Gap(.shipping, message, at: value.location))
        }
        return false
    }

    mutating func addGap(_ cause: String, at location: Location) {
        gaps.append(Gap(.shipping, "\(cause) To settle it, \(Self.remedy)", at: location))
    }
}
