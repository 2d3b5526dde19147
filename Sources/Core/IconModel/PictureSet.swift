import IconGalleryDiagnostics

/// What looking at an inventory's images gave.
package struct PictureSet: Sendable {
    /// For every present image of every icon, layers included.
    package var facts: [Path: ImageFacts] = [:]
    /// By icon name. An appearance that is lacking or unreadable has no entry.
    package var pictures: [String: [Appearance: Picture]] = [:]
    /// What could not be drawn.
    package var gaps: [Gap] = []

    package init() {}

    package subscript(icon: Icon, appearance: Appearance) -> Picture? { pictures[icon.name]?[appearance] }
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
    /// An exact copy, or for a composed picture the SVG at full detail.
    package var original: SitePath
    /// The original's size, which gives the proportions of both.
    package var size: PixelSize
    /// Equal for pictures that look the same: by pixels for PNG, by value for `icon.json`, else by bytes.
    package var digest: String
    /// Composed from layers rather than exported by Apple's tools.
    package var isApproximation: Bool = false
    /// Front first.
    package var layers: [Layer] = []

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
        case png, jpeg, webp, svg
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
    /// Why it cannot be read, as sentences that give the cause and the remedy.
    package var error: String?

    package init(byteCount: Int) {
        self.byteCount = byteCount
    }
}
