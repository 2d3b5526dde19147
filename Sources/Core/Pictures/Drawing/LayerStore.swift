import IconGalleryIconModel
import IconGalleryRaster
import IconGallerySVG

/// Rasterizes the layers of one icon at one size, each once for all of its appearances.
final class LayerStore {
    /// A layer's image in its place.
    struct Art {
        let sprite: Sprite
        /// The same on the coarse grid.
        let coarse: Sprite
        /// What it draws, in pixels. That may reach past the picture.
        let extent: Box
        /// The share of the picture that it hides.
        let cover: Double
    }

    struct Key: Hashable {
        let contentKey: String
        let transform: Transform
        let isDisplayP3: Bool
        let ignoresRootFillRule: Bool
    }

    private struct ReliefKey: Hashable {
        let layers: [Key]
        let opacities: [Double]
        let areGlass: [Bool]
        let isLitAsOne: Bool
    }

    /// Shadows and frost are worked out on a grid of about this side, since they have no detail.
    private static let coarseSide: Int = 256
    /// Below this opacity, a pixel does not count as drawn.
    private static let faintest: Float = 0.02

    let size: Dimensions
    /// How many pixels a side make one of the coarse grid.
    let coarseness: Int
    /// By file, why a layer was left out.
    private(set) var omissions: [Path: String] = [:]
    private var arts: [Key: Result<Art, ImageError>] = [:]
    private var reliefs: [ReliefKey: Relief] = [:]
    /// How many more pixels of layers may be kept: 400 MB, or 16 whole layers of a larger picture.
    private var budget: Int
    /// How many more pixels of images may be decoded, since a layer that shows small can be large.
    private var decodingBudget: Int = 500 << 20

    init(size: Dimensions) {
        self.size = size
        coarseness = max(1, max(size.width, size.height) / Self.coarseSide)
        budget = max(100 << 20, 16 * size.width * size.height)
    }

    /// Nil for a layer that shows nothing, or that is left out.
    func art(of image: ImageFile, at key: Key) -> Art? {
        let result = arts[key] ?? Result { () throws(ImageError) -> Art in try rasterize(image, at: key) }
        arts[key] = result
        switch result {
        case .success(let art):
            return art.sprite.bounds.isEmpty ? nil : art
        case .failure(let error):
            omissions[image.path] = error.message
            return nil
        }
    }

    func affords(_ key: Key) -> Bool { arts[key] != nil || min(budget, decodingBudget) > 0 }

    func omitAll(from image: ImageFile) {
        omissions[image.path] =
            "The icon has too many layers or groups, so this one and those in front of it are not drawn. Merge some."
    }

    /// - Parameter scale: Pixels to a point.
    func relief(of layers: [PlacedLayer], isLitAsOne: Bool, scale: Double) -> Relief {
        let key = ReliefKey(
            layers: layers.map(\.key), opacities: layers.map(\.layer.placement.opacity),
            areGlass: layers.map(\.layer.isGlass), isLitAsOne: isLitAsOne)
        if let known = reliefs[key] { return known }
        let relief = Relief(of: layers, isLitAsOne: isLitAsOne, scale: scale)
        budget -= 2 * relief.bounds.area
        reliefs[key] = relief
        return relief
    }

    private func rasterize(_ image: ImageFile, at key: Key) throws(ImageError) -> Art {
        decodingBudget -= image.png.map { $0.size.width * $0.size.height } ?? 0
        let picture = PixelBox(size)
        let options = SVGDrawing.Options(
            readsColorsAsDisplayP3: key.isDisplayP3, ignoresRootFillRule: key.ignoresRootFillRule)
        let sprite = Sprite(try image.drawn(key.transform, within: picture, options: options))
        budget -= sprite.bounds.area
        let coarse = sprite.reduced(by: coarseness)
        var drawn = PixelBox.empty
        var sum: Double = 0
        coarse.forEachValue { x, y, pixel in
            guard pixel.opacity > Self.faintest else { return }
            sum += Double(pixel.opacity)
            drawn = drawn.union(PixelBox(left: x, top: y, right: x + 1, bottom: y + 1))
        }
        var extent = Transform.scale(Double(coarseness)).apply(to: Box(drawn.isEmpty ? coarse.bounds : drawn))
        // Only the image's sample tells how far it goes on outside the picture.
        let whole = key.transform.apply(to: image.drawnBox)
        let limits = Box(picture)
        for axis in 0...1 {
            if extent.low[axis] <= 0 { extent.low[axis] = min(0, whole.low[axis]) }
            if extent.high[axis] >= limits.high[axis] { extent.high[axis] = max(limits.high[axis], whole.high[axis]) }
        }
        let cover = sum * Double(coarseness * coarseness) / Double(picture.area)
        return Art(sprite: sprite, coarse: coarse, extent: extent, cover: cover)
    }
}

/// A layer that has pixels.
struct PlacedLayer {
    var layer: ComposerScene.Layer
    let image: ImageFile
    let key: LayerStore.Key
    let art: LayerStore.Art
}
