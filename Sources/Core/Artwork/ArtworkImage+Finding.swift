import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel

extension ArtworkImage {
    /// The file that `declaration` names in `folder`, found as a Mac would find it.
    package init(named name: String, in folder: Path, declaration: Location, files: FileTree) {
        guard let found = files.find(folder / name), found.kind == .file else {
            self.init(path: folder / name, presence: .absent, declaration: declaration)
            return
        }
        self.init(path: found, presence: files.isPublishable(found) ? .present : .outside, declaration: declaration)
    }

    init(named name: Located<String>, in folder: Path, files: FileTree) {
        self.init(named: name.value, in: folder, declaration: name.location, files: files)
    }
}
