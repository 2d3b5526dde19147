import Foundation

/// A path of lines and cubic curves.
package struct Outline: Sendable {
    package enum Segment: Sendable {
        case move(Vector)
        case line(Vector)
        case curve(first: Vector, second: Vector, end: Vector)
        case close
    }

    /// How far, in pixels, the lines that stand for a curve may stray from it.
    static let tolerance: Double = 0.03

    package private(set) var segments: [Segment] = []
    /// Where the next segment starts.
    package private(set) var position: Vector = .zero
    private var start: Vector = .zero

    package init() {}

    package init(polygon points: [Vector]) {
        add(polygon: points)
    }

    /// Clockwise from the top left, with corners that are quarters of an ellipse.
    package init(_ box: Box, radii: Vector = .zero) {
        guard radii.x > 0, radii.y > 0 else {
            self.init(polygon: box.corners)
            return
        }
        self.init()
        let across = Vector(min(radii.x, box.size.x / 2), 0)
        let down = Vector(0, min(radii.y, box.size.y / 2))
        let corners = box.corners
        move(to: corners[0] + across)
        for (index, before, after) in [(1, -across, down), (2, -down, -across), (3, across, -down), (0, down, across)] {
            line(to: corners[index] + before)
            arc(to: corners[index] + after, radii: across + down)
        }
        close()
    }

    package mutating func move(to point: Vector) {
        segments.append(.move(point))
        start = point
        position = point
    }

    package mutating func line(to point: Vector) {
        segments.append(.line(point))
        position = point
    }

    package mutating func curve(to end: Vector, first: Vector, second: Vector) {
        segments.append(.curve(first: first, second: second, end: end))
        position = end
    }

    package mutating func close() {
        segments.append(.close)
        position = start
    }

    /// Part of an ellipse that is turned by `degrees`. Radii that are too small to reach `end` grow until they do.
    package mutating func arc(
        to end: Vector, radii: Vector, degrees: Double = 0, isLarge: Bool = false, isClockwise: Bool = true
    ) {
        guard end != position else { return }
        let shape = Transform.scale(abs(radii.x), abs(radii.y)).then(.rotation(degrees: degrees))
        // The rest is worked out where the ellipse is a circle.
        guard let half = shape.inverse?.apply(toStep: (end - position) / 2), half.length.isNormal else {
            return line(to: end)
        }
        let radius = max(1, half.length)
        let rise = max(0, 1 - half.dot(half)).squareRoot() / half.length
        let toCenter: Vector = half + half.turned * (isLarge == isClockwise ? -rise : rise)
        let smallAngle = 2 * asin(half.length / radius)
        let angle = isLarge ? 2 * .pi - smallAngle : smallAngle
        let count = Int((angle / (.pi / 2) - 1e-6).rounded(.up).limited(to: 1...4))
        let step = (isClockwise ? angle : -angle) / Double(count)
        let handle = 4 / 3 * tan(step / 4)
        let center = position + shape.apply(toStep: toCenter)
        var spoke = -toCenter
        for index in 1...count {
            let next: Vector = spoke * cos(step) + spoke.turned * sin(step)
            let first = shape.apply(toStep: spoke + spoke.turned * handle)
            let second = shape.apply(toStep: next - next.turned * handle)
            let stop = index == count ? end : center + shape.apply(toStep: next)
            curve(to: stop, first: center + first, second: center + second)
            spoke = next
        }
    }

    mutating func add(polygon points: [Vector]) {
        guard let first = points.first else { return }
        move(to: first)
        for point in points.dropFirst() { line(to: point) }
        close()
    }

    package func applying(_ transform: Transform) -> Outline {
        var result = Outline()
        result.segments.reserveCapacity(segments.count)
        for segment in segments {
            switch segment {
            case .move(let point): result.move(to: transform.apply(to: point))
            case .line(let point): result.line(to: transform.apply(to: point))
            case .curve(let first, let second, let end):
                result.curve(
                    to: transform.apply(to: end), first: transform.apply(to: first),
                    second: transform.apply(to: second))
            case .close: result.close()
            }
        }
        return result
    }
}
