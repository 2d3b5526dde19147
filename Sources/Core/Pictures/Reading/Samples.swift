import Foundation
import IconGalleryIconModel
import IconGalleryRaster

extension ImageSample {
    init(_ bitmap: Bitmap) {
        let pixels = bitmap.resized(to: Dimensions(width: Self.side, height: Self.side)).inSRGB().pixels
        self.init(bytes: pixels.withUnsafeBytes { Data($0) })
    }
}

extension ImageFile {
    /// Straight colours, row by row; none for an image that we cannot decode.
    var sampledColors: [RGBA] { pixels?.sample?.colors.map { RGBA($0) } ?? [] }

    /// The part of it that is not clear, roughly, in its own points.
    var drawnBox: Box {
        let side = ImageSample.side
        let cells: PixelBox = sampledColors.enumerated().reduce(PixelBox.empty) { box, cell in
            cell.element.w > 0 ? box.union(PixelBox(side: 1).moved(x: cell.offset % side, y: cell.offset / side)) : box
        }
        let scale: Vector = points / Double(side)
        return Transform.scale(scale.x, scale.y).apply(to: Box(cells.isEmpty ? PixelBox(side: side) : cells))
    }
}

extension Design {
    /// The vivid colour that it has most of, judged by fills and samples so that nothing need be drawn.
    var dominantColor: Tint? {
        var hues = HueTally()
        hues.add(scene.background.colors, area: 1)
        for group in scene.groups {
            for layer in group.layers {
                guard let image = images[layer.file] else { continue }
                let sampled = image.sampledColors
                let frame: Vector = image.points * abs(layer.placement.scale * group.placement.scale) / size
                let area = Float(min(1, frame.x * frame.y) * layer.placement.opacity * group.placement.opacity)
                let cover: Float = sampled.reduce(0) { $0 + $1.w } / Float(max(1, sampled.count))
                let fill = layer.fill.colors
                hues.add(fill.isEmpty ? sampled : fill, area: fill.isEmpty ? area : area * cover)
            }
        }
        return hues.leader
    }
}

/// Sums colours by their hue, with the vivid ones counting most.
private struct HueTally {
    /// What a pale tint over the whole picture weighs, or a vivid mark on a fiftieth of it.
    private static let leastWeight: Float = 0.012

    /// For each twelfth of the colour wheel, the weighted sum of colours, with the weight in `w`.
    private var sums = [RGBA](repeating: .zero, count: 12)

    var leader: Tint? {
        guard let sum = sums.max(by: { $0.w < $1.w }), sum.w >= Self.leastWeight else { return nil }
        return Tint(SIMD3<Double>(sum.rgb / sum.w))
    }

    /// - Parameter area: The share of the picture that the colours have together.
    mutating func add(_ colors: [RGBA], area: Float) {
        for color in colors {
            let chroma: Float = color.rgb.max() - color.rgb.min()
            let angle: Float = atan2(1.732 * (color.y - color.z), 2 * color.x - color.y - color.z)
            let turn: Float = (angle / (2 * Float.pi) + 0.5).limited
            let weight: Float = chroma * chroma * color.w * area / Float(colors.count)
            sums[Int(turn * Float(sums.count) + 0.5) % sums.count] += RGBA(color.rgb, 1) * weight
        }
    }
}
