import Foundation
import IconGalleryTestSupport
import Testing

@testable import IconGalleryRaster

@Suite struct RowCompressorTests {
    @Test func zlibReadsBackWhateverIsCompressed() {
        var random = SeededRandom(seed: 7)
        for _ in 0..<200 {
            var rows: [UInt8] = []
            for _ in 0..<Int.random(in: 0...12, using: &random) {
                let largest = UInt8.max >> Int.random(in: 0...8, using: &random)
                rows += (0..<Int.random(in: 0...40, using: &random)).map { _ in .random(in: 0...largest, using: &random)
                }
                rows += [UInt8](repeating: 0, count: .random(in: 0...300, using: &random))
            }
            #expect(RowCompressor.compress(rows).inflated(limit: .max) == Data(rows))
        }
    }

    @Test func veryUnevenCountsStillGiveShortEnoughCodes() {
        let rows: [UInt8] = (0..<19).flatMap { [UInt8](repeating: $0 + 1, count: 1 << $0) }
        #expect(RowCompressor.compress(rows).inflated(limit: .max) == Data(rows))
    }

    @Test func zerosTakeLittleRoomAndTheChecksumEndsTheStream() {
        #expect(RowCompressor.compress([UInt8](repeating: 0, count: 100_000)).count < 700)
        #expect(RowCompressor.compress([97, 98, 99]).suffix(4) == Data([0x02, 0x4D, 0x01, 0x27]))
    }
}
