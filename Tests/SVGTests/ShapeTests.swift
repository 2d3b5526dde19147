import Foundation
import IconGalleryRaster
import IconGallerySVG
import Testing

struct ShapeTests {
    static let areas: [(String, Double)] = [
        (#"<rect x="1.5" y="2.25" width="10" height="20%"/>"#, 200),
        (#"<rect width="40" height="40" rx="10"/>"#, 1514.16),
        (#"<rect width="0.5in" height="1em"/>"#, 768),
        (#"<circle cx="50" cy="50" r="30"/>"#, 2827.43),
        (#"<ellipse cx="50" cy="50" rx="40" ry="20"/>"#, 2513.27),
        (#"<polygon points="0,0 40,0 0,30"/>"#, 600),
        (#"<path d="M10 50a30 30 0 0160 0z"/>"#, 1413.72),
        (#"<path d="M0 0Q30 90 60 0z"/>"#, 1800),
        (#"<path d="M0 0h30v30H0zM10 10h10v10H10z"/>"#, 900),
        (#"<path d="M0 0h30v30H0zM10 10h10v10H10z" fill-rule="evenodd"/>"#, 800),
        (#"<line x1="10" x2="50" y1="9" y2="9" stroke="red" stroke-width="4"/>"#, 160),
        (#"<path d="M10 20h40" stroke="red" stroke-width="10" stroke-linecap="square"/>"#, 500),
        (#"<path d="M0 20h95" stroke="red" stroke-width="2" stroke-dasharray="10" stroke-dashoffset="5"/>"#, 90),
        (#"<path d="M0 20h80" stroke="red" stroke-width="2" pathLength="4" stroke-dasharray="1 9"/>"#, 40),
        (#"<path d="M0 2h8" stroke="red" transform="scale(10)" vector-effect="non-scaling-stroke"/>"#, 80),
        (#"<g fill="none" stroke="red" stroke-width="10" stroke-linejoin="bevel">\#(square())</g>"#, 750),
    ]

    @Test(arguments: areas) func aShapeCoversItsArea(body: String, area: Double) throws {
        let picture = try Picture(body)
        #expect(abs(picture.area - area) < area / 400)
        #expect(picture.undrawn.isEmpty)
    }

    @Test(arguments: [
        (#"transform="translate(10) scale(.5, 1)""#, [30, 40, 40, 60]),
        (#"transform="rotate(90 60 60)""#, [60, 40, 80, 60]),
        (#"transform="matrix(1 0 0 -1 5 70)""#, [45, 10, 65, 30]),
        (#"style="transform: translate(10px, -20%)""#, [50, 20, 70, 40]),
        (#"style="transform: scale(2); transform-origin: top right; transform-box: fill-box""#, [20, 40, 60, 80]),
    ])
    func aTransformPlacesAShape(attribute: String, edges: [Int]) throws {
        #expect(try Picture(square(attribute)).edges == edges)
    }

    @Test(arguments: [
        ("", [10, 0, 30, 20]), ("xMinYMin", [0, 0, 20, 20]), ("xMaxYMax meet", [20, 0, 40, 20]),
        ("none", [0, 0, 40, 20]), ("xMidYMid slice", [0, 0, 40, 20]),
    ])
    func aSymbolIsFittedAndCropped(aspect: String, edges: [Int]) throws {
        let symbol = #"<symbol id="s" viewBox="40 40 20 20" preserveAspectRatio="\#(aspect)">\#(square())</symbol>"#
        #expect(try Picture(symbol + ##"<use href="#s" width="40" height="20"/>"##).edges == edges)
    }

    @Test func aCopyInheritsFromWhereItIsUsed() throws {
        let original = #"<defs fill="blue">\#(square(#"id="a" fill="inherit""#))</defs>"#
        let picture = try Picture(original + ##"<use xlink:href="#a" x="-40" y="10" fill="red"/>"##)
        #expect(picture.edges == [0, 50, 20, 70])
        #expect(picture[5, 55] == red)
    }

    @Test func whatIsHiddenIsNeitherDrawnNorAnnounced() throws {
        let hidden = #"<g display="none"><text>A</text>\#(cover())</g><defs><text>B</text></defs>"#
        let invisible = #"<g visibility="hidden">\#(cover())\#(square(#"visibility="visible""#))</g>"#
        let picture = try Picture(hidden + invisible + "<text> </text>")
        #expect(picture.area == 400)
        #expect(picture.undrawn.isEmpty)
    }

    @Test func aSwitchDrawsItsFirstChoice() throws {
        let choices = #"<foreignObject requiredExtensions="x"><p/></foreignObject>"# + square() + cover()
        let picture = try Picture("<switch>\(choices)</switch>")
        #expect(picture.area == 400)
        #expect(picture.undrawn.isEmpty)
    }

    @Test func theCanvasStaysWithinTheImageAndTheLimit() throws {
        let file = #"<svg width="20" height="10" viewBox="0 0 2 1"><rect x="-9" y="-9" width="99" height="99"/></svg>"#
        let drawing = try SVGDrawing(SVGImage(Data(file.utf8)))
        #expect(drawing.size == Vector(20, 10))
        let canvas = try drawing.drawn(Transform.scale(2).then(.translation(5, 5)), within: PixelBox(side: 30))
        #expect(canvas.bounds == PixelBox(left: 5, top: 5, right: 30, bottom: 25))
    }
}
