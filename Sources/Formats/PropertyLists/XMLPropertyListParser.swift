import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryText

/// The XML format. A value's range covers its tags. No entity but XML's own is expanded, and no DTD is loaded.
struct XMLPropertyListParser {
    private struct Tag {
        let name: String
        let start: Int
        /// Written `<name/>`.
        let isEmpty: Bool
    }

    private static let entities: [String: String] = ["lt": "<", "gt": ">", "amp": "&", "quot": "\"", "apos": "'"]
    private static let nameBytes: ByteSet = ByteSet(alphanumericsAnd: "#")
    private static let attributeBytes: ByteSet = ByteSet(allBut: "<>")
    private static let declarationBytes: ByteSet = ByteSet(allBut: "[>")
    private static let textBytes: ByteSet = ByteSet(allBut: "<&\r")

    private var scanner: ByteScanner
    private var builder: DocumentBuilder = DocumentBuilder()

    init(_ scanner: ByteScanner) {
        self.scanner = scanner
    }

    mutating func document() throws(Problem) -> Document {
        let first = try openingTag("<plist>")
        let isWrapped = first.name == "plist"
        try value(isWrapped ? try openingTag("a value, such as <dict>") : first)
        while let container = builder.container {
            let name = container == .array ? "array" : "dict"
            try skipMarkup()
            if scanner.starts(with: "</") {
                try close(name)
                try builder.end(at: scanner.offset)
            } else if container == .array {
                try value(try openingTag("a value or </array>"))
            } else {
                try member()
            }
        }
        try skipMarkup()
        if isWrapped { try close("plist") }
        // Like Apple's reader, this one does not look past the end of the list.
        guard let root = builder.root else { throw scanner.expected("a value") }
        return root
    }

    private mutating func member() throws(Problem) {
        let tag = try openingTag("<key> or </dict>")
        guard tag.name == "key" else {
            throw scanner.problem("This <\(tag.name)> has no key. Put a <key> before it.", at: tag.start)
        }
        let key = try text(of: tag)
        builder.addKey(key, at: scanner.location(at: tag.start), range: tag.start..<scanner.offset)
        try value(try openingTag("a value for the key \(String(key.prefix(40)).quoted)"))
    }

    private mutating func value(_ tag: Tag) throws(Problem) {
        let content: Document.Content
        switch tag.name {
        case "dict", "array":
            let location = scanner.location(at: tag.start)
            try builder.begin(tag.name == "dict" ? .object : .array, at: location, offset: tag.start)
            if tag.isEmpty { try builder.end(at: scanner.offset) }
            return
        case "string", "date", "data":
            content = .string(try text(of: tag))
        case "true", "false":
            _ = try text(of: tag)
            content = .bool(tag.name == "true")
        case "integer", "real":
            let number = try text(of: tag).trimmed
            guard Double(number) != nil else {
                throw scanner.problem("This <\(tag.name)> holds no number. Use <string> for text.", at: tag.start)
            }
            content = .number(number)
        default:
            throw scanner.problem("Expected a value, such as <string>, but found <\(tag.name)>.", at: tag.start)
        }
        var value = scanner.value(content, from: tag.start)
        if tag.name == "date" || tag.name == "data" { value.tag = tag.name }
        try builder.add(value)
    }

    private mutating func openingTag(_ wanted: @autoclosure () -> String) throws(Problem) -> Tag {
        try skipMarkup()
        let start = scanner.offset
        guard scanner.isAt("<"), Self.nameBytes.contains(scanner.peek(1)) else { throw scanner.expected(wanted()) }
        scanner.offset += 1
        let name = String(scanner.takeText(Self.nameBytes).prefix(40))
        scanner.skip(Self.attributeBytes)
        let isEmpty = scanner.bytes[scanner.offset - 1] == UInt8(ascii: "/")
        guard scanner.take(">") else { throw scanner.expected("\">\"") }
        return Tag(name: name, start: start, isEmpty: isEmpty)
    }

    private mutating func close(_ name: String) throws(Problem) {
        guard scanner.take(text: "</" + name) else {
            throw scanner.problem("Expected </\(name)> here. Close each element before the one around it.")
        }
        scanner.skip(.blanks)
        guard scanner.take(">") else { throw scanner.expected("\">\"") }
    }

    /// Steps over blanks, comments, the XML declaration and the document type.
    private mutating func skipMarkup() throws(Problem) {
        while true {
            scanner.skip(.blanks)
            let start = scanner.offset
            if scanner.take(text: "<!--") {
                try skip(past: "-->", from: start)
            } else if scanner.take(text: "<?") {
                try skip(past: "?>", from: start)
            } else if scanner.take(text: "<!DOCTYPE") {
                scanner.skip(Self.declarationBytes)
                if scanner.isAt("[") { try skip(past: "]", from: start) }
                try skip(past: ">", from: start)
            } else {
                return
            }
        }
    }

    private mutating func skip(past end: String, from start: Int) throws(Problem) {
        guard scanner.skip(past: end) else {
            throw scanner.problem("This is not closed. End it with \(end).", at: start)
        }
    }

    /// An element's text, up to and over its closing tag.
    private mutating func text(of tag: Tag) throws(Problem) -> String {
        guard !tag.isEmpty else { return "" }
        var text = ""
        while true {
            text += scanner.takeText(Self.textBytes)
            let start = scanner.offset
            if scanner.takeLineBreak() {
                text += "\n"
            } else if scanner.take("&") {
                text += try entity()
            } else if scanner.take(text: "<![CDATA[") {
                let first = scanner.offset
                try skip(past: "]]>", from: start)
                text += scanner.text(first..<scanner.offset - 3)
            } else if scanner.take(text: "<!--") {
                try skip(past: "-->", from: start)
            } else {
                try close(tag.name)
                return text
            }
        }
    }

    private mutating func entity() throws(Problem) -> String {
        let name = scanner.takeText(Self.nameBytes)
        let code = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
        let character: Unicode.Scalar? = name.hasPrefix("#") ? code.flatMap { Unicode.Scalar($0) } : nil
        guard scanner.take(";"), let text = Self.entities[name] ?? character.map({ String($0) }) else {
            throw scanner.problem("This & starts no entity of XML. Write it as &amp;.")
        }
        return text
    }
}
