import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// Finds the files behind the loose icons of an Info.plist.
struct LooseArtwork {
    let bundle: LooseFiles
    let files: FileTree
    let items: [Path]

    /// The entry with each of its file names looked up.
    func resolving(_ alternate: InfoPlist.Alternate) -> InfoPlist.Alternate {
        var result = alternate
        result.files = alternate.files.map { file in
            var file = file
            file.matches = images(named: file.name, declaration: file.location)
            if file.matches.isEmpty, !alternate.isCompiled { file.nearMiss = nearMiss(for: file.name) }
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
    func undeclaredArtwork(named name: String, declaration: Location) -> Artwork? {
        let images = images(named: name, declaration: declaration)
        let sizes = [120, 180].map(PixelSize.init(side:))
        return images.contains { $0.headerSize.map(sizes.contains) == true }
            ? artwork(named: name, images: images) : nil
    }

    private func artwork(named name: String, images: [ArtworkImage]) -> Artwork? {
        images.first.map { Artwork(name: name, storage: .files, path: $0.path.parent, images: images) }
    }

    private func images(named name: String, declaration: Location) -> [ArtworkImage] {
        bundle.paths(named: name).map { path in
            var image = ArtworkImage(
                named: path.name, in: path.parent, declaration: declaration, files: files)
            if image.presence == .present { image.headerSize = pngSize(of: image.path) }
            return image
        }
    }

    private func nearMiss(for name: String) -> InfoPlist.NearMiss? {
        let inBundle = bundle.nearMiss(for: name)
        let leaf = Path(LooseFiles.Name(name).base).name
        let onDisk = items.first { $0.extension == "png" && LooseFiles.Name($0.name).sizelessBase == leaf }
        guard let onDisk, !bundle.contains(onDisk) else { return inBundle }
        if case .otherCase = inBundle { return inBundle }
        return .outsideTarget(onDisk)
    }

    /// A PNG's width and height stand at fixed places, which saves decoding it to learn which file is largest.
    private func pngSize(of path: Path) -> PixelSize? {
        let head = Array(files.head(of: path, count: 24))
        guard head.count == 24, head[12..<16].elementsEqual("IHDR".utf8) else { return nil }
        func number(at start: Int) -> Int { head[start..<start + 4].reduce(0) { $0 << 8 | Int($1) } }
        return PixelSize(width: number(at: 16), height: number(at: 20))
    }
}
