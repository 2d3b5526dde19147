import IconGalleryRaster
import IconGalleryTestSupport
import Testing

@testable import IconGallerySVG

struct PathDataTests {
    private func points(_ text: String) throws -> [Vector] {
        try PathData(text).outline.segments.flatMap { segment -> [Vector] in
            switch segment {
            case .move(let point), .line(let point): [point]
            case .curve(let first, let second, let end): [first, second, end]
            case .close: []
            }
        }
    }

    @Test(arguments: [
        ("M1.5.5-2e1+.25", "M 1.5 0.5 L -20 0.25"), ("m1 1 2 2h3v4z l1 0", "M1 1L3 3L6 3L6 7ZL2 1"),
        ("M0 0C1 1 2 1 3 0s2-1 3 0", "M0 0C1 1 2 1 3 0C4 -1 5 -1 6 0"),
        ("M0 0Q3 3 6 0t6 0", "M0 0C2 2 4 2 6 0C8-2 10-2 12 0"),
        ("M0 0Q3 3 6 0S7 1 8 0", "M0 0C2 2 4 2 6 0C6 0 7 1 8 0"), ("M0 0a5 5 0 1110 0", "M0 0A5,5,0,1,1,10,0"),
        ("M0 0A0 5 0 0 0 4 4", "M0 0L4 4"),
    ])
    func aShortFormMeansItsLongForm(short: String, long: String) throws {
        #expect(try points(short) == points(long))
        #expect(try PathData(short).isValid)
    }

    @Test(arguments: ["M0 0L4 4L5", "M0 0L4 4LNaN 1", "M0 0L4 4z 1 1", "M0 0L4 4L1e999 0", "M0 0L4 4A1 1 0 2 0 1 1"])
    func aPathIsKeptUpToItsMistake(text: String) throws {
        #expect(try points(text) == [Vector(0, 0), Vector(4, 4)])
        #expect(try !PathData(text).isValid)
    }

    @Test func anySpellingGivesTheSamePoints() throws {
        var random = SeededRandom(seed: 1)
        for _ in 0..<200 {
            let expected: [Vector] = (0..<8).map { _ in
                Vector(Double(random.int(-99...99)), Double(random.int(-99...99))) / 8
            }
            var text = ""
            var here = Vector.zero
            for point in expected {
                let isRelative = random.pick([true, false])
                let written = isRelative ? point - here : point
                text += text.isEmpty ? (isRelative ? "m" : "M") : (isRelative ? "l" : "L")
                text += random.pick(["\(written.x)", " \(written.x * 1000)e-3"])
                text += random.pick([" ", ",", " ,\r\n", written.y < 0 ? "" : "\t"]) + "\(written.y)"
                here = point
            }
            #expect(try points(text) == expected, "\(text)")
        }
    }

    @Test func theBoxOfAnyPathHoldsWhatIsDrawn() throws {
        var random = SeededRandom(seed: 2)
        for _ in 0..<100 {
            let commands: [String] = (0..<4).map { _ in
                let (letter, count) = random.pick([
                    ("L", 2), ("C", 6), ("S", 4), ("Q", 4), ("T", 2), ("A30 20 40 1 0", 2),
                ])
                return letter + (0..<count).map { _ in " \(random.int(0...60))" }.joined()
            }
            let outline = try PathData("M30 30" + commands.joined()).outline
            let box = PixelBox(covering: try #require(outline.box))
            let drawn = try #require(Coverage(outline, within: box.expanded(by: 9))).bounds
            #expect(drawn.union(box) == box && drawn.expanded(by: 1).union(box) == drawn.expanded(by: 1))
        }
    }
}
