import Foundation

package enum ImageFormat: String, Sendable {
    case png, jpeg, webp, svg, heic

    private static let heicBrands: [String] = ["heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "msf1"]

    /// Told by the first bytes, whatever the file is called. Any XML passes for SVG until its header is read.
    package init?(of data: Data) {
        if data.starts(with: PNG.signature) {
            self = .png
        } else if data.starts(with: [0xFF, 0xD8, 0xFF]) {
            self = .jpeg
        } else if data.starts(with: "RIFF".utf8), data.dropFirst(8).starts(with: "WEBP".utf8) {
            self = .webp
        } else if Self.heicBrands.contains(where: { data.dropFirst(4).starts(with: "ftyp\($0)".utf8) }) {
            self = .heic
        } else if SVGImage.text(of: data.prefix(256)).drop(while: \.isWhitespace).first == "<" {
            self = .svg
        } else {
            return nil
        }
    }

    package var fileExtension: String { self == .jpeg ? "jpg" : rawValue }
    package var mediaType: String { self == .svg ? "image/svg+xml" : "image/\(rawValue)" }

    package var title: String { self == .webp ? "WebP" : rawValue.uppercased() }
}

/// A size in pixels, each side from 1 to `Dimensions.longestSide`.
package struct Dimensions: Hashable, Sendable {
    package static let longestSide: Int = 8192

    package let width: Int
    package let height: Int

    package init(width: Int, height: Int) {
        self.width = min(max(width, 1), Self.longestSide)
        self.height = min(max(height, 1), Self.longestSide)
    }

    init(declaredBy format: ImageFormat, width: Int, height: Int) throws(ImageError) {
        guard width > 0, height > 0 else { throw .damaged(format, "its width or height is zero") }
        guard max(width, height) <= Self.longestSide else {
            throw ImageError(
                message: "At \(width)×\(height), it is past the limit of 8,192 px a side. Export it at a smaller size.")
        }
        self.init(width: width, height: height)
    }

    /// The same proportions with no side over `side`; never larger than now.
    package func fitting(_ side: Int) -> Dimensions {
        let longest = max(width, height)
        let side = min(max(side, 1), longest)
        return Dimensions(
            width: (width * side + longest / 2) / longest, height: (height * side + longest / 2) / longest)
    }
}

/// An image file, read as far as its header.
package enum ImageHeader: Sendable {
    case png(PNG)
    case svg(SVGImage)
    /// JPEG and WebP, which browsers decode for us, and HEIC, which only Safari does.
    case passedThrough(ImageFormat, Dimensions)

    package init(_ data: Data) throws(ImageError) {
        switch ImageFormat(of: data) {
        case .png: self = .png(try PNG(data))
        case .svg: self = .svg(try SVGImage(data))
        case .jpeg: self = .passedThrough(.jpeg, try data.jpegSize())
        case .webp: self = .passedThrough(.webp, try data.webpSize())
        case .heic: self = .passedThrough(.heic, try data.heicSize())
        case nil: throw data.isEmpty ? ImageError(message: "The file is empty. Export it again.") : .unknownFormat
        }
    }

    package var format: ImageFormat {
        switch self {
        case .png: .png
        case .svg: .svg
        case .passedThrough(let format, _): format
        }
    }

    package var size: Dimensions {
        switch self {
        case .png(let png): png.size
        case .svg(let svg): Dimensions(width: Int(svg.width.rounded()), height: Int(svg.height.rounded()))
        case .passedThrough(_, let size): size
        }
    }
}

extension ImageError {
    static let unknownFormat = ImageError(message: "This is not a PNG, JPEG, WebP or SVG image. Export it as PNG.")
}

extension Data {
    /// A JPEG is a run of segments, each `FF`, a marker and a length. The size is in the frame's segment.
    fileprivate func jpegSize() throws(ImageError) -> Dimensions {
        var offset = 2
        var size: Dimensions?
        while let marker = bigEndian(at: offset, count: 2), let length = bigEndian(at: offset + 2, count: 2) {
            switch marker {
            case 0xFFC0...0xFFC3, 0xFFC5...0xFFC7, 0xFFC9...0xFFCB, 0xFFCD...0xFFCF:
                let sides = bigEndian(at: offset + 5, count: 4) ?? 0
                size = try Dimensions(declaredBy: .jpeg, width: sides & 0xFFFF, height: sides >> 16)
            case 0xFFDA:
                guard let size else { throw .damaged(.jpeg, "it has no frame header") }
                let hasEnd = dropFirst(offset).range(of: Data([0xFF, 0xD9]), options: .backwards) != nil
                guard hasEnd else { throw .damaged(.jpeg, "it is cut short") }
                return size
            default: break
            }
            // Decoders step over padding and stray bytes between segments.
            offset += (0xFFC0..<0xFFFF).contains(marker) ? 2 + length : 1
        }
        throw .damaged(.jpeg, "it is cut short")
    }

    /// The first chunk after the RIFF header holds the size, in one of three ways.
    fileprivate func webpSize() throws(ImageError) -> Dimensions {
        guard let length = littleEndian(at: 4, count: 4), length + 8 <= count else {
            throw .damaged(.webp, "it is cut short")
        }
        let kind = String(decoding: dropFirst(12).prefix(4), as: UTF8.self)
        if kind == "VP8 ", let bits = littleEndian(at: 26, count: 4) {
            return try Dimensions(declaredBy: .webp, width: bits & 0x3FFF, height: bits >> 16 & 0x3FFF)
        } else if kind == "VP8L", let bits = littleEndian(at: 21, count: 4) {
            return try Dimensions(declaredBy: .webp, width: bits & 0x3FFF + 1, height: bits >> 14 & 0x3FFF + 1)
        } else if kind == "VP8X", let bits = littleEndian(at: 24, count: 6) {
            return try Dimensions(declaredBy: .webp, width: bits & 0xFF_FFFF + 1, height: bits >> 24 + 1)
        }
        throw .damaged(.webp, "it has no image header")
    }

    /// The `meta` box has an `ispe` property for the image, and smaller ones for its tiles and thumbnails.
    fileprivate func heicSize() throws(ImageError) -> Dimensions {
        var rest = prefix(1 << 16)
        var largest: (width: Int, height: Int)?
        while let name = rest.range(of: Data("ispe".utf8)) {
            let length =
                rest.startIndex + 4 <= name.lowerBound ? rest[(name.lowerBound - 4)...].bigEndian(at: 0, count: 4) : nil
            rest = rest[name.upperBound...]
            guard length == 20, let width = rest.bigEndian(at: 4, count: 4),
                let height = rest.bigEndian(at: 8, count: 4)
            else { continue }
            if width + height > largest.map(+) ?? 0 { largest = (width, height) }
        }
        // We never decode it, so one that states no size is only given the room of an icon.
        return try Dimensions(declaredBy: .heic, width: largest?.width ?? 1024, height: largest?.height ?? 1024)
    }
}
