import Testing

struct EffectTests {
    private func filtered(_ steps: String, attributes: String = "", space: String = "sRGB") throws -> Picture {
        let region = #"x="-2" y="-2" width="5" height="5" color-interpolation-filters="\#(space)""#
        return try Picture(
            #"<filter id="f" \#(region)>\#(steps)</filter>"# + square(#"fill="red" filter="url(#f)" \#(attributes)"#))
    }

    @Test func aGroupFadesAsOne() throws {
        let shapes = cover(#"fill="red""#) + square(#"fill="blue""#)
        #expect(try Picture(#"<g opacity=".4">\#(shapes)</g>"#)[50, 50] == [0, 0, 255, 102])
        #expect(try Picture(#"<g fill-opacity=".5">\#(shapes)</g>"#)[50, 50] == [85, 0, 170, 191])
    }

    @Test func blendingStopsAtAnIsolatedGroup() throws {
        let under = cover(##"fill="#f80""##)
        let over = square(##"fill="#88f" style="mix-blend-mode: multiply""##)
        #expect(try Picture(under + "<g>\(over)</g>")[50, 50] == [136, 73, 0, 255])
        #expect(try Picture(under + #"<g style="isolation: isolate">\#(over)</g>"#)[50, 50] == [136, 136, 255, 255])
    }

    @Test(
        arguments: [
            (#"<clipPath id="c">\#(square(#"fill="none" opacity="0""#))</clipPath>"#, 400),
            (#"<clipPath id="c">\#(square())<rect width="10" height="10"/></clipPath>"#, 500),
            (#"<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5" height=".1"/></clipPath>"#, 500),
            (#"<clipPath id="c"><path clip-rule="evenodd" d="M0 0h30v30H0zM10 10h10v10H10z"/></clipPath>"#, 800),
            (
                #"<clipPath id="d">\#(square())</clipPath><clipPath id="c" clip-path="url(#d)"><path d="M0 0h45v99H0"/></clipPath>"#,
                100
            ),
            (#"<clipPath id="c"/>"#, 0), ("", 10_000),
        ] as [(String, Double)])
    func aClipKeepsItsShapes(clip: String, area: Double) throws {
        #expect(try Picture(clip + cover(#"clip-path="url(#c)""#)).area == area)
    }

    @Test(arguments: [("", 182), (#"style="mask-type: alpha""#, 255), (#"width=".5""#, 0)])
    func aMaskGoesByLuminanceOrAlpha(attributes: String, alpha: Int) throws {
        let mask = #"<mask id="m" \#(attributes)>\#(square(#"fill="lime""#))</mask>"#
        let picture = try Picture(mask + cover(#"mask="url(#m)""#))
        #expect([picture[50, 50][3], picture[5, 5][3]] == [alpha, 0])
    }

    @Test func aBlurIsGaussianAlongTheShapesOwnAxes() throws {
        let blur = #"<feGaussianBlur stdDeviation="2.5 0"/>"#
        let upright = try filtered(blur)
        let turned = try filtered(blur, attributes: #"transform="rotate(90 50 50)""#)
        // One deviation outside an edge, 15.9% is left.
        #expect(abs(upright[62, 50][3] - 40) <= 1 && abs(turned[50, 62][3] - 40) <= 1)
        #expect([upright[50, 62], turned[62, 50]] == [clear, clear])
    }

    @Test func aFilterSeesWhatLiesOutsideThePicture() throws {
        let picture = try filtered(#"<feOffset dx="-30"/>"#, attributes: #"transform="translate(70)""#)
        #expect(picture.edges == [80, 40, 100, 60])
    }

    @Test func aFilterWorksOnLightUnlessToldOtherwise() throws {
        let halving = #"<feColorMatrix values=".4 0 0 0 0  0 1 0 0 0  0 0 1 0 0  0 0 0 1 0"/>"#
        #expect(try filtered(halving)[50, 50] == [102, 0, 0, 255])
        #expect(try filtered(halving, space: "linearRGB")[50, 50] == [170, 0, 0, 255])
    }

    @Test(arguments: [
        (#"<feMorphology operator="dilate" radius="7 2"/>"#, [33, 38, 67, 62]),
        (#"<feMorphology radius="6"/>"#, [46, 46, 54, 54]),
        (#"<feFlood x="10" y="20" width="5" height="6"/>"#, [10, 20, 15, 26]),
        (#"<feOffset dy="5"/><feComposite in2="SourceAlpha" operator="out"/>"#, [40, 60, 60, 65]),
        (
            #"<feOffset dy="5"/><feComposite in2="SourceAlpha" operator="arithmetic" k2="-1" k3="1"/>"#,
            [40, 40, 60, 45]
        ),
        ("", [0, 0, 0, 0]),
    ])
    func aStepShapesItsResult(steps: String, edges: [Int]) throws {
        #expect(try filtered(steps).edges == edges)
    }

    @Test(arguments: [
        (#"<feColorMatrix type="saturate" values="0"/>"#, [54, 54, 54, 255]),
        (#"<feColorMatrix type="hueRotate" values="180"/>"#, [0, 109, 109, 255]),
        (#"<feComponentTransfer><feFuncG type="table" tableValues=".2 1"/></feComponentTransfer>"#, [255, 51, 0, 255]),
        (#"<feFlood flood-color="blue"/><feBlend in2="SourceGraphic" mode="screen"/>"#, [255, 0, 255, 255]),
    ])
    func aStepRecolors(steps: String, color: [Int]) throws {
        #expect(try filtered(steps)[50, 50] == color)
    }

    @Test func everyWayToWriteAShadowAgrees() throws {
        let chain = """
            <feOffset in="SourceAlpha" dx="20" dy="4"/><feGaussianBlur stdDeviation="2"/>
            <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 1  0 0 0 .4 0" result="shadow"/>
            <feMerge><feMergeNode in="shadow"/><feMergeNode in="SourceGraphic"/></feMerge>
            """
        let pictures: [Picture] = [
            try filtered(chain), try filtered(#"<feDropShadow dx="20" dy="4" flood-color="blue" flood-opacity=".4"/>"#),
            try Picture(square(#"fill="red" style="filter: drop-shadow(20px 4px 2px rgb(0 0 255 / .4))""#)),
        ]
        for picture in pictures {
            #expect([picture[50, 50], picture[70, 54]] == [red, [0, 0, 255, 102]])
            #expect(abs(picture[80, 54][3] - 41) <= 1)
        }
    }
}
