import Foundation
import IconGalleryDiagnostics

/// A set of bytes, for the classes of characters in a format.
package struct ByteSet: Sendable {
    fileprivate let table: [Bool]

    package init(where isMember: (UInt8) -> Bool) {
        table = (0...UInt8.max).map(isMember)
    }

    package init(_ characters: String) {
        self.init { characters.utf8.contains($0) }
    }

    package init(allBut characters: String) {
        self.init { !characters.utf8.contains($0) }
    }

    /// ASCII letters and digits, and `characters`.
    package init(alphanumericsAnd characters: String) {
        self.init { isalnum(Int32($0)) != 0 && $0 < 0x80 || characters.utf8.contains($0) }
    }

    package func contains(_ byte: UInt8?) -> Bool { byte.map { table[Int($0)] } ?? false }

    package static let spaces: ByteSet = ByteSet(" \t")
    package static let blanks: ByteSet = ByteSet(" \t\n\r\u{B}\u{C}")
    package static let lineContent: ByteSet = ByteSet(allBut: "\n\r")
}

/// Walks the UTF-8 bytes of a file's text for the readers of each format.
package struct ByteScanner {
    package let bytes: [UInt8]
    package var offset: Int = 0
    private let file: Path
    private let lineBreak: UInt8
    /// Lines are counted from the last offset asked about, so reading a file counts each once.
    private var countedOffset: Int = 0
    private var countedLine: Int = 1

    package init(_ text: String, file: Path) {
        var bytes = Array(text.utf8)
        if text.unicodeScalars.first == "\u{FEFF}" { bytes.removeFirst(3) }
        self.bytes = bytes
        lineBreak = UInt8(ascii: bytes.contains(UInt8(ascii: "\n")) ? "\n" : "\r")
        self.file = file
    }

    package var isAtEnd: Bool { offset >= bytes.count }
    package var current: UInt8? { offset < bytes.count ? bytes[offset] : nil }

    package func peek(_ distance: Int) -> UInt8? { offset + distance < bytes.count ? bytes[offset + distance] : nil }

    package func isAt(_ character: Unicode.Scalar) -> Bool {
        offset < bytes.count && UInt32(bytes[offset]) == character.value
    }

    package func starts(with text: String) -> Bool { bytes[offset...].starts(with: text.utf8) }

    package mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard isAt(character) else { return false }
        offset += 1
        return true
    }

    package mutating func take(text: String) -> Bool {
        guard starts(with: text) else { return false }
        offset += text.utf8.count
        return true
    }

    /// Steps over one LF, CRLF or CR.
    package mutating func takeLineBreak() -> Bool {
        let hasReturn = take("\r")
        return take("\n") || hasReturn
    }

    @discardableResult
    package mutating func skip(_ set: ByteSet) -> Range<Int> {
        let start = offset
        let count = bytes.count
        var end = start
        while end < count, set.table[Int(bytes[end])] { end += 1 }
        offset = end
        return start..<end
    }

    package mutating func takeText(_ set: ByteSet) -> String {
        let range = skip(set)
        return text(range)
    }

    package mutating func takeScalar() -> Unicode.Scalar? {
        guard let scalar else { return nil }
        offset = min(offset + UTF8.width(scalar), bytes.count)
        return scalar
    }

    /// Moves past the next `marker`, and tells whether there was one.
    package mutating func skip(past marker: String) -> Bool {
        let first = marker.utf8.first
        while offset < bytes.count {
            if bytes[offset] == first, take(text: marker) { return true }
            offset += 1
        }
        return false
    }

    /// Steps over white space of any script, and over `//` and `/* */` comments.
    package mutating func skipBlanksAndComments() throws(Problem) {
        while true {
            skip(.blanks)
            guard let byte = current else { return }
            if byte == UInt8(ascii: "/"), peek(1) == byte {
                skip(.lineContent)
            } else if byte == UInt8(ascii: "/"), peek(1) == UInt8(ascii: "*") {
                let start = offset
                offset += 2
                guard skip(past: "*/") else { throw problem("This comment is not closed. End it with */.", at: start) }
            } else if byte >= 0x80, let scalar, scalar.properties.isWhitespace || scalar == "\u{FEFF}" {
                offset += UTF8.width(scalar)
            } else {
                return
            }
        }
    }

    /// The character that starts here.
    package var scalar: Unicode.Scalar? { text(offset..<min(offset + 4, bytes.count)).unicodeScalars.first }

    /// The number that up to `count.upperBound` digits spell, or nil if there are too few.
    package mutating func takeDigits(_ count: ClosedRange<Int>, radix: Int) -> UInt32? {
        let digits = bytes[offset...].prefix(count.upperBound).prefix {
            (Character(Unicode.Scalar($0)).hexDigitValue ?? radix) < radix
        }
        guard count.contains(digits.count) else { return nil }
        offset += digits.count
        return UInt32(String(decoding: digits, as: UTF8.self), radix: radix)
    }

    /// The text of a UTF-16 unit, joined with the escape that follows if the two make one character.
    package mutating func text(ofUnit unit: UInt32, escape: String) -> String {
        var units = [UInt16(truncatingIfNeeded: unit)]
        let start = offset
        if UTF16.isLeadSurrogate(units[0]), take(text: escape), let next = takeDigits(4...4, radix: 16) {
            units.append(UInt16(truncatingIfNeeded: next))
        } else {
            offset = start
        }
        return String(decoding: units, as: UTF16.self)
    }

    package func text(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

    package mutating func location(at target: Int) -> Location {
        let end = min(target, bytes.count)
        while countedOffset < end {
            if bytes[countedOffset] == lineBreak { countedLine += 1 }
            countedOffset += 1
        }
        while countedOffset > end {
            countedOffset -= 1
            if bytes[countedOffset] == lineBreak { countedLine -= 1 }
        }
        return Location(file, line: countedLine)
    }

    /// A value that runs from `start` to here.
    package mutating func value(_ content: Document.Content, from start: Int) -> Document {
        Document(content, at: location(at: start), range: start..<offset)
    }

    /// What git left in the file comes first, since it is the likely cause of any other fault.
    package mutating func problem(_ message: String, at target: Int? = nil) -> Problem {
        Problem.leftByGit(in: Data(bytes), of: file) ?? Problem(message, at: location(at: target ?? offset))
    }

    package mutating func expected(_ what: String) -> Problem {
        guard let found = scalar else { return problem("Expected \(what), but the file ends here.") }
        let hint =
            switch found {
            case "“", "”", "‘", "’": " Use straight quotes."
            case "，", "：": " Use ASCII punctuation."
            case "\0": " Save the file as UTF-8."
            default: ""
            }
        return problem("Expected \(what), but found \(String(found).debugDescription).\(hint)")
    }
}
