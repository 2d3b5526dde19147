import Foundation
import IconGalleryTestSupport
import Testing

@testable import IconGalleryRaster

@Suite struct SVGLayerTests {
    private let root = "<svg xmlns='n' viewBox='0 0 1 1'>"

    private func layer(_ text: String, side: Int? = nil) throws -> String {
        let svg = try SVGImage(Data(text.utf8))
        return String(decoding: svg.asLayer(recoloring: { SIMD3($0.z, $0.y, $0.x) }, embeddedSide: side), as: UTF8.self)
    }

    @Test func recolorsPaintsAndNothingElse() throws {
        let before = "<a fill='#F00' href='#abc' style='stroke: rgb(1, 2, 3) ;fill:url(#def)' stop-color=\"#123456\"/>"
        let after = "<a fill='#0000ff' href='#abc' style='stroke: #030201 ;fill:url(#def)' stop-color=\"#563412\"/>"
        #expect(try layer(root + before + "</svg>") == root + after + "</svg>")
    }

    @Test func mendsTheRootElementOnly() throws {
        let text = try layer("<svg width='2' height='3' style='fill-rule:evenodd'><a style='fill-rule:evenodd'/></svg>")
        let added = #" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2.0 3.0""#
        #expect(text.hasSuffix("'fill-rule:nonzero'\(added)><a style='fill-rule:evenodd'/></svg>"))
    }

    @Test func shrinksAnEmbeddedPNGThatHasAStatedSize() throws {
        let png = PNGFixture.patterned(side: 32) { PNGFixture.pixel($0 * $1 * 9973) }.base64EncodedString()
        func width(_ attributes: String) throws -> Int {
            let text = try layer("\(root)<image \(attributes) href='data:image/png;base64,\(png)'/></svg>", side: 4)
            let code = text.components(separatedBy: "base64,")[1].prefix { $0 != "'" }
            return try PNG(Data(base64Encoded: String(code)) ?? Data()).size.width
        }
        #expect(try width("width='32'") == 4 && width("") == 32)
    }

    @Test(arguments: [
        ("<a fill='white' stroke='none'/><b style='fill: #FFF'/>", true), ("<a/>", false),
        ("<a fill='white' stroke='red'/>", false), ("<a fill='white'/><image/>", false),
    ])
    func knowsAWhiteGlyph(body: String, isWhite: Bool) throws {
        #expect(try SVGImage(Data("\(root)\(body)</svg>".utf8)).isAllWhite == isWhite)
    }

    @Test func editingKeepsEveryTagOfAnyText() throws {
        var random = SeededRandom(seed: 6)
        let pieces = [
            "fill", "=", ":", "'", " ", "#abc", "rgb(", "1,", ")", "<image", "width=", "data:image/png;base64,", "é",
        ]
        for _ in 0..<500 {
            let body = random.text(from: pieces)
            let text = try layer(root + body + "</svg>", side: 4)
            #expect(text.count { $0 == "<" } == body.count { $0 == "<" } + 2)
        }
    }
}
