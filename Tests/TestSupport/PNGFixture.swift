import Foundation
import IconGalleryRaster

/// PNG files for tests. A colour is written `0xRRGGBB`.
package enum PNGFixture {
    /// - Parameter alpha: Nil for no alpha channel; 255 for one that is fully opaque.
    package static func solid(_ color: Int = 0x3366CC, side: Int = 1024, height: Int? = nil, alpha: UInt8? = nil)
        -> Data
    {
        let size = Dimensions(width: side, height: height ?? side)
        let pixels = [Pixel](repeating: pixel(color, alpha: alpha ?? 255), count: size.width * size.height)
        return Bitmap(size: size, pixels: pixels).png(keepsAlphaChannel: alpha != nil)
    }

    /// Each pixel from its column and row. There is an alpha channel only if some pixel needs it.
    package static func patterned(side: Int, height: Int? = nil, _ pattern: (_ x: Int, _ y: Int) -> Pixel) -> Data {
        let size = Dimensions(width: side, height: height ?? side)
        let pixels = (0..<size.width * size.height).map { pattern($0 % size.width, $0 / size.width) }
        return Bitmap(size: size, pixels: pixels).png()
    }

    package static func pixel(_ color: Int, alpha: UInt8 = 255) -> Pixel {
        Pixel(
            red: UInt8(color >> 16 & 0xFF), green: UInt8(color >> 8 & 0xFF), blue: UInt8(color & 0xFF), alpha: alpha)
    }

    /// A PNG's pixels at its own size.
    package static func bitmap(of data: Data) throws -> Bitmap {
        let png = try PNG(data)
        return try png.decode(copiesAt: [png.size]).copies[0]
    }
}
