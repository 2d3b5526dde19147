import Foundation
import IconGallerySVG
import IconGalleryTestSupport
import Testing

struct PaintTests {
    private let stops: String = #"<stop stop-color="red"/><stop offset="100%" style="stop-color: blue"/>"#

    @Test(arguments: [
        ("#F80", [255, 136, 0, 255]), ("#10203080", [16, 32, 48, 128]), ("RebeccaPurple", [102, 51, 153, 255]),
        ("rgb(1, 2, 3)", [1, 2, 3, 255]), ("rgb(100% 20% 0% / 40%)", [255, 51, 0, 102]),
        ("hsla(210, 100%, 40%, 0.2)", [0, 102, 204, 51]), ("color(display-p3 0.8 0.4 0.2)", [219, 94, 31, 255]),
        ("currentColor", [0, 128, 128, 255]), ("url(#missing) red", red), ("url(#missing)", clear),
        ("var(--unset, blue)", blue), ("transparent", clear),
    ])
    func aColorIsRead(text: String, color: [Int]) throws {
        #expect(try Picture(cover(#"fill="\#(text)""#), root: #"color="teal""#)[5, 5] == color)
    }

    @Test func onlyPlainColorsAreTakenAsDisplayP3() throws {
        let options = SVGDrawing.Options(readsColorsAsDisplayP3: true)
        let picture = try Picture(cover(##"fill="#c63""##) + square(#"fill="color(srgb .8 .4 .2)""#), options: options)
        #expect(picture[5, 5] == [219, 94, 31, 255])
        #expect(picture[50, 50] == [204, 102, 51, 255])
    }

    @Test func theRootsFillRuleCanBeIgnored() throws {
        let ring = #"<path d="M0 0h30v30H0zM10 10h10v10H10z"/>"#
        let root = #"style="fill-rule: evenodd""#
        #expect(try Picture(ring, root: root).area == 800)
        #expect(try Picture(ring, root: root, options: SVGDrawing.Options(ignoresRootFillRule: true)).area == 900)
    }

    @Test(arguments: [
        "rect { fill: red }", ".b, .a { fill: red } rect { fill: blue }", "#r { fill: red } rect.a.c { fill: blue }",
        "rect { fill: red !important } #r { fill: blue }", "svg g > .a { fill: red } svg > .a { fill: blue }",
        "/* } */ .a { fill: blue } .c { FILL : red; }", ":root { --ink: red } * { fill: var(--ink) }",
        "@media screen { .a { fill: red } } @media (prefers-color-scheme: dark) { .a { fill: blue } }",
        "<![CDATA[ @font-face { src: url(data:a;base64,AA==) } .a { fill: red } .a:tintColor { fill: blue } ]]>",
    ])
    func theCascadeChoosesRed(sheet: String) throws {
        let picture = try Picture("<g>\(cover(#"id="r" class="a c" fill="lime""#))</g><style>\(sheet)</style>")
        #expect(picture[5, 5] == red)
        #expect(picture.undrawn.isEmpty)
    }

    /// Each is sampled a quarter of the way from red to blue.
    @Test(arguments: [
        (#"linearGradient x1=".025" x2="1.025""#, 45, 50),
        (#"linearGradient gradientUnits="userSpaceOnUse" x1="40.5" x2="80.5""#, 50, 50),
        (#"linearGradient x1=".025" x2="1.025" gradientTransform="rotate(90)""#, 58, 45),
        (#"linearGradient x1=".025" x2=".225" spreadMethod="repeat""#, 45, 50),
        (#"linearGradient x1=".025" x2=".225" spreadMethod="reflect""#, 47, 50),
        (#"radialGradient cx=".525" cy=".525" r=".8""#, 50, 54),
        (#"radialGradient gradientUnits="userSpaceOnUse" cx="50.5" cy="50.5" r="10" fx="44.5""#, 48, 50),
    ])
    func aGradientIsPlaced(tag: String, x: Int, y: Int) throws {
        let gradients = ##"<linearGradient id="base">\##(stops)</linearGradient><\##(tag) id="g" href="#base"/>"##
        #expect(try Picture(gradients + square(#"fill="url('#g')""#))[x, y] == [191, 0, 64, 255])
    }

    @Test func aPatternRepeats() throws {
        let tile = #"<pattern id="p" x="2" width="10" height="10" patternUnits="userSpaceOnUse">"#
        let picture = try Picture(
            tile + #"<rect width="5" height="5" fill="red"/></pattern>"# + cover(#"fill="url(#p)""#))
        #expect(abs(picture.area - 2500) < 1)
        #expect([picture[72, 31], picture[77, 31], picture[72, 36]] == [red, clear, clear])
    }

    private func address(lineBreak: String = "") -> String {
        let png = PNGFixture.patterned(side: 8, height: 4) { x, _ in PNGFixture.pixel(x < 4 ? 0xFF0000 : 0x0000FF) }
        let text = png.base64EncodedString()
        return "data:image/png;base64," + text.prefix(40) + lineBreak + text.dropFirst(40)
    }

    @Test(arguments: ["", "\r\n", "&#10;", "%0A"]) func anEmbeddedPNGIsFitted(lineBreak: String) throws {
        let picture = try Picture(#"<image x="10" width="40" height="40" href="\#(address(lineBreak: lineBreak))"/>"#)
        #expect(picture.edges == [10, 10, 50, 30])
        #expect([picture[15, 20], picture[45, 20]] == [red, blue])
    }

    @Test func anImageMayBeLongerThanTheXMLParserAllows() throws {
        let padded = address(lineBreak: String(repeating: " ", count: 11 << 20))
        #expect(try Picture(#"<image href="\#(padded)"/>"#).area == 32)
    }

    @Test func anImageFillsAShapeAsFigmaWritesIt() throws {
        let pattern = """
            <pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">
            <use href="#i" transform="scale(0.125 0.25)"/></pattern>
            <defs><image id="i" width="8" height="4" href="\(address())"/></defs>
            """
        let picture = try Picture(square(#"fill="url(#p)""#) + pattern)
        #expect([picture[40, 40], picture[59, 59], picture[60, 59]] == [red, blue, clear])
    }

    @Test func aStrokeCanLieUnderTheFill() throws {
        let paints = #"fill="red" stroke="blue" stroke-width="10""#
        #expect(try Picture(square(paints))[42, 50] == blue)
        #expect(try Picture(square(paints + #" paint-order="stroke""#))[42, 50] == red)
    }
}
