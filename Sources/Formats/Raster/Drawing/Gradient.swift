/// Colours that change along a line or between two circles. They are mixed straight, as in SVG.
package struct Gradient: Sendable {
    package struct Stop: Sendable {
        package let offset: Double
        package let straight: RGBA

        package init(offset: Double, straight: RGBA) {
            self.offset = offset
            self.straight = straight
        }
    }

    package enum Shape: Sendable {
        case linear(from: Vector, to: Vector)
        case radial(center: Vector, radius: Double, focus: Vector, focalRadius: Double)
    }

    /// What lies beyond the ends.
    package enum Spread: String, Sendable {
        case pad, reflect, `repeat`
    }

    /// The stretch between two stops.
    private struct Ramp {
        let start: Float
        let end: Float
        let color: RGBA
        let slope: RGBA
    }

    private let shape: Shape
    private let spread: Spread
    private let inverse: Transform?
    /// They cover 0 to 1 without a gap, and one more holds the colour at 1.
    private var ramps: [Ramp] = []

    /// - Parameter transform: From the shape's coordinates to the pixel grid.
    package init(_ shape: Shape, stops: [Stop], spread: Spread = .pad, transform: Transform = .identity) {
        self.shape = shape
        self.spread = spread
        inverse = transform.inverse
        var start: Float = -1
        var color = stops.first?.straight ?? .zero
        for stop in stops {
            let end = max(start, Float(stop.offset).limited)
            if end > start {
                ramps.append(
                    Ramp(start: start, end: end, color: color, slope: (stop.straight - color) / max(end - start, 1e-9)))
            }
            start = end
            color = stop.straight
        }
        ramps.append(Ramp(start: start, end: 2, color: color, slope: .zero))
    }

    func shade(_ row: UnsafeMutableBufferPointer<RGBA>, x: Int, y: Int) {
        guard let inverse else { return row.update(repeating: .zero) }
        let origin = inverse.apply(to: Vector(Double(x) + 0.5, Double(y) + 0.5))
        let step = Vector(inverse.a, inverse.b)
        switch shape {
        case .linear(let from, let to):
            let axis = to - from
            guard axis.dot(axis) > 0 else { return shade(row) { _ in 1 } }
            let first = (origin - from).dot(axis) / axis.dot(axis)
            let change = step.dot(axis) / axis.dot(axis)
            // Most gradients in icons run straight down.
            let varying = UnsafeMutableBufferPointer(rebasing: row.prefix(change == 0 ? 1 : row.count))
            shade(varying) { first + change * $0 }
            if varying.count < row.count { row[1...].update(repeating: row[0]) }
        case .radial(let center, let radius, let focus, let focalRadius):
            guard radius > 0 else { return shade(row) { _ in 1 } }
            // A point's place is that of the last circle through it, as circles go from the focal one to the outer.
            let travel = center - focus
            let growth = radius - focalRadius
            let square: Double = travel.dot(travel) - growth * growth
            let isLinear = abs(square) < 1e-9 * growth * growth
            shade(row) { column in
                let point: Vector = origin - focus + step * column
                let half: Double = point.x * travel.x + point.y * travel.y + focalRadius * growth
                let constant: Double = point.x * point.x + point.y * point.y - focalRadius * focalRadius
                let root = (half * half - square * constant).squareRoot()
                let place = isLinear ? constant / (2 * half) : (square < 0 ? half - root : half + root) / square
                return focalRadius + place * growth >= -1e-9 ? place : .nan
            }
        }
    }

    /// - Parameter place: For a column, 0 at the gradient's start and 1 at its end; not a number where it has no colour.
    @inline(__always) private func shade(_ row: UnsafeMutableBufferPointer<RGBA>, place: (Double) -> Double) {
        var ramp = ramps[0]
        for index in 0..<row.count {
            var exact = place(Double(index))
            if spread != .pad {
                exact = spread == .repeat ? exact - exact.rounded(.down) : abs(exact - 2 * (exact / 2).rounded())
            }
            // Just under 0 is the first colour, even where several stops lie at 0.
            let offset = exact < 0 ? -0.5 : Float(exact).limited
            if offset < ramp.start || offset >= ramp.end { ramp = self.ramp(at: offset) }
            let straight: RGBA = ramp.color + ramp.slope * (offset - ramp.start)
            row[index] = exact.isNaN ? .zero : straight.premultiplied
        }
    }

    private func ramp(at offset: Float) -> Ramp {
        var low = 0
        var high = ramps.count - 1
        while low < high {
            let middle = (low + high) / 2
            if offset < ramps[middle].end { high = middle } else { low = middle + 1 }
        }
        return ramps[low]
    }
}
