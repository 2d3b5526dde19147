import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryRaster
import IconGallerySVG
import IconGalleryText

/// An image that can be read, with what is known of its pixels.
struct ImageFile {
    /// The longer side of the copy that the sample is taken from. A thumbnail of the usual size is that same copy.
    static let reducedSide: Int = PictureMaker.usualThumbnailSize

    let path: Path
    let data: Data
    let header: ImageHeader
    /// Equal for the same bytes.
    let contentKey: String
    /// Nil unless it is a PNG or an SVG that has been decoded, now or by an earlier build.
    var pixels: PixelFacts?
    /// Made while the pixels were being read anyway.
    private var copies: [Bitmap] = []

    init(_ data: Data, at path: Path) throws(ImageError) {
        header = try ImageHeader(data)
        contentKey = ContentDigest.of(data)
        self.path = path
        self.data = data
    }

    var png: PNG? { if case .png(let png) = header { png } else { nil } }
    var size: PixelSize { PixelSize(width: header.size.width, height: header.size.height) }

    /// Its size as a layer, where a pixel is a point.
    var points: Vector {
        guard case .svg(let svg) = header else { return Vector(Double(size.width), Double(size.height)) }
        return Vector(svg.width, svg.height)
    }

    /// Equal for images that look the same.
    var digest: String { pixels?.digest ?? contentKey }

    var facts: ImageFacts {
        var facts = ImageFacts(of: data)
        facts.size = size
        facts.digest = digest
        facts.sample = pixels?.undrawn == nil ? pixels?.sample : nil
        guard let png, let pixels else { return facts }
        facts.colorProfile = png.colorSpace.name
        facts.transparency =
            !png.hasAlphaChannel ? .noAlphaChannel : pixels.isOpaque ? .opaqueAlphaChannel : .transparentPixels
        return facts
    }

    /// Whether we can draw any of it.
    var isDecodable: Bool { pixels?.sample != nil }

    /// Whether a browser can be left to draw what we cannot. It would fare no better with an SVG that we gave up on.
    var suitsBrowser: Bool { pixels?.failure == nil }

    /// What keeps us from drawing all of it, as sentences that give the cause and the remedy.
    var obstacle: String? {
        guard let pixels else {
            return "This is a \(header.format.rawValue.uppercased()) image, which cannot be drawn. Export it as PNG."
        }
        return pixels.failure
            ?? pixels.undrawn.map {
                "It has \($0.inWords(atMost: 5)), which cannot be drawn. Turn text into outlines, or export the image as PNG."
            }
    }

    /// Decodes it, to learn what `pixels` holds. Nil for a format that we leave to browsers.
    /// - Parameter side: The longer side of a copy that will be asked for.
    mutating func decode(keepingCopyOf side: Int?) throws(ImageError) -> PixelFacts? {
        switch header {
        case .passedThrough:
            return nil
        case .png(let png):
            let sizes: [Dimensions] = [Self.reducedSide, side ?? Self.reducedSide].map(png.size.fitting).uniqued()
            let decoded = try png.decode(copiesAt: sizes)
            copies = decoded.copies
            return PixelFacts(digest: decoded.pixelDigest, isOpaque: decoded.isOpaque, sample: ImageSample(copies[0]))
        case .svg(let svg):
            var facts = PixelFacts(digest: contentKey, isOpaque: false)
            do throws(ImageError) {
                let drawing = try SVGDrawing(svg)
                let frame = PixelBox(side: 4 * ImageSample.side)
                let scale: Vector = Box(frame).size / points
                facts.sample = ImageSample(try drawing.drawn(.scale(scale.x, scale.y), within: frame).bitmap(of: frame))
                facts.undrawn = drawing.undrawn.isEmpty ? nil : drawing.undrawn
            } catch {
                facts.failure = error.message
            }
            return facts
        }
    }

    /// An image that we cannot decode is a white rectangle, which is the shape of a JPEG.
    /// - Parameter transform: From its points to the grid.
    func drawn(_ transform: Transform, within limit: PixelBox, options: SVGDrawing.Options) throws(ImageError) -> Canvas
    {
        switch header {
        case .png(let png):
            return try png.drawn(transform, within: limit)
        case .svg(let svg):
            return try SVGDrawing(svg, options: options).drawn(transform, within: limit)
        case .passedThrough:
            let shape = Mask(Outline(drawnBox).applying(transform), within: limit)
            return shape.map { (amount: Float) -> RGBA in RGBA(repeating: amount) }
        }
    }

    /// The file as it may be shown to anyone.
    func withoutNotes() throws(Problem) -> Data {
        try path.reading {
            if case .svg(let svg) = header { return try svg.withoutNotes() }
            guard let bare = try ImageHeader.withoutNotes(data) else {
                throw Problem("The notes in this image cannot be taken out. Export it as PNG.", in: path)
            }
            return bare
        }
    }

    /// A PNG with no side over `side`, in its own colour space. Other formats stay as they are.
    func data(fitting side: Int) throws -> Data {
        guard let png else { return data }
        let size = png.size.fitting(side)
        if let copy = copies.first(where: { $0.size == size }) { return copy.png() }
        return try path.reading { try png.decode(copiesAt: [size]).copies[0].png() }
    }
}

extension ImageFacts {
    init(of data: Data) {
        self.init(byteCount: data.count)
        format = ImageFormat(of: data).flatMap { Format(rawValue: $0.rawValue) }
    }
}

extension Path {
    /// Turns an image's error into one that names this file.
    func reading<Result>(_ work: () throws -> Result) throws(Problem) -> Result {
        do {
            return try work()
        } catch {
            throw error as? Problem ?? Problem((error as? ImageError)?.message ?? "\(error)", in: self)
        }
    }
}
