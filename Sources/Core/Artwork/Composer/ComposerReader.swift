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
                artwork.notes += reader.notes
            }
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
        artwork.notes = artwork.notes.uniqued()
        artwork.composition = .composer(document)
        return artwork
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
