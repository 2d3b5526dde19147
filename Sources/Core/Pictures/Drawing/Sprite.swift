import IconGalleryRaster

/// Premultiplied colours of eight bits, for pixels that are kept a while: a quarter of the memory of a canvas.
typealias Sprite = Plane<Pixel>

extension Sprite {
    /// The part that shows.
    init(_ canvas: Canvas) {
        self.init(canvas.visibleBounds) { x, y in Pixel(packing: canvas[x, y]) }
    }

    /// The mean of each square of `factor` pixels a side.
    func reduced(by factor: Int) -> Sprite {
        guard factor > 1 else { return self }
        let frame = PixelBox(covering: Transform.scale(1 / Double(factor)).apply(to: Box(bounds)))
        let weight = 1 / Float(factor * factor)
        return Sprite(frame) { x, y in
            var sum = RGBA.zero
            for row in 0..<factor {
                for column in 0..<factor { sum += self[x &* factor &+ column, y &* factor &+ row].unpacked }
            }
            return Pixel(packing: sum * weight)
        }
    }
}

extension Pixel {
    @inline(__always) var opacity: Float { Float(Int32(channel(3))) * (1 / 255) }
}

extension Canvas {
    mutating func draw(_ sprite: Sprite, opacity: Float = 1) {
        update(in: sprite.bounds) { x, y, color in
            let pixel = sprite[x, y]
            guard pixel != 0 else { return }
            let top: RGBA = pixel.unpacked * opacity
            color = top + color * (1 - top.w)
        }
    }
}
