import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryText

/// JSON with comments, trailing commas, single quotes and bare keys.
struct JSON5Parser {
    private static let escapes: [Unicode.Scalar: String] = [
        "n": "\n", "t": "\t", "r": "\r", "b": "\u{8}", "f": "\u{C}", "v": "\u{B}", "0": "\0",
    ]
    private static let wordBytes: ByteSet = ByteSet(alphanumericsAnd: "_$+-.")
    private static let doubleQuoted: ByteSet = ByteSet(allBut: "\"\\\n\r")
    private static let singleQuoted: ByteSet = ByteSet(allBut: "'\\\n\r")

    private var scanner: ByteScanner
    private var builder: DocumentBuilder = DocumentBuilder()

    init(text: String, file: Path) {
        scanner = ByteScanner(text, file: file)
    }

    mutating func document() throws(Problem) -> Document {
        try value()
        while let container = builder.container {
            guard try continues(until: container == .array ? "]" : "}") else {
                try builder.end(at: scanner.offset)
                continue
            }
            if container == .object { try key() }
            try value()
        }
        try scanner.skipBlanksAndComments()
        guard scanner.isAtEnd, let root = builder.root else { throw scanner.expected("the end of the file") }
        return root
    }

    private mutating func value() throws(Problem) {
        try scanner.skipBlanksAndComments()
        let start = scanner.offset
        if scanner.take("[") {
            try builder.begin(.array, at: scanner.location(at: start), offset: start)
        } else if scanner.take("{") {
            try builder.begin(.object, at: scanner.location(at: start), offset: start)
        } else if let text = try string() {
            try builder.add(scanner.value(.string(text), from: start))
        } else {
            let content = try literal()
            try builder.add(scanner.value(content, from: start))
        }
    }

    /// Steps over a comma, and tells whether another item follows.
    private mutating func continues(until end: Unicode.Scalar) throws(Problem) -> Bool {
        try scanner.skipBlanksAndComments()
        if !scanner.isAt(end), !builder.isContainerEmpty {
            guard scanner.take(",") else { throw scanner.expected("a comma or \"\(end)\"") }
            try scanner.skipBlanksAndComments()
        }
        return !scanner.take(end)
    }

    private mutating func key() throws(Problem) {
        let start = scanner.offset
        guard let key = try string() ?? word().nonEmpty else { throw scanner.expected("a key") }
        builder.addKey(key, at: scanner.location(at: start), range: start..<scanner.offset)
        try scanner.skipBlanksAndComments()
        guard scanner.take(":") else { throw scanner.expected("a colon after \(key.quoted)") }
    }

    private mutating func literal() throws(Problem) -> Document.Content {
        switch word() {
        case "null": return .null
        case "true": return .bool(true)
        case "false": return .bool(false)
        case "": throw scanner.expected("a value")
        case let text where Double(text) != nil: return .number(text)
        case let text: throw scanner.problem("\(text.prefix(40)) is not a value. Put text in quotes.")
        }
    }

    private mutating func word() -> String {
        let start = scanner.offset
        scanner.skip(Self.wordBytes)
        while (scanner.current ?? 0) >= 0x80, let scalar = scanner.scalar, scalar.properties.isXIDContinue {
            scanner.offset += UTF8.width(scalar)
            scanner.skip(Self.wordBytes)
        }
        return scanner.text(start..<scanner.offset)
    }

    /// Nil if no string starts here.
    private mutating func string() throws(Problem) -> String? {
        let quote: Unicode.Scalar = scanner.isAt("'") ? "'" : "\""
        guard scanner.take(quote) else { return nil }
        let plain = quote == "'" ? Self.singleQuoted : Self.doubleQuoted
        var text = scanner.takeText(plain)
        while !scanner.take(quote) {
            guard scanner.take("\\") else {
                throw scanner.problem("This text is not closed. End it with \(quote) on the same line.")
            }
            text += try escape()
            text += scanner.takeText(plain)
        }
        return text
    }

    private mutating func escape() throws(Problem) -> String {
        guard !scanner.takeLineBreak(), let scalar = scanner.takeScalar() else { return "" }
        guard scalar == "u" || scalar == "x" else { return Self.escapes[scalar] ?? String(scalar) }
        let count = scalar == "u" ? 4 : 2
        guard let unit = scanner.takeDigits(count...count, radix: 16) else {
            throw scanner.problem("\\\(scalar) needs \(count) hexadecimal digits. Write a backslash as \\\\.")
        }
        return scanner.text(ofUnit: unit, escape: "\\u")
    }
}

extension Document {
    package init(json5 text: String, file: Path) throws(Problem) {
        var parser = JSON5Parser(text: text, file: file)
        self = try parser.document()
    }
}
