import Foundation
import IconGalleryDiagnostics
import IconGalleryText

// A string with interpolations becomes the bracket "`" around its pieces. A JSX element becomes the bracket "<" around
// its tag and an object of its attributes and `children`.
extension Lexer {
    private static let escapes: [Unicode.Scalar: String] = ["n": "\n", "t": "\t", "r": "\r", "0": "\0"]

    func scanString(isRaw: Bool, from prefix: Int? = nil) throws(Problem) {
        let start = prefix ?? position
        if isRaw { position += 1 }
        let mark = String(current)
        let triple = String(repeating: mark, count: 3)
        let quote = script.dialect == .dart && isAt(triple) ? triple : mark
        let closer = current
        position += quote.utf8.count
        var text: [UInt8] = []
        var isTemplate = false
        while current != closer || !isAt(quote) {
            guard position < limit, !bytes[position].isLineEnd || quote == triple || quote == "`" else {
                throw unclosed("string", at: start)
            }
            if current == "\\", !isRaw {
                text += escape().utf8
            } else if current == "$", !isRaw, script.dialect == .dart || (quote == "`" && peek(1) == "{") {
                if !isTemplate { try open("`", from: start) }
                isTemplate = true
                emit(.string, String(decoding: text, as: UTF8.self))
                text = []
                try scanInterpolation()
            } else {
                if current != "\r" || peek(1) != "\n" { text.append(current == "\r" ? 10 : bytes[position]) }
                position += 1
            }
        }
        position += quote.utf8.count
        emit(.string, String(decoding: text, as: UTF8.self), from: isTemplate ? nil : start)
        if isTemplate { close() }
    }

    private func scanInterpolation() throws(Problem) {
        position += 1
        guard current != "{" else { return try scanEmbedded() }
        let start = position
        skip { $0.isWordPart && $0 < 128 && $0 != UInt8(ascii: "$") }
        emit(.word, from: start)
    }

    private func escape() -> String {
        var units: [UInt16] = []
        // A character past U+FFFF may be written as two escapes.
        while current == "\\", peek(1) == "u" || peek(1) == "x" || (peek(1) == "U" && script.dialect == .objectiveC) {
            let isBraced = peek(2) == "{"
            let most = isBraced || peek(1) == "U" ? 8 : peek(1) == "x" ? 2 : 4
            position += isBraced ? 3 : 2
            let digits = bytes[position..<limit].prefix(most).prefix { Unicode.Scalar($0).properties.isASCIIHexDigit }
            position += digits.count
            if isBraced, current == "}" { position += 1 }
            let code = UInt32(String(decoding: digits, as: UTF8.self), radix: 16) ?? 0xFFFD
            units += Unicode.Scalar(code).map { Array(String($0).utf16) } ?? [UInt16(exactly: code) ?? 0xFFFD]
        }
        guard units.isEmpty else { return String(decoding: units, as: UTF16.self) }
        position += 1
        guard position < limit, current.isASCII else { return "" }
        let letter = current
        position += isAt("\r\n") ? 2 : 1
        return letter == "\n" || letter == "\r" ? "" : Self.escapes[letter] ?? String(letter)
    }

    // MARK: JSX

    /// Rather than at the type parameters of a function, as in `<T,>(x: T)`.
    var isAtElement: Bool {
        let name = bytes[position..<limit].dropFirst().prefix { $0.isWordPart }
        let rest = bytes[name.endIndex..<limit]
        let isTypeName = name.count == 1 || name.prefix(2).allSatisfy { $0 < UInt8(ascii: "a") }
        guard !name.isEmpty else { return peek(1) == ">" }
        let isUppercase = name.first.map { $0 < UInt8(ascii: "a") } == true
        return ![",", " extends ", " = "].contains { rest.starts(with: $0.utf8) }
            && !(isTypeName && isUppercase && rest.starts(with: ">(".utf8))
    }

    func scanElement() throws(Problem) {
        let start = position
        position += 1
        try open("<", from: start)
        emit(.string, elementName())
        if current == "<" {
            skip { $0 != UInt8(ascii: ">") }
            position = min(position + 1, limit)
        }
        try scanAttributes(from: start)
        if !isAt("/>") { try scanChildren(from: start) }
        skip { $0 != UInt8(ascii: ">") }
        position = min(position + 1, limit)
        close()
    }

    private func elementName() -> String {
        let start = position
        skip { $0.isWordPart || ".-:".utf8.contains($0) }
        return script.text(start..<position)
    }

    private func scanAttributes(from start: Int) throws(Problem) {
        try skipBlanks()
        while current != ">", !isAt("/>") {
            if isAtConflict { throw .mergeConflict(at: script.location(of: position)) }
            if current == "{" {
                emit(.symbol, "...")
                try scanEmbedded()
            } else {
                let name = elementName()
                guard !name.isEmpty else { throw unclosed("element", at: start) }
                emit(.string, name)
                emit(.symbol, ":")
                try scanAttributeValue()
            }
            emit(.symbol, ",")
            try skipBlanks()
        }
    }

    private func scanAttributeValue() throws(Problem) {
        try skipBlanks()
        guard current == "=" else { return emit(.word, "true") }
        position += 1
        try skipBlanks()
        guard current != "{" else { return try scanEmbedded() }
        let start = position
        guard current == "\"" || current == "'",
            let end = bytes[position..<limit].dropFirst().firstIndex(of: bytes[start])
        else { throw unclosed("attribute", at: start) }
        position = end + 1
        emit(.string, script.text(start + 1..<end).unescapedXML, from: start)
    }

    private func scanChildren(from start: Int) throws(Problem) {
        position += 1
        emit(.string, "children")
        emit(.symbol, ":")
        try open("[")
        while !isAt("</") {
            guard position < limit else { throw unclosed("element", at: start) }
            if isAtConflict { throw .mergeConflict(at: script.location(of: position)) }
            if current == "{" {
                try scanEmbedded()
            } else if current == "<" {
                try scanElement()
            } else {
                let textStart = position
                skip { $0 != UInt8(ascii: "{") && $0 != UInt8(ascii: "<") }
                let lines = script.text(textStart..<position).lines.compactMap(\.trimmed.nonEmpty)
                guard !lines.isEmpty else { continue }
                let text = lines.joined(separator: " ").replacingOccurrences(of: "&nbsp;", with: " ")
                emit(.string, text.unescapedXML, from: textStart)
            }
            emit(.symbol, ",")
        }
        close()
    }
}
