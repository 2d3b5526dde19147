/// A number with its unit.
struct Quantity {
    private static let pixels: [String: Double] = [
        "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "rem": 16,
    ]
    private static let angles: [String: Double] = ["": 1, "deg": 1, "grad": 0.9, "rad": 180 / .pi, "turn": 360]

    let value: Double
    let unit: String

    /// Where 100% is 1.
    var fraction: Double? { unit == "%" ? value / 100 : unit.isEmpty ? value : nil }
    var degrees: Double? { Self.angles[unit].map { $0 * value } }

    /// - Parameter whole: What 100% is.
    func length(of whole: Double, fontSize: Double = 16) -> Double? {
        switch unit {
        case "": value
        case "%": value * whole / 100
        case "em": value * fontSize
        case "ex": value * fontSize / 2
        default: Self.pixels[unit].map { $0 * value }
        }
    }

    /// Nil unless the whole text is a list, parted by spaces, commas or a slash.
    static func list(_ text: String) -> [Quantity]? {
        var scanner = ValueScanner(text)
        var result: [Quantity] = []
        while let value = scanner.number() {
            let unit = scanner.take { $0.isLetter || $0 == UInt8(ascii: "%") }
            result.append(Quantity(value: value, unit: String(decoding: unit, as: UTF8.self).lowercased()))
            scanner.skipSeparator()
            if scanner.next == UInt8(ascii: "/") { scanner.advance() }
            scanner.skipSpace()
        }
        return scanner.isAtEnd ? result : nil
    }
}

extension Quantity {
    init?(_ text: String?) {
        guard let list = text.flatMap(Self.list), list.count == 1 else { return nil }
        self = list[0]
    }
}
