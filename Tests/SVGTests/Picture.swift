import Foundation
import IconGalleryRaster
import IconGallerySVG

/// An SVG of 100 by 100 units, drawn at one pixel to the unit.
struct Picture {
    let canvas: Canvas
    let undrawn: [String]

    init(_ body: String, root: String = "", options: SVGDrawing.Options = SVGDrawing.Options()) throws {
        try self.init(
            file: #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" \#(root)>\#(body)</svg>"#,
            options: options)
    }

    init(file: String, options: SVGDrawing.Options = SVGDrawing.Options()) throws {
        let drawing = try SVGDrawing(SVGImage(Data(file.utf8)), options: options)
        canvas = try drawing.drawn(.identity, within: PixelBox(side: 100))
        undrawn = drawing.undrawn
    }

    /// Straight red, green, blue and alpha, out of 255.
    subscript(x: Int, y: Int) -> [Int] {
        let color: RGBA = (canvas[x, y].straight * 255).rounded(.toNearestOrEven)
        return color.indices.map { Int(color[$0]) }
    }

    /// The pixels that it would cover if it were solid.
    var area: Double {
        var sum: Double = 0
        canvas.forEachValue { _, _, color in sum += Double(color.w) }
        return sum
    }

    /// The left, top, right and bottom of what shows.
    var edges: [Int] {
        let box = canvas.visibleBounds
        return [box.left, box.top, box.right, box.bottom]
    }
}

let clear: [Int] = [0, 0, 0, 0]
let black: [Int] = [0, 0, 0, 255]
let red: [Int] = [255, 0, 0, 255]
let blue: [Int] = [0, 0, 255, 255]

/// A rectangle that fills the picture.
func cover(_ attributes: String = "") -> String { #"<rect width="100" height="100" \#(attributes)/>"# }

/// A rectangle from 40 to 60 each way.
func square(_ attributes: String = "") -> String { #"<rect x="40" y="40" width="20" height="20" \#(attributes)/>"# }

/// The message that an SVG is refused with; empty if it is drawn.
func refusal(_ draw: () throws -> Picture) -> String {
    do {
        _ = try draw()
        return ""
    } catch {
        return (error as? ImageError)?.message ?? "\(error)"
    }
}
