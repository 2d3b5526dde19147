import Foundation
import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryPictures
import IconGalleryText

/// A designer's files, checked and brought into the form that an app holds.
final class NewArtwork {
    /// Lies in `scratch`, or is the `.icon` itself.
    let artwork: Artwork
    let painter: IconPainter
    /// The 1024 px PNG of each appearance, the light one first. None for a `.icon`.
    private(set) var images: [(appearance: Appearance, data: Data)] = []
    /// The files of a `.icon`, by their paths in it.
    private(set) var bundleFiles: [NamedFile] = []
    private(set) var remarks: [Problem] = []
    private let scratch: Path?

    init(_ icon: NewIcon) throws {
        let files = FileTree(root: icon.file.parent)
        guard icon.file.extension != "icon" else {
            guard icon.dark == nil, icon.tinted == nil else {
                throw Problem("A .icon holds its own appearances. Leave out --dark and --tinted.", in: icon.file)
            }
            files.allowPublishing(from: icon.file)
            guard let bundle = Artwork(bundle: icon.file, files: files) else {
                throw Problem("There is no .icon folder here. Check the path.", in: icon.file)
            }
            scratch = nil
            painter = IconPainter(files: files)
            artwork = bundle
            try readBundle(through: files)
            return
        }
        let sources: [(Appearance, Path?)] = [(.light, icon.file), (.dark, icon.dark), (.tinted, icon.tinted)]
        for case (let appearance, let file?) in sources {
            let data = try files.data(at: file)
            let image = try IconPainter.catalogImage(from: data, file: file, keepsAlpha: appearance != .light)
            images.append((appearance, image))
            guard appearance == .light, image != data else { continue }
            let clear = try IconPainter.catalogImage(from: data, file: file, keepsAlpha: true)
            if try clear != image && IconPainter.withoutAlphaChannel(clear, file: file) == nil {
                remarks.append(
                    Problem("This has transparent pixels, which are now white. Look at the result.", in: file))
            }
        }
        let folder = try Path.temporaryFolder()
        scratch = folder
        painter = IconPainter(files: FileTree(root: folder))
        let slots = images.map { image in
            let path = folder / "\(image.appearance.rawValue).png"
            var slot = ArtworkImage(path: path, presence: .present, declaration: Location(icon.file))
            slot.appearance = image.appearance
            return slot
        }
        artwork = Artwork(name: icon.name, storage: .catalog, path: folder, images: slots)
        for (slot, image) in zip(slots, images) { try slot.path.write(image.data) }
    }

    deinit {
        try? scratch?.remove()
    }

    /// Such as `Kelp-Dark.png`.
    static func fileName(_ stem: String, _ appearance: Appearance) -> String {
        stem + (appearance == .light ? "" : "-" + appearance.rawValue.withCapital) + ".png"
    }

    /// The inside of an `.appiconset`, laid out as Xcode saves it.
    func iconSet(named name: String) throws -> [NamedFile] {
        struct Contents: Encodable {
            struct Slot: Encodable {
                let appearances: [[String: String]]?
                let filename: String
                let idiom: String = "universal"
                let platform: String = "ios"
                let size: String = "1024x1024"
            }
            struct Info: Encodable {
                let author: String = "xcode"
                let version: Int = 1
            }
            let images: [Slot]
            let info: Info = Info()
        }
        let slots = images.map { appearance, _ in
            let marks = appearance == .light ? nil : [["appearance": "luminosity", "value": appearance.rawValue]]
            return Contents.Slot(appearances: marks, filename: Self.fileName(name, appearance))
        }
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
        let contents = NamedFile(
            name: "Contents.json", data: try encoder.encode(Contents(images: slots)) + Data("\n".utf8))
        return [contents] + zip(slots, images).map { NamedFile(name: $0.filename, data: $1.data) }
    }

    /// Takes `icon.json` and `Assets`, which is all that a build reads.
    private func readBundle(through files: FileTree) throws {
        if let defect = artwork.defect { throw defect }
        if let absent = artwork.images.first(where: { $0.presence != .present || !$0.path.isInside(artwork.path) }) {
            let message = "The layer \(absent.path.name.quoted) is not in Assets. Save the icon again in Icon Composer."
            throw Problem(message, in: artwork.path)
        }
        let assets = files.find(artwork.path / "Assets").map(files.items(under:)) ?? []
        let manifest = files.find(artwork.path / "icon.json") ?? artwork.path / "icon.json"
        for path in [manifest] + assets where path.kind == .file && files.isPublishable(path) {
            bundleFiles.append(NamedFile(name: path.relative(to: artwork.path), data: try files.data(at: path)))
        }
    }
}
