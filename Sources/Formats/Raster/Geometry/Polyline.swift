/// One connected part of an outline, with its curves turned into short lines.
struct Polyline {
    struct Vertex {
        let point: Vector
        /// False for a point along a curve.
        let isCorner: Bool
    }

    /// No two in a row are at the same place.
    private(set) var vertices: [Vertex]
    private(set) var isClosed: Bool = false

    init(from point: Vector) {
        vertices = [Vertex(point: point, isCorner: true)]
    }

    mutating func add(_ point: Vector, isCorner: Bool = true) {
        if !isNear(point, vertices[vertices.count - 1].point) {
            vertices.append(Vertex(point: point, isCorner: isCorner))
        }
    }

    mutating func close() {
        isClosed = true
        if vertices.count > 1, isNear(vertices[0].point, vertices[vertices.count - 1].point) { vertices.removeLast() }
    }

    /// Relative commands add up errors of rounding, and a line that short has no direction worth a join.
    private func isNear(_ point: Vector, _ other: Vector) -> Bool {
        let step = point - other
        return step.dot(step) <= 1e-20 * point.dot(point)
    }
}

extension Outline {
    /// The most points that an outline may be flattened into, or a stroke be made of.
    package static let mostPoints: Int = 2_000_000

    /// Infinite if it has too many points.
    package var length: Double {
        guard let lines = flattened(tolerance: (box?.size.length ?? 0) / 20_000) else { return .infinity }
        return lines.reduce(0) { sum, line in
            let ends = line.vertices.dropFirst() + line.vertices.prefix(line.isClosed ? 1 : 0)
            return zip(line.vertices, ends).reduce(sum) { $0 + ($1.1.point - $1.0.point).length }
        }
    }

    /// Nil if that takes more than `mostPoints`.
    func flattened(tolerance: Double) -> [Polyline]? {
        var lines: [Polyline] = []
        var open = Polyline(from: .zero)
        var isDrawn = false
        var count = segments.count
        func restart(at point: Vector) {
            if isDrawn { lines.append(open) }
            open = Polyline(from: point)
            isDrawn = false
        }
        for segment in segments {
            switch segment {
            case .move(let point): restart(at: point)
            case .line(let point):
                open.add(point)
                isDrawn = true
            case .curve(let first, let second, let end):
                count += open.addCurve(first, second, end, tolerance: tolerance)
                isDrawn = true
            case .close:
                open.close()
                isDrawn = true
                restart(at: open.vertices[0].point)
            }
            guard count <= Self.mostPoints else { return nil }
        }
        restart(at: .zero)
        return lines
    }
}

extension Polyline {
    /// Returns the number of lines, which comes from Wang's bound on how far they stray.
    fileprivate mutating func addCurve(_ first: Vector, _ second: Vector, _ end: Vector, tolerance: Double) -> Int {
        let start = vertices[vertices.count - 1].point
        let slope: Vector = first - start
        let bend: Vector = (second - first) - slope
        let lastBend: Vector = (end - second) - (second - first)
        let needed = (0.75 * max(bend.length, lastBend.length) / tolerance).squareRoot()
        let count = Int(needed.rounded(.up).limited(to: 1...1024))
        for index in 1..<count {
            let time = Double(index) / Double(count)
            let inner: Vector = (lastBend - bend) * time + bend * 3
            let outer: Vector = inner * time + slope * 3
            add(outer * time + start, isCorner: false)
        }
        add(end)
        return count
    }
}
