import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// Finds the files behind the loose icons of an Info.plist.
final class LooseArtwork {
    let bundle: LooseFiles
    private let files: FileTree
    private let items: [Path]
    private lazy var nearMisses = NearMisses(bundle: bundle, items: items)

    init(bundle: LooseFiles, files: FileTree, items: [Path]) {
        self.bundle = bundle
        self.files = files
        self.items = items
    }

    /// The entry with each of its file names looked up.
    func resolving(_ alternate: InfoPlist.Alternate) -> InfoPlist.Alternate {
        var result = alternate
        result.files = alternate.files.map { file in
            var file = file
            file.matches = images(named: file.name, declaration: file.location)
            if file.matches.isEmpty, !alternate.isCompiled { file.nearMiss = nearMisses[file.name] }
            return file
        }
        return result
    }

    /// The artwork of one name's entries. Files in another letter case count, so that the gallery shows the icon.
    func artwork(named name: String, entries: [InfoPlist.Alternate]) -> Artwork? {
        let all = entries.flatMap(\.files).flatMap { file -> [ArtworkImage] in
            guard case .otherCase(let spelling) = file.nearMiss else { return file.matches }
            return images(named: spelling, declaration: file.location)
        }
        return artwork(named: name, images: all.uniqued(by: \.path))
    }

    /// Bundled files of this name that no entry declares, if they have a Home Screen icon's size.
    /// - Parameter mayBeLarger: Entries that we could not read may name any square that is large enough.
    func undeclaredArtwork(named name: String, declaration: Location, mayBeLarger: Bool) -> Artwork? {
        let images = images(named: name, declaration: declaration)
        let sides = images.compactMap(\.headerSize).filter { $0.width == $0.height }.map(\.width)
        return sides.contains { $0 == 120 || $0 == 180 || (mayBeLarger && $0 > 120) }
            ? artwork(named: name, images: images) : nil
    }

    private func artwork(named name: String, images: [ArtworkImage]) -> Artwork? {
        images.first.map { Artwork(name: name, storage: .files, path: $0.path.parent, images: images) }
    }

    private func images(named name: String, declaration: Location) -> [ArtworkImage] {
        bundle.paths(named: name).map { path in
            var image = ArtworkImage(
                named: path.name, in: path.parent, declaration: declaration, files: files)
            if image.presence == .present { image.headerSize = files.imageSize(at: image.path) }
            return image
        }
    }
}
