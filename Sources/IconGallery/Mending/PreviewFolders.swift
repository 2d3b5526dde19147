import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel

/// Where new previews go: with the others, else at the top of the icons' catalog.
struct PreviewFolders {
    private let files: FileTree
    /// By the namespace that the folder gives to a name, with its slash.
    private var folders: [String: Path] = [:]

    init(in app: AppIcons) {
        files = app.files
        var sets = app.inventory.resources.imageSets
        let previews = app.inventory.icons.compactMap { $0.entry?.preview.value }
        if !previews.contains(where: { sets[$0] != nil }) {
            // The picker may load them from a package or a framework.
            let index = CatalogIndex(files: files)
            let others = app.files.items(under: app.files.root).flatMap { index.listing(of: $0).imageSets }
            sets = Dictionary(others) { first, _ in first }
        }
        for (namespace, names) in Dictionary(grouping: previews, by: LooseSet.prefix) {
            folders[namespace] = AppIcons.usualFolder(of: names.compactMap { sets[$0] })
        }
        folders[""] = folders[""] ?? app.iconSetFolder()?.ancestry.first { $0.extension == "xcassets" }
    }

    /// Nil if no image set of this name can be made.
    func newSet(named name: String) -> Path? {
        let namespace = LooseSet.prefix(of: name)
        let stem = String(name.dropFirst(namespace.count))
        guard stem.isPlainAssetName, let set = folders[namespace].map({ $0 / "\(stem).imageset" }) else { return nil }
        return files.find(set) == nil ? set : nil
    }
}
