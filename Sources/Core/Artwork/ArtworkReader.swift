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
            var image = ArtworkImage(named: name, in: folder, files: files)
            image.appearance = slot.appearance
            image.idiom = slot.idiom
            image.slotSize = slot.pixelSize(at: slot.scale)
            image.isForTarget = (slot.targetPlatform ?? wanted) == wanted
            return image
        }
    }

    /// Brand assets hold the icon as a small stack and a large one, of which the larger is shown.
    private func readStacks(of source: ArtworkSource, into artwork: inout Artwork) throws(Problem) {
        var stacks: [(path: Path, slot: AssetContents.Slot?)] = [(source.path, nil)]
        if source.kind == .brandassets {
            let icons = try AssetContents(of: source.path, files: files).filledSlots.filter {
                $0.name.value.caseless.hasSuffix(".imagestack")
            }
            func width(_ slot: AssetContents.Slot) -> Int { slot.pixelSize(at: 1)?.width ?? 0 }
            stacks = icons.sorted { width($0.slot) > width($1.slot) }.map { (source.path / $0.name.value, $0.slot) }
        }
        for stack in stacks {
            let layers = try layers(of: stack.path) { scale in
                source.kind == .solidimagestack ? PixelSize(side: 1024) : stack.slot?.pixelSize(at: scale)
            }
            artwork.images += layers.joined()
            let best = layers.reversed().compactMap { $0.first { $0.presence == .present } }
            if artwork.composition == nil, !best.isEmpty { artwork.composition = .stack(layers: best) }
        }
        artwork.composition = artwork.composition ?? .stack(layers: [])
    }

    /// The images of each layer that has any, the largest first. A stack lists its layers front first.
    /// - Parameter size: The stack's size at a scale. Only the back layer has to fill it.
    private func layers(of stack: Path, size: (Double) -> PixelSize?) throws(Problem) -> [[ArtworkImage]] {
        var layers: [[ArtworkImage]] = []
        var hasBack = false
        for (name, _) in try AssetContents(of: stack, files: files).filledSlots.reversed() {
            guard let folder = files.find(stack / name.value) else {
                layers.append([ArtworkImage(named: name, in: stack, files: files)])
                hasBack = true
                continue
            }
            // A layer without an image set is empty.
            guard let set = files.entries(of: folder).first(where: { $0.path.extension == "imageset" })?.path else {
                continue
            }
            let slots = try AssetContents(of: set, files: files).filledSlots.sorted { $0.slot.scale > $1.slot.scale }
            let images = slots.map { name, slot -> ArtworkImage in
                var image = ArtworkImage(named: name, in: set, files: files)
                image.slotSize = hasBack ? nil : size(slot.scale)
                return image
            }
            layers.append(images)
            hasBack = hasBack || !images.isEmpty
        }
        return layers.reversed()
    }
}
