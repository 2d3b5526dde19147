import Foundation
import IconGalleryDiagnostics
import IconGalleryTestSupport
import Testing

@testable import IconGalleryRaster

@Suite struct ResamplingTests {
    private func resized(_ data: Data, _ width: Int, _ height: Int) throws -> Bitmap {
        try PNG(data).decode(copiesAt: [Dimensions(width: width, height: height)]).copies[0]
    }

    /// How much of new pixel `index` is covered by source pixel `cell`.
    private func share(_ cell: Int, of index: Int, from source: Int, to target: Int) -> Double {
        let overlap = min((cell + 1) * target, (index + 1) * source) - max(cell * target, index * source)
        return Double(max(0, overlap)) / Double(source)
    }

    @Test func averagesAreasAtAnyRatio() throws {
        var random = SeededRandom(seed: 3)
        for _ in 0..<60 {
            let (width, height) = (random.int(1...14), random.int(1...14))
            // Opaque rows are added up another way.
            let opaqueCount = width * random.pick([0, height, random.int(0...height)])
            let pixels = (0..<width * height).map {
                Pixel(truncatingIfNeeded: random.next()) | ($0 < opaqueCount ? 0xFF00_0000 : 0)
            }
            let data = Bitmap(size: Dimensions(width: width, height: height), pixels: pixels).png()
            let small = try resized(data, random.int(1...width), random.int(1...height))
            let (columns, rows) = (small.size.width, small.size.height)
            for (index, pixel) in small.pixels.enumerated() {
                var sum = SIMD4<Double>.zero
                for (cell, source) in pixels.enumerated() {
                    let across = share(cell % width, of: index % columns, from: width, to: columns)
                    let down = share(cell / width, of: index / columns, from: height, to: rows)
                    sum += SIMD4<Double>(source.weightedByAlpha) * (across * down)
                }
                let mean = sum / SIMD4(sum.w, sum.w, sum.w, 1)
                #expect(sum.w < 0.5 || (0..<4).allSatisfy { abs(Double(pixel.channel($0)) - mean[$0]) <= 0.501 })
            }
        }
    }

    @Test func transparentEdgesGetNoDarkFringe() throws {
        let data = PNGFixture.patterned(side: 2) { x, _ in x == 0 ? PNGFixture.pixel(0xFFCC00) : 0 }
        #expect(try resized(data, 1, 1).pixels == [PNGFixture.pixel(0xFFCC00, alpha: 128)])
        #expect(try resized(data, 4, 2).pixels[2] == PNGFixture.pixel(0xFFCC00, alpha: 64))
    }

    @Test func theWidestImageStaysOpaqueAndWhite() throws {
        let data = PNGFixture.solid(0xFFFFFF, side: 8192, height: 3)
        #expect(try resized(data, 1, 1).pixels == [PNGFixture.pixel(0xFFFFFF)])
        let tall = PNGFixture.solid(0xFFFFFF, side: 3, height: 8192)
        #expect(try resized(tall, 1, 1).pixels == [PNGFixture.pixel(0xFFFFFF)])
    }

    @Test func enlargingInterpolates() throws {
        let data = PNGFixture.patterned(side: 2, height: 4) { x, _ in PNGFixture.pixel(x * 200) }
        #expect(try resized(data, 4, 1).pixels.map { $0.channel(2) } == [0, 50, 150, 200])
    }

    @Test func fittingKeepsProportionsAndNeverEnlarges() {
        #expect(Dimensions(width: 1280, height: 768).fitting(256) == Dimensions(width: 256, height: 154))
        #expect(Dimensions(width: 40, height: 30).fitting(.max) == Dimensions(width: 40, height: 30))
        #expect(Dimensions(width: 1, height: 8000).fitting(16) == Dimensions(width: 1, height: 16))
    }

    @Test func aCopyKeepsItsColorChunksAndStaysGray() throws {
        var builder = PNGBuilder(width: 2, height: 1, type: .grayAlpha, samples: [[10, 255], [30, 255]])
        let kept: [(name: String, body: [UInt8])] = [
            ("cICP", [12, 13, 0, 1]), ("iCCP", [65, 0, 0, 9]), ("sRGB", [0]), ("gAMA", [0, 0, 177, 143]), ("cHRM", [7]),
        ]
        builder.extras = kept + [("tEXt", [65, 0, 66])]
        let copy = try resized(builder.data(), 1, 1).png()
        #expect(try PNGChunk.all(in: copy).map(\.name) == ["IHDR"] + kept.map(\.name) + ["IDAT", "IEND"])
        #expect(try PNG(copy).colorSpace.chunks.map { Array($0.body) } == kept.map(\.body))
        #expect(try PNG(copy).colorSpace.name == "Display P3")
        #expect(try PNG(copy).colorType == .gray)
        #expect(try PNGFixture.bitmap(of: copy).pixels == [PNGFixture.pixel(0x141414)])
    }

    @Test func aProfileIsNamedByItsDescription() {
        func name(tag: Data) -> String? {
            var profile = Data(count: 128)
            for part in [Data(bigEndian: 1), Data("desc".utf8), Data(bigEndian: 144), Data(count: 4), tag] {
                profile += part
            }
            let body = Data("ICC Profile\0\0".utf8) + RowCompressor.compress(Array(profile))
            return ColorSpace(isGray: false, among: [PNGChunk(name: "iCCP", body: body)]).name
        }
        #expect(name(tag: Data("desc\0\0\0\0\0\0\0\u{5}Wide\0".utf8)) == "Wide")
        let record = [
            Data("mluc".utf8), Data(count: 16), Data(bigEndian: 4), Data(bigEndian: 28), Data([0, 80, 0, 51]),
        ]
        #expect(name(tag: Data(record.joined())) == "P3")
        #expect(name(tag: Data("mluc".utf8)) == "ICC Profile")
    }
}
