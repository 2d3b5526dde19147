extension Outline {
    /// The tightest box around its lines and curves; nil if it has none.
    package var box: Box? {
        var box: Box?
        var here = Vector.zero
        var start = Vector.zero
        func include(_ point: Vector) {
            box = box ?? Box(at: point)
            box?.include(point)
        }
        for segment in segments {
            let from = here
            switch segment {
            case .move(let point):
                start = point
                here = point
                continue
            case .line(let end): here = end
            case .close: here = start
            case .curve(let first, let second, let end):
                here = end
                Self.forEachExtreme(from, first, second, end, include)
            }
            include(from)
            include(here)
        }
        return box
    }

    /// The points at which a curve turns back along an axis.
    private static func forEachExtreme(
        _ start: Vector, _ first: Vector, _ second: Vector, _ end: Vector, _ body: (Vector) -> Void
    ) {
        let slope: Vector = first - start
        let bend: Vector = (second - first) - slope
        let twist: Vector = (end - start) - (second - first) * 3
        func visit(_ time: Double) {
            guard time > 0, time < 1 else { return }
            let inner: Vector = twist * time + bend * 3
            let outer: Vector = inner * time + slope * 3
            body(outer * time + start)
        }
        for axis in 0...1 {
            // This form of the quadratic formula also holds where the square term is zero.
            let root: Double = (bend[axis] * bend[axis] - twist[axis] * slope[axis]).squareRoot()
            let sum: Double = -bend[axis] - (bend[axis] < 0 ? -root : root)
            visit(sum / twist[axis])
            visit(slope[axis] / sum)
        }
    }
}
