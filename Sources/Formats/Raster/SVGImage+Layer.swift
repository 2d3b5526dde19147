import Foundation

extension SVGImage {
    private typealias Edit = (range: Range<Int>, text: String)

    /// A value of `fill`, `stroke` or `stop-color`, whether in an attribute or in CSS.
    private struct Paint {
        let range: Range<Int>
        let text: String

        /// From 0 to 1; nil for anything but `#rgb`, `#rrggbb` and `rgb(r, g, b)`.
        var color: SIMD3<Double>? {
            if text.hasPrefix("rgb("), text.hasSuffix(")") {
                let numbers = text.dropFirst(4).dropLast().split { $0 == "," || $0 == " " }.map { UInt8($0) }
                return numbers.count == 3 && !numbers.contains(nil) ? SIMD3(numbers.map { Double($0 ?? 0) / 255 }) : nil
            }
            let digits = text.dropFirst().compactMap(\.hexDigitValue)
            guard text.first == "#", digits.count == text.count - 1, [3, 6].contains(digits.count) else { return nil }
            let pairs = digits.count == 3 ? digits.map { $0 * 17 } : [0, 2, 4].map { digits[$0] * 16 + digits[$0 + 1] }
            return SIMD3(pairs.map { Double($0) / 255 })
        }
    }

    /// Whether white is the only colour that it names.
    package var isAllWhite: Bool {
        let colors = paints.filter { $0.text != "none" }
        return !colors.isEmpty && colors.allSatisfy { $0.text == "white" || $0.color == .one }
            && ranges(of: "<image").isEmpty
    }

    /// The file, changed so that a browser draws it as Icon Composer does.
    /// - Parameters:
    ///   - recoloring: Replaces each colour that names no colour space.
    ///   - embeddedSide: Shrinks the PNGs inside it to this many pixels a side.
    package func asLayer(recoloring: ((SIMD3<Double>) -> SIMD3<Double>)?, embeddedSide: Int?) -> Data {
        var edits = rootEdits + (embeddedSide.map(shrunkenImages) ?? [])
        if let recoloring {
            edits += paints.compactMap { paint in
                paint.color.map { (paint.range, recoloring($0).hexColor) }
            }
        }
        var (result, position) = (Data(), 0)
        for edit in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound })
        where edit.range.lowerBound >= position {
            result += bytes[position..<edit.range.lowerBound] + Array(edit.text.utf8)
            position = edit.range.upperBound
        }
        return result + bytes[position...]
    }

    /// A browser needs the namespace, and a view box to scale by. Icon Composer ignores the root's fill rule.
    private var rootEdits: [Edit] {
        var added = hasNamespace ? "" : " xmlns=\"http://www.w3.org/2000/svg\""
        if !hasViewBox { added += " viewBox=\"0 0 \(width) \(height)\"" }
        let rules = ranges(of: "fill-rule:evenodd").filter(rootAttributes.overlaps)
        return [(rootAttributes.suffix(0), added)] + rules.map { ($0, "fill-rule:nonzero") }
    }

    private func shrunkenImages(side: Int) -> [Edit] {
        let tags = ranges(of: "<image").map { bytes[$0.upperBound...].prefix { $0 != UInt8(ascii: "<") } }
        return tags.compactMap { tag in
            // Without a stated size, an image is as large as its pixels.
            guard !ranges(of: "width=", in: tag.indices).isEmpty,
                let start = ranges(of: "data:image/png;base64,", in: tag.indices).first?.upperBound
            else { return nil }
            let text = tag[start...].prefix { $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "'") }
            guard let data = Data(base64Encoded: Data(text), options: .ignoreUnknownCharacters),
                let png = try? PNG(data), png.size.fitting(side) != png.size,
                let copy = try? png.decode(copiesAt: [png.size.fitting(side)]).copies[0].png(), copy.count < data.count
            else { return nil }
            return (text.indices, copy.base64EncodedString())
        }
    }

    private var paints: [Paint] {
        ["fill", "stroke", "stop-color"].flatMap { property in
            ranges(of: property).compactMap { name in
                let rest = bytes[name.upperBound...].prefix(60).drop { $0 == UInt8(ascii: " ") }
                guard rest.first == UInt8(ascii: "=") || rest.first == UInt8(ascii: ":") else { return nil }
                var value = rest.dropFirst().drop(while: " \"'".utf8.contains).prefix { !";\"'}!".utf8.contains($0) }
                while let last = value.last, last <= UInt8(ascii: " ") { value.removeLast() }
                let text = String(decoding: value, as: UTF8.self).lowercased()
                return Paint(range: value.indices, text: text)
            }
        }
    }

    private func ranges(of text: String, in part: Range<Int>? = nil) -> [Range<Int>] {
        let (wanted, part) = (Array(text.utf8), part ?? bytes.indices)
        let first = wanted[0]
        return part.filter { bytes[$0] == first && bytes[$0..<part.upperBound].starts(with: wanted) }.map {
            $0..<$0 + wanted.count
        }
    }
}

extension SIMD3<Double> {
    /// `#rrggbb`, for red, green and blue from 0 to 1.
    package var hexColor: String {
        let bytes = SIMD3<Int>((clamped(lowerBound: .zero, upperBound: .one) * 255).rounded(.toNearestOrEven))
        return "#" + String(1 << 24 | bytes.x << 16 | bytes.y << 8 | bytes.z, radix: 16).dropFirst()
    }
}
