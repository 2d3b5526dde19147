import IconGalleryDiagnostics

struct Token {
    enum Kind {
        case word, number, string, symbol, open, close
        /// What is passed over unread, such as a regular expression.
        case opaque
    }

    var kind: Kind
    var text: String
    var range: Range<Int>
    var startsLine: Bool
    /// For an opening bracket, the index of its closing one.
    var partner: Int = 0
}

/// Splits a script into tokens whose brackets are paired, so that the parser can give up on one item and go on with the
/// next. Templates, JSX and macros are rewritten into brackets too.
final class Lexer {
    private static let longSymbols: Set<String> = [
        "...", "===", "!==", "??=", "||=", "&&=", "=>", "==", "!=", "<=", ">=", "&&", "||", "??", "?.", "++", "--",
        "+=",
        "-=", "*=", "/=", "|=", "&=", "->", "..",
    ]
    private static let closers: [String: String] = ["(": ")", "[": "]", "{": "}", "@[": "]", "@{": "}"]
    private static let wordsBeforeValues: Set<String> = [
        "return", "case", "default", "else", "yield", "await", "throw",
    ]

    let script: Script
    let bytes: [UInt8]
    var position: Int = 0
    var limit: Int
    var tokens: [Token] = []
    /// The indexes of the brackets that are still open.
    var opened: [Int] = []
    var preprocessor = Preprocessor()
    private var isAtLineStart: Bool = true

    init(_ script: Script) {
        self.script = script
        bytes = script.bytes
        limit = bytes.count
    }

    func allTokens() throws(Problem) -> [Token] {
        try scanToLimit()
        appendMacros()
        return tokens
    }

    func scanToLimit() throws(Problem) {
        while try scan() {}
        if let open = opened.last { throw unclosed("\"\(tokens[open].text)\"", at: tokens[open].range.lowerBound) }
    }

    /// Reads code from the `{` at the cursor to its `}`, as if it stood in parentheses.
    func scanEmbedded() throws(Problem) {
        let depth = opened.count
        let first = tokens.count
        repeat {
            guard try scan() else { throw unclosed("\"{\"", at: tokens[first].range.lowerBound) }
        } while opened.count > depth
        tokens[first].text = "("
    }

    /// False at the end of the text.
    private func scan() throws(Problem) -> Bool {
        try skipBlanks()
        guard position < limit else { return false }
        let start = position
        let next = peek(1)
        switch current {
        case "\"", "'": try scanString(isRaw: false)
        case "`" where script.dialect == .javaScript: try scanString(isRaw: false)
        case "r" where script.dialect == .dart && (next == "'" || next == "\""): try scanString(isRaw: true)
        case "@" where script.dialect == .objectiveC: try scanAtSign()
        case "#" where isAtLineStart && (script.dialect == .objectiveC || next == "!"): try scanDirective()
        case "<" where isAtConflict: throw .mergeConflict(at: script.location(of: start))
        case "<" where script.hasElements && expectsValue && isAtElement: try scanElement()
        case "/" where script.dialect == .javaScript && expectsValue: scanPattern()
        case "(", "[", "{":
            position += 1
            try open(script.text(start..<position), from: start)
        case ")", "]", "}": try scanCloser()
        case "0"..."9":
            skip { $0.isWordPart || $0 == UInt8(ascii: ".") }
            emit(.number, from: start)
        default:
            skip { $0.isWordPart }
            if position > start { emit(.word, from: start) } else { scanSymbol() }
        }
        return true
    }

    private func scanSymbol() {
        let start = position
        let lengths = [3, 2].filter { start + $0 <= limit }
        position += lengths.first { Self.longSymbols.contains(script.text(start..<start + $0)) } ?? 1
        emit(.symbol, from: start)
    }

    private func scanCloser() throws(Problem) {
        let text = script.text(position..<position + 1)
        guard let open = opened.last else {
            throw Problem("This \"\(text)\" closes nothing. Remove it.", at: script.location(of: position))
        }
        guard Self.closers[tokens[open].text] == text else {
            throw unclosed("\"\(tokens[open].text)\"", at: tokens[open].range.lowerBound)
        }
        position += 1
        close()
    }

    private func scanAtSign() throws(Problem) {
        let start = position
        position += 1
        if current == "\"" {
            try scanString(isRaw: false, from: start)
        } else if current == "[" || current == "{" {
            position += 1
            try open(script.text(start..<position), from: start)
        } else if ["end", "interface", "implementation", "protocol "].contains(where: isAt) {
            skip { $0.isWordPart }
            emit(.symbol, from: start)
        }
    }

    /// A regular expression, whose quotes and brackets must not count.
    private func scanPattern() {
        let start = position
        var isInSet = false
        position += 1
        while position < limit, !bytes[position].isLineEnd, isInSet || current != "/" {
            if current == "[" || current == "]" { isInSet = current == "[" }
            position += current == "\\" ? 2 : 1
        }
        position = min(position + 1, limit)
        skip { $0.isWordPart }
        emit(.opaque, "", from: start)
    }

    func skipBlanks() throws(Problem) {
        while position < limit {
            let byte = bytes[position]
            if byte <= 32 || (byte == UInt8(ascii: "\\") && peek(1).value <= 32) {
                isAtLineStart = isAtLineStart || byte.isLineEnd
                position += 1
            } else if byte == 0xC2, peek(1) == "\u{A0}" {
                position += 2
            } else if byte == UInt8(ascii: "/"), peek(1) == "/" {
                skip { !$0.isLineEnd }
            } else if byte == UInt8(ascii: "/"), peek(1) == "*" {
                try skipComment()
            } else {
                return
            }
        }
    }

    private func skipComment() throws(Problem) {
        let start = position
        var depth = 0
        repeat {
            guard position < limit else { throw unclosed("comment", at: start) }
            let opens = current == "/" && peek(1) == "*" && (depth == 0 || script.dialect == .dart)
            let closes = current == "*" && peek(1) == "/"
            depth += opens ? 1 : closes ? -1 : 0
            position += opens || closes ? 2 : 1
        } while depth > 0
    }

    /// Tells a regular expression from a division, and an element from a comparison.
    private var expectsValue: Bool {
        guard let last = tokens.last else { return true }
        if last.kind == .word { return Self.wordsBeforeValues.contains(last.text) }
        return last.kind == .open
            || (last.kind == .symbol && !["++", "--", "<"].contains(last.text) && !isAfterAssertion)
    }

    /// As in `size! / 2`.
    private var isAfterAssertion: Bool {
        tokens.last?.text == "!" && [.word, .close].contains(tokens.dropLast().last?.kind) && bytes[position - 1] == 32
    }

    var isAtConflict: Bool { (position == 0 || bytes[position - 1].isLineEnd) && isAt("<<<<<<<") }

    // MARK: The cursor

    /// The byte at the cursor, or 0 at the end.
    var current: Unicode.Scalar { peek(0) }

    func peek(_ distance: Int) -> Unicode.Scalar {
        Unicode.Scalar(position + distance < limit ? bytes[position + distance] : 0)
    }

    func isAt(_ text: String) -> Bool { bytes[min(position, limit)..<limit].starts(with: text.utf8) }

    func skip(while belongs: (UInt8) -> Bool) {
        while position < limit, belongs(bytes[position]) { position += 1 }
    }

    func emit(_ kind: Token.Kind, _ text: String? = nil, from start: Int? = nil) {
        let range = (start ?? position)..<position
        tokens.append(Token(kind: kind, text: text ?? script.text(range), range: range, startsLine: isAtLineStart))
        isAtLineStart = false
    }

    func open(_ text: String, from start: Int? = nil) throws(Problem) {
        guard opened.count < Limits.nesting else {
            let message = "Brackets nest past the limit of \(Limits.nesting) levels."
            throw Problem(message, at: script.location(of: position), isPastLimit: true)
        }
        opened.append(tokens.count)
        emit(.open, text, from: start)
    }

    func close() {
        guard let open = opened.popLast() else { return }
        tokens[open].partner = tokens.count
        emit(.close, "")
    }

    func unclosed(_ what: String, at offset: Int) -> Problem {
        Problem("This \(what) is never closed. Check the syntax.", at: script.location(of: offset))
    }
}
