import IconGalleryRaster

/// Reads the colours of CSS as straight sRGB.
enum Color {
    /// - Parameter plainIsDisplayP3: Whether a colour that names no colour space is in Display P3.
    static func parse(_ text: String, plainIsDisplayP3: Bool) -> RGBA? {
        let text = text.lowercased()
        if let arguments = text.arguments(of: "color") {
            var scanner = ValueScanner(arguments)
            let space = scanner.name()
            let color = channels(String(decoding: scanner.rest, as: UTF8.self).trimmed, outOf: 1)
            return space == "display-p3" ? color?.displayP3AsSRGB : space == "srgb" ? color : nil
        }
        let color = plain(text)
        return plainIsDisplayP3 ? color?.displayP3AsSRGB : color
    }

    private static func plain(_ text: String) -> RGBA? {
        if text.utf8.first == UInt8(ascii: "#") { return hex(text.dropFirst()) }
        if let list = text.arguments(of: "rgb") ?? text.arguments(of: "rgba") { return channels(list, outOf: 255) }
        if let list = text.arguments(of: "hsl") ?? text.arguments(of: "hsla") { return hsl(list) }
        return named[text].flatMap(hex)
    }

    private static func hex(_ text: Substring) -> RGBA? {
        let digits = text.compactMap(\.hexDigitValue)
        guard digits.count == text.utf8.count, [3, 4, 6, 8].contains(digits.count) else { return nil }
        let width = digits.count > 4 ? 2 : 1
        var color = RGBA.one
        for channel in 0..<digits.count / width {
            color[channel] = Float(digits[channel * width] * 16 + digits[channel * width + width - 1]) / 255
        }
        return color
    }

    private static func channels(_ text: String, outOf most: Double) -> RGBA? {
        guard let values = Quantity.list(text), (3...4).contains(values.count) else { return nil }
        var color = RGBA.one
        for (channel, value) in values.enumerated() {
            guard let fraction = value.fraction else { return nil }
            color[channel] = Float(value.unit.isEmpty && channel < 3 ? fraction / most : fraction)
        }
        return color.limited
    }

    private static func hsl(_ text: String) -> RGBA? {
        guard let values = Quantity.list(text), (3...4).contains(values.count), let hue = values[0].degrees,
            let alpha = values.count == 4 ? values[3].fraction : 1
        else { return nil }
        let lightness = (values[2].value / 100).limited(to: 0...1)
        let chroma = (values[1].value / 100).limited(to: 0...1) * min(lightness, 1 - lightness)
        func channel(_ peak: Double) -> Float {
            let distance = abs((hue - peak).remainder(dividingBy: 360))
            return Float(lightness + chroma * ((90 - distance) / 30).limited(to: -1...1))
        }
        return RGBA(channel(0), channel(120), channel(240), Float(alpha)).limited
    }
}
