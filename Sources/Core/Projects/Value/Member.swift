import IconGalleryDiagnostics

/// Files that a target builds or copies, as its project states them. `TargetFiles` looks them up on disk.
package struct Member: Sendable {
    enum Content: Sendable {
        case item(Path)
        case matching([PathPattern], excluding: [PathPattern])
    }

    let content: Content
    package var location: Location
    /// As Xcode's filters name them, such as `ios`; empty for all.
    package var platforms: [String] = []
    /// The folder of the app's bundle that a Copy Files phase puts it in; empty for the top.
    package var destination: String = ""
    /// Folders among the matches that are copied whole.
    package var opaqueFolders: [PathPattern] = []

    /// A file, a bundle, or a folder that is copied whole.
    package init(item: Path, at location: Location) {
        content = .item(item)
        self.location = location
    }

    /// Every file and bundle that matches, as in a synchronized folder or a manifest's glob.
    package init(matching patterns: [PathPattern], excluding: [PathPattern] = [], at location: Location) {
        content = .matching(patterns, excluding: excluding)
        self.location = location
    }
}
