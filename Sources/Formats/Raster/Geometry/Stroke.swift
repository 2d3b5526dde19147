import Foundation

/// The pen that an outline is drawn with. The raw values are those of CSS.
package struct Stroke: Sendable {
    package enum Cap: String, Sendable {
        case butt, round, square
    }

    package enum Join: String, Sendable {
        case miter, round, bevel
    }

    package var width: Double
    package var cap: Cap = .butt
    package var join: Join = .miter
    package var miterLimit: Double = 4
    /// The lengths of dashes and gaps in turn.
    package var dashes: [Double] = []
    package var dashOffset: Double = 0

    package init(width: Double) {
        self.width = width
    }
}

extension Outline {
    /// The area that the pen covers, to be filled by the non-zero rule; nil if that takes too many points.
    package func stroked(_ stroke: Stroke) -> Outline? {
        var effort = 0
        return stroked(stroke, scale: 1, effort: &effort)
    }

    /// - Parameters:
    ///   - scale: How much it will be enlarged, which sets how finely curves are followed.
    ///   - effort: Grows by the number of points followed, of which the gaps between dashes leave no trace.
    package func stroked(_ stroke: Stroke, scale: Double, effort: inout Int) -> Outline? {
        let tolerance = Self.tolerance / scale
        // A wide pen magnifies an error in a line's direction.
        guard let lines = flattened(tolerance: tolerance / max(1, stroke.width * scale / 16)),
            let dashes = stroke.dashed(lines)
        else { return nil }
        effort += lines.reduce(stroke.dashes.count) { $0 + $1.vertices.count }
        var pen = Pen(stroke, tolerance: tolerance)
        for line in dashes {
            guard pen.trace(line) else { return nil }
        }
        return pen.outline
    }
}

extension Stroke {
    private static let mostDashes: Int = 200_000

    fileprivate func dashed(_ lines: [Polyline]) -> [Polyline]? {
        let lengths = dashes.count.isMultiple(of: 2) ? dashes : dashes + dashes
        let period = lengths.reduce(0, +)
        guard period > 0, period.isFinite, lengths.allSatisfy({ $0 >= 0 }) else { return lines }
        var firstIndex = 0
        var skipped = dashOffset - (dashOffset / period).rounded(.down) * period
        while skipped > 0, skipped >= lengths[firstIndex], firstIndex < lengths.count - 1 {
            skipped -= lengths[firstIndex]
            firstIndex += 1
        }
        var result: [Polyline] = []
        for line in lines {
            let firstDash = result.count
            var index = firstIndex
            var left = lengths[index] - skipped
            var place = line.vertices[0].point
            var dash = Polyline(from: place)
            for vertex in line.vertices.dropFirst() + line.vertices.prefix(line.isClosed ? 1 : 0) {
                var distance = (vertex.point - place).length
                let direction = (vertex.point - place) / distance
                while left < distance {
                    place += direction * left
                    distance -= left
                    // A dash of no length still needs a direction for its caps.
                    dash.add(lengths[index] > 0 ? place : place + direction * (width / 1000))
                    if index.isMultiple(of: 2) { result.append(dash) }
                    guard result.count <= Self.mostDashes else { return nil }
                    dash = Polyline(from: place)
                    index = (index + 1) % lengths.count
                    left = lengths[index]
                }
                left -= distance
                place = vertex.point
                dash.add(place, isCorner: vertex.isCorner)
            }
            guard index.isMultiple(of: 2) else { continue }
            if result.count == firstDash {
                result.append(line)
            } else if line.isClosed, firstIndex.isMultiple(of: 2) {
                for vertex in result[firstDash].vertices { dash.add(vertex.point, isCorner: vertex.isCorner) }
                result[firstDash] = dash
            } else {
                result.append(dash)
            }
        }
        return result
    }
}

/// Goes along one side of a line and back along the other.
private struct Pen {
    private(set) var outline: Outline = Outline()
    private let stroke: Stroke
    private let radius: Double
    /// The angle of an arc that one line may stand for.
    private let arcStep: Double
    private var points: [Vector] = []

    init(_ stroke: Stroke, tolerance: Double) {
        self.stroke = stroke
        radius = stroke.width / 2
        arcStep = (8 * tolerance / radius).squareRoot().limited(to: 0.01...0.5)
    }

    /// False once there are too many points.
    mutating func trace(_ line: Polyline) -> Bool {
        let isLoop = line.isClosed && line.vertices.count > 1
        for vertices in [line.vertices, line.vertices.reversed()] {
            let count = vertices.count
            for index in isLoop ? 0..<count : 1..<max(1, count - 1) {
                let before = vertices[index].point - vertices[(index + count - 1) % count].point
                join(
                    at: vertices[index], before: before,
                    after: vertices[(index + 1) % count].point - vertices[index].point)
                guard outline.segments.count + points.count <= Outline.mostPoints else { return false }
            }
            if isLoop {
                finishPolygon()
            } else {
                // A lone point has caps to its right and left.
                let step =
                    count > 1
                    ? vertices[count - 1].point - vertices[count - 2].point : Vector(points.isEmpty ? 1 : -1, 0)
                cap(at: vertices[count - 1].point, heading: step / step.length)
            }
        }
        finishPolygon()
        return outline.segments.count <= Outline.mostPoints
    }

    private mutating func finishPolygon() {
        outline.add(polygon: points)
        points.removeAll(keepingCapacity: true)
    }

    private mutating func join(at vertex: Polyline.Vertex, before: Vector, after: Vector) {
        let center = vertex.point
        let from: Vector = before.turned * (-radius / before.length)
        let to: Vector = after.turned * (-radius / after.length)
        let angle = atan2(from.turned.dot(to), from.dot(to))
        let miter: Vector = center + (from + to) / (1 + cos(angle))
        let kind = vertex.isCorner ? stroke.join : .round
        if angle < 0, angle > 1e-9 - .pi {
            // On the inside of a turn the two sides cross, unless a line is too short. Going by the center is always
            // right, but lays the stroke over itself, which would darken its edge.
            let doCross = radius * tan(-angle / 2) <= min(before.length, after.length) / 2
            points += doCross ? [miter] : [center + from, center, center + to]
        } else if kind == .miter ? cos(angle / 2) * stroke.miterLimit >= 1 : abs(angle) < arcStep / 2 {
            points.append(miter)
        } else if kind == .round {
            arc(around: center, from: from, angle: abs(angle))
        } else {
            points += [center + from, center + to]
        }
    }

    private mutating func cap(at end: Vector, heading: Vector) {
        let side: Vector = heading.turned * -radius
        let tip: Vector = stroke.cap == .square ? end + heading * radius : end
        if stroke.cap == .round {
            arc(around: end, from: side, angle: .pi)
        } else {
            points += [tip + side, tip - side]
        }
    }

    private mutating func arc(around center: Vector, from spoke: Vector, angle: Double) {
        let count = Int((angle / arcStep).rounded(.up).limited(to: 1...400))
        for index in 0...count {
            let turn = angle * Double(index) / Double(count)
            let offset: Vector = spoke * cos(turn) + spoke.turned * sin(turn)
            points.append(center + offset)
        }
    }
}
