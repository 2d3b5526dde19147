/// A colour for every pixel.
package enum Paint: Sendable {
    case color(RGBA)
    case gradient(Gradient)
    /// A canvas under a transform, repeated without end.
    case tile(Canvas, Transform)
    /// A canvas under a transform, whose edges go on without end.
    case picture(Canvas, Transform)

    func shade(_ row: UnsafeMutableBufferPointer<RGBA>, x: Int, y: Int) {
        switch self {
        case .color(let color): row.update(repeating: color)
        case .gradient(let gradient): gradient.shade(row, x: x, y: y)
        case .tile(let canvas, let transform): canvas.sample(row, x: x, y: y, under: transform, repeats: true)
        case .picture(let canvas, let transform): canvas.sample(row, x: x, y: y, under: transform, repeats: false)
        }
    }
}

extension Canvas {
    /// Mixes the four pixels around each place.
    fileprivate func sample(
        _ row: UnsafeMutableBufferPointer<RGBA>, x: Int, y: Int, under transform: Transform, repeats: Bool
    ) {
        guard let inverse = transform.inverse, !bounds.isEmpty else { return row.update(repeating: .zero) }
        let width = bounds.width
        let height = bounds.height
        let origin: Vector = inverse.apply(to: Vector(Double(x) + 0.5, Double(y) + 0.5)) - Box(bounds).low - 0.5
        func neighbours(of place: Double, among count: Int) -> (first: Int, second: Int, share: Float) {
            let size = Double(count)
            let inside = repeats ? place - (place / size).rounded(.down) * size : place
            let limited = inside.limited(to: 0...size - 1e-6)
            let first = Int(limited)
            return (first, first + 1 < count ? first + 1 : repeats ? 0 : first, Float(limited - Double(first)))
        }
        for index in 0..<row.count {
            let across = neighbours(of: origin.x + inverse.a * Double(index), among: width)
            let down = neighbours(of: origin.y + inverse.b * Double(index), among: height)
            func mixed(inRow line: Int) -> RGBA {
                let first = values[line * width + across.first]
                return first + (values[line * width + across.second] - first) * across.share
            }
            let upper = mixed(inRow: down.first)
            row[index] = upper + (mixed(inRow: down.second) - upper) * down.share
        }
    }
}
