package enum FillRule: String, Sendable {
    case nonZero = "nonzero"
    case evenOdd = "evenodd"
}

/// How much of each pixel an outline covers.
///
/// Row by row, each edge adds the signed area that it cuts off to the pixels that it crosses, as a difference from the
/// pixel before. A running sum then gives the exact area, and stays the same between edges.
package struct Coverage {
    /// From the top down, counted from the corner of `bounds`.
    private struct Edge {
        let start: Vector
        let bottom: Double
        let slope: Double
        let winding: Double
    }

    package let bounds: PixelBox
    /// About how many pixels its edges cross, which is what a sweep costs.
    package private(set) var edgeLength: Int = 0
    package private(set) var pointCount: Int = 0
    private let rule: FillRule
    private var edges: [Edge] = []

    /// Nil if the outline has too many points.
    package init?(_ outline: Outline, rule: FillRule = .nonZero, within limit: PixelBox) {
        guard let lines = outline.flattened(tolerance: Outline.tolerance) else { return nil }
        func place(_ vertex: Polyline.Vertex) -> Vector {
            Vector(vertex.point.x.limited(to: -1e12...1e12), vertex.point.y.limited(to: -1e12...1e12))
        }
        var box = Box(at: lines.first.map { place($0.vertices[0]) } ?? .zero)
        for line in lines {
            for vertex in line.vertices { box.include(place(vertex)) }
        }
        self.rule = rule
        bounds = PixelBox(covering: box).intersection(limit)
        let origin = Box(bounds).low
        for line in lines {
            var previous = place(line.vertices[line.vertices.count - 1]) - origin
            for vertex in line.vertices {
                let point = place(vertex) - origin
                add(from: previous, to: point)
                previous = point
            }
            pointCount += line.vertices.count
        }
        edges.sort { $0.start.y < $1.start.y }
    }

    /// Calls `body` for each run of pixels in a row that are covered alike. All lie within `bounds`.
    func forEachSpan(_ body: (_ y: Int, _ columns: Range<Int>, _ amount: Float) -> Void) {
        let width = bounds.width
        var row = Differences(width: width)
        var active: [Edge] = []
        var next = 0
        for y in 0..<bounds.height {
            let top = Double(y)
            while next < edges.count, edges[next].start.y < top + 1 {
                active.append(edges[next])
                next += 1
            }
            for edge in active {
                let upper = max(top, edge.start.y) - edge.start.y
                let lower = min(top + 1, edge.bottom) - edge.start.y
                row.add(
                    from: edge.start.x + upper * edge.slope, to: edge.start.x + lower * edge.slope,
                    height: (lower - upper) * edge.winding)
            }
            active.removeAll { $0.bottom <= top + 1 }
            row.drain { columns, sum in
                let folded = rule == .evenOdd ? abs(sum - 2 * (sum / 2).rounded()) : abs(sum)
                guard folded > 1e-4 else { return }
                let placed = columns.lowerBound + bounds.left..<columns.upperBound + bounds.left
                body(y + bounds.top, placed, folded > 1 - 1e-4 ? 1 : Float(folded))
            }
        }
    }

    /// Cuts an edge where it leaves the bounds. A part to their left still counts for the pixels to its right.
    private mutating func add(from: Vector, to: Vector) {
        let upper = from.y < to.y ? from : to
        let lower = from.y < to.y ? to : from
        var top = max(upper.y, 0)
        let bottom = min(lower.y, Double(bounds.height))
        guard bottom - top > 1e-9 else { return }
        let slope = (lower.x - upper.x) / (lower.y - upper.y)
        let width = Double(bounds.width)
        func x(at y: Double) -> Double { (upper.x + (y - upper.y) * slope).limited(to: 0...width) }
        func addPart(downTo y: Double) {
            let end = min(y, bottom)
            guard end - top > 1e-9 else { return }
            let run = x(at: end) - x(at: top)
            let winding: Double = from.y < to.y ? 1 : -1
            edges.append(Edge(start: Vector(x(at: top), top), bottom: end, slope: run / (end - top), winding: winding))
            edgeLength += Int(abs(run) + end - top)
            top = end
        }
        if slope != 0, min(from.x, to.x) < 0 || max(from.x, to.x) > width {
            let atLeft = upper.y - upper.x / slope
            let atRight = upper.y + (width - upper.x) / slope
            addPart(downTo: min(atLeft, atRight))
            addPart(downTo: max(atLeft, atRight))
        }
        addPart(downTo: bottom)
    }
}

/// One row's changes of coverage from pixel to pixel, with a bit for each pixel that has one.
private struct Differences {
    private let width: Int
    private var values: [Double]
    private var marks: [UInt64]

    init(width: Int) {
        self.width = width
        values = [Double](repeating: 0, count: width + 2)
        marks = [UInt64](repeating: 0, count: (width + 2) / 64 + 1)
    }

    mutating func add(from: Double, to: Double, height: Double) {
        var left = min(from, to).limited(to: 0...Double(width))
        let right = max(from, to).limited(to: 0...Double(width))
        var column = Int(left)
        guard right > Double(column + 1) else { return add(height, in: column, at: (left + right) / 2) }
        let heightPerPixel = height / (right - left)
        while left < right {
            let end = min(right, Double(column + 1))
            add((end - left) * heightPerPixel, in: column, at: (left + end) / 2)
            left = end
            column += 1
        }
    }

    /// Gives the running sum for each run of columns, and leaves the row clear.
    mutating func drain(_ body: (Range<Int>, Double) -> Void) {
        var sum: Double = 0
        var start = 0
        for word in marks.indices {
            var bits = marks[word]
            marks[word] = 0
            while bits != 0 {
                let column = word * 64 + bits.trailingZeroBitCount
                bits &= bits - 1
                if start < min(column, width) { body(start..<min(column, width), sum) }
                sum += values[column]
                values[column] = 0
                start = column
            }
        }
    }

    @inline(__always) private mutating func add(_ height: Double, in column: Int, at middle: Double) {
        let beyond = height * (middle - Double(column))
        values[column] += height - beyond
        values[column + 1] += beyond
        marks[column >> 6] |= 1 &<< UInt64(column & 63)
        marks[(column + 1) >> 6] |= 1 &<< UInt64((column + 1) & 63)
    }
}

extension Mask {
    package init(_ coverage: Coverage) {
        self.init(coverage.bounds)
        let bounds = coverage.bounds
        values.withUnsafeMutableBufferPointer { values in
            let values = values
            coverage.forEachSpan { y, columns, amount in values.row(y, columns, of: bounds).update(repeating: amount) }
        }
    }

    /// For an outline of the caller's own making. One from a file may have too many points, which `Coverage` tells.
    package init(_ outline: Outline, rule: FillRule = .nonZero, within limit: PixelBox) {
        self = Coverage(outline, rule: rule, within: limit).map { Mask($0) } ?? Mask(.empty)
    }
}
