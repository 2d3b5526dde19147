import Foundation

/// Text as each language needs it written, so that it reads back as the same text.
package enum Quoting {
    /// A Swift string literal.
    package static func swift(_ text: String) -> String { literal(text) { "\\u{\(String($0.value, radix: 16))}" } }

    /// A JSON string, or a double-quoted YAML scalar, which is never taken for a number or a truth value.
    package static func yaml(_ text: String) -> String { literal(text) { String(format: "\\u%04X", $0.value) } }

    /// A string of a project file, bare where Xcode would leave it so.
    package static func pbxproj(_ text: String) -> String {
        let isBare =
            !text.isEmpty && text.unicodeScalars.allSatisfy { $0.isASCIIAlphanumeric || $0 == "_" || $0 == "." }
        return isBare ? text : literal(text) { String(format: "\\U%04x", $0.value) }
    }

    /// A name in a build setting, where `$$` is a dollar sign that starts no variable.
    package static func setting(_ name: String) -> String { name.replacingScalars { $0 == "$" ? "$$" : nil } }

    /// One name in a build setting that holds a list. Xcode splits such a list as a shell does.
    package static func listItem(_ name: String) -> String {
        let text = setting(name)
        let needsQuotes = text.unicodeScalars.contains {
            $0.properties.isWhitespace || "\"'\\".unicodeScalars.contains($0)
        }
        guard needsQuotes || text.isEmpty else { return text }
        return "\"" + text.replacingScalars { $0 == "\"" || $0 == "\\" ? "\\\($0)" : nil } + "\""
    }

    /// The value of an xcconfig line. That format has no escapes, but `$()` expands to nothing, and so can part the
    /// `//` of a comment and shield a final `;` or `\`.
    package static func xcconfig(_ text: String) -> String {
        var previous: Unicode.Scalar?
        let value = oneLine(text).replacingScalars { scalar in
            defer { previous = scalar }
            return scalar == "/" && previous == "/" ? "$()/" : nil
        }
        return previous == ";" || previous == "\\" ? value + "$()" : value
    }

    /// The content of an XML element. XML cannot hold most control characters at all.
    package static func xml(_ text: String) -> String {
        text.replacingScalars { scalar in
            switch scalar {
            case "&": "&amp;"
            case "<": "&lt;"
            case ">": "&gt;"
            case "\t", "\n", "\r": "&#\(scalar.value);"
            case "\0"..."\u{1F}", "\u{FFFE}", "\u{FFFF}": "\u{FFFD}"
            default: nil
            }
        }
    }

    /// A cell of a Markdown table. A backslash is used only where CommonMark, Python-Markdown and MDX all accept one.
    package static func markdown(_ text: String) -> String {
        let mayHoldEntity = text.utf8.contains(UInt8(ascii: ";"))
        return oneLine(text).replacingScalars { scalar in
            switch scalar {
            case "`", "*", "_", "[", "]", "|": "\\\(scalar)"
            case "&": mayHoldEntity ? "&amp;" : nil
            case "<": "&lt;"
            case ">": "&gt;"
            case "\\", "{", "}", "~", "$": "&#\(scalar.value);"
            default: nil
            }
        }
    }

    /// A cell that shows code, or plain text where the dialects would disagree about a code span.
    package static func markdownCode(_ text: String) -> String {
        let isSafe = !text.unicodeScalars.contains { $0.isControl || "`|\\<{".unicodeScalars.contains($0) }
        return isSafe && !text.isEmpty ? "`\(text)`" : markdown(text)
    }

    /// An address that is safe in a Markdown link or table, and in an attribute once `&` is escaped.
    package static func url(_ text: String) -> String {
        text.replacingScalars { scalar in
            scalar.isASCIIAlphanumeric || "-._~:/?#@&=+,;%[]".unicodeScalars.contains(scalar)
                ? nil : String(scalar).utf8.map { String(format: "%%%02X", $0) }.joined()
        }
    }

    /// For a comment, or another place that ends with its line.
    package static func oneLine(_ text: String) -> String {
        text.unicodeScalars.split(whereSeparator: \.isControl).map { String(Substring($0)) }.joined(separator: " ")
    }

    private static func literal(_ text: String, control: (Unicode.Scalar) -> String) -> String {
        let content = text.replacingScalars { scalar in
            switch scalar {
            case "\"", "\\": "\\\(scalar)"
            case "\n": "\\n"
            case "\t": "\\t"
            default: scalar.isControl ? control(scalar) : nil
            }
        }
        return "\"\(content)\""
    }
}

extension String {
    /// By scalars, since a combining mark would hide the quote before it within one character.
    package func replacingScalars(with replacement: (Unicode.Scalar) -> String?) -> String {
        var result = ""
        for scalar in unicodeScalars {
            if let text = replacement(scalar) { result += text } else { result.unicodeScalars.append(scalar) }
        }
        return result
    }
}

extension Unicode.Scalar {
    /// Control characters, line breaks, overrides of the writing direction, and what is no character.
    package var isControl: Bool {
        switch value {
        case 0...0x1F, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069, 0xFEFF, 0xFFFE, 0xFFFF: true
        default: false
        }
    }

    fileprivate var isASCIIAlphanumeric: Bool {
        switch self {
        case "a"..."z", "A"..."Z", "0"..."9": true
        default: false
        }
    }
}
