import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryRaster

/// An image that can be read, with what is known of its pixels.
struct ImageFile {
    let path: Path
    let data: Data
    let header: ImageHeader
    /// Equal for the same bytes.
    let contentKey: String
    /// Nil unless it is a PNG that has been decoded, now or by an earlier build.
    var pixels: PixelFacts?
    /// Made while the pixels were being read anyway.
    var reduced: Bitmap?

    init(_ data: Data, at path: Path) throws(ImageError) {
        header = try ImageHeader(data)
        contentKey = ContentDigest.of(data)
        self.path = path
        self.data = data
    }

    var png: PNG? { if case .png(let png) = header { png } else { nil } }
    var size: PixelSize { PixelSize(width: header.size.width, height: header.size.height) }

    /// Equal for images that look the same.
    var digest: String { pixels?.digest ?? contentKey }

    var facts: ImageFacts {
        var facts = ImageFacts(of: data)
        facts.size = size
        guard let png, let pixels else { return facts }
        facts.colorProfile = png.colorSpace.name
        facts.transparency =
            !png.hasAlphaChannel ? .noAlphaChannel : pixels.isOpaque ? .opaqueAlphaChannel : .transparentPixels
        return facts
    }

    /// A PNG with no side over `side`. Other formats stay as they are.
    func data(fitting side: Int) throws -> Data {
        guard let png else { return data }
        let size = png.size.fitting(side)
        if let reduced, reduced.size == size { return reduced.png() }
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
    func reading<Result>(_ work: () throws -> Result) throws -> Result {
        do {
            return try work()
        } catch let error as ImageError {
            throw Problem(error.message, in: self)
        }
    }
}
