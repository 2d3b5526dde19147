import IconGalleryRaster
import IconGalleryTestSupport
import Testing

struct BadInputTests {
    private static func doubling(_ leaf: String, times: Int) -> String {
        let groups = (0..<times).map { ##"<g id="n\##($0 + 1)"><use href="#n\##($0)"/><use href="#n\##($0)"/></g>"## }
        return ##"<defs><g id="n0">\##(leaf)</g>\##(groups.joined())</defs><use href="#n\##(times)"/>"##
    }

    private static func nested(_ tag: String, _ inner: String, depth: Int) -> String {
        String(repeating: tag, count: depth) + inner + String(repeating: "</g>", count: depth)
    }

    @Test(arguments: [
        ("<text><tspan>A</tspan></text>", "text"), ("<foreignObject><p/></foreignObject>", "embedded HTML"),
        (#"<image href="data:image/png;base64,/9j/4AAQ"/>"#, "a JPEG image"),
        (#"<image href="data:image/png;base64,iVBORw0KGgo="/>"#, "a PNG image that is damaged or too large"),
        (#"<image href="photo.png"/>"#, "an image in another file"),
        (#"<use href="b.svg#a"/>"#, "a link to another file"),
        (#"<marker id="m"/><path d="M0 0h9" marker-end="url(#m)"/>"#, "markers"),
        (#"<filter id="f"><feTurbulence/></filter>"# + square(#"filter="url(#f)""#), #"the filter "feTurbulence""#),
        (square(#"fill="oklch(1 0 0)""#), #"the colour "oklch(1 0 0)""#),
        (square(#"clip-path="circle(5px)""#), #"the clip-path "circle(5px)""#),
        ("<style>g:first-child { fill: red }</style>", #"a style rule for "g:first-child""#),
        ("<g><animate/></g>", "an animation"), (#"<path d="M0 0L"/>"#, "a path with a mistake in it"),
    ])
    func whatCannotBeDrawnIsNamed(body: String, phrase: String) throws {
        let picture = try Picture(cover(#"fill="red""#) + body)
        #expect(picture.undrawn == [phrase])
        #expect(picture[5, 5] == red)
    }

    @Test(arguments: [
        ##"<g id="a"><use href="#a"/></g>"##,
        #"<mask id="a">\#(square(#"mask="url(#a)""#))</mask>\#(square(#"mask="url(#a)""#))"#,
        #"<clipPath id="a" clip-path="url(#a)"/>\#(square(#"clip-path="url(#a)""#))"#,
        ##"<pattern id="a" href="#b"/><pattern id="b" href="#a"/>"## + square(#"fill="url(#a)""#),
    ])
    func aLoopIsRefused(body: String) {
        #expect(refusal { try Picture(body) }.contains("refers to itself"))
    }

    @Test func eachLimitIsNamed() {
        let blur = #"<filter id="f"><feGaussianBlur stdDeviation="1e9"/></filter>"# + square(#"filter="url(#f)""#)
        let steps = String(repeating: "h1", count: 100_000)
        let cases: [(body: String, words: String)] = [
            (Self.nested("<g>", "", depth: 100_000), "128 levels"), (Self.doubling("", times: 60), "200,000 elements"),
            (Self.doubling(#"<path d="M0 0\#(steps)"/>"#, times: 4), "million path segments"),
            (Self.doubling(#"<g a="\#(steps)"/>"#, times: 10), "64 MB"), (blur, "100 times its own size"),
            (#"<path d="M0 0h99" stroke="red" stroke-dasharray="1e-9"/>"#, "too many points or dashes"),
            ("<g \((0...1000).map { "a\($0)=''" }.joined(separator: " "))/>", "1,000 attributes"),
            (String(repeating: " ", count: 10_000_000), "10 MB"),
        ]
        for (body, words) in cases { #expect(refusal { try Picture(body) }.contains(words), "\(words)") }
    }

    @Test func theLongestFileIsDrawn() throws {
        let padding = String(repeating: "<g a='\(String(repeating: "x", count: 990))'/> ", count: 9999)
        #expect(try Picture(padding + square()).area == 400)
    }

    @Test func theDeepestNestingIsDrawn() throws {
        #expect(try Picture(Self.nested(#"<g style="isolation: isolate">"# + square(), "", depth: 126)).area == 400)
    }

    @Test func aMistakeInTheXMLIsPlaced() {
        let file = "<!-- a\nb -->\n<svg><image href='data:;base64,A\nA'/>\n<g><rect></g>\n</svg>"
        #expect(refusal { try Picture(file: file) }.contains("mistake on line 5"))
    }

    @Test func entitiesAreWrittenOutButNeverLoaded() throws {
        let sandbox = try Sandbox(["outside.xml": cover()])
        let picture = try Picture(
            file: """
                \u{FEFF}<?xml version="1.0"?>\r
                <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
                <!ENTITY ink "red"> <!ENTITY st0 'fill:&ink;'> <!ENTITY outside SYSTEM "\(sandbox.root.string)/outside.xml">
                ]><svg viewBox="0 0 100 100">\(square(#"style="&st0;""#))&outside;</svg>
                """)
        #expect([picture[50, 50], picture[5, 5]] == [red, clear])
        #expect(picture.undrawn == ["a link to another file"])
    }

    @Test func entitiesCannotGrowWithoutBound() {
        let entities = (0..<40).map { "<!ENTITY a\($0 + 1) '&a\($0);&a\($0);'>" }.joined()
        let file = "<!DOCTYPE svg [<!ENTITY a0 '\(String(repeating: "x", count: 9999))'>\(entities)]><svg>&a40;</svg>"
        #expect(refusal { try Picture(file: file) }.contains("64 MB"))
    }

    @Test func anyNumbersGiveColorsOrAClearError() {
        let template = """
            <radialGradient id="g" r="@" fx="@"><stop offset="@"/><stop offset="@" stop-color="red"/></radialGradient>
            <pattern id="p" width="@" height="@"><circle r="@" fill="url(#g)"/></pattern>
            <filter id="f" x="@" width="@"><feOffset dx="@"/><feMorphology radius="@"/><feGaussianBlur stdDeviation="@"/>
            </filter><rect width="@" height="@" rx="@" fill="url(#p)" filter="url(#f)" transform="rotate(@) scale(@)"/>
            <path d="M@ @A@ @ @ 1 0 @ @C@ @ @ @ @ @" fill="url(#g)" stroke="red" stroke-width="@"/>
            """
        var random = SeededRandom(seed: 3)
        let numbers = ["0", "-1", "1e-300", "1e38", "-1e308", "1e308", ".5", "1", "1", "2", "7", "7", "30", "30", "90"]
        for _ in 0..<60 {
            let body = template.map { $0 == "@" ? random.pick(numbers) : String($0) }.joined()
            let message = refusal {
                let picture = try Picture(body)
                #expect((0...10_001).contains(picture.area), "\(body)")
                return picture
            }
            #expect(message.isEmpty || message.hasSuffix("export it as PNG."), "\(body)")
        }
    }
}
