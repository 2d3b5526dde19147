import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryPictures
import IconGalleryTestSupport

extension Sandbox {
    /// An icon set with these light images, the first being the largest.
    func catalog(_ name: String, _ images: Data...) throws -> Artwork {
        let slots: [ArtworkImage] = try images.enumerated().map { index, data in
            var image = try self.image(data, at: "\(name)/\(index).png")
            image.slotSize = PixelSize(side: 1024 - index)
            return image
        }
        return Artwork(name: name, storage: .catalog, path: root / name, images: slots)
    }

    /// An Icon Composer bundle with the same groups in every appearance.
    func composer(_ name: String, assets: [String: Data], _ edit: (inout ComposerScene) -> Void) throws -> Artwork {
        var (artwork, document) = (Artwork(name: name, storage: .composer, path: root / name), ComposerDocument())
        for (file, data) in assets {
            artwork.images.append(try image(data, at: "\(name)/\(file)"))
            document.files[file] = root / name / file
        }
        for appearance in Appearance.allCases {
            var scene = ComposerScene(appearance: appearance)
            edit(&scene)
            document.scenes[appearance] = scene
        }
        artwork.composition = .composer(document)
        return artwork
    }

    func image(_ data: Data, at name: String) throws -> ArtworkImage {
        ArtworkImage(path: try write(data, to: name), presence: .present, declaration: Location(root))
    }

    func look(at artworks: Artwork..., store: (any SiteStore)?, thumbnailSize: Int = 16) throws -> PictureSet {
        let icons = artworks.map { Icon(name: $0.name, artwork: $0) }
        let inventory = IconInventory(folder: root, app: App(name: "App"), icons: icons)
        return try PictureMaker(files: files, thumbnailSize: thumbnailSize).look(at: inventory, store: store)
    }
}

extension ComposerScene.Group {
    /// Front first.
    init(_ files: String...) {
        self.init()
        layers = files.map { ComposerScene.Layer(name: "Layer \($0)", file: $0) }
    }
}

extension MemoryStore {
    subscript(path: SitePath?) -> Data { path.flatMap { files[$0] } ?? Data() }

    func text(_ path: SitePath?) -> String { String(decoding: self[path], as: UTF8.self) }

    /// The images inside an SVG, in the order of their definitions.
    func embedded(in path: SitePath?) -> [Data] {
        text(path).components(separatedBy: ";base64,").dropFirst().compactMap { rest in
            Data(base64Encoded: String(rest.prefix { $0 != "\"" }))
        }
    }
}
