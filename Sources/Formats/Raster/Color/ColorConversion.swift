/// How to turn the pixels of a colour space into sRGB. Colours that sRGB lacks are clipped.
struct ColorConversion {
    static let sRGBCurve: [Float] = curve(\.linear)

    private static let encodingSteps: Int = 16383
    private static let encoding: [UInt8] = (0...encodingSteps).map { step in
        UInt8(((Float(step) / Float(encodingSteps)).encoded * 255).rounded())
    }

    /// For red, green and blue, the light that each of the 256 values stands for.
    let curves: [[Float]]
    let matrix: ColorMatrix

    static func curve(_ light: (Float) -> Float) -> [Float] { (0...255).map { light(Float($0) / 255) } }

    /// Profiles of sRGB itself differ in their last digits.
    var changesNothing: Bool {
        matrix.distanceFromIdentity < 0.01
            && curves.allSatisfy { zip($0, Self.sRGBCurve).allSatisfy { abs($0 - $1) < 0.001 } }
    }

    func apply(to pixels: [Pixel]) -> [Pixel] {
        let light = Array(curves.joined())
        let encoding = Self.encoding
        func byte(_ value: Float) -> UInt8 { encoding[Int(value.limited * Float(Self.encodingSteps) + 0.5)] }
        var last: Pixel = 0
        var converted: Pixel = 0
        return pixels.map { pixel in
            guard pixel != last else { return converted }
            let source = SIMD3(
                light[Int(pixel.channel(0))], light[256 + Int(pixel.channel(1))], light[512 + Int(pixel.channel(2))])
            let color = matrix.apply(to: source)
            last = pixel
            converted = Pixel(red: byte(color.x), green: byte(color.y), blue: byte(color.z), alpha: pixel.channel(3))
            return converted
        }
    }
}

extension Bitmap {
    /// Tagged as sRGB. The numbers stay as they are where the colour space is not `isConvertible`.
    package func inSRGB() -> Bitmap {
        guard let conversion = colorSpace.conversion, !conversion.changesNothing else {
            return Bitmap(size: size, pixels: pixels, colorSpace: .sRGB)
        }
        return Bitmap(size: size, pixels: conversion.apply(to: pixels), colorSpace: .sRGB)
    }
}
