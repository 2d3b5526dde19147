import IconGalleryRaster
import IconGalleryTestSupport
import Testing

private func isNear(_ color: RGBA, _ other: RGBA) -> Bool {
    let difference: RGBA = color - other
    return (difference * difference).sum() < 1e-5
}

struct DrawingTests {
    private let red: RGBA = RGBA(1, 0, 0, 1)

    static let blends: [(Blend, RGBA)] = [
        (.normal, RGBA(0.2, 0.6, 0.8, 1)), (.multiply, RGBA(0.16, 0.24, 0.16, 1)), (.screen, RGBA(0.84, 0.76, 0.84, 1)),
        (.overlay, RGBA(0.68, 0.48, 0.32, 1)), (.hardLight, RGBA(0.32, 0.52, 0.68, 1)),
        (.darken, RGBA(0.2, 0.4, 0.2, 1)), (.lighten, RGBA(0.8, 0.6, 0.8, 1)), (.difference, RGBA(0.6, 0.2, 0.6, 1)),
        (.exclusion, RGBA(0.68, 0.52, 0.68, 1)), (.colorDodge, RGBA(1, 1, 1, 1)), (.colorBurn, RGBA(0, 0, 0, 1)),
        (.softLight, RGBA(0.704, 0.4465, 0.3488, 1)), (.color, RGBA(0.196, 0.596, 0.796, 1)),
        (.luminosity, RGBA(0.804, 0.404, 0.204, 1)), (.plusLighter, RGBA(1, 1, 1, 1)), (.plusDarker, RGBA(0, 0, 0, 1)),
    ]

    @Test(arguments: blends) func aBlendFollowsItsFormula(blend: Blend, expected: RGBA) {
        let source = RGBA(0.2, 0.6, 0.8, 1)
        #expect(isNear(blend.mix(source, onto: RGBA(0.8, 0.4, 0.2, 1)), expected))
        #expect(isNear(blend.mix(source * 0.5, onto: .zero), source * 0.5))
    }

    @Test func aGradientMixesStraightColorsAndKeepsHardStops() {
        let stops: [Gradient.Stop] = [(0, red), (0.5, RGBA(0, 0, 1, 0)), (0.5, RGBA.one)].map(Gradient.Stop.init)
        var canvas = Canvas(PixelBox(side: 12))
        canvas.fill(with: .gradient(Gradient(.linear(from: Vector(1.5, 0), to: Vector(9.5, 0)), stops: stops)))
        #expect(
            isNear(canvas[0, 0], red) && isNear(canvas[3, 0], RGBA(0.25, 0, 0.25, 0.5)) && isNear(canvas[6, 0], .one))
    }

    @Test(arguments: [0.8, 3, 20]) func aBlurKeepsTheSumAndHasItsDeviation(sigma: Double) {
        let blurred = Mask(PixelBox(side: 1), repeating: 1).blurred(
            sigma: sigma, within: PixelBox(side: 1).expanded(by: 99))
        var variance: Double = 0
        blurred.forEachValue { x, _, value in variance += Double(x * x) * Double(value) }
        #expect(abs(blurred.sum - 1) < 0.01)
        #expect(abs(variance.squareRoot() / sigma - 1) < 0.04)
    }

    @Test(arguments: [Transform.scale(0.3, 2.5), .translation(0.5, -0.25), .rotation(degrees: 30), .scale(-1, 1)])
    func resamplingKeepsColorAndScalesTheArea(transform: Transform) {
        let limit = PixelBox(side: 1).expanded(by: 60)
        let result = Canvas(PixelBox(side: 20), repeating: red).resampled(transform, within: limit)
        let middle = transform.apply(to: Vector(10, 10))
        #expect(abs(result.alpha.sum - 400 * transform.stretch.x * transform.stretch.y) < 0.1)
        #expect(isNear(result[Int(middle.x), Int(middle.y)], red))
    }

    @Test func clippingByCoverageIsClippingByItsMask() throws {
        let outline = Outline(Box(x: -3.5, y: 2.2, width: 20, height: 30), radii: Vector(9, 9))
        let coverage = try #require(Coverage(outline, within: PixelBox(side: 40).expanded(by: 9)))
        var first = Canvas(PixelBox(side: 25), repeating: red)
        var second = first
        first.clip(to: coverage)
        second.clip(to: Mask(coverage))
        #expect(Mask(first.bounds) { x, y in first[x, y] == second[x, y] ? 0 : 1 }.sum == 0)
        #expect(first[5, 15] == red && first[20, 15] == .zero)
    }

    @Test(arguments: [true, false]) func spreadingTakesTheExtremeOfEachWindow(grows: Bool) {
        var random = SeededRandom(seed: 4)
        let canvas = Canvas(PixelBox(side: 16)) { _, _ in RGBA(repeating: Float(random.int(1...999))) }
        let limit = canvas.bounds.expanded(by: 1)
        for radius in 0...9 {
            let result = canvas.spread(by: Vector(Double(radius), 1), grows: grows, within: limit)
            let mistakes = Mask(limit) { x, y in
                let window: [Float] = (x - radius...x + radius).flatMap { x in (y - 1...y + 1).map { canvas[x, $0].w } }
                return result[x, y].w == (grows ? window.max() : window.min()) ? 0 : 1
            }
            #expect(mistakes.sum == 0)
        }
    }

    @Test func everyByteSurvivesACanvas() throws {
        let file = PNGFixture.patterned(side: 16) { x, y in
            PNGFixture.pixel((16 * y + x) * 0x010101, alpha: UInt8(1 + x * y))
        }
        let bitmap = try PNGFixture.bitmap(of: file)
        #expect(Canvas(bitmap).bitmap().pixels == bitmap.pixels)
    }

    @Test func displayP3BecomesTheNearestSRGB() {
        #expect(isNear(RGBA(0.9175, 0.2003, 0.1386, 0.5).displayP3AsSRGB, RGBA(1, 0, 0, 0.5)))
        #expect(isNear(RGBA(0, 1, 0, 1).displayP3AsSRGB, RGBA(0, 1, 0, 1)))
        #expect(isNear(RGBA(repeating: 0.4).displayP3AsSRGB, RGBA(repeating: 0.4)))
        #expect(abs(Float(0.5).linear - 0.214) < 0.001 && abs(Float(0.214).encoded - 0.5) < 0.001)
    }
}
