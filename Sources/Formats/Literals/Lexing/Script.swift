import Foundation
import IconGalleryDiagnostics

/// The languages that are read. They share one lexer, one parser and one evaluator.
package enum Dialect: Sendable {
    /// TypeScript and JSX too.
    case javaScript
    case dart, objectiveC

    private static let byExtension: [String: Dialect] = [
        "js": .javaScript, "jsx": .javaScript, "mjs": .javaScript, "cjs": .javaScript, "ts": .javaScript,
        "tsx": .javaScript, "mts": .javaScript, "cts": .javaScript, "dart": .dart, "m": .objectiveC,
        "mm": .objectiveC, "h": .objectiveC, "pch": .objectiveC,
    ]

    package init?(of file: Path) {
        guard let dialect = Self.byExtension[file.extension] else { return nil }
        self = dialect
    }

    /// Whether a declaration starts with its type, and a method reaches its type's members without `this`.
    var isTyped: Bool { self != .javaScript }
}

/// The text of one source file.
package final class Script: Sendable {
    /// A larger file is generated or bundled, and would take seconds to parse.
    package static let megabyteLimit: Int = 4

    package let path: Path
    package let dialect: Dialect
    let bytes: [UInt8]
    private let lineStarts: [Int]

    package init(_ text: String, at path: Path, dialect: Dialect) throws(Problem) {
        guard text.utf8.count <= Self.megabyteLimit * 1_000_000 else {
            let message = "The file is past the limit of \(Self.megabyteLimit) MB for source code. Split it."
            throw Problem(message, in: path, isPastLimit: true)
        }
        let bytes = Array(text.utf8.dropFirst(text.unicodeScalars.first == "\u{FEFF}" ? 3 : 0))
        var starts: [Int] = [0]
        var offset = 0
        while offset < bytes.count {
            let byte = bytes[offset]
            offset += 1
            if byte == 10 || (byte == 13 && (offset == bytes.count || bytes[offset] != 10)) { starts.append(offset) }
        }
        self.path = path
        self.dialect = dialect
        self.bytes = bytes
        lineStarts = starts
    }

    /// In plain TypeScript, `<T>x` is a cast.
    var hasElements: Bool { dialect == .javaScript && !path.extension.hasSuffix("ts") }

    func text(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

    func location(of offset: Int) -> Location {
        var low = 0
        var high = lineStarts.count
        while low < high {
            let middle = (low + high) / 2
            if lineStarts[middle] <= offset { low = middle + 1 } else { high = middle }
        }
        return Location(path, line: low)
    }

    /// The lines of code that are not indented, among whose words are the names that the file declares.
    var marginLines: [ArraySlice<UInt8>] {
        let starts = lineStarts.filter { $0 < bytes.count && bytes[$0] > 32 && bytes[$0] != UInt8(ascii: "/") }
        return starts.map { start in bytes[start...].prefix { !$0.isLineEnd } }
    }
}

extension UInt8 {
    var isLineEnd: Bool { self == 10 || self == 13 }
    var isDigit: Bool { self >= 48 && self <= 57 }
    /// Letters, digits, `_`, `$` and everything past ASCII.
    var isWordPart: Bool { (self | 32 >= 97 && self | 32 <= 122) || isDigit || self == 95 || self == 36 || self > 127 }
}
