import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryText

/// JSON with comments, trailing commas, single quotes and bare keys.
struct JSON5Parser {
    private static let escapes: [Unicode.Scalar: Unicode.Scalar] = [
        "n": "\n", "t": "\t", "r": "\r", "b": "\u{8}", "f": "\u{C}", "v": "\u{B}", "0": "\0",
    ]

    private let file: Path
    private var rest: Substring.UnicodeScalarView
    private var line: Int = 1

    init(text: String, file: Path) {
        self.file = file
        rest = text[...].unicodeScalars
    }

    mutating func document() throws(Problem) -> Document {
        let root = try value(depth: 1)
        try skipBlanks()
        guard rest.isEmpty else { throw expected("the end of the file") }
        return root
    }

    private var here: Location { Location(file, line: line) }

    private mutating func value(depth: Int) throws(Problem) -> Document {
        guard depth <= Limits.nesting else {
            throw Problem("Values nest past the limit of \(Limits.nesting) levels.", at: here, isPastLimit: true)
        }
        try skipBlanks()
        let location = here
        if take("[") {
            var items: [Document] = []
            while try continues(until: "]", isFirst: items.isEmpty) { items.append(try value(depth: depth + 1)) }
            return Document(.array(items), at: location)
        }
        if take("{") {
            var members: [Document.Member] = []
            while try continues(until: "}", isFirst: members.isEmpty) { members.append(try member(depth: depth + 1)) }
            return Document(.object(members), at: location)
        }
        guard let text = try string() else { return Document(try literal(), at: location) }
        return Document(.string(text), at: location)
    }

    /// Steps over a comma, and tells whether another item follows.
    private mutating func continues(until end: Unicode.Scalar, isFirst: Bool) throws(Problem) -> Bool {
        try skipBlanks()
        if !isFirst, rest.first != end {
            guard take(",") else { throw expected("a comma or \"\(end)\"") }
            try skipBlanks()
        }
        return !take(end)
    }

    private mutating func member(depth: Int) throws(Problem) -> Document.Member {
        let location = here
        guard let key = try string() ?? word().nonEmpty else { throw expected("a key") }
        try skipBlanks()
        guard take(":") else { throw expected("a colon after \(key.quoted)") }
        return Document.Member(key: key, location: location, value: try value(depth: depth))
    }

    private mutating func literal() throws(Problem) -> Document.Content {
        switch word() {
        case "null": return .null
        case "true": return .bool(true)
        case "false": return .bool(false)
        case "": throw expected("a value")
        case let text where Double(text) != nil: return .number(text)
        case let text: throw Problem("\(text.prefix(40)) is not a value. Put text in quotes.", at: here)
        }
    }

    private mutating func word() -> String {
        let scalars = rest.prefix { $0.properties.isXIDContinue || "$+-.".unicodeScalars.contains($0) }
        rest = rest[scalars.endIndex...]
        return String(Substring(scalars))
    }

    /// Nil if no string starts here.
    private mutating func string() throws(Problem) -> String? {
        guard let quote = rest.first, quote == "\"" || quote == "'" else { return nil }
        rest.removeFirst()
        // In UTF-16, so that two `\u` escapes can make one character.
        var units: [UInt16] = []
        while !take(quote) {
            guard let scalar = rest.popFirst(), scalar != "\n" else {
                throw Problem("This text is not closed. End it with \(quote) on the same line.", at: here)
            }
            units += scalar == "\\" ? try escape() : Array(scalar.utf16)
        }
        return String(decoding: units, as: UTF16.self)
    }

    private mutating func escape() throws(Problem) -> [UInt16] {
        if take("\r") || rest.first == "\n" {
            if take("\n") { line += 1 }
            return []
        }
        guard let scalar = rest.popFirst() else { return [] }
        guard scalar == "u" || scalar == "x" else { return Array((Self.escapes[scalar] ?? scalar).utf16) }
        let count = scalar == "u" ? 4 : 2
        let digits = rest.prefix(count).filter(\.properties.isASCIIHexDigit)
        guard digits.count == count, let unit = UInt16(String(digits), radix: 16) else {
            throw Problem("\\\(scalar) needs \(count) hexadecimal digits. Write a backslash as \\\\.", at: here)
        }
        rest.removeFirst(count)
        return [unit]
    }

    private mutating func skipBlanks() throws(Problem) {
        while let scalar = rest.first {
            if scalar.properties.isWhitespace || scalar == "\u{FEFF}" {
                advance()
            } else if rest.starts(with: "//".unicodeScalars) {
                rest = rest.drop { $0 != "\n" && $0 != "\r" }
            } else if rest.starts(with: "/*".unicodeScalars) {
                let start = here
                rest.removeFirst(2)
                while !rest.starts(with: "*/".unicodeScalars) {
                    guard !rest.isEmpty else { throw Problem("This comment is not closed. End it with */.", at: start) }
                    advance()
                }
                rest.removeFirst(2)
            } else {
                return
            }
        }
    }

    private mutating func advance() {
        if rest.popFirst() == "\n" { line += 1 }
    }

    private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
        guard rest.first == scalar else { return false }
        rest.removeFirst()
        return true
    }

    private func expected(_ what: String) -> Problem {
        guard let found = rest.first else { return Problem("Expected \(what), but the file ends here.", at: here) }
        if rest.starts(with: "<<<<<<<".unicodeScalars) { return .mergeConflict(at: here) }
        let hint =
            switch found {
            case "“", "”", "‘", "’": " Use straight quotes."
            case "，", "：": " Use ASCII punctuation."
            case "\0": " Save the file as UTF-8."
            default: ""
            }
        return Problem("Expected \(what), but found \(String(found).debugDescription).\(hint)", at: here)
    }
}

extension Document {
    package init(json5 text: String, file: Path) throws(Problem) {
        var parser = JSON5Parser(text: text, file: file)
        self = try parser.document()
    }
}
