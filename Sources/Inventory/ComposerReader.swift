import Files
import Foundation
import IconModel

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

    private static func object(in file: Path, files: FileTree) throws(Problem) -> [String: ComposerValue] {
        let data = Data(try files.text(at: file).utf8)
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = true
        guard case .object(let root)? = try? decoder.decode(ComposerValue.self, from: data) else {
            throw Problem.leftByGit(in: data, of: file)
                ?? Problem("This is not a valid JSON object. Save the icon again in Icon Composer.", in: file)
        }
        return root
    }
}
