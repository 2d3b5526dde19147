import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel

// Artwork that no target's catalog holds.
extension Artwork {
    /// Opens one `.icon` or `.appiconset`; nil for any other path.
    package init?(bundle: Path, files: FileTree) {
        guard let kind = ArtworkSource.Kind(rawValue: bundle.extension), kind == .icon || kind == .appiconset,
            bundle.kind == .folder
        else { return nil }
        let source = ArtworkSource(path: bundle, kind: kind, container: bundle, qualifiedName: bundle.stem)
        self = ArtworkReader(files: files, platform: nil).read(source)
    }

    /// What a prebuild makes of an icon's entry; nil where the entry names nothing.
    package init?(_ icon: DeclaredIcon, files: FileTree) {
        if let bundle = icon.bundle.flatMap({ files.find($0.value) }),
            let opened = Artwork(bundle: bundle, files: files)
        {
            self = opened
            name = icon.name
            return
        }
        // A bundle that is not there is reported as a missing image.
        let named = icon.bundle.map { [Appearance.light: $0] } ?? icon.images
        let images: [ArtworkImage] = Appearance.allCases.compactMap { appearance in
            guard let file = named[appearance] else { return nil }
            var image = ArtworkImage(
                named: file.value.name, in: file.value.parent, declaration: file.location, files: files)
            image.appearance = appearance
            return image
        }
        guard let first = images.first else { return nil }
        let storage: Storage = icon.storage == .composer ? .catalog : icon.storage
        self.init(name: icon.name, storage: storage, path: first.path.parent, images: images)
        preparation = icon.keepsAlpha ? .resized : .flattened
    }

    /// The size of its image files together, with the document of a `.icon`.
    package var byteCount: Int {
        let document: [Path] = storage == .composer ? [path / "icon.json"] : []
        let paths = Set(images.filter { $0.presence == .present }.map(\.path) + document)
        return paths.compactMap(\.byteCount).reduce(0, +)
    }
}
