import Foundation

/// An ICC profile: a header, and from byte 128 a count of tags, each with its name, offset and length.
struct ICCProfile {
    private static let mostBytes: Int = 4 << 20

    private let data: Data

    /// - Parameter body: Of an `iCCP` chunk: a label, two zero bytes and the deflated profile.
    init?(chunkBody body: Data) {
        let label = body.prefix(80).prefix { $0 != 0 }
        guard let data = body.dropFirst(label.count + 2).inflated(limit: Self.mostBytes) else { return nil }
        self.data = data
    }

    /// ASCII in version 2 and UTF-16 in version 4.
    var description: String? {
        guard let tag = tag("desc") else { return nil }
        guard tag.starts(with: "mluc".utf8) else {
            let text = tag.bigEndian(at: 8, count: 4).flatMap { tag.slice(at: 12, count: $0) }
            return text.flatMap { String(data: $0, encoding: .isoLatin1) }
        }
        guard let length = tag.bigEndian(at: 20, count: 4), let offset = tag.bigEndian(at: 24, count: 4) else {
            return nil
        }
        return tag.slice(at: offset, count: length).flatMap { String(data: $0, encoding: .utf16BigEndian) }
    }

    /// Nil for a profile that is made of lookup tables, as a printer's is.
    var conversion: ColorConversion? {
        if let gray = curve("kTRC") { return ColorConversion(curves: [gray, gray, gray], matrix: .identity) }
        let curves = ["rTRC", "gTRC", "bTRC"].compactMap(curve)
        let columns = ["rXYZ", "gXYZ", "bXYZ"].compactMap(tag).map { Self.numbers(in: $0, from: 8, count: 3) }
        guard curves.count == 3, columns.map(\.count) == [3, 3, 3] else { return nil }
        let matrix = ColorMatrix(red: SIMD3(columns[0]), green: SIMD3(columns[1]), blue: SIMD3(columns[2]))
        return ColorConversion(curves: curves, matrix: matrix.then(.fromProfileSpace))
    }

    private func tag(_ name: String) -> Data? {
        let entries = (0..<min(data.bigEndian(at: 128, count: 4) ?? 0, 100)).map { 132 + 12 * $0 }
        let entry = entries.first { data.slice(at: $0, count: 4) == Data(name.utf8) }
        return entry.flatMap { data.bigEndian(at: $0 + 4, count: 4) }.map { data.dropFirst($0) }
    }

    /// A `curv` is a gamma or a table, and a `para` one of five formulas.
    private func curve(_ name: String) -> [Float]? {
        guard let tag = tag(name), let count = tag.bigEndian(at: 8, count: 4) else { return nil }
        if tag.starts(with: "para".utf8) { return Self.formula(count >> 16, Self.numbers(in: tag, from: 12, count: 7)) }
        guard tag.starts(with: "curv".utf8), let table = tag.slice(at: 12, count: 2 * count) else { return nil }
        func entry(_ index: Int) -> Float { Float(table.bigEndian(at: 2 * min(index, count - 1), count: 2) ?? 0) }
        guard count > 1 else { return ColorConversion.curve { count == 0 ? $0 : pow($0, entry(0) / 256) } }
        return ColorConversion.curve { value in
            let place = value * Float(count - 1)
            let low = entry(Int(place))
            let rise = (entry(Int(place) + 1) - low) * (place - place.rounded(.down))
            return (low + rise) / 65535
        }
    }

    private static func formula(_ kind: Int, _ numbers: [Float]) -> [Float]? {
        let counts: [Int] = [1, 3, 4, 5, 7]
        guard kind < counts.count, numbers.count >= counts[kind] else { return nil }
        let defaults: [Float] = [1, 1, 0, 0, 0, 0, 0]
        let terms = Array(numbers.prefix(counts[kind]) + defaults.dropFirst(counts[kind]))
        return ColorConversion.curve { value in
            let power = pow(max(0, terms[1] * value + terms[2]), terms[0])
            guard kind > 2 else { return power + terms[3] }
            return value >= terms[4] ? power + terms[5] : terms[3] * value + terms[6]
        }
    }

    /// Signed, with 16 bits after the point.
    private static func numbers(in tag: Data, from start: Int, count: Int) -> [Float] {
        let words = (0..<count).compactMap { tag.bigEndian(at: start + 4 * $0, count: 4) }
        return words.map { Float(Int32(truncatingIfNeeded: $0)) / 65536 }
    }
}
