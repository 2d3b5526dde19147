import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryModelDiscovery

/// What the user chose by flags. The description file fills in what they leave open.
package struct ReadOptions: Sendable {
    package var config: Path?
    package var project: Path?
    package var target: String?
    package var configuration: String?
    package var catalogs: [Path] = []
    /// Folders of artwork that is not in the app yet.
    package var candidates: [Path] = []
    package var model: ModelPin?
    package var locale: String?
    /// For the old side of a comparison, which may be from before the app had any.
    package var allowsNoIcons: Bool = false

    package init() {}

    func completed(by other: ReadOptions) -> ReadOptions {
        var result = self
        result.project = project ?? other.project
        result.target = target ?? other.target
        result.configuration = configuration ?? other.configuration
        result.catalogs = catalogs.isEmpty ? other.catalogs : catalogs
        result.model = model ?? other.model
        result.locale = (locale ?? other.locale)?.replacing("_", with: "-")
        return result
    }
}

/// An application target, which `project` and `target` of the options can choose.
package struct AppTarget: Hashable, Sendable {
    package let project: Path
    package let name: String
}

/// An inventory, with what its reader has to tell the user.
package struct AppReading: Sendable {
    package var inventory: IconInventory
    package var warnings: [Problem]
    /// Sentences that say which project, target and configuration were chosen, and how to choose otherwise.
    package var choices: [String]
    /// The theme that the description file names.
    package var theme: Path?
}
