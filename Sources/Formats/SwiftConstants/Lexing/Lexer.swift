import Foundation

/// Splits Swift source into tokens. It accepts any bytes, and keeps a stack in place of recursion.
struct Lexer {
    let bytes: [UInt8]
    var index: Int = 0
    var line: Int = 1
    var tokens: [Token] = []
    /// The string literals whose interpolations are being read, innermost last.
    var openStrings: [OpenString] = []

    private var startsLine: Bool = true
    private var followsSpace: Bool = true
    private var documentation: [String] = []

    private init(_ source: String) {
        bytes = Array(source.utf8)
        index = bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0
    }

    /// Stops soon after `limit` tokens.
    static func tokens(of source: String, limit: Int = .max) -> [Token] {
        var lexer = Lexer(source)
        while lexer.index < lexer.bytes.count, lexer.tokens.count <= limit { lexer.readNext() }
        return lexer.tokens
    }

    /// Zero past the end.
    func byte(at position: Int) -> UInt8 { position < bytes.count ? bytes[position] : 0 }

    func end(from start: Int, while belongs: (UInt8) -> Bool) -> Int {
        var end = start
        while end < bytes.count, belongs(bytes[end]) { end += 1 }
        return end
    }

    mutating func add(_ kind: Token.Kind, _ text: String, at range: Range<Int>? = nil) {
        var token = Token(
            kind: kind, text: text, line: line, range: range ?? index..<index, startsLine: startsLine,
            followsSpace: followsSpace)
        if !documentation.isEmpty {
            token.documentation = documentation.joined(separator: " ")
            documentation = []
        }
        tokens.append(token)
        startsLine = false
        followsSpace = false
    }

    private func text(_ start: Int, _ end: Int) -> String { String(decoding: bytes[start..<end], as: UTF8.self) }

    private mutating func take(_ kind: Token.Kind, upTo end: Int) {
        add(kind, text(index, end), at: index..<end)
        index = end
    }

    private mutating func readNext() {
        let first = bytes[index]
        let second = byte(at: index + 1)
        if first <= .space {
            index += 1
            followsSpace = true
            if first == .newline {
                line += 1
                startsLine = true
            }
        } else if first.isDigit {
            readNumber()
        } else if first.isWordPart {
            take(.word, upTo: end(from: index) { $0.isWordPart })
        } else if first == .slash, second == .slash {
            readLineComment()
        } else if first == .slash, second == .star {
            readBlockComment()
        } else if first == .quote || first == .hash {
            readDelimited()
        } else if first == .at {
            take(.attribute, upTo: end(from: index + 1) { $0.isWordPart })
        } else if first == .backtick {
            readQuotedWord()
        } else if first == .slash, let end = endOfBareRegex() {
            take(.other, upTo: end)
        } else if first.isOperatorPart || (first == .dot && second == .dot) {
            readOperator()
        } else {
            take(.punctuation, upTo: index + 1)
            trackInterpolation(at: first)
        }
    }

    private mutating func readNumber() {
        var last = end(from: index) { $0.isWordPart }
        let isTupleIndex = tokens.last?.spells(".") == true
        if !isTupleIndex, byte(at: last) == .dot, byte(at: last + 1).isDigit {
            last = end(from: last + 1) { $0.isWordPart }
        }
        take(.number, upTo: last)
    }

    private mutating func readQuotedWord() {
        let close = end(from: index + 1) { $0 != .backtick && $0 != .newline }
        guard byte(at: close) == .backtick else { return take(.other, upTo: index + 1) }
        add(.quotedWord, text(index + 1, close), at: index..<close + 1)
        index = close + 1
    }

    private mutating func readOperator() {
        let allowsDots = bytes[index] == .dot
        var last = index + 1
        while byte(at: last).isOperatorPart || (allowsDots && byte(at: last) == .dot) {
            if bytes[last] == .slash, byte(at: last + 1) == .slash || byte(at: last + 1) == .star { break }
            last += 1
        }
        take(.symbol, upTo: last)
    }

    /// A string, a `#/…/#` pattern or a directive.
    private mutating func readDelimited() {
        let afterHashes = end(from: index) { $0 == .hash }
        switch byte(at: afterHashes) {
        case .quote: openString(hashes: afterHashes - index)
        case .slash: readExtendedRegex(hashes: afterHashes - index)
        default: take(.directive, upTo: end(from: afterHashes) { $0.isWordPart })
        }
    }

    // MARK: Comments

    private mutating func readLineComment() {
        let last = end(from: index) { $0 != .newline }
        if startsLine, byte(at: index + 2) == .slash, byte(at: index + 3) != .slash { document(text(index + 3, last)) }
        index = last
    }

    private mutating func readBlockComment() {
        let start = index
        var depth = 0
        repeat {
            let pair = (bytes[index], byte(at: index + 1))
            let change = pair == (.slash, .star) ? 1 : pair == (.star, .slash) ? -1 : 0
            if pair.0 == .newline {
                line += 1
                startsLine = true
            }
            depth += change
            index += change == 0 ? 1 : 2
        } while depth > 0 && index < bytes.count
        followsSpace = true
        guard depth == 0, index - start > 4, bytes[start + 2] == .star else { return }
        for row in text(start + 3, index - 2).split(whereSeparator: \.isNewline) {
            document(String(row.drop { $0.isWhitespace || $0 == "*" }))
        }
    }

    private mutating func document(_ row: String) {
        let trimmed = row.trimmingCharacters(in: .whitespacesAndNewlines)
        if !trimmed.isEmpty { documentation.append(trimmed) }
    }

    // MARK: Regular expressions

    private mutating func readExtendedRegex(hashes: Int) {
        add(.other, "/")
        index += hashes + 1
        while index < bytes.count, !(bytes[index] == .slash && hasHashes(hashes, at: index + 1)) {
            if bytes[index] == .newline { line += 1 }
            index += bytes[index] == .backslash ? 2 : 1
        }
        index += hashes + 1
    }

    /// As the compiler does, takes `/` for a pattern where an operand is due and the line closes it.
    private func endOfBareRegex() -> Int? {
        if let last = tokens.last, last.kind != .symbol,
            !["(", "[", "{", ",", ":", "return"].contains(where: last.spells)
        {
            return nil
        }
        guard !byte(at: index + 1).isBlank else { return nil }
        var position = index + 1
        var depth = 0
        while position < bytes.count, bytes[position] != .newline, depth >= 0 {
            if bytes[position] == .slash { return bytes[position - 1].isBlank ? nil : position + 1 }
            if bytes[position] == .openParenthesis { depth += 1 }
            if bytes[position] == .closeParenthesis { depth -= 1 }
            position += bytes[position] == .backslash ? 2 : 1
        }
        return nil
    }

    func hasHashes(_ count: Int, at position: Int) -> Bool {
        count == 0 || (position..<position + count).allSatisfy { byte(at: $0) == .hash }
    }
}
