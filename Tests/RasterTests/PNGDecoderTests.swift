import Foundation
import IconGalleryDiagnostics
import IconGalleryTestSupport
import Testing

@testable import IconGalleryRaster

@Suite struct PNGDecoderTests {
    private let gray = PNGBuilder(width: 4, height: 4, type: .gray, samples: (0..<16).map { [$0 * 17] })

    private func failure(_ data: Data) -> String? {
        do {
            _ = try PNG(data).decode(copiesAt: [Dimensions(width: 3, height: 3)])
            return nil
        } catch {
            return error.message
        }
    }

    @Test func readsEveryKindOfPixel() throws {
        var random = SeededRandom(seed: 1)
        for seed in 0..<300 as Range<UInt64> {
            let (builder, pixels) = PNGBuilder.random(&random)
            let png = try PNG(builder.data(seed: seed))
            let decoded = try png.decode(copiesAt: [png.size])
            try #require(decoded.copies[0].pixels == pixels, "\(builder.header), seed \(seed)")
            #expect(decoded.isOpaque == pixels.allSatisfy { $0.channel(3) == 255 })
            #expect(try PNG(decoded.copies[0].png()).decode().pixelDigest == decoded.pixelDigest)
        }
    }

    @Test(arguments: [false, true]) func readsMoreRowsThanOneBatch(isInterlaced: Bool) throws {
        let samples: [[Int]] = (0..<40_000).map { [$0, 65_535 - $0, $0 / 3, 65_535] }
        var builder = PNGBuilder(width: 200, height: 200, type: .rgba, depth: 16, samples: samples)
        builder.isInterlaced = isInterlaced
        let pixels = try PNGFixture.bitmap(of: builder.data()).pixels
        #expect(pixels.map { Int($0.channel(0)) } == samples.map { ($0[0] + 128) / 257 })
    }

    @Test func theSamePixelsHaveOneDigestInEveryEncoding() throws {
        let levels = (0..<81).map { $0 * 7 % 4 }
        func digest(_ type: PNG.ColorType, _ depth: Int, _ sample: (Int) -> [Int]) throws -> [String] {
            var builder = PNGBuilder(width: 9, height: 9, type: type, depth: depth, samples: levels.map(sample))
            builder.extras = [("PLTE", [255, 170, 85, 0].flatMap { [$0, $0, $0] })]
            return try [false, true].map {
                builder.isInterlaced = $0
                return try PNG(builder.data()).decode().pixelDigest
            }
        }
        var digests = try digest(.gray, 2) { [$0] }
        digests += try digest(.gray, 16) { [$0 * 21_845] }
        digests += try digest(.palette, 4) { [3 - $0] }
        digests += try digest(.grayAlpha, 8) { [$0 * 85, 255] }
        digests += try digest(.rgb, 8) { Array(repeating: $0 * 85, count: 3) }
        digests += try digest(.rgba, 16) { Array(repeating: $0 * 21_845, count: 3) + [65_535] }
        #expect(Set(digests).count == 1)
        #expect(try digest(.gray, 8) { [min($0 * 85, 254)] }[0] != digests[0])
    }

    @Test func shapeCountsInTheDigestButInvisibleColorDoesNot() throws {
        func digest(_ data: Data) throws -> String { try PNG(data).decode().pixelDigest }
        #expect(try digest(PNGFixture.solid(side: 16, height: 8)) != digest(PNGFixture.solid(side: 8, height: 16)))
        #expect(try digest(PNGFixture.solid(1, side: 8, alpha: 0)) == digest(PNGFixture.solid(2, side: 8, alpha: 0)))
    }

    @Test func readsXcodesOptimizedVariant() throws {
        let builder = PNGBuilder(width: 1, height: 1, type: .rgba, samples: [])
        let stream = try Array(([0, 20, 40, 100, 128] as [UInt8]).deflated().dropFirst(2).dropLast(4))
        let data = PNGBuilder.file([("CgBI", [0x50, 0, 0x20, 6]), ("IHDR", builder.header), ("IDAT", stream)])
        #expect(try PNGFixture.bitmap(of: data).pixels == [Pixel(red: 199, green: 80, blue: 40, alpha: 128)])
    }

    @Test func namesWhatIsWrong() {
        var (huge, paletted, odd, flipped) = (gray, gray, gray, gray.data())
        (huge.width, paletted.type, odd.depth) = (8193, .palette, 3)
        flipped[flipped.count - 17] ^= 1
        let cases: [(Data, String)] = [
            (gray.data().prefix(50), "cut short"),
            (gray.data { $0.removeLast() }, "pixel data is cut short"),
            (gray.data { $0.append(0) }, "more pixel data than its size"),
            (gray.data { $0[0] = 5 }, "unknown filter"),
            (flipped, "checksum"),
            (paletted.data(), "palette"),
            (PNGBuilder.file([("IHDR", huge.header), ("IDAT", [])]), "limit of 8,192 px"),
            (PNGBuilder.file([("IHDR", odd.header), ("IDAT", [])]), "no known kind"),
            (PNGBuilder.file([("IHDR", gray.header), ("IEND", [])]), "no pixel data"),
            (PNGBuilder.file([("IHDR", gray.header), ("IDAT", [1, 2, 3])]), "cannot be inflated"),
        ]
        for (data, cause) in cases { #expect(failure(data)?.contains(cause) == true, "\(cause)") }
    }

    @Test func forgivesWhatBrowsersForgive() {
        var commented = gray
        commented.extras = [("tEXt", [65, 0, 66])]
        var damagedComment = commented.data()
        damagedComment[41] ^= 1
        for data in [damagedComment, gray.data().dropLast(12), gray.data() + [1, 2, 3]] {
            #expect(failure(data) == nil)
        }
    }

    @Test(arguments: [100, 8192, 70_000])
    func aLongStreamMayBeCutAnywhere(length: Int) throws {
        var random = SeededRandom(seed: 3)
        let pixels = (0..<220 * 220).map { _ in Pixel(random.int(0...0xFF_FFFF)) | .opaque }
        let size = Dimensions(width: 220, height: 220)
        let chunks = try PNGChunk.all(in: Bitmap(size: size, pixels: pixels).png()).flatMap { chunk in
            let body = Array(chunk.body)
            guard chunk.name == "IDAT" else { return [(name: chunk.name, body: body)] }
            let pieces = stride(from: 0, to: body.count, by: length).map { Array(body[$0...].prefix(length)) }
            return ([[]] + pieces).map { (name: "IDAT", body: $0) }
        }
        #expect(try PNG(PNGBuilder.file(chunks)).decode(copiesAt: [size]).copies[0].pixels == pixels)
    }

    /// The checksums are mended, so that the damage reaches the code behind them.
    @Test func damageGivesAnErrorOrAWholePicture() throws {
        var (random, refused) = (SeededRandom(seed: 2), 0)
        for _ in 0..<400 {
            let builder = PNGBuilder.random(&random).builder
            let sound = builder.data { if random.int(0...2) == 0 { $0 = random.damaged($0) } }
            var chunks = try PNGChunk.all(in: sound).map { (name: $0.name, body: Array($0.body)) }
            let index = random.int(0...chunks.count - 1)
            chunks[index].body = random.damaged(chunks[index].body)
            let size = Dimensions(width: random.int(1...30), height: random.int(1...30))
            guard let decoded = try? PNG(PNGBuilder.file(chunks)).decode(copiesAt: [size]) else {
                refused += 1
                continue
            }
            #expect(decoded.copies.map(\.size) == [size])
        }
        #expect((100..<400).contains(refused))
    }
}
