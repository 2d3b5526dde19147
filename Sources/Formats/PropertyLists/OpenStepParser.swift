import Foundation
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryText

/// The old text format of `project.pbxproj` and `.strings` files: `{ key = value; }`, `(a, b)`, `<hex>` and strings,
/// which need quotes unless they are plain words. The outer braces may be left out, and `key;` means `key = key;`.
struct OpenStepParser {
    private static let escapes: [Unicode.Scalar: String] = [
        "a": "\u{7}", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t", "v": "\u{B}",
    ]
    private static let doubleQuoted: ByteSet = ByteSet(allBut: "\"\\\r")
    private static let singleQuoted: ByteSet = ByteSet(allBut: "'\\\r")
    private static let wordBytes: ByteSet = ByteSet(alphanumericsAnd: "_$/:.-")
    private static let dataBytes: ByteSet = ByteSet("0123456789abcdefABCDEF \t\n\r")

    private var scanner: ByteScanner
    private var builder: DocumentBuilder = DocumentBuilder()

    init(_ scanner: ByteScanner) {
        self.scanner = scanner
    }

    mutating func document() throws(Problem) -> Document {
        try scanner.skipBlanksAndComments()
        let hasBraces = scanner.isAt("{") || scanner.isAt("(")
        if hasBraces {
            try value()
        } else {
            try builder.begin(.object, at: scanner.location(at: scanner.offset), offset: scanner.offset)
        }
        while let container = builder.container {
            try scanner.skipBlanksAndComments()
            if container == .array {
                try nextItem()
            } else {
                try nextMember(isBraced: hasBraces || builder.depth > 1)
            }
        }
        try scanner.skipBlanksAndComments()
        guard scanner.isAtEnd, let root = builder.root else { throw scanner.expected("the end of the file") }
        return root
    }

    private mutating func nextItem() throws(Problem) {
        if !scanner.isAt(")"), !builder.isContainerEmpty {
            guard scanner.take(",") else { throw scanner.expected("a comma or \")\"") }
            try scanner.skipBlanksAndComments()
        }
        if scanner.take(")") { try builder.end(at: scanner.offset) } else { try value() }
    }

    private mutating func nextMember(isBraced: Bool) throws(Problem) {
        if !builder.isContainerEmpty {
            guard scanner.take(";") else { throw scanner.expected("a semicolon") }
            try scanner.skipBlanksAndComments()
        }
        if isBraced ? scanner.take("}") : scanner.isAtEnd { return try builder.end(at: scanner.offset) }
        let start = scanner.offset
        guard let key = try string() else { throw scanner.expected(isBraced ? "a key or \"}\"" : "a key") }
        let own = scanner.value(.string(key), from: start)
        builder.addKey(key, at: own.location, range: own.range)
        try scanner.skipBlanksAndComments()
        if scanner.isAt(";") { return try builder.add(own) }
        guard scanner.take("=") else { throw scanner.expected("\"=\" after \(String(key.prefix(40)).quoted)") }
        try scanner.skipBlanksAndComments()
        try value()
    }

    private mutating func value() throws(Problem) {
        let start = scanner.offset
        if scanner.take("{") {
            try builder.begin(.object, at: scanner.location(at: start), offset: start)
        } else if scanner.take("(") {
            try builder.begin(.array, at: scanner.location(at: start), offset: start)
        } else if scanner.take("<") {
            let digits = scanner.takeText(Self.dataBytes)
            guard scanner.take(">") else { throw scanner.expected("hexadecimal digits or \">\"") }
            var data = scanner.value(.string(digits), from: start)
            data.tag = "data"
            try builder.add(data)
        } else {
            guard let text = try string() else { throw scanner.expected("a value") }
            try builder.add(scanner.value(.string(text), from: start))
        }
    }

    /// Nil if no string starts here.
    private mutating func string() throws(Problem) -> String? {
        let start = scanner.offset
        let quote: Unicode.Scalar = scanner.isAt("'") ? "'" : "\""
        guard scanner.take(quote) else {
            let word = scanner.takeText(Self.wordBytes)
            return word.isEmpty ? nil : word
        }
        let plain = quote == "'" ? Self.singleQuoted : Self.doubleQuoted
        var text = scanner.takeText(plain)
        while !scanner.take(quote) {
            guard !scanner.isAtEnd else {
                throw scanner.problem("This text is not closed. End it with \(quote).", at: start)
            }
            let isEscaped = scanner.take("\\")
            if scanner.takeLineBreak() {
                text += "\n"
            } else if isEscaped {
                text += escape()
            }
            text += scanner.takeText(plain)
        }
        return text
    }

    private mutating func escape() -> String {
        if let code = scanner.takeDigits(1...3, radix: 8) {
            let byte = UInt8(truncatingIfNeeded: code)
            return String(bytes: [byte], encoding: byte < 0x80 ? .ascii : .nextstep) ?? "\u{FFFD}"
        }
        guard let scalar = scanner.takeScalar() else { return "" }
        guard scalar == "U", let unit = scanner.takeDigits(1...4, radix: 16) else {
            return Self.escapes[scalar] ?? String(scalar)
        }
        return scanner.text(ofUnit: unit, escape: "\\U")
    }
}
