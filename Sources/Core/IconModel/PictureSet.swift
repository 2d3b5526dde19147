import Foundation
import IconGalleryDiagnostics

/// What looking at an inventory's images gave.
package struct PictureSet: Sendable {
    /// For every present image of every icon, layers and previews included.
    package var facts: [Path: ImageFacts] = [:]
    /// By icon name. An appearance that is lacking or unreadable has no entry.
    package var pictures: [String: [Appearance: Picture]] = [:]
    /// What could not be drawn.
    package var gaps: [Gap] = []
    /// By icon name, the images of the image set that the model names as its preview.
    package var previews: [String: [Path]] = [:]
    /// By icon name, what a link to its page shows. Only a gallery with a `url` has these.
    package var linkPreviews: [String: SitePath] = [:]
    /// What a link to the index shows.
    package var setPreview: SitePath?
    /// The description file's `site.logo`.
    package var logo: SitePath?

    package init() {}

    package subscript(icon: Icon, appearance: Appearance) -> Picture? { pictures[icon.name]?[appearance] }

    /// The picture that a look is made from. The look is derived unless this is its own appearance.
    package func picture(of icon: Icon, for look: Look) -> (picture: Picture, appearance: Appearance)? {
        look.sources.lazy.compactMap { appearance in self[icon, appearance].map { ($0, appearance) } }.first
    }
}

/// One appearance of one icon, as files of the gallery.
package struct Picture: Sendable {
    /// One layer of a composed picture, alone on the whole canvas.
    package struct Layer: Sendable {
        package var name: String
        package var image: SitePath

        package init(name: String, image: SitePath) {
            self.name = name
            self.image = image
        }
    }

    package var source: Path
    package var thumbnail: SitePath
    /// An exact copy, or for a drawn picture the largest drawing.
    package var original: SitePath
    /// The original's size, which gives the proportions of both.
    package var size: PixelSize
    /// Equal for pictures that look the same: by pixels for PNG, by value for `icon.json`, else by bytes.
    package var digest: String
    /// Composed from layers rather than exported by Apple's tools.
    package var isApproximation: Bool = false
    /// Front first.
    package var layers: [Layer] = []
    /// The vivid colour that it has most of, as `#rrggbb`; nil for a grey picture, and for one that we cannot decode.
    package var dominantColor: String?

    package init(source: Path, thumbnail: SitePath, original: SitePath, size: PixelSize, digest: String) {
        self.source = source
        self.thumbnail = thumbnail
        self.original = original
        self.size = size
        self.digest = digest
    }
}

/// What an image file holds. It depends on the content alone, so it can be cached.
package struct ImageFacts: Codable, Sendable {
    package enum Format: String, Codable, Sendable {
        case png, jpeg, webp, svg, heic
    }

    package enum Transparency: String, Codable, Sendable {
        case noAlphaChannel, opaqueAlphaChannel, transparentPixels
    }

    package var byteCount: Int
    /// Told by content; nil for an unknown format.
    package var format: Format?
    package var size: PixelSize?
    /// Nil where the pixels were not decoded.
    package var transparency: Transparency?
    /// Such as "Display P3"; nil for an untagged image.
    package var colorProfile: String?
    /// Equal for images that look the same: by pixels for PNG, else by bytes. Nil if it cannot be read.
    package var digest: String?
    /// Nil where the pixels were not decoded.
    package var sample: ImageSample?
    /// Why it cannot be read, as sentences that give the cause and the remedy.
    package var error: String?

    package init(byteCount: Int) {
        self.byteCount = byteCount
    }
}

/// A whole image averaged down to a few pixels of sRGB, whatever its proportions.
package struct ImageSample: Codable, Equatable, Sendable {
    package static let side: Int = 16

    private let bytes: Data

    /// - Parameter bytes: Red, green, blue and straight alpha, row by row from the top.
    package init(bytes: Data) {
        self.bytes = bytes
    }

    package init(from decoder: any Decoder) throws {
        bytes = try decoder.singleValueContainer().decode(Data.self)
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(bytes)
    }

    /// Red, green, blue and straight alpha from 0 to 1, row by row from the top.
    package var colors: [SIMD4<Double>] {
        let values = [UInt8](bytes)
        return stride(from: 0, to: values.count - 3, by: 4).map {
            SIMD4<Double>(SIMD4<UInt8>(values[$0], values[$0 + 1], values[$0 + 2], values[$0 + 3])) / 255
        }
    }

    /// Red, green, blue and straight alpha from 0 to 1; clear outside the image.
    package subscript(x: Int, y: Int) -> SIMD4<Double> {
        guard (0..<Self.side).contains(x), (0..<Self.side).contains(y) else { return .zero }
        let start = bytes.startIndex + 4 * (y * Self.side + x)
        return start + 4 <= bytes.endIndex ? SIMD4(bytes[start..<start + 4].map { Double($0) / 255 }) : .zero
    }
}
