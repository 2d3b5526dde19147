import IconGalleryIconModel
import IconGalleryRaster

/// The outline that the system gives an icon, at one size.
struct IconShape {
    /// Half of a continuous corner of radius 1: its start on the edge, then the points of one and a half curves.
    private static let reach: Double = 1.5287
    private static let halfCorner: [Vector] = [[1.0885, 0], [0.8684, 0], [0.6315, 0.0749], [0.3728, 0.1691]]

    let coverage: Mask
    let light: Mask

    /// Nil where nothing is cut off.
    init?(_ mask: IconMask, platform: Platform, size: Dimensions) {
        guard mask != .none else { return nil }
        let frame = PixelBox(size)
        let box = Box(frame)
        let outline: Outline =
            switch platform {
            case .iOS, .macOS: Self.outline(of: box, radius: box.size.min() * (mask == .ios ? 0.26 : 0.2237))
            case .tvOS: Self.outline(of: box, radius: box.size.min() * 0.1)
            case .watchOS, .visionOS: Outline(box, radii: box.size / 2)
            }
        coverage = Mask(outline, within: frame)
        light = mask == .ios ? Self.light(on: coverage, scale: box.size.min() / Design.canvas) : Mask(.empty)
    }

    private static func outline(of box: Box, radius: Double) -> Outline {
        let points: [Vector] = halfCorner + halfCorner.reversed().map { Vector($0.y, $0.x) } + [Vector(0, reach)]
        // For each corner, the way back to the last one and the way on to the next.
        let ways: [Vector] = [[0, 1], [-1, 0], [0, -1], [1, 0]]
        var outline = Outline()
        for (index, corner) in box.corners.enumerated() {
            let back: Vector = ways[index] * radius
            let onward: Vector = ways[(index + 3) % 4] * radius
            let placed: [Vector] = points.map { (point: Vector) -> Vector in
                let step: Vector = back * point.x + onward * point.y
                return corner + step
            }
            let start: Vector = corner + back * reach
            if index == 0 { outline.move(to: start) } else { outline.line(to: start) }
            for first in [0, 3, 6] {
                outline.curve(to: placed[first + 2], first: placed[first], second: placed[first + 1])
            }
        }
        outline.close()
        return outline
    }

    /// Strongest where the edge faces the upper left, and next where it faces the lower right.
    private static func light(on coverage: Mask, scale: Double) -> Mask {
        let soft = coverage.blurred(sigma: Glass.Edge.blur * scale, within: coverage.bounds.expanded(by: 1))
        return Mask(coverage.bounds) { x, y in
            let nearness: Float = (2 - 2 * soft[x, y]).limited
            guard nearness > 0.004 else { return 0 }
            let across: Float = soft[x + 1, y] - soft[x - 1, y]
            let down: Float = soft[x, y + 1] - soft[x, y - 1]
            let towards: Float = across + down
            let steepness: Float = across * across + down * down
            let facing: Float = towards * towards / (2 * steepness + 1e-12)
            let directed: Float = facing * (towards > 0 ? Glass.Edge.keyLight : Glass.Edge.counterLight)
            return nearness * (directed + Glass.Edge.ambientLight)
        }
    }
}

extension Bitmap {
    /// Gives a drawn picture the tones of its look, and cuts it to its shape.
    /// - Parameter gain: What the colours of a look without a ramp are multiplied by.
    func finished(as style: PictureStyle, gain: Float, shape: IconShape?) -> Bitmap {
        let ramp: (black: RGBA, white: RGBA)? = style.look.ramp(tint: style.tint).map {
            (RGBA(SIMD3<Float>($0.black), 1), RGBA(SIMD3<Float>($0.white), 1))
        }
        guard ramp != nil || gain != 1 || shape != nil else { return self }
        return Bitmap(size: size) { part in
            var band = colors(in: part)
            if let ramp {
                band.update { _, _, color in color = ramp.black.mixed(with: ramp.white, color.luma) }
            } else if gain != 1 {
                band.update { _, _, color in color *= RGBA(gain, gain, gain, 1) }
            }
            guard let shape else { return band }
            band.update { x, y, color in
                let room: RGBA = RGBA(repeating: color.w) - color * Glass.Edge.saturation
                let light: Float = shape.light[x, y]
                color += room * RGBA(light, light, light, 0)
                color *= shape.coverage[x, y]
            }
            return band
        }
    }
}
