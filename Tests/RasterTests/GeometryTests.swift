import IconGalleryRaster
import IconGalleryTestSupport
import Testing

extension Mask {
    var sum: Double {
        var sum: Double = 0
        forEachValue { _, _, value in sum += Double(value) }
        return sum
    }
}

struct GeometryTests {
    private let everywhere: PixelBox = PixelBox(side: 100).expanded(by: 100)

    private func point(_ random: inout SeededRandom) -> Vector {
        Vector(Double(random.int(-300...700)), Double(random.int(-300...700))) / 13
    }

    @Test func aTransformAppliesInOrderAndInverts() throws {
        let transform = Transform.scale(2, 3).then(.rotation(degrees: 90)).then(.translation(1, 0))
        #expect((transform.apply(to: Vector(1, 1)) - Vector(-2, 2)).length < 1e-12)
        #expect((try #require(transform.inverse).apply(to: Vector(-2, 2)) - Vector(1, 1)).length < 1e-12)
        #expect(Transform.scale(1, 0).inverse == nil)
    }

    @Test func anyBoxHasWholePixels() {
        let box = PixelBox(covering: Box(x: -0.5, y: 1 - 1e-9, width: 2, height: 1))
        #expect(box == PixelBox(left: -1, top: 1, right: 2, bottom: 2))
        #expect(PixelBox(covering: Box(x: .nan, y: 0, width: .infinity, height: 1)).isEmpty)
    }

    @Test func aCurvesBoxIsTight() {
        var outline = Outline()
        outline.move(to: .zero)
        outline.curve(to: Vector(8, 0), first: Vector(0, 8), second: Vector(8, 8))
        outline.move(to: Vector(99, 99))
        #expect(outline.box == Box(x: 0, y: 0, width: 8, height: 6))
        #expect(abs(outline.length - 16) < 0.01)
    }

    @Test func aTrianglesCoverageIsItsArea() {
        var random = SeededRandom(seed: 1)
        for _ in 0..<200 {
            let corners = (0..<3).map { _ in point(&random) }
            let first = corners[1] - corners[0]
            let second = corners[2] - corners[0]
            let area: Double = abs(first.x * second.y - first.y * second.x) / 2
            #expect(abs(Mask(Outline(polygon: corners), within: everywhere).sum - area) < 0.02)
        }
    }

    @Test(arguments: [FillRule.nonZero, .evenOdd]) func aLimitChangesNoPixelInsideIt(rule: FillRule) {
        var random = SeededRandom(seed: 2)
        let limit = PixelBox(left: 3, top: 5, right: 24, bottom: 20)
        for _ in 0..<100 {
            let outline = Outline(polygon: (0..<7).map { _ in point(&random) })
            let whole = Mask(outline, rule: rule, within: everywhere)
            let part = Mask(outline, rule: rule, within: limit)
            #expect(Mask(limit) { x, y in abs(whole[x, y] - part[x, y]) }.sum < 0.01)
        }
    }

    @Test func aRoundStrokeCoversWhatIsWithinItsRadius() throws {
        var random = SeededRandom(seed: 3)
        for _ in 0..<20 {
            let corners = (0..<4).map { _ in point(&random) / 2 }
            var stroke = Stroke(width: Double(random.int(3...24)))
            stroke.join = .round
            let mask = Mask(try #require(Outline(polygon: corners).stroked(stroke)), within: everywhere)
            let mistakes = Mask(mask.bounds.expanded(by: 2)) { x, y in
                let center = Vector(Double(x), Double(y)) + 0.5
                let distances: [Double] = corners.indices.map { index in
                    let side: Vector = corners[(index + 1) % 4] - corners[index]
                    let offset: Vector = center - corners[index]
                    return (offset - side * ((offset * side).sum() / (side * side).sum()).limited(to: 0...1)).length
                }
                let beyond = (distances.min() ?? 0) - stroke.width / 2
                return beyond > 0.8 ? mask[x, y] : beyond < -0.8 ? 1 - mask[x, y] : 0
            }
            #expect(mistakes.sum < 0.01)
        }
    }

    @Test(
        arguments: [(Stroke.Join.miter, 4, 800), (.miter, 1.4, 750), (.round, 4, 778.5)]
            as [(Stroke.Join, Double, Double)])
    func aJoinShapesTheCorners(join: Stroke.Join, limit: Double, area: Double) throws {
        var stroke = Stroke(width: 10)
        stroke.join = join
        stroke.miterLimit = limit
        let border = try #require(Outline(Box(PixelBox(side: 20))).stroked(stroke))
        #expect(abs(Mask(border, within: everywhere).sum - area) < 1)
    }
}
