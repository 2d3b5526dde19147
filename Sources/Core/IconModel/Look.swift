/// One of the six ways in which iOS 26 shows an icon.
package enum Look: String, CaseIterable, Codable, Sendable {
    case `default`, dark
    case clearLight = "clear-light"
    case clearDark = "clear-dark"
    case tintedLight = "tinted-light"
    case tintedDark = "tinted-dark"

    /// The artwork that the look is made from, where the icon has it.
    package var appearance: Appearance {
        switch self {
        case .default: .light
        case .dark: .dark
        case .clearLight, .clearDark, .tintedLight, .tintedDark: .tinted
        }
    }

    /// The appearances that the look can be made from, best first.
    package var sources: [Appearance] {
        switch appearance {
        case .light: [.light]
        case .dark: [.dark, .light]
        case .tinted: [.tinted, .dark, .light]
        }
    }

    /// What the colours of flat artwork are multiplied by where it has no dark image.
    package static let derivedDarkGain: Double = 0.8

    /// The sRGB colours that black and white of the grey picture become, with a straight ramp between them. Nil for a
    /// look in full colour. Measured on Icon Composer's exports, which all have the violet tint.
    package func ramp(tint: Tint) -> (black: SIMD3<Double>, white: SIMD3<Double>)? {
        switch self {
        case .default, .dark:
            return nil
        case .clearLight:
            return (SIMD3(repeating: 0.455), .one)
        case .clearDark:
            return (SIMD3(repeating: 0.1), .one)
        case .tintedLight:
            return (tint.map { max(0, 1 - 1.08 * (1 - $0)) }, .one)
        case .tintedDark:
            let white: SIMD3<Double> = tint.map { max($0 - 0.14, 0.4 * $0) }
            return (white * 0.025, white)
        }
    }
}

/// The colour of the tinted looks.
package struct Tint: Hashable, Sendable {
    /// What Icon Composer starts with.
    package static let violet = Tint(SIMD3<Double>(0x71, 0x58, 0xCF) / 255)

    /// Red, green and blue in sRGB, from 0 to 1.
    package var components: SIMD3<Double>

    package init(_ components: SIMD3<Double>) {
        self.components = components
    }

    /// From `#rrggbb`.
    package init?(hex: String) {
        let digits = hex.dropFirst()
        guard hex.first == "#", digits.count == 6, digits.allSatisfy(\.isHexDigit), let number = Int(digits, radix: 16)
        else { return nil }
        self.init(SIMD3<Double>(Double(number >> 16), Double(number >> 8 & 255), Double(number & 255)) / 255)
    }

    /// `#rrggbb`.
    package var hex: String {
        let bytes: [Int] = (0..<3).map { Int(min(1, max(0, components[$0])) * 255 + 0.5) }
        return "#" + String(bytes.reduce(1) { $0 << 8 | $1 }, radix: 16).dropFirst()
    }

    fileprivate func map(_ transform: (Double) -> Double) -> SIMD3<Double> {
        SIMD3(transform(components.x), transform(components.y), transform(components.z))
    }
}

/// The outline that a picture is cut to.
package enum IconMask: String, CaseIterable, Sendable {
    /// The shape of iOS 26, with light on its edge.
    case ios
    /// The shape from iOS 7 to 18.
    case classic
    case none
}

/// All that decides how one picture of an icon looks.
package struct PictureStyle: Hashable, Sendable {
    /// Leaves room for the look, the size and a number within the 255 bytes of a file's name.
    private static let longestStem: Int = 200

    package var look: Look
    /// The longer side, in pixels.
    package var side: Int
    package var mask: IconMask
    package var tint: Tint

    package init(look: Look = .default, side: Int = 1024, mask: IconMask = .ios, tint: Tint = .violet) {
        self.look = look
        self.side = side
        self.mask = mask
        self.tint = tint
    }

    /// An icon's name as one visible file of any system can hold it. Two names may give the same stem.
    package static func fileStem(for iconName: String) -> String {
        var stem = ""
        for scalar in iconName.unicodeScalars {
            guard stem.utf8.count < longestStem else { break }
            let isBarred =
                scalar.properties.generalCategory == .control || "/\\:*?\"<>|".unicodeScalars.contains(scalar)
            stem.unicodeScalars.append(isBarred || (stem.isEmpty && scalar == ".") ? "-" : scalar)
        }
        return stem
    }

    /// `NAME-LOOK-SIZE.png`.
    package func fileName(stem: String) -> String { "\(stem)-\(look.rawValue)-\(side).png" }
}
