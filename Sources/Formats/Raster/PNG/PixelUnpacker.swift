import Foundation

/// Eight bits each of red, green, blue and alpha, from the lowest bits up; not premultiplied.
@usableFromInline package typealias Pixel = UInt32

extension Pixel {
    static let opaque: Pixel = 0xFF00_0000

    @inlinable package init(red: UInt8, green: UInt8, blue: UInt8, alpha: UInt8) {
        self = Pixel(red) | Pixel(green) << 8 | Pixel(blue) << 16 | Pixel(alpha) << 24
    }

    /// Red is 0 and alpha is 3.
    @inlinable package func channel(_ index: Int) -> UInt8 { UInt8(truncatingIfNeeded: self &>> (8 &* index)) }
}

/// Turns a row of any colour type and depth into pixels, so that the same picture gives the same numbers however it
/// was stored. Invisible pixels all become zero, since optimizers change their colour freely.
struct PixelUnpacker {
    private let png: PNG
    /// The pixel for each value, where a pixel is one sample of at most eight bits.
    private let table: [Pixel]
    /// The samples of the one colour that is transparent.
    private let colorKey: SIMD3<Int>?

    init(_ png: PNG) {
        self.png = png
        let samples = [0, 2, 4].compactMap { png.transparency?.bigEndian(at: $0, count: 2) }
        let isKeyed = [.gray, .rgb].contains(png.colorType) && samples.count >= png.colorType.channels
        colorKey = isKeyed ? (png.colorType == .gray ? SIMD3(repeating: samples[0]) : SIMD3(samples)) : nil
        if png.colorType == .palette {
            let colors = png.palette
            let alphas = Array(png.transparency ?? Data())
            table = (0..<256).map { index in
                guard 3 * index + 2 < colors.count else { return .opaque }
                let alpha: UInt8 = index < alphas.count ? alphas[index] : 255
                let color = Array(colors[3 * index...3 * index + 2])
                return alpha == 0 ? 0 : Pixel(red: color[0], green: color[1], blue: color[2], alpha: alpha)
            }
        } else if png.colorType == .gray, png.depth <= 8 {
            let brightest = 1 << png.depth - 1
            let key = colorKey?.x
            table = (0...brightest).map { $0 == key ? 0 : Pixel($0 * 255 / brightest) * 0x01_0101 | .opaque }
        } else {
            table = []
        }
    }

    /// The row must have a byte to spare after its last pixel.
    func unpack(_ row: UnsafePointer<UInt8>, into pixels: UnsafeMutablePointer<Pixel>, count: Int) {
        let raw = UnsafeRawPointer(row)
        if !table.isEmpty {
            lookUp(row, into: pixels, count: count)
        } else if png.depth == 8, png.colorType == .rgba {
            for index in 0..<count {
                let pixel = raw.loadUnaligned(fromByteOffset: 4 &* index, as: Pixel.self)
                pixels[index] = pixel & .opaque == 0 ? 0 : pixel
            }
        } else if png.depth == 8, png.colorType == .rgb, colorKey == nil {
            for index in 0..<count {
                pixels[index] = raw.loadUnaligned(fromByteOffset: 3 &* index, as: Pixel.self) | .opaque
            }
        } else if png.depth == 16, png.colorType == .rgba {
            let bytes = UnsafeMutableRawPointer(pixels)
            for index in 0..<4 * count {
                let sample = UInt16(bigEndian: raw.loadUnaligned(fromByteOffset: 2 &* index, as: UInt16.self))
                bytes.storeBytes(of: Self.narrowed(sample), toByteOffset: index, as: UInt8.self)
            }
            for index in 0..<count { pixels[index] = pixels[index] & .opaque == 0 ? 0 : pixels[index] }
        } else {
            unpackSamples(row, into: pixels, count: count)
        }
        if png.isAppleOptimized {
            for index in 0..<count { pixels[index] = Self.fromPremultipliedBGRA(pixels[index]) }
        }
    }

    private func lookUp(_ row: UnsafePointer<UInt8>, into pixels: UnsafeMutablePointer<Pixel>, count: Int) {
        let depth = png.depth
        table.withUnsafeBufferPointer { table in
            guard depth < 8 else {
                for index in 0..<count { pixels[index] = table[Int(row[index])] }
                return
            }
            let mask = 1 << depth - 1
            for index in 0..<count {
                let bit = index &* depth
                pixels[index] = table[Int(row[bit >> 3]) &>> (8 &- depth &- bit & 7) & mask]
            }
        }
    }

    /// The general case for samples of 8 and 16 bits.
    private func unpackSamples(_ row: UnsafePointer<UInt8>, into pixels: UnsafeMutablePointer<Pixel>, count: Int) {
        let channels = png.colorType.channels
        let isWide = png.depth == 16
        let step = channels >= 3 ? 1 : 0
        func sample(_ index: Int) -> Int {
            isWide ? Int(row[2 &* index]) << 8 | Int(row[2 &* index &+ 1]) : Int(row[index])
        }
        func byte(_ sample: Int) -> UInt8 {
            isWide ? Self.narrowed(UInt16(truncatingIfNeeded: sample)) : UInt8(truncatingIfNeeded: sample)
        }
        for index in 0..<count {
            let first = index &* channels
            let color = SIMD3(sample(first), sample(first &+ step), sample(first &+ 2 &* step))
            let alpha: UInt8 = channels & 1 == 0 ? byte(sample(first &+ channels &- 1)) : color == colorKey ? 0 : 255
            let pixel = Pixel(red: byte(color.x), green: byte(color.y), blue: byte(color.z), alpha: alpha)
            pixels[index] = alpha == 0 ? 0 : pixel
        }
    }

    /// The nearest whole number to `sample / 257`.
    @inline(__always) private static func narrowed(_ sample: UInt16) -> UInt8 {
        UInt8(truncatingIfNeeded: (UInt32(sample) &* 255 &+ 32895) >> 16)
    }

    private static func fromPremultipliedBGRA(_ pixel: Pixel) -> Pixel {
        let alpha = Int(pixel.channel(3))
        guard alpha > 0 else { return 0 }
        func straight(_ index: Int) -> UInt8 { UInt8(clamping: (Int(pixel.channel(index)) * 255 + alpha / 2) / alpha) }
        return Pixel(red: straight(2), green: straight(1), blue: straight(0), alpha: pixel.channel(3))
    }
}
