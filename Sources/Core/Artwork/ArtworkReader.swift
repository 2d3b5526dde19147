import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// Opens icon sets, stacks and `.icon` bundles. A file that cannot be read becomes the artwork's defect.
struct ArtworkReader {
    let files: FileTree
    /// The target's platform; nil without a project.
    let platform: Platform?

    func read(_ source: ArtworkSource) -> Artwork {
        guard source.kind != .icon else {
            var artwork = ComposerReader.read(source.path, files: files)
            artwork.platform = platform == .macOS || platform == .watchOS ? platform ?? .iOS : .iOS
            return artwork
        }
        var artwork = Artwork(
            name: source.name, storage: source.kind == .appiconset ? .catalog : .stack, path: source.path)
        do throws(Problem) {
            if source.kind == .appiconset {
                artwork.platform = platform ?? .iOS
                try readSet(into: &artwork)
            } else {
                artwork.platform = source.kind == .solidimagestack ? .visionOS : .tvOS
                try readStacks(of: source, into: &artwork)
            }
        } catch {
            artwork.defect = error
        }
        return artwork
    }

    private func readSet(into artwork: inout Artwork) throws(Problem) {
        let contents = try AssetContents(of: artwork.path, files: files)
        let slots = contents.filledSlots.isEmpty ? contents.slots : contents.filledSlots.map(\.slot)
        let served = slots.map { $0.targetPlatform ?? artwork.platform }
        if !served.contains(artwork.platform) {
            artwork.platform = Platform.allCases.first(where: served.contains) ?? artwork.platform
        }
        let wanted = platform ?? artwork.platform
        artwork.images = contents.filledSlots.map { [folder = artwork.path] name, slot in
            var image = ArtworkImage(named: name, in: folder, declaration: contents.location(of: name), files: files)
            (image.appearance, image.idiom, image.slotSize) = (slot.appearance, slot.idiom, slot.pixelSize)
            image.isForTarget = (slot.targetPlatform ?? wanted) == wanted
            return image
        }
    }

    /// Brand assets hold the icon as a small stack and a large one, of which the larger is shown.
    private func readStacks(of source: ArtworkSource, into artwork: inout Artwork) throws(Problem) {
        var stacks = [source.path]
        if source.kind == .brandassets {
            let icons = try AssetContents(of: source.path, files: files).filledSlots.filter {
                $0.name.caseless.hasSuffix(".imagestack")
            }
            stacks = icons.sorted { $0.slot.pixelSize?.width ?? 0 > $1.slot.pixelSize?.width ?? 0 }
                .map { source.path / $0.name }
        }
        for stack in stacks {
            let layers = try layers(of: stack)
            artwork.images += layers.joined()
            let best = layers.reversed().compactMap { $0.first { $0.presence == .present } }
            if artwork.composition == nil, !best.isEmpty { artwork.composition = .stack(layers: best) }
        }
        artwork.composition = artwork.composition ?? .stack(layers: [])
    }

    /// Each layer's images, the largest first. A stack lists its layers front first.
    private func layers(of stack: Path) throws(Problem) -> [[ArtworkImage]] {
        var layers: [[ArtworkImage]] = []
        for (name, _) in try AssetContents(of: stack, files: files).filledSlots {
            let entries = files.find(stack / name).map(files.entries(of:)) ?? []
            guard let set = entries.first(where: { $0.path.extension == "imageset" })?.path else { continue }
            let contents = try AssetContents(of: set, files: files)
            layers.append(
                contents.filledSlots.sorted { $0.slot.scaleFactor > $1.slot.scaleFactor }.map { name, _ in
                    ArtworkImage(named: name, in: set, declaration: contents.location(of: name), files: files)
                })
        }
        return layers
    }
}
