import Foundation

/// Red, green, blue and alpha from 0 to 1, encoded as in sRGB. Premultiplied, unless its name says `straight`.
@usableFromInline package typealias RGBA = SIMD4<Float>

extension Float {
    /// From 0 to 1; 0 for what is not a number.
    @inlinable @inline(__always) package var limited: Float {
        let positive = self > 0 ? self : 0
        return positive < 1 ? positive : 1
    }

    /// The light that an sRGB value stands for.
    package var linear: Float { self <= 0.04045 ? self / 12.92 : pow((self + 0.055) / 1.055, 2.4) }
    /// The sRGB value for this much light.
    package var encoded: Float { self <= 0.0031308 ? self * 12.92 : 1.055 * pow(self, 1 / 2.4) - 0.055 }
}

extension SIMD4 where Scalar == Float {
    @inlinable @inline(__always) package var limited: Self {
        let positive = Self.zero.replacing(with: self, where: self .> Self.zero)
        return Self.one.replacing(with: positive, where: positive .< Self.one)
    }

    @inlinable @inline(__always) package var premultiplied: Self { self * Self(w, w, w, 1) }
    @inlinable @inline(__always) package var straight: Self { w > 1e-6 ? self / Self(w, w, w, 1) : .zero }
    @inlinable @inline(__always) package var rgb: SIMD3<Float> { SIMD3(x, y, z) }

    /// A straight colour of Display P3 as the nearest of sRGB.
    package var displayP3AsSRGB: Self {
        let light = ColorMatrix.displayP3.apply(to: SIMD3(x.linear, y.linear, z.linear))
        return Self(light.x.limited.encoded, light.y.limited.encoded, light.z.limited.encoded, w)
    }
}

extension Canvas {
    /// In sRGB, with its corner at (0, 0).
    package init(_ bitmap: Bitmap) {
        let pixels = bitmap.inSRGB().pixels
        self.init(
            PixelBox(bitmap.size),
            writingRows: { y, row in
                let start = y * row.count
                for index in 0..<row.count { row[index] = pixels[start &+ index].unpacked.premultiplied }
            })
    }

    /// Straight colours of eight bits, tagged as sRGB.
    package func bitmap(of frame: PixelBox? = nil) -> Bitmap {
        let frame = frame ?? bounds
        let size = Dimensions(width: frame.width, height: frame.height)
        let whole = PixelBox(size).moved(x: frame.left, y: frame.top)
        let shared = whole.intersection(bounds)
        var pixels = [Pixel](repeating: 0, count: whole.area)
        pixels.withUnsafeMutableBufferPointer { pixels in
            for y in shared.rows {
                let row = pixels.row(y, shared.columns, of: whole)
                withRow(y, shared.columns) { colors in
                    for index in 0..<row.count { row[index] = Pixel(color: colors[index]) }
                }
            }
        }
        return Bitmap(size: size, pixels: pixels, colorSpace: .sRGB)
    }
}

extension Pixel: Sample {
    /// Four values as they are, whether straight or premultiplied.
    @inlinable @inline(__always) package init(packing color: RGBA) {
        // Adding 2²³ rounds to a whole number and leaves it in the lowest bits.
        let rounded: RGBA = color.limited * 255 + 0x1p23
        self = unsafeBitCast(
            SIMD4<UInt8>(truncatingIfNeeded: unsafeBitCast(rounded, to: SIMD4<UInt32>.self)), to: Pixel.self)
    }

    @inlinable @inline(__always) package var unpacked: RGBA {
        let bytes = SIMD4<UInt32>(truncatingIfNeeded: unsafeBitCast(self, to: SIMD4<UInt8>.self))
        let whole: RGBA = unsafeBitCast(bytes | 0x4B00_0000, to: RGBA.self) - 0x1p23
        return whole / 255
    }

    @inline(__always) fileprivate init(color: RGBA) {
        let pixel = Pixel(packing: color.w == 1 ? color : color.straight)
        self = pixel >> 24 == 0 ? 0 : pixel
    }
}
