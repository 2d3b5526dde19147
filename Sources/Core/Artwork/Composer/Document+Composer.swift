import Foundation
import IconGalleryDocuments
import IconGalleryIconModel

// The kinds of value in `icon.json`. Each is nil for a value of another kind.
extension Document {
    /// Far beyond the canvas, and small enough that no product of such numbers overflows.
    private static let largestNumber: Double = 1_000_000

    /// The keys of a fill that hold a colour or a list of them.
    static let colorKeys: Set<String> = ["solid", "automatic-gradient", "linear-gradient"]

    var boundedNumber: Double? {
        guard case .number(let text) = content, let number = Double(text) else { return nil }
        return abs(number) <= Self.largestNumber ? number : nil
    }

    var fraction: Double? { boundedNumber.map { min(max($0, 0), 1) } }

    /// `[x, y]` or `{x, y}`.
    var point: SIMD2<Double>? {
        let parts = items ?? ["x", "y"].compactMap { fields?[$0] }
        let numbers = parts.compactMap(\.boundedNumber)
        return parts.count == 2 && numbers.count == 2 ? SIMD2(numbers) : nil
    }

    /// `space:r,g,b,a` or `space:white,a`.
    var color: ComposerColor? {
        guard let parts = text?.split(separator: ":"), parts.count == 2 else { return nil }
        let numbers = parts[1].split(separator: ",").map { Double($0.trimmingCharacters(in: .whitespaces)) ?? .nan }
        guard numbers.allSatisfy({ abs($0) <= Self.largestNumber }) else { return nil }
        let alpha = min(max(numbers.last ?? 1, 0), 1)
        switch (parts[0], numbers.count) {
        case ("srgb", 4), ("extended-srgb", 4), ("display-p3", 4):
            return ComposerColor(SIMD3(numbers.prefix(3)), alpha: alpha, isDisplayP3: parts[0] == "display-p3")
        case ("gray", 2), ("extended-gray", 2):
            return ComposerColor(SIMD3(repeating: numbers[0]), alpha: alpha)
        default:
            return nil
        }
    }

    var fill: ComposerFill? {
        guard let fields else {
            let named: [String: ComposerFill] = [
                "automatic": .automatic, "none": .none, "system-light": .systemLight, "system-dark": .systemDark,
            ]
            return text.flatMap { named[$0] }
        }
        if let color = fields["solid"]?.color { return .solid(color) }
        if let color = fields["automatic-gradient"]?.color { return .automaticGradient(color) }
        guard let stops = fields["linear-gradient"]?.items else { return nil }
        let colors = stops.compactMap(\.color)
        guard !colors.isEmpty, colors.count == stops.count else { return nil }
        let ends = fields["orientation"]?.fields
        return .linearGradient(
            colors, start: ends?["start"]?.point ?? [0.5, 0], stop: ends?["stop"]?.point ?? [0.5, 1])
    }
}
