import Files
import IconModel

/// What is known of an app before its model is looked for.
struct ModelRequest: Sendable {
    var files: FileTree
    /// Every file and bundle under the app's folder.
    var items: [Path]
    /// The target's sources and resources; nil without a project. A local package's files are never among them.
    var members: Set<Path>?
    /// Every icon with artwork in the target, and every name that ships.
    var iconNames: Set<String>
    /// Nil without a project, unless the description file names it.
    var primaryName: String?
    /// The names of image sets and loose images, which a preview could name.
    var imageNames: Set<String>
    var pin: ModelPin?
    /// The language asked for; nil means the development language.
    var locale: String?
    /// Nil without a project.
    var developmentLanguage: String?
    /// With `swiftFlags`, decides `#if`.
    var platform: Platform = .iOS
    /// The words of `SWIFT_ACTIVE_COMPILATION_CONDITIONS`.
    var swiftFlags: Set<String> = []
}
