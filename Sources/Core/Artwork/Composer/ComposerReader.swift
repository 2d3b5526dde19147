import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryJSON5
import IconGalleryText

/// Reads an Icon Composer bundle: `Name.icon`, which holds `icon.json` and the layers' files in `Assets`.
enum ComposerReader {
    static func read(_ bundle: Path, files: FileTree) -> Artwork {
        var artwork = Artwork(name: bundle.stem, storage: .composer, path: bundle)
        var document = ComposerDocument()
        let file = files.find(bundle / "icon.json") ?? bundle / "icon.json"
        do {
            let root = try object(in: file, files: files)
            for appearance in Appearance.allCases {
                var reader = ComposerSceneReader(appearance: appearance)
                document.scenes[appearance] = reader.scene(from: root)
                document.gaps += reader.gaps
                document.features = reader.features
                if reader.visibleGroups.count > document.visibleGroups.count {
                    document.visibleGroups = reader.visibleGroups
                }
            }
            artwork.defect = buildFault(in: root, of: file)
            let light = document.scenes[.light]?.background
            document.scenes[.dark]?.lightBackground = light
        } catch {
            artwork.defect = error
        }
        let names = Appearance.allCases.flatMap { document.scenes[$0]?.layers.map(\.file) ?? [] }
        for name in names.uniqued() {
            let image = ArtworkImage(named: name, in: bundle / "Assets", declaration: Location(file), files: files)
            artwork.images.append(image)
            if image.presence == .present { document.files[name] = image.path }
        }
        document.gaps = document.gaps.uniqued(by: \.message)
        artwork.notes = document.gaps.map(\.message)
        artwork.composition = .composer(document)
        return artwork
    }

    /// What makes Xcode refuse the file, though we can draw the rest of it.
    private static func buildFault(in root: [String: Document], of file: Path) -> Problem? {
        guard root["groups"]?.items != nil else {
            return Problem("It has no list of \"groups\". Save the icon again in Icon Composer.", in: file)
        }
        var pending: [(key: String, value: Document)] = root.sorted { $0.key < $1.key }
        while let (key, value) = pending.popLast() {
            if Document.colorKeys.contains(key), let text = value.text, !text.contains(":") {
                return Problem(
                    "The colour \(String(text.prefix(60)).quoted) names no colour space. Write it as \"srgb:0.2,0.4,0.8,1\".",
                    at: value.location)
            }
            pending += (value.items ?? []).map { (key, $0) }
            pending += (value.members ?? []).map { ($0.key, $0.value) }
        }
        return nil
    }

    private static func object(in file: Path, files: FileTree) throws(Problem) -> [String: Document] {
        guard file.kind == nil || files.isPublishable(file) else {
            throw Problem("This links to a file outside the repository. Put the file itself here.", in: file)
        }
        do throws(Problem) {
            guard let root = try Document(json5: files.text(at: file), file: file).fields else {
                throw Problem("This is not a JSON object. Save the icon again in Icon Composer.", in: file)
            }
            return root
        } catch {
            throw Problem.leftByGit(in: files.head(of: file, count: 100), of: file) ?? error
        }
    }
}
