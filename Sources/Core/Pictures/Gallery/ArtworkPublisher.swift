import Foundation
import IconGalleryIconModel
import IconGalleryRaster
import IconGalleryText

/// Makes the files with which a gallery shows one icon.
struct ArtworkPublisher {
    /// A stack is drawn at the size of its back layer, up to this.
    private static let largestStack: Int = 2048

    var reader: ImageReader
    let output: PictureFiles
    let thumbnailSize: Int
    /// The light appearance, for link previews.
    private(set) var cover: Design?
    private let renderer = Renderer()
    private var designGaps: [Gap] = []

    init(reader: ImageReader, output: PictureFiles, thumbnailSize: Int) {
        self.reader = reader
        self.output = output
        self.thumbnailSize = thumbnailSize
    }

    var gaps: [Gap] { (designGaps + renderer.gaps).uniqued() }

    mutating func pictures(of artwork: Artwork) throws -> [Appearance: Picture] {
        var pictures: [Appearance: Picture] = [:]
        designGaps += artwork.documentGaps
        let designs: [Appearance: Design] = artwork.composition == nil ? [:] : try reader.designs(of: artwork)
        for appearance in Appearance.allCases {
            var design = designs[appearance]
            if let design {
                pictures[appearance] = try picture(of: design, at: artwork.path)
                pictures[appearance]?.isApproximation = true
                if appearance == .light { pictures[appearance]?.layers = try layers(of: design) }
            } else if artwork.composition == nil {
                let side: Int? = output.areWanted ? thumbnailSize : nil
                guard let image = try reader.image(of: artwork, in: appearance, keepingCopyOf: side) else { continue }
                design = Design(stacking: [image])
                pictures[appearance] = try picture(of: image)
            }
            guard appearance == .light else { continue }
            cover = design
            pictures[appearance]?.dominantColor = design?.dominantColor?.hex
        }
        for image in artwork.images where image.presence == .present && reader.facts[image.path] == nil {
            _ = try reader.read(image.path)
        }
        return pictures
    }

    /// One file for an image that is no icon. Nil, with a gap, if it cannot be read.
    mutating func thumbnail(ofImageAt path: Path) throws -> SitePath? {
        guard let image = try reader.read(path) else {
            designGaps.append(Gap(.artwork, reader.facts[path]?.error ?? "", at: Location(path)))
            return nil
        }
        guard image.header.format == .svg, let design = Design(stacking: [image]) else { return try reduced(image) }
        designGaps += design.gaps
        return try file(of: design, side: thumbnailSize)
    }

    private mutating func picture(of image: ImageFile) throws -> Picture {
        // A copy of an SVG could run its script when opened.
        if image.header.format == .svg, let design = Design(stacking: [image]) {
            return try picture(of: design, at: image.path)
        }
        return Picture(
            source: image.path, thumbnail: try reduced(image), original: try output.copy(image), size: image.size,
            digest: image.digest)
    }

    private func reduced(_ image: ImageFile) throws -> SitePath {
        image.png == nil ? try output.copy(image) : try output.thumbnail(of: image, side: thumbnailSize)
    }

    private mutating func picture(of design: Design, at source: Path) throws -> Picture {
        designGaps += design.gaps
        let side = Self.side(of: design)
        let size = design.dimensions(side: side)
        // The thumbnail is the original reduced, which is drawn only if one of the two is new.
        var drawn: [Bitmap]?
        func file(fitting limit: Int) throws -> SitePath {
            try self.file(of: design, inputs: [String(side), String(min(limit, side))]) { parts in
                let bitmaps = drawn ?? parts.map { renderer.draw($0, side: side) }
                drawn = bitmaps
                return bitmaps.map { $0.resized(to: size.fitting(limit)) }
            }
        }
        return Picture(
            source: source, thumbnail: try file(fitting: thumbnailSize), original: try file(fitting: side),
            size: PixelSize(width: size.width, height: size.height), digest: try design.digest())
    }

    private func layers(of design: Design) throws -> [Picture.Layer] {
        let side = Self.side(of: design)
        return try design.scene.groups.flatMap { group in
            try group.layers.filter { design.images[$0.file] != nil }.map { layer in
                let image = try file(of: design.showingOnly(layer, of: group), inputs: [String(side), "layer"]) {
                    $0.map { renderer.sketch($0, side: side) }
                }
                return Picture.Layer(name: layer.name, image: image)
            }
        }
    }

    private func file(of design: Design, side: Int) throws -> SitePath {
        try file(of: design, inputs: [String(side)]) { $0.map { renderer.draw($0, side: side) } }
    }

    /// A PNG, or an SVG where a browser has to draw some layer.
    /// - Parameter draw: Gives the pixels of the parts that we draw ourselves.
    private func file(of design: Design, inputs: [String], draw: ([Design]) throws -> [Bitmap]) throws -> SitePath {
        let wrapper = SVGWrapper(design, isPublic: output.isPublic)
        let isWrapped = wrapper.parts.count > 1
        let recipe: [String] = [try design.recipe(), String(isWrapped && output.isPublic)] + inputs
        return try output.draw(isWrapped ? .svg : .png, from: recipe, with: renderer) {
            let pngs: [Data] = try draw(wrapper.parts).map { $0.png() }
            return isWrapped ? try wrapper.data(around: pngs) : pngs[0]
        }
    }

    private static func side(of design: Design) -> Int {
        let back = design.scene.layers.last.flatMap { design.images[$0.file] }
        guard !design.isFromComposer, let back, back.header.format != .svg else { return Int(Design.canvas) }
        return min(largestStack, max(back.size.width, back.size.height))
    }
}
