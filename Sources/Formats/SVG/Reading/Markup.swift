import Foundation
import IconGalleryRaster

/// A file's XML, made fit for the parser: that refuses an attribute of over 10 MB, which an embedded image can be,
/// and takes minutes over an element with a million attributes. Every line keeps its number.
struct Markup {
    private static let payloadMark: String = ";base64,"

    private(set) var text: [UInt8] = []
    /// The base64 of each `data:` address. Its index stands in its place in `text`.
    private(set) var payloads: [ArraySlice<UInt8>] = []

    init(_ file: [UInt8], reading: Reading) throws {
        let bytes = try DocumentType.removed(from: file, reading: reading)
        var rest = bytes[...]
        while let mark = rest.firstIndex(of: UInt8(ascii: ";")) {
            let isPayload = rest[mark...].starts(with: Self.payloadMark.utf8)
            let end = mark + (isPayload ? Self.payloadMark.utf8.count : 1)
            text += rest[..<end]
            rest = rest[end...]
            guard isPayload else { continue }
            let payload = rest.prefix(while: Self.belongsToPayload)
            text += Array("\(payloads.count)".utf8) + payload.lineBreaks
            payloads.append(payload)
            rest = rest[payload.endIndex...]
        }
        text += rest
        guard text.count <= Limit.markup.most else { throw Limit.markup.error }
        try checkAttributeCounts()
    }

    /// As lenient as a browser, which takes line breaks, escapes and missing padding.
    static func decoded(_ payload: ArraySlice<UInt8>) -> Data {
        if let data = Data(base64Encoded: Data(payload)) { return data }
        let escaped = String(decoding: payload, as: UTF8.self)
        var scanner = ValueScanner(escaped.removingPercentEncoding ?? escaped)
        var digits: [UInt8] = []
        while !scanner.isAtEnd {
            digits += scanner.take { $0.isLetter || $0.isDigit || $0 == UInt8(ascii: "+") || $0 == UInt8(ascii: "/") }
            if scanner.skip("&") { scanner.skip(past: ";") } else { scanner.advance() }
        }
        digits += repeatElement(UInt8(ascii: "="), count: -digits.count & 3)
        return Data(base64Encoded: Data(digits)) ?? Data()
    }

    private static func belongsToPayload(_ byte: UInt8) -> Bool {
        switch byte {
        case UInt8(ascii: "\""), UInt8(ascii: "'"), UInt8(ascii: ")"), UInt8(ascii: "<"), UInt8(ascii: ">"): false
        default: true
        }
    }

    /// Each attribute has a quote after an equals sign, and none has a `<`.
    private func checkAttributeCounts() throws {
        var count = 0
        var previous: UInt8 = 0
        for byte in text where byte > UInt8(ascii: " ") {
            if byte == UInt8(ascii: "<") { count = 0 }
            if previous == UInt8(ascii: "="), byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") { count += 1 }
            guard count <= Limit.attributes.most else { throw Limit.attributes.error }
            previous = byte
        }
    }
}

extension ArraySlice<UInt8> {
    var lineBreaks: [UInt8] { filter { $0 == UInt8(ascii: "\n") } }
}
