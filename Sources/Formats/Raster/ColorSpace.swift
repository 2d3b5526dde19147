import Foundation

/// The chunks that say what a PNG's numbers mean. A copy keeps them as they are, and so looks the same.
package struct ColorSpace: Sendable {
    package static let untagged = ColorSpace(isGray: false, among: [])

    /// A gray image's profile is not valid for RGB, so its copies are gray too.
    let isGray: Bool
    let chunks: [PNGChunk]

    init(isGray: Bool, among chunks: [PNGChunk]) {
        self.isGray = isGray
        self.chunks = ["cICP", "iCCP", "sRGB", "gAMA", "cHRM"].compactMap { name in chunks.first { $0.name == name } }
    }

    /// Such as "Display P3", from the chunk that a browser would go by; nil for an untagged image.
    package var name: String? {
        guard let chunk = chunks.first else { return nil }
        switch chunk.name {
        case "cICP": return [1: "sRGB", 9: "Rec. 2020", 11: "DCI-P3", 12: "Display P3"][chunk.body.first ?? 0]
        case "iCCP": return Self.profileName(in: chunk.body)
        case "sRGB": return "sRGB"
        default: return nil
        }
    }

    /// The body is a label, two zero bytes and a deflated ICC profile. Labels are often just "ICC Profile".
    private static func profileName(in body: Data) -> String? {
        let label = body.prefix(80).prefix { $0 != 0 }
        let described = body.dropFirst(label.count + 2).inflated(limit: 8192).flatMap(description)
        let name = described ?? String(data: label, encoding: .isoLatin1) ?? ""
        let printable = name.unicodeScalars.prefix(80).filter { $0.properties.generalCategory != .control }
        return printable.isEmpty ? nil : String(String.UnicodeScalarView(printable))
    }

    /// A profile's table of tags starts at byte 132. Its `desc` is ASCII in version 2 and UTF-16 in version 4.
    private static func description(of profile: Data) -> String? {
        let entries = (0..<min(profile.bigEndian(at: 128, count: 4) ?? 0, 100)).map { 132 + 12 * $0 }
        guard let entry = entries.first(where: { profile.slice(at: $0, count: 4) == Data("desc".utf8) }),
            let start = profile.bigEndian(at: entry + 4, count: 4)
        else { return nil }
        let tag = profile.dropFirst(start)
        guard tag.starts(with: "mluc".utf8) else {
            let text = tag.bigEndian(at: 8, count: 4).flatMap { tag.slice(at: 12, count: $0) }
            return text.flatMap { String(data: $0, encoding: .isoLatin1) }
        }
        guard let length = tag.bigEndian(at: 20, count: 4), let offset = tag.bigEndian(at: 24, count: 4) else {
            return nil
        }
        return tag.slice(at: offset, count: length).flatMap { String(data: $0, encoding: .utf16BigEndian) }
    }
}
