import Foundation
import IconGalleryTestSupport
import Testing

@testable import IconGalleryRaster

@Suite struct ImageHeaderTests {
    private static func webp(_ kind: String, _ body: [UInt8]) -> Data {
        Data("RIFF".utf8) + [UInt8(body.count + 12), 0, 0, 0] + Data("WEBP\(kind)\0\0\0\0".utf8) + body
    }

    private static let samples: [(data: Data, format: ImageFormat)] = [
        (PNGFixture.solid(side: 300, height: 2), .png),
        (JPEGFixture.header(width: 300, height: 2), .jpeg),
        (webp("VP8 ", [0, 0, 0, 0x9D, 1, 0x2A, 44, 1, 2, 0]), .webp),
        (webp("VP8L", [0x2F, 43, 0x41, 0, 0]), .webp),
        (webp("VP8X", [0, 0, 0, 0, 43, 1, 0, 1, 0, 0]), .webp),
        (Data("<?xml version='1.0'?><!-- <a> --><!DOCTYPE svg>\r\n<svg viewBox='5 5 300,2'></svg>".utf8), .svg),
    ]

    @Test func tellsFormatAndSizeByContent() throws {
        for sample in Self.samples {
            let header = try ImageHeader(sample.data)
            #expect(header.format == sample.format)
            #expect(header.size == Dimensions(width: 300, height: 2))
        }
    }

    @Test func refusesFilesThatAreCutShort() {
        for sample in Self.samples {
            let cut = sample.data.dropLast(sample.format == .png ? 20 : 5)
            #expect(#expect(throws: ImageError.self) { try ImageHeader(cut) }?.message.contains("cut short") == true)
        }
    }

    @Test(arguments: ["", "GIF89a", "<html><svg/></html>"]) func refusesOtherFiles(text: String) {
        #expect(throws: ImageError.self) { try ImageHeader(Data(text.utf8)) }
    }

    @Test(arguments: [
        ("width='20px' height = \"10\" viewBox='0 0 1 1'", 20, 10), ("width='100%' viewBox='0 0 8 4'", 8, 4),
        ("width='16' viewBox='0 0 8 4'", 16, 8), ("width='1in' height='1e1'", 96, 10),
        ("data-a='>' stroke-width='3' width='nan'", 1024, 1024), ("viewBox='0 0 1e300 -1'", 1024, 1024),
    ])
    func sizesAnSVG(attributes: String, width: Int, height: Int) throws {
        #expect(try ImageHeader(Data("<svg \(attributes)/>".utf8)).size == Dimensions(width: width, height: height))
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
    func readsAnSVGWithAByteOrderMark(encoding: String.Encoding) throws {
        let data = try #require("\u{FEFF}<?xml version='1.0' encoding='UTF-16'?><svg id='夜'/>".data(using: encoding))
        guard case .svg(let svg) = try ImageHeader(data) else { throw CocoaError(.fileReadCorruptFile) }
        #expect(svg.bytes == Array("<svg id='夜'/>".utf8))
    }

    @Test func damageGivesAnErrorOrASizeWithinTheLimit() {
        var random = SeededRandom(seed: 4)
        for _ in 0..<2000 {
            let data = Data(random.damaged(Array(random.pick(Self.samples).data)))
            guard let size = try? ImageHeader(data).size else { continue }
            #expect((1...8192).contains(size.width) && (1...8192).contains(size.height))
        }
    }

    @Test func everyBitAndTheLengthChangeTheDigest() {
        var inputs = (0...70).map { Data(count: $0) }
        for bit in 0..<70 * 8 {
            inputs.append(Data(count: 70))
            inputs[inputs.count - 1][bit / 8] = 1 << UInt8(bit % 8)
        }
        #expect(Set(inputs.map(ContentDigest.of)).count == inputs.count)
    }
}
