/// Rendered text. A template's own lines are indented as they are written; the lines within a value are not.
struct Output {
    private(set) var bytes: [UInt8] = []
    private var isAtLineStart: Bool = true

    /// Stops short once past the limit, since indentation can multiply a text's size.
    mutating func write(text: [UInt8], indentation: [UInt8]) {
        guard let last = text.last else { return }
        if indentation.isEmpty {
            bytes += text
        } else {
            var rest = text[...]
            while let first = rest.first, !isPastLimit {
                let line = rest[...(rest.firstIndex(of: .newline) ?? rest.endIndex - 1)]
                if first != .newline, first != .carriageReturn { indent(by: indentation) }
                bytes += line
                isAtLineStart = true
                rest = rest[line.endIndex...]
            }
        }
        isAtLineStart = last == .newline
    }

    mutating func write(value: String, isEscaped: Bool, indentation: [UInt8]) {
        guard !value.isEmpty else { return }
        indent(by: indentation)
        guard isEscaped else {
            bytes += value.utf8
            return
        }
        for byte in value.utf8 {
            switch byte {
            case 0x22: bytes += "&quot;".utf8
            case 0x26: bytes += "&amp;".utf8
            case 0x27: bytes += "&#39;".utf8
            case 0x3C: bytes += "&lt;".utf8
            case 0x3E: bytes += "&gt;".utf8
            default: bytes.append(byte)
            }
        }
    }

    /// Writes the indentation that the current line is still owed.
    mutating func indent(by indentation: [UInt8]) {
        if isAtLineStart { bytes += indentation }
        isAtLineStart = false
    }

    mutating func startLine() {
        isAtLineStart = true
    }

    var isPastLimit: Bool { bytes.count > TemplateLimits.outputMegabytes * 1_000_000 }
}
