/// What looking at an inventory's images gave.
public struct PictureSet: Sendable {
    /// For every present image of every icon, layers included.
    public var facts: [Path: ImageFacts] = [:]
    /// By icon name. An appearance that is lacking or unreadable has no entry.
    public var pictures: [String: [Appearance: Picture]] = [:]

    public init() {}

    public subscript(icon: Icon, appearance: Appearance) -> Picture? { pictures[icon.name]?[appearance] }
}

/// One appearance of one icon, as files of the gallery.
public struct Picture: Sendable {
    /// One layer of a composed picture, alone on the whole canvas.
    public struct Layer: Sendable {
        public var name: String
        public var image: SitePath

        public init(name: String, image: SitePath) {
            self.name = name
            self.image = image
        }
    }

    public var source: Path
    public var thumbnail: SitePath
    /// An exact copy, or for a composed picture the SVG at full detail.
    public var original: SitePath
    /// The original's size, which gives the proportions of both.
    public var size: PixelSize
    /// Equal for pictures that look the same: by pixels for PNG, by value for `icon.json`, else by bytes.
    public var digest: String
    /// Composed from layers rather than exported by Apple's tools.
    public var isApproximation: Bool = false
    /// Front first.
    public var layers: [Layer] = []

    public init(source: Path, thumbnail: SitePath, original: SitePath, size: PixelSize, digest: String) {
        self.source = source
        self.thumbnail = thumbnail
        self.original = original
        self.size = size
        self.digest = digest
    }
}

/// What an image file holds. It depends on the content alone, so it can be cached.
public struct ImageFacts: Codable, Sendable {
    public enum Format: String, Codable, Sendable {
        case png, jpeg, webp, svg
    }

    public enum Transparency: String, Codable, Sendable {
        case noAlphaChannel, opaqueAlphaChannel, transparentPixels
    }

    public var byteCount: Int
    /// Told by content; nil for an unknown format.
    public var format: Format?
    public var size: PixelSize?
    /// Nil where the pixels were not decoded.
    public var transparency: Transparency?
    /// Such as "Display P3"; nil for an untagged image.
    public var colorProfile: String?
    /// Why it cannot be read, as sentences that give the cause and the remedy.
    public var error: String?

    public init(byteCount: Int) {
        self.byteCount = byteCount
    }
}
