import IconGalleryConcurrency
import IconGalleryRaster

/// An SVG that has been read whole, and can be drawn at any size.
///
/// The XML becomes a `Document` with its style sheets applied, `SceneBuilder` resolves that into `Node`s that refer to
/// nothing, and `Painter` turns those into pixels.
package struct SVGDrawing: Sendable {
    package struct Options: Hashable, Sendable {
        /// Takes the colours that name no colour space as Display P3.
        package var readsColorsAsDisplayP3: Bool
        /// Ignores a `fill-rule` in the root's `style`.
        package var ignoresRootFillRule: Bool

        package init(readsColorsAsDisplayP3: Bool = false, ignoresRootFillRule: Bool = false) {
            self.readsColorsAsDisplayP3 = readsColorsAsDisplayP3
            self.ignoresRootFillRule = ignoresRootFillRule
        }
    }

    package let size: Vector
    /// What it has that we cannot draw, as phrases such as "text".
    package let undrawn: [String]
    private let root: Node?

    package init(_ image: SVGImage, options: Options = Options()) throws(ImageError) {
        let size = Vector(image.width, image.height)
        self.size = size
        (root, undrawn) = try Self.deeply {
            let reading = Reading(options: options)
            let document = try Document(image.bytes, reading: reading)
            return (try SceneBuilder(document, size: size, reading: reading).root(), reading.undrawn)
        }
    }

    /// - Parameter transform: From its own size to the pixel grid.
    package func drawn(_ transform: Transform, within limit: PixelBox) throws(ImageError) -> Canvas {
        guard let root else { return Canvas(.empty) }
        return try Self.deeply { try Painter(for: limit).picture(of: root, transform, within: limit) }
    }

    private static func deeply<Output: Sendable>(_ work: @escaping @Sendable () throws -> Output) throws(ImageError)
        -> Output
    {
        do {
            return try withLargeStack(work)
        } catch {
            throw error as? ImageError ?? ImageError(message: "\(error)")
        }
    }
}
