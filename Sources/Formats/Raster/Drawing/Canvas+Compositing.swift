// None of these changes the bounds of the canvas: what falls outside them is cut off.
extension Canvas {
    package var alpha: Mask {
        Mask(
            bounds,
            writingRows: { y, row in
                withRow(y, bounds.columns) { colors in
                    for index in 0..<row.count { row[index] = colors[index].w }
                }
            })
    }

    package init(_ bounds: PixelBox, painted paint: Paint) {
        self.init(bounds, writingRows: { y, row in paint.shade(row, x: bounds.left, y: y) })
    }

    package mutating func fill(with paint: Paint) {
        let bounds = bounds
        Self.withScratch(width: bounds.width) { colors in
            updateRows(in: bounds) { y, row in
                paint.shade(colors, x: bounds.left, y: y)
                Blend.normal.mix(UnsafeBufferPointer(colors), opacity: 1, onto: row)
            }
        }
    }

    package mutating func fill(_ mask: Mask, with paint: Paint, opacity: Float = 1, blend: Blend = .normal) {
        let shared = bounds.intersection(mask.bounds)
        Self.withScratch(width: shared.width) { colors in
            updateRows(in: shared) { y, row in
                paint.shade(colors, x: shared.left, y: y)
                mask.withRow(y, shared.columns) { amounts in
                    for index in 0..<colors.count { colors[index] *= amounts[index] }
                }
                blend.mix(UnsafeBufferPointer(colors), opacity: opacity, onto: row)
            }
        }
    }

    /// Touches only the pixels that are covered, and returns how many they are.
    @discardableResult package mutating func fill(_ coverage: Coverage, with paint: Paint, opacity: Float = 1) -> Int {
        let bounds = bounds
        var count = 0
        Self.withScratch(width: bounds.width) { scratch in
            values.withUnsafeMutableBufferPointer { values in
                let values = values
                coverage.forEachSpan { y, span, amount in
                    guard bounds.rows.contains(y) else { return }
                    let columns = span.clamped(to: bounds.columns)
                    let row = values.row(y, columns, of: bounds)
                    count += row.count
                    if case .color(let color) = paint, color.w * amount * opacity == 1 {
                        return row.update(repeating: color)
                    }
                    let colors = UnsafeMutableBufferPointer(rebasing: scratch[..<row.count])
                    paint.shade(colors, x: columns.lowerBound, y: y)
                    Blend.normal.mix(UnsafeBufferPointer(colors), opacity: amount * opacity, onto: row)
                }
            }
        }
        return count
    }

    package mutating func draw(_ other: Canvas, opacity: Float = 1, blend: Blend = .normal) {
        let shared = bounds.intersection(other.bounds)
        updateRows(in: shared) { y, row in
            other.withRow(y, shared.columns) { blend.mix($0, opacity: opacity, onto: row) }
        }
    }

    package mutating func clip(to mask: Mask) {
        let bounds = bounds
        let shared = bounds.intersection(mask.bounds)
        updateRows(in: bounds) { y, row in
            guard shared.rows.contains(y) else { return row.update(repeating: .zero) }
            let start = shared.left - bounds.left
            row[..<start].update(repeating: .zero)
            row[(start + shared.width)...].update(repeating: .zero)
            mask.withRow(y, shared.columns) { amounts in
                for index in 0..<amounts.count { row[start &+ index] *= amounts[index] }
            }
        }
    }

    /// Leaves the pixels that are wholly covered untouched.
    package mutating func clip(to coverage: Coverage) {
        let bounds = bounds
        values.withUnsafeMutableBufferPointer { values in
            let values = values
            var done = 0
            coverage.forEachSpan { y, span, amount in
                guard bounds.rows.contains(y) else { return }
                let columns = span.clamped(to: bounds.columns)
                let row = values.row(y, columns, of: bounds)
                let start = (y - bounds.top) * bounds.width + columns.lowerBound - bounds.left
                values[done..<start].update(repeating: .zero)
                done = start + row.count
                for index in 0..<(amount < 1 ? row.count : 0) { row[index] *= amount }
            }
            values[done...].update(repeating: .zero)
        }
    }

    package var visibleBounds: PixelBox { box { $0.w > 1 / 512 } }

    private static func withScratch(width: Int, _ body: (UnsafeMutableBufferPointer<RGBA>) -> Void) {
        var colors = [RGBA](repeating: .zero, count: width)
        colors.withUnsafeMutableBufferPointer { body($0) }
    }
}

extension Plane {
    @inline(__always) fileprivate func box(around shows: (Value) -> Bool) -> PixelBox {
        var result = PixelBox.empty
        for y in bounds.rows {
            withRow(y, bounds.columns) { row in
                guard let first = row.firstIndex(where: shows), let last = row.lastIndex(where: shows) else { return }
                let line = PixelBox(left: bounds.left + first, top: y, right: bounds.left + last + 1, bottom: y + 1)
                result = result.union(line)
            }
        }
        return result
    }
}
