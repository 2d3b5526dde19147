import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryPictures
import IconGalleryRaster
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

    /// Back first.
    func stack(_ name: String, _ images: Data...) throws -> Artwork {
        let layers: [ArtworkImage] = try images.enumerated().map { index, data in
            try image(data, at: "\(name)/Layer \(index).imagestacklayer/Content.imageset/a.png")
        }
        var artwork = Artwork(name: name, storage: .stack, path: root / name, images: layers)
        artwork.composition = .stack(layers: layers)
        return artwork
    }

    func image(_ data: Data, at name: String) throws -> ArtworkImage {
        ArtworkImage(path: try write(data, to: name), presence: .present, declaration: Location(root))
    }

    func look(at artworks: Artwork..., store: (any SiteStore)?, thumbnailSize: Int = 16, isPublic: Bool = false) throws
        -> PictureSet
    {
        let icons = artworks.map { Icon(name: $0.name, artwork: $0) }
        let inventory = IconInventory(folder: root, app: App(name: "App"), icons: icons)
        return try PictureMaker(files: files, thumbnailSize: thumbnailSize, isPublic: isPublic).look(
            at: inventory, store: store)
    }

    func paint(_ artwork: Artwork, _ style: PictureStyle) throws -> Bitmap {
        try PNGFixture.bitmap(of: IconPainter(files: files).pngs(of: artwork, in: [style]).pngs.first ?? Data())
    }
}

extension ComposerScene.Group {
    /// Front first.
    init(_ files: String...) {
        self.init()
        layers = files.map { ComposerScene.Layer(name: "Layer \($0)", file: $0) }
    }

    /// With no glass and none of its effects.
    static func flat(_ files: String...) -> Self {
        var group = Self()
        group.layers = files.map { ComposerScene.Layer(name: "Layer \($0)", file: $0) }
        for index in files.indices { group.layers[index].isGlass = false }
        group.shadow = .none
        group.translucency = 0
        group.hasSpecular = false
        return group
    }
}

extension Bitmap {
    func colors(at places: SIMD2<Int>...) -> [Int] { places.map { self[$0.x, $0.y] } }

    /// As `0xRRGGBB`.
    subscript(x: Int, y: Int) -> Int { (0..<3).reduce(0) { $0 << 8 | Int(pixels[y * size.width + x].channel($1)) } }
}

func isNear(_ first: Int, _ second: Int) -> Bool {
    [0, 8, 16].allSatisfy { abs(first >> $0 & 0xFF - second >> $0 & 0xFF) <= 1 }
}

func square(_ color: String, side: Int = 512) -> Data {
    Data("<svg viewBox='0 0 \(side) \(side)'><rect width='\(side)' height='\(side)' fill='\(color)'/></svg>".utf8)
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
