import Foundation
import IconGalleryRaster

extension SIMD2: Sample where Scalar == Float {}

/// The edges of a group's glass: in `x` how much of a pixel is border, and in `y` the light that falls on it. Both are
/// weighted by the opacity of the layer that they belong to.
typealias Relief = Plane<SIMD2<Float>>

extension Relief {
    /// - Parameters:
    ///   - layers: Back first. Each covers the edges of those behind it.
    ///   - scale: Pixels to a point.
    init(of layers: [PlacedLayer], isLitAsOne: Bool, scale: Double) {
        let glass: [Sprite] = layers.filter(\.layer.isGlass).map(\.art.sprite)
        self.init(glass.reduce(PixelBox.empty) { $0.union($1.bounds) })
        let lighting = Lighting(scale: scale)
        let shared: Mask? = isLitAsOne ? Self.softShape(of: glass, scale: scale) : nil
        for placed in layers {
            let sprite = placed.art.sprite
            let opacity = Float(placed.layer.placement.opacity)
            guard placed.layer.isGlass else {
                update(in: sprite.bounds) { x, y, value in value *= 1 - sprite[x, y].opacity * opacity }
                continue
            }
            let soft = shared ?? Self.softShape(of: [sprite], scale: scale)
            update(in: sprite.bounds) { x, y, value in
                let pixel = sprite[x, y]
                guard pixel != 0 else { return }
                let change: SIMD2<Float> = lighting.relief(of: soft, x: x, y: y) - value
                value += change * (pixel.opacity * opacity)
            }
        }
    }

    /// Whatever is half opaque counts as solid, so that shading within a shape makes no edge.
    private static func softShape(of sprites: [Sprite], scale: Double) -> Mask {
        var shape = Mask(sprites.reduce(PixelBox.empty) { $0.union($1.bounds) })
        for sprite in sprites {
            shape.update(in: sprite.bounds) { x, y, value in value = (value + 2 * sprite[x, y].opacity).limited }
        }
        return shape.blurred(sigma: Glass.Rim.blur * scale, within: shape.bounds.expanded(by: 1))
    }
}

/// The constants of the rim, for one size of picture.
private struct Lighting {
    private let keyLight: Float
    private let counterLight: Float
    private let lightOnBorder: Float
    /// Makes the inner end of the border about a pixel wide.
    private let sharpness: Float

    init(scale: Double) {
        let sides = Glass.Rim.sides
        let octaves: Double = log2(scale * Design.canvas / sides.lowerBound)
        let largeness = Float(octaves / log2(sides.upperBound / sides.lowerBound)).limited
        let key: Float = Glass.Rim.smallKeyLight + (Glass.Rim.largeKeyLight - Glass.Rim.smallKeyLight) * largeness
        keyLight = key * Float(scale)
        counterLight = Glass.Rim.counterLight * Float(scale)
        lightOnBorder = 1 - largeness
        sharpness = Float(scale) / (1.2 * Glass.Rim.borderSlope)
    }

    @inline(__always) func relief(of soft: Mask, x: Int, y: Int) -> SIMD2<Float> {
        let level = soft[x, y]
        guard level < 0.999 else { return .zero }
        let across: Float = soft[x &+ 1, y] - soft[x &- 1, y]
        let down: Float = soft[x, y &+ 1] - soft[x, y &- 1]
        let slope: Float = (across + down) / 2
        let border: Float = ((Glass.Rim.borderLevel - level) * sharpness + 0.5).limited
        let nearness: Float = ((1 - level) / (1 - Glass.Rim.borderLevel)).limited
        let directed: Float = slope > 0 ? slope * keyLight : -slope * counterLight
        let light: Float = directed + nearness * Glass.Rim.ambientLight
        let shade: Float = border * (1 - lightOnBorder)
        return SIMD2(border, light * (1 - shade))
    }
}
