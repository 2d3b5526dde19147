import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryRaster

package struct NamedFile: Sendable {
    /// Within the folder that it belongs in.
    package var name: String
    package var data: Data

    package init(name: String, data: Data) {
        self.name = name
        self.data = data
    }
}

// Images that go into the app itself. A PNG keeps its colour profile here, and nothing is masked.
extension IconPainter {
    /// Enough for a picker's cell of 120 points at 3×.
    private static let previewSide: Int = 360
    private static let catalogSide: Int = 1024

    /// The default look at each side, with no alpha channel where it is opaque; none if it cannot be drawn.
    package func squarePNGs(of artwork: Artwork, sides: [Int]) throws -> (pngs: [Data], gaps: [Gap]) {
        var reader = ImageReader(files: files)
        for candidate in artwork.composition == nil ? artwork.candidates(for: .light) : [] {
            guard let png = try reader.read(candidate.path)?.png else { continue }
            let sizes = sides.map { Dimensions(width: $0, height: $0) }
            return (try candidate.path.reading { try png.decode(copiesAt: sizes).copies.map { $0.png() } }, [])
        }
        return try pngs(of: artwork, in: sides.map { PictureStyle(side: $0, mask: .none) })
    }

    /// The files of an image set for a picker, with a dark image if the artwork has one; none if it has no picture.
    package func previewSet(of artwork: Artwork) throws -> (files: [NamedFile], gaps: [Gap]) {
        var reader = ImageReader(files: files)
        let renderer = Renderer()
        let designs = try reader.designs(of: artwork, in: [.light, .dark])
        var contents = ImageSetContents()
        var result: [NamedFile] = []
        var gaps: [Gap] = Self.faults(of: artwork, facts: reader.facts) + artwork.documentGaps
        for appearance in [Appearance.light, .dark] {
            guard let design = designs[appearance] else { break }
            var file = NamedFile(name: "\(appearance.rawValue).png", data: Data())
            if artwork.composition == nil, let image = design.images.values.first,
                [.png, .jpeg].contains(image.header.format)
            {
                file.name = "\(appearance.rawValue).\(image.header.format.fileExtension)"
                file.data = try image.data(fitting: Self.previewSide)
            } else {
                gaps += design.gaps
                guard design.isDrawable else { break }
                file.data = renderer.draw(design, side: Self.previewSide).png()
            }
            result.append(file)
            let appearances = appearance == .dark ? [["appearance": "luminosity", "value": "dark"]] : nil
            contents.images.append(ImageSetContents.Image(appearances: appearances, filename: file.name))
        }
        if !result.isEmpty { result.append(NamedFile(name: "Contents.json", data: try contents.data())) }
        return (result, gaps + renderer.gaps)
    }

    /// The 1024 px image of an icon set, from a square SVG or a square PNG of at least that size. A PNG that fits
    /// already comes back as it is.
    /// - Parameter keepsAlpha: If false, the result has no alpha channel, and what was clear is white.
    package static func catalogImage(from data: Data, file: Path, keepsAlpha: Bool) throws(Problem) -> Data {
        let image = try ImageReader.image(from: data, at: file, cache: PixelCache(in: nil))
        if let obstacle = image.obstacle { throw Problem(obstacle, in: file) }
        guard abs(image.points.x / image.points.y - 1) < 1e-4, var design = Design(stacking: [image]) else {
            throw Problem("At \(image.size), it is not square. Export it as a square.", in: file)
        }
        if let png = image.png {
            guard png.size.width >= catalogSide else {
                throw Problem("At \(image.size), it is too small. Export it at 1024×1024 or more.", in: file)
            }
            let isFitting = png.size.width == catalogSide && !png.isAppleOptimized
            if isFitting, keepsAlpha || !png.hasAlphaChannel { return data }
            if isFitting, let opaque = try withoutAlphaChannel(data, file: file) { return opaque }
            if keepsAlpha || image.pixels?.isOpaque == true {
                return try file.reading { try image.data(fitting: catalogSide) }
            }
        }
        if !keepsAlpha { design.base = .solid(ComposerColor(.one)) }
        let renderer = Renderer()
        let result: Data = renderer.draw(design, side: catalogSide).png()
        if let reason = renderer.omissions[file] { throw Problem(reason, in: file) }
        return result
    }

    /// The same pixels, depth and profile. Nil unless it is a PNG whose every pixel is opaque.
    package static func withoutAlphaChannel(_ data: Data, file: Path) throws(Problem) -> Data? {
        guard ImageFormat(of: data) == .png else { return nil }
        return try file.reading { try PNG(data).withoutAlphaChannel() }
    }
}

private struct ImageSetContents: Encodable {
    struct Image: Encodable {
        let appearances: [[String: String]]?
        let filename: String
        let idiom: String = "universal"
    }

    struct Info: Encodable {
        let author: String = "xcode"
        let version: Int = 1
    }

    var images: [Image] = []
    let info: Info = Info()

    func data() throws -> Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
        return try encoder.encode(self) + Data("\n".utf8)
    }
}
