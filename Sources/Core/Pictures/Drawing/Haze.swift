import IconGalleryRaster

/// Something blurred, which is kept on the coarse grid and enlarged as it is read. Its rows are widened beforehand, so
/// that a pixel is a mix of just two values.
struct Haze {
    /// In the picture's pixels.
    let bounds: PixelBox
    private let rows: Canvas
    private let factor: Double

    /// - Parameter factor: How many pixels a side make one of `coarse`.
    init(_ coarse: Canvas, factor: Int) {
        let box = coarse.bounds
        self.factor = Double(factor)
        bounds = PixelBox(
            left: box.left * factor, top: box.top * factor, right: box.right * factor, bottom: box.bottom * factor)
        let left = bounds.left
        let columns = bounds.columns.map { Neighbours(of: $0, factor: Double(factor), among: box.columns) }
        rows = Canvas(PixelBox(left: left, top: box.top, right: bounds.right, bottom: box.bottom)) { x, y in
            let column = columns[x &- left]
            return coarse[column.first, y].mixed(with: coarse[column.second, y], column.share)
        }
    }

    /// Changes each pixel of `part` by the haze there.
    @inline(__always) func apply(
        to canvas: inout Canvas, in part: PixelBox, _ change: (_ x: Int, _ y: Int, _ haze: RGBA, inout RGBA) -> Void
    ) {
        let part = part.intersection(bounds).intersection(canvas.bounds)
        let rows = rows
        for y in part.rows {
            let row = Neighbours(of: y, factor: factor, among: rows.bounds.rows)
            canvas.update(in: part.row(y)) { x, y, color in
                change(x, y, rows[x, row.first].mixed(with: rows[x, row.second], row.share), &color)
            }
        }
    }
}

/// The two coarse pixels that a fine one lies between.
private struct Neighbours {
    let first: Int
    let second: Int
    let share: Float

    init(of pixel: Int, factor: Double, among range: Range<Int>) {
        let last = max(range.lowerBound, range.upperBound - 1)
        let place = ((Double(pixel) + 0.5) / factor - 0.5).limited(to: Double(range.lowerBound)...Double(last))
        first = Int(place.rounded(.down))
        second = min(first + 1, last)
        share = Float(place - Double(first))
    }
}

extension PixelBox {
    func row(_ y: Int) -> PixelBox { PixelBox(left: left, top: y, right: right, bottom: y + 1) }
}
