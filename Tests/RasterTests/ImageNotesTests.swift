import Foundation
import IconGalleryTestSupport
import Testing

@testable import IconGalleryRaster

@Suite struct ImageNotesTests {
    private let note = Data("secret".utf8)

    @Test func aPNGKeepsItsPixelsAndColourAlone() throws {
        var chunks = try PNG(PNGFixture.solid(side: 4)).chunks
        chunks.insert(PNGChunk(name: "cICP", body: Data([12, 13, 0, 1])), at: 1)
        let clean = PNGChunk.file(chunks)
        chunks.insert(contentsOf: ["iTXt", "eXIf", "mkBF"].map { PNGChunk(name: $0, body: note) }, at: 1)
        #expect(try ImageHeader.withoutNotes(PNGChunk.file(chunks) + note) == clean)
    }

    @Test func aJPEGKeepsItsProfileAndOrientationAlone() throws {
        func segment(_ marker: UInt8, _ body: Data) -> Data { Data([0xFF, marker, 0, UInt8(body.count + 2)]) + body }
        // Without the fixture's own application segment.
        let plain = Data([0xFF, 0xD8]) + JPEGFixture.header(width: 3, height: 2).dropFirst(8)
        let profile = segment(0xE2, Data("ICC_PROFILE\0".utf8))
        let table: [UInt8] = [8, 0, 0, 0, 1, 0, 18, 1, 3, 0, 1, 0, 0, 0, 6, 0, 0, 0]
        let notes = segment(0xE1, Data("Exif\0\0II*\0".utf8) + table + note) + segment(0xFE, note) + segment(0xED, note)
        let result = try #require(
            try ImageHeader.withoutNotes(plain.prefix(2) + notes + profile + plain.dropFirst(2) + note))
        #expect(result.range(of: note) == nil && result.suffix(from: 38) == profile + plain.dropFirst(2))
        #expect(result[20..<32] == Data([0, 1, 1, 18, 0, 3, 0, 0, 0, 1, 0, 6]))
    }

    @Test func aWebPLosesItsNotesAndTheFlagsForThem() throws {
        func file(flags: UInt8, _ rest: Data) -> Data {
            let content = Data("WEBPVP8X".utf8) + [10, 0, 0, 0, flags, 0, 0, 0, 7, 0, 0, 7, 0, 0] + rest
            return Data("RIFF".utf8) + [UInt8(content.count), 0, 0, 0] + content
        }
        let noted = file(flags: 0b11100, Data("XMP ".utf8) + [6, 0, 0, 0] + note)
        #expect(try ImageHeader.withoutNotes(noted) == file(flags: 0b10000, Data()))
    }
}
