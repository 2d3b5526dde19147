import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel

/// What is known of an app before its model is looked for.
package struct ModelRequest: Sendable {
    package var files: FileTree
    /// Every file and bundle under the app's folder.
    package var items: [Path]
    /// The target's sources and resources; nil without a project. A local package's files are never among them.
    package var members: Set<Path>?
    /// Every icon with artwork in the target, and every name that ships.
    package var iconNames: Set<String>
    /// Nil without a project, unless the description file names it.
    package var primaryName: String?
    /// The names of image sets and loose images, which a preview could name.
    package var imageNames: Set<String>
    /// The entries of `CFBundleAlternateIcons` as they are written, with any keys of the app's own.
    package var plistIcons: [Document.Member] = []
    package var pin: ModelPin?
    /// The language asked for; nil means the development language.
    package var locale: String?
    /// Nil without a project.
    package var developmentLanguage: String?
    /// With `swiftFlags`, decides `#if`.
    package var platform: Platform = .iOS
    /// The words of `SWIFT_ACTIVE_COMPILATION_CONDITIONS`.
    package var swiftFlags: Set<String> = []

    package init(files: FileTree, items: [Path], iconNames: Set<String>, imageNames: Set<String>) {
        self.files = files
        self.items = items
        self.iconNames = iconNames
        self.imageNames = imageNames
    }
}
