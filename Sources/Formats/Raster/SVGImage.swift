import Foundation

/// An SVG file, read as far as its root element.
package struct SVGImage: Sendable {
    /// The whole file as UTF-8, without its XML declaration.
    package let bytes: [UInt8]
    /// Where the root element's attributes are in `bytes`.
    let rootAttributes: Range<Int>
    /// In pixels, and at most a million.
    package let width: Double
    package let height: Double
    let hasViewBox: Bool
    let hasNamespace: Bool

    package init(_ data: Data) throws(ImageError) {
        var bytes = Array(Array(Self.text(of: data).utf8).drop { $0 <= UInt8(ascii: " ") })
        // A declaration may name the encoding that the file had before.
        if bytes.starts(with: "<?xml ".utf8), let end = bytes.firstIndex(of: UInt8(ascii: ">")) {
            bytes.removeFirst(end + 1)
        }
        guard let start = Self.rootStart(in: bytes) else { throw .unknownFormat }
        guard let (attributes, end) = Self.attributes(in: bytes, from: start),
            bytes[end] == UInt8(ascii: "/") || Data(bytes).range(of: Data("</svg".utf8), options: .backwards) != nil
        else { throw .damaged(.svg, "it is cut short") }
        let box = (attributes["viewBox"] ?? "").split { $0 == "," || $0.isWhitespace }.suffix(2).compactMap(Self.length)
        let given = (width: attributes["width"].flatMap(Self.length), height: attributes["height"].flatMap(Self.length))
        // With no size at all, it fills the canvas of an icon.
        let natural = box.count == 2 ? (width: box[0], height: box[1]) : (width: 1024, height: 1024)
        let scale = given.width.map { $0 / natural.width } ?? given.height.map { $0 / natural.height } ?? 1
        width = min(given.width ?? natural.width * scale, Self.longestSide)
        height = min(given.height ?? natural.height * scale, Self.longestSide)
        hasViewBox = attributes["viewBox"] != nil
        hasNamespace = attributes["xmlns"] != nil
        rootAttributes = start..<end
        self.bytes = bytes
    }

    /// The file with what a browser needs to show it as an image at any size: the namespace and a view box.
    package var standalone: Data {
        var added = hasNamespace ? "" : " xmlns=\"http://www.w3.org/2000/svg\""
        if !hasViewBox { added += " viewBox=\"0 0 \(width) \(height)\"" }
        return Data(bytes[..<rootAttributes.upperBound]) + Data(added.utf8) + bytes[rootAttributes.upperBound...]
    }

    static func text(of data: Data) -> String {
        if data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF]) {
            return String(data: data, encoding: .utf16) ?? ""
        }
        return String(decoding: data.dropFirst(data.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0), as: UTF8.self)
    }

    private static let longestSide: Double = 1_000_000
    private static let pixelsPerUnit: [String: Double] = [
        "": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16,
    ]

    /// Nil for a percentage, which leaves the size to the view box.
    private static func length(_ text: some StringProtocol) -> Double? {
        let text = text.trimmingCharacters(in: .whitespaces)
        let number = text.prefix(text.count - text.reversed().prefix(while: \.isLetter).count)
        guard let value = Double(number), let unit = pixelsPerUnit[text.dropFirst(number.count).lowercased()] else {
            return nil
        }
        return (0.001...longestSide).contains(value * unit) ? value * unit : nil
    }

    /// The place just after `<svg`, if that is the first element.
    private static func rootStart(in bytes: [UInt8]) -> Int? {
        var rest = bytes[...]
        while let open = rest.firstIndex(of: UInt8(ascii: "<")) {
            rest = bytes[(open + 1)...]
            if rest.starts(with: "!--".utf8) {
                guard let end = rest.indices.first(where: { bytes[$0...].starts(with: "-->".utf8) }) else { return nil }
                rest = bytes[end...]
            } else if rest.first != UInt8(ascii: "!"), rest.first != UInt8(ascii: "?") {
                return rest.starts(with: "svg".utf8) ? open + 4 : nil
            }
        }
        return nil
    }

    /// The values by name, and the place of the `>` or `/` that ends them.
    private static func attributes(in bytes: [UInt8], from start: Int) -> ([String: String], end: Int)? {
        var values: [String: String] = [:]
        var rest = bytes[start...]
        while let stop = rest.firstIndex(where: "\"'/>".utf8.contains) {
            guard "\"'".utf8.contains(bytes[stop]) else { return (values, stop) }
            guard let close = bytes[(stop + 1)...].firstIndex(of: bytes[stop]) else { return nil }
            let name = rest[..<stop].filter { $0 > UInt8(ascii: " ") && $0 != UInt8(ascii: "=") }
            values[String(decoding: name, as: UTF8.self)] = String(decoding: bytes[stop + 1..<close], as: UTF8.self)
            rest = bytes[(close + 1)...]
        }
        return nil
    }
}
