/// What a plane holds for each pixel: one `Float` or several.
@usableFromInline package protocol Sample: Sendable {
    static var zero: Self { get }
}

extension Float: Sample {}
extension SIMD4: Sample where Scalar == Float {}

/// Premultiplied colours.
package typealias Canvas = Plane<RGBA>
package typealias Mask = Plane<Float>

/// Values over a rectangle of a pixel grid, and zero outside it. So small artwork costs little, and planes with
/// different bounds combine as they are.
@usableFromInline package struct Plane<Value: Sample>: Sendable {
    @usableFromInline package let bounds: PixelBox
    /// Row by row from the top.
    @usableFromInline var values: [Value]

    @inlinable init(_ bounds: PixelBox, values: [Value]) {
        self.bounds = bounds
        self.values = values
    }

    @inlinable package init(_ bounds: PixelBox, repeating value: Value = .zero) {
        self.init(bounds, values: [Value](repeating: value, count: bounds.area))
    }

    @inlinable @inline(__always) package init(_ bounds: PixelBox, _ value: (_ x: Int, _ y: Int) -> Value) {
        self.init(
            bounds,
            writingRows: { y, row in
                for index in 0..<row.count { row.initializeElement(at: index, to: value(bounds.left &+ index, y)) }
            })
    }

    /// - Parameter write: Must set the whole row.
    @inlinable @inline(__always) init(
        _ bounds: PixelBox, writingRows write: (_ y: Int, _ row: UnsafeMutableBufferPointer<Value>) -> Void
    ) {
        let values = [Value](unsafeUninitializedCapacity: bounds.area) { buffer, count in
            for y in bounds.rows { write(y, buffer.row(y, bounds.columns, of: bounds)) }
            count = bounds.area
        }
        self.init(bounds, values: values)
    }

    @inlinable package subscript(x: Int, y: Int) -> Value {
        @inline(__always) get {
            let column = x &- bounds.left
            let row = y &- bounds.top
            guard UInt(bitPattern: column) < UInt(bitPattern: bounds.width),
                UInt(bitPattern: row) < UInt(bitPattern: bounds.height)
            else { return .zero }
            return values.withUnsafeBufferPointer { $0[row &* bounds.width &+ column] }
        }
    }

    @inlinable @inline(__always) package mutating func update(
        in part: PixelBox? = nil, _ change: (_ x: Int, _ y: Int, _ value: inout Value) -> Void
    ) {
        let part = (part ?? bounds).intersection(bounds)
        updateRows(in: part) { y, row in
            for index in 0..<row.count { change(part.left &+ index, y, &row[index]) }
        }
    }

    @inlinable @inline(__always) package func map<Other>(_ transform: (Value) -> Other) -> Plane<Other> {
        Plane<Other>(
            bounds,
            writingRows: { y, row in
                withRow(y, bounds.columns) { source in
                    for index in 0..<row.count { row.initializeElement(at: index, to: transform(source[index])) }
                }
            })
    }

    @inlinable @inline(__always) package func forEachValue(_ body: (_ x: Int, _ y: Int, _ value: Value) -> Void) {
        for y in bounds.rows {
            withRow(y, bounds.columns) { row in
                for index in 0..<row.count { body(bounds.left &+ index, y, row[index]) }
            }
        }
    }

    /// Cropped, or padded with zero.
    @inlinable package func reframed(to frame: PixelBox) -> Plane {
        guard frame != bounds else { return self }
        let shared = frame.intersection(bounds)
        return Plane(
            frame,
            writingRows: { y, row in
                if shared.width < frame.width || !shared.rows.contains(y) { row.initialize(repeating: .zero) }
                guard shared.rows.contains(y) else { return }
                withRow(y, shared.columns) { _ = row[(shared.left - frame.left)...].initialize(fromContentsOf: $0) }
            })
    }

    @inlinable package func cropped(to limit: PixelBox) -> Plane { reframed(to: bounds.intersection(limit)) }

    package func moved(x: Int, y: Int) -> Plane { Plane(bounds.moved(x: x, y: y), values: values) }

    @inlinable @inline(__always) mutating func updateRows(
        in part: PixelBox, _ change: (_ y: Int, _ row: UnsafeMutableBufferPointer<Value>) -> Void
    ) {
        let bounds = bounds
        values.withUnsafeMutableBufferPointer { buffer in
            for y in part.rows { change(y, buffer.row(y, part.columns, of: bounds)) }
        }
    }

    @inlinable @inline(__always) func withRow<Result>(
        _ y: Int, _ columns: Range<Int>, _ body: (UnsafeBufferPointer<Value>) -> Result
    ) -> Result {
        values.withUnsafeBufferPointer { buffer in
            body(UnsafeBufferPointer(UnsafeMutableBufferPointer(mutating: buffer).row(y, columns, of: bounds)))
        }
    }
}

extension UnsafeMutableBufferPointer {
    /// Part of a row of a plane. Every loop over a plane's memory gets its pointer here, where the bounds are checked.
    @inlinable @inline(__always) func row(_ y: Int, _ columns: Range<Int>, of bounds: PixelBox) -> Self {
        precondition(y >= bounds.top && y < bounds.bottom)
        precondition(columns.lowerBound >= bounds.left && columns.upperBound <= bounds.right)
        let start = (y - bounds.top) * bounds.width + columns.lowerBound - bounds.left
        return Self(rebasing: self[start..<start + columns.count])
    }
}
