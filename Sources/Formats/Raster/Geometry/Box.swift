package typealias Vector = SIMD2<Double>

extension Vector {
    package var length: Double { (x * x + y * y).squareRoot() }

    /// A quarter turn from the x axis towards the y axis.
    var turned: Vector { Vector(-y, x) }

    func dot(_ other: Vector) -> Double { x * other.x + y * other.y }
}

/// A rectangle along the axes.
package struct Box: Equatable, Sendable {
    package var low: Vector
    package var high: Vector

    package init(x: Double, y: Double, width: Double, height: Double) {
        low = Vector(x, y)
        high = Vector(x + width, y + height)
    }

    package init(_ box: PixelBox) {
        self.init(x: Double(box.left), y: Double(box.top), width: Double(box.width), height: Double(box.height))
    }

    package init(at point: Vector) {
        low = point
        high = point
    }

    package var size: Vector { high - low }
    package var corners: [Vector] { [low, Vector(high.x, low.y), high, Vector(low.x, high.y)] }

    package mutating func include(_ point: Vector) {
        low = Vector(min(low.x, point.x), min(low.y, point.y))
        high = Vector(max(high.x, point.x), max(high.y, point.y))
    }
}

/// A rectangle of whole pixels, which ends just before `right` and `bottom`.
@usableFromInline package struct PixelBox: Hashable, Sendable {
    package static let empty: PixelBox = PixelBox(side: 0)
    /// Far outside any picture, and small enough that no area overflows.
    private static let furthest: Double = 0x1p24

    @usableFromInline package let left: Int
    @usableFromInline package let top: Int
    @usableFromInline package let right: Int
    @usableFromInline package let bottom: Int

    @usableFromInline package init(left: Int, top: Int, right: Int, bottom: Int) {
        let isEmpty = right <= left || bottom <= top
        self.left = isEmpty ? 0 : left
        self.top = isEmpty ? 0 : top
        self.right = isEmpty ? 0 : right
        self.bottom = isEmpty ? 0 : bottom
    }

    package init(side: Int) {
        self.init(left: 0, top: 0, right: side, bottom: side)
    }

    package init(_ size: Dimensions) {
        self.init(left: 0, top: 0, right: size.width, bottom: size.height)
    }

    /// Every pixel that `box` reaches into by more than an error of rounding.
    package init(covering box: Box) {
        func whole(_ value: Double) -> Int { Int(value.limited(to: -Self.furthest...Self.furthest)) }
        let low = (box.low + 1e-6).rounded(.down)
        let high = (box.high - 1e-6).rounded(.up)
        self.init(left: whole(low.x), top: whole(low.y), right: whole(high.x), bottom: whole(high.y))
    }

    @inlinable package var width: Int { right &- left }
    @inlinable package var height: Int { bottom &- top }
    @inlinable package var area: Int { width * height }
    @inlinable package var isEmpty: Bool { right == left }
    @inlinable package var columns: Range<Int> { left..<right }
    @inlinable package var rows: Range<Int> { top..<bottom }

    @usableFromInline package func intersection(_ other: PixelBox) -> PixelBox {
        PixelBox(
            left: max(left, other.left), top: max(top, other.top), right: min(right, other.right),
            bottom: min(bottom, other.bottom))
    }

    package func union(_ other: PixelBox) -> PixelBox {
        guard !isEmpty, !other.isEmpty else { return isEmpty ? other : self }
        return PixelBox(
            left: min(left, other.left), top: min(top, other.top), right: max(right, other.right),
            bottom: max(bottom, other.bottom))
    }

    /// An empty box stays empty.
    package func expanded(by margin: Int) -> PixelBox {
        isEmpty
            ? self : PixelBox(left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin)
    }

    package func moved(x: Int, y: Int) -> PixelBox {
        PixelBox(left: left + x, top: top + y, right: right + x, bottom: bottom + y)
    }
}

extension Double {
    /// The nearest number in `range`. What is not a number becomes its start, so the result can always be an `Int`.
    @inlinable package func limited(to range: ClosedRange<Double>) -> Double {
        self > range.lowerBound ? (self < range.upperBound ? self : range.upperBound) : range.lowerBound
    }
}
