import Foundation

/// Maps (x, y) to (ax + cy + tx, bx + dy + ty).
package struct Transform: Hashable, Sendable {
    package static let identity: Transform = .scale(1)

    package let a: Double
    package let b: Double
    package let c: Double
    package let d: Double
    package let tx: Double
    package let ty: Double

    package init(a: Double, b: Double, c: Double, d: Double, tx: Double, ty: Double) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
    }

    /// Maps the square from (0, 0) to (1, 1) onto `box`.
    package init(onto box: Box) {
        self.init(a: box.size.x, b: 0, c: 0, d: box.size.y, tx: box.low.x, ty: box.low.y)
    }

    package static func translation(_ x: Double, _ y: Double) -> Transform {
        Transform(a: 1, b: 0, c: 0, d: 1, tx: x, ty: y)
    }

    package static func scale(_ x: Double, _ y: Double) -> Transform { Transform(a: x, b: 0, c: 0, d: y, tx: 0, ty: 0) }
    package static func scale(_ both: Double) -> Transform { scale(both, both) }

    package static func rotation(degrees: Double) -> Transform {
        let angle = degrees * .pi / 180
        return Transform(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle), tx: 0, ty: 0)
    }

    /// How long a step of one along each axis becomes.
    package var stretch: Vector { Vector(Vector(a, b).length, Vector(c, d).length) }
    package var keepsAxes: Bool { abs(b) + abs(c) <= 1e-9 * (abs(a) + abs(d)) }

    /// Nil where it flattens the plane, or its numbers are not finite.
    package var inverse: Transform? {
        let determinant: Double = a * d - b * c
        let x: Double = (c * ty - d * tx) / determinant
        let y: Double = (b * tx - a * ty) / determinant
        guard determinant.isNormal, x.isFinite, y.isFinite else { return nil }
        return Transform(a: d / determinant, b: -b / determinant, c: -c / determinant, d: a / determinant, tx: x, ty: y)
    }

    /// This transform first, and then `next`.
    package func then(_ next: Transform) -> Transform {
        let across = next.apply(toStep: Vector(a, b))
        let down = next.apply(toStep: Vector(c, d))
        let origin = next.apply(to: Vector(tx, ty))
        return Transform(a: across.x, b: across.y, c: down.x, d: down.y, tx: origin.x, ty: origin.y)
    }

    package func apply(to point: Vector) -> Vector { apply(toStep: point) + Vector(tx, ty) }

    /// For the difference between two points, which a translation leaves alone.
    package func apply(toStep step: Vector) -> Vector {
        let x: Double = a * step.x + c * step.y
        let y: Double = b * step.x + d * step.y
        return Vector(x, y)
    }

    /// The box around the transformed corners.
    package func apply(to box: Box) -> Box {
        box.corners.reduce(into: Box(at: apply(to: box.low))) { $0.include(apply(to: $1)) }
    }
}
