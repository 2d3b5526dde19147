import Foundation
import IconGalleryIconModel
import IconGalleryRaster

/// Pictures side by side: a contact sheet, or the preview of a link.
package struct Montage: Sendable {
    /// Of a cell, the share that its picture takes.
    private static let filling: Double = 0.82
    private static let linkSize = Dimensions(width: 1200, height: 630)
    private static let longestSheetSide: Int = 4096
    private static let largestSheetPicture: Int = 256

    /// The longer side that pictures have room for.
    package let pictureSide: Int
    private let size: Dimensions
    private let columns: Int
    private let cell: Int
    private let background: [RGBA]

    /// A sheet, on a grey against which every look shows.
    /// - Parameter run: How many pictures belong together, and stay in one row.
    package init(sheetOf count: Int, run: Int, side: Int) {
        let runs: Double = (Double(count).squareRoot() / Double(max(run, 1))).rounded(.up)
        columns = max(1, Int(runs) * run)
        let rows = max(1, (count + columns - 1) / columns)
        let wanted = Int((Double(min(side, Self.largestSheetPicture)) / Self.filling).rounded(.up))
        cell = max(2, min(wanted, Self.longestSheetSide / (max(columns, rows) + 1)))
        pictureSide = max(1, Int(Double(cell) * Self.filling))
        let margin = cell - pictureSide
        size = Dimensions(width: columns * cell + margin, height: rows * cell + margin)
        background = [RGBA(0.85, 0.85, 0.86, 1)]
    }

    /// The 1200 × 630 that link previews have, on a pale shade of `color`.
    init(linkTo count: Int, color: Tint?) {
        let rows = count <= 4 ? 1 : count <= 10 ? 2 : 3
        columns = max(1, (count + rows - 1) / rows)
        size = Self.linkSize
        cell = min(520, (size.width - 100) / columns, (size.height - 70) / rows)
        pictureSide = Int(Double(cell) * Self.filling)
        let shade = RGBA(SIMD3<Float>(color?.components ?? SIMD3(repeating: 0.5)), 1)
        background = [RGBA.one.mixed(with: shade, 0.12), RGBA(0.93, 0.93, 0.93, 1).mixed(with: shade, 0.3)]
    }

    /// Row by row, with a short last row in the middle.
    package func png(of pictures: [Bitmap]) -> Data {
        let rows = (pictures.count + columns - 1) / columns
        let sprites: [Sprite] = pictures.enumerated().map { index, picture in
            let row = index / columns
            let length = min(columns, pictures.count - row * columns)
            let left = (size.width - length * cell) / 2 + index % columns * cell
            let top = (size.height - rows * cell) / 2 + row * cell
            let fitted = picture.resized(to: picture.size.fitting(pictureSide))
            return Sprite(Canvas(fitted))
                .moved(x: left + (cell - fitted.size.width) / 2, y: top + (cell - fitted.size.height) / 2)
        }
        let stops: [Gradient.Stop] = background.enumerated().map { Gradient.Stop(offset: Double($0), straight: $1) }
        let paint = Paint.gradient(Gradient(.linear(from: .zero, to: Vector(0, Double(size.height))), stops: stops))
        let whole = Bitmap(size: size) { part in
            var band = Canvas(part, painted: paint)
            for sprite in sprites { band.draw(sprite) }
            return band
        }
        return whole.png()
    }
}
