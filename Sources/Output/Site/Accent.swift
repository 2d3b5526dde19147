import Foundation
import IconGalleryIconModel

/// A gallery's colour, with the shades of it that can be read on the standard theme's light and dark pages.
struct Accent {
    /// WCAG asks 4.5 for text. The rest is room for rounding, and for surfaces that the accent itself tints.
    private static let contrast: Double = 5
    /// The surfaces that are hardest to read on, `--surface-strong` in each scheme.
    private static let lightSurface = SIMD3<Double>(repeating: 235.0 / 255)
    private static let darkSurface = SIMD3<Double>(repeating: 45.0 / 255)

    private let color: SIMD3<Double>

    init?(hex: String) {
        guard let tint = Tint(hex: hex) else { return nil }
        color = tint.components
    }

    var onLight: String { shade(towards: .zero, against: Self.lightSurface) }
    var onDark: String { shade(towards: .one, against: Self.darkSurface) }

    var fields: Fields { ["color": .string(Tint(color).hex), "onLight": .string(onLight), "onDark": .string(onDark)] }

    /// Mixes in as little black or white as it takes, which keeps the hue.
    private func shade(towards end: SIMD3<Double>, against surface: SIMD3<Double>) -> String {
        let behind: Double = Self.luminance(of: surface) + 0.05
        let distance: SIMD3<Double> = end - color
        for step in 0..<100 {
            let move: SIMD3<Double> = distance * (Double(step) / 100)
            let mixed: SIMD3<Double> = color + move
            let own: Double = Self.luminance(of: mixed) + 0.05
            if max(own, behind) / min(own, behind) >= Self.contrast { return Tint(mixed).hex }
        }
        return Tint(end).hex
    }

    private static func luminance(of color: SIMD3<Double>) -> Double {
        func linear(_ value: Double) -> Double { value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4) }
        let light = SIMD3<Double>(linear(color.x), linear(color.y), linear(color.z))
        return (light * SIMD3<Double>(0.2126, 0.7152, 0.0722)).sum()
    }
}
