import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryRaster
import IconGalleryText

/// Draws an icon in any look, size and shape, for use outside a gallery. The same input gives the same bytes.
package struct IconPainter: Sendable {
    let files: FileTree

    package init(files: FileTree) {
        self.files = files
    }

    /// One PNG in sRGB for each style, or none if there is nothing that we can draw. The gaps say what is lacking.
    package func pngs(of artwork: Artwork, in styles: [PictureStyle]) throws -> (pngs: [Data], gaps: [Gap]) {
        var pngs = [Data?](repeating: nil, count: styles.count)
        let gaps = try paint(artwork, in: styles) { pngs[$0] = $1.png() }
        return (pngs.compactMap { $0 }, gaps)
    }

    /// Hands over each picture with the index of its style as it is made, or none if there is nothing that we can draw.
    package func paint(_ artwork: Artwork, in styles: [PictureStyle], take: (Int, Bitmap) throws -> Void) throws
        -> [Gap]
    {
        var reader = ImageReader(files: files)
        let designs = try reader.designs(of: artwork, in: styles.flatMap(\.look.sources).uniqued())
        let sources: [Appearance] = styles.compactMap { $0.look.sources.first { designs[$0]?.isDrawable == true } }
        // An image that we cannot draw is named even where another stands in for it.
        let wanted: [Appearance] = styles.compactMap { $0.look.sources.first { designs[$0] != nil } }
        var gaps: [Gap] = Self.faults(of: artwork, facts: reader.facts) + artwork.documentGaps
        gaps += (wanted + sources).uniqued().flatMap { designs[$0]?.gaps ?? [] }
        guard sources.count == styles.count else { return gaps.uniqued() }
        let renderer = Renderer()
        for side in styles.map(\.side).uniqued() {
            var drawn: [Appearance: Bitmap] = [:]
            var shapes: [ShapeKey: IconShape] = [:]
            for (index, style) in styles.enumerated() where style.side == side {
                guard var design = designs[sources[index]] else { continue }
                let appearance = style.look.appearance
                if appearance != .light { design.base = .systemDark }
                let picture = drawn[appearance] ?? renderer.draw(design, side: side)
                drawn[appearance] = picture
                // On the dark background, a Mac's icon set no longer has an outline of its own.
                let platform: Platform? = appearance == .light ? artwork.maskingPlatform : artwork.platform
                let key = ShapeKey(mask: style.mask, size: picture.size)
                let shape = platform.flatMap { shapes[key] ?? IconShape(style.mask, platform: $0, size: picture.size) }
                shapes[key] = shape ?? shapes[key]
                let isDimmed = appearance == .dark && sources[index] == .light
                let gain = Float(isDimmed ? Look.derivedDarkGain : 1)
                try take(index, picture.finished(as: style, gain: gain, shape: shape))
            }
        }
        return (gaps + renderer.gaps).uniqued()
    }

    /// What `check` reports as findings, and a picture would otherwise lack unannounced.
    static func faults(of artwork: Artwork, facts: [Path: ImageFacts]) -> [Gap] {
        let defects: [Gap] = [artwork.defect].compactMap { $0 }.map {
            Gap(.artwork, $0.message, at: $0.location ?? Location(artwork.path))
        }
        return defects
            + artwork.images.compactMap { image in
                guard image.presence == .present else {
                    let state = image.presence == .absent ? "is missing" : "lies outside the repository"
                    let message = "\(image.path.name.quoted) \(state), so it is not drawn. Put the file in its place."
                    return Gap(.artwork, message, at: image.declaration)
                }
                return facts[image.path]?.error.map { Gap(.artwork, $0, at: Location(image.path)) }
            }
    }
}

private struct ShapeKey: Hashable {
    let mask: IconMask
    let size: Dimensions
}
