import Foundation
import IconGalleryRaster

extension Transform {
    /// A list such as `translate(4 2) rotate(45)`, as an attribute or as CSS.
    /// - Parameter whole: What percentages are of.
    init?(list text: String, whole: Vector) {
        var result = Transform.identity
        var scanner = ValueScanner(text == "none" ? "" : text)
        while !scanner.isAtEnd {
            let name = scanner.name().lowercased()
            scanner.skipSpace()
            guard scanner.skip("("), let values = Quantity.list(scanner.text(before: ")").trimmed), scanner.skip(")"),
                let step = Self.function(name, values, whole: whole)
            else { return nil }
            result = step.then(result)
            scanner.skipSeparator()
        }
        self = result
    }

    /// Fits `viewBox` into `port`, as a value of `preserveAspectRatio` says.
    init(fitting viewBox: Box, into port: Box, aspect: String?) {
        let words = (aspect ?? "").words.filter { $0 != "defer" }
        let alignment = words.first ?? ""
        var scale: Vector = port.size / viewBox.size
        if alignment != "none" { scale = Vector(repeating: words.last == "slice" ? scale.max() : scale.min()) }
        let share = Vector(
            alignment.hasPrefix("xMin") ? 0 : alignment.hasPrefix("xMax") ? 1 : 0.5,
            alignment.hasSuffix("YMin") ? 0 : alignment.hasSuffix("YMax") ? 1 : 0.5)
        let spare: Vector = port.size - viewBox.size * scale
        let origin: Vector = port.low + spare * share - viewBox.low * scale
        self.init(a: scale.x, b: 0, c: 0, d: scale.y, tx: origin.x, ty: origin.y)
    }

    func around(_ center: Vector) -> Transform {
        Transform.translation(-center.x, -center.y).then(self).then(.translation(center.x, center.y))
    }

    private static func function(_ name: String, _ values: [Quantity], whole: Vector) -> Transform? {
        let numbers = values.compactMap(\.fraction)
        let lengths = values.enumerated().compactMap { $1.length(of: whole[$0 % 2]) }
        let angle = values.first?.degrees
        let slope = angle.map { tan($0 * .pi / 180) }
        switch (name, values.count) {
        case ("matrix", 6) where numbers.count == 6:
            return Transform(a: numbers[0], b: numbers[1], c: numbers[2], d: numbers[3], tx: numbers[4], ty: numbers[5])
        case ("translate", 1), ("translatex", 1): return lengths.first.map { .translation($0, 0) }
        case ("translate", 2) where lengths.count == 2: return .translation(lengths[0], lengths[1])
        case ("translatey", 1): return values[0].length(of: whole.y).map { .translation(0, $0) }
        case ("scale", 1): return numbers.first.map { .scale($0) }
        case ("scale", 2) where numbers.count == 2: return .scale(numbers[0], numbers[1])
        case ("scalex", 1): return numbers.first.map { .scale($0, 1) }
        case ("scaley", 1): return numbers.first.map { .scale(1, $0) }
        case ("rotate", 1): return angle.map { .rotation(degrees: $0) }
        case ("rotate", 3): return angle.map { rotation(degrees: $0).around(Vector(values[1].value, values[2].value)) }
        case ("skewx", 1): return slope.map { Transform(a: 1, b: 0, c: $0, d: 1, tx: 0, ty: 0) }
        case ("skewy", 1): return slope.map { Transform(a: 1, b: $0, c: 0, d: 1, tx: 0, ty: 0) }
        default: return nil
        }
    }
}
