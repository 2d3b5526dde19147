import Foundation

package enum JPEGFixture {
    /// The segments that give a JPEG its size and its end. It has no pixels that a browser could show.
    package static func header(width: Int, height: Int) -> Data {
        let size: [UInt8] = [height >> 8, height & 0xFF, width >> 8, width & 0xFF].map(UInt8.init)
        let start: [UInt8] = [0xFF, 0xD8, 0xFF, 0xE0, 0, 4, 0xFF, 0xC0, 0xFF, 0xFF, 0xC2, 0, 8, 8]
        return Data(start + size + [0, 0xFF, 0xDA, 0, 2, 1, 2, 3, 0xFF, 0xD9])
    }
}
