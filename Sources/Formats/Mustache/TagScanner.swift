struct Tag {
    /// Each by the character that follows the opening delimiter.
    enum Kind: Unicode.Scalar {
        case variable = " "
        case raw = "&"
        case tripleRaw = "{"
        case section = "#"
        case inverted = "^"
        case end = "/"
        case comment = "!"
        case partial = ">"
        case parent = "<"
        case block = "$"
        case delimiters = "="
    }

    let kind: Kind
    let name: String
    /// The tag's bytes, delimiters included.
    let range: Range<Int>
    let line: Int
}

/// Finds a template's tags, following its changes of delimiters.
struct TagScanner {
    let bytes: [UInt8]
    let file: String
    private var opener: [UInt8] = Array("{{".utf8)
    private var closer: [UInt8] = Array("}}".utf8)
    private var position: Int = 0
    private var line: Int = 1

    /// Searching takes time in proportion to a delimiter's length.
    private static let longestDelimiter: Int = 32

    init(_ source: TemplateSource) {
        bytes = Array(source.text.utf8)
        file = source.file
    }

    mutating func next() throws(TemplateError) -> Tag? {
        guard let start = find(opener, in: position..<bytes.count) else { return nil }
        advance(to: start)
        let afterOpener = start + opener.count
        let first = bytes[afterOpener...].firstIndex { !$0.isWhitespace } ?? bytes.count
        let kind = bytes[first...].first.flatMap { Tag.Kind(rawValue: Unicode.Scalar($0)) } ?? .variable
        let contentStart = kind == .variable ? afterOpener : first + 1
        let ending = Array((kind == .tripleRaw ? "}" : kind == .delimiters ? "=" : "").utf8) + closer
        guard let contentEnd = find(ending, in: contentStart..<bytes.count),
            kind == .comment || kind == .delimiters || find(opener, in: contentStart..<contentEnd) == nil
        else { throw error("This tag is not closed. End it with \(String(decoding: ending, as: UTF8.self)).") }

        let content = bytes[contentStart..<contentEnd]
        let words = content.split(whereSeparator: \.isWhitespace)
        if kind == .delimiters {
            guard words.count == 2, words.allSatisfy({ $0.count <= Self.longestDelimiter }) else {
                throw error("This tag needs two short delimiters with a space between them, as in {{=<% %>=}}.")
            }
            opener = Array(words[0])
            closer = Array(words[1])
        } else if words.isEmpty, kind != .comment {
            throw error("This tag has no name. Give it one, or remove it.")
        }
        let name = String(decoding: Array(words.joined(separator: " ".utf8)), as: UTF8.self)
        let tag = Tag(kind: kind, name: name, range: start..<contentEnd + ending.count, line: line)
        advance(to: tag.range.upperBound)
        return tag
    }

    /// The blanks before `index`, if they are all that precedes it on its line.
    func indentation(before index: Int) -> Range<Int>? {
        guard let last = bytes[..<index].lastIndex(where: { !$0.isBlank }) else { return 0..<index }
        return bytes[last] == .newline ? last + 1..<index : nil
    }

    /// The start of the next line, if only blanks follow `index` on this one.
    func nextLine(after index: Int) -> Int? {
        let rest = bytes[index...].drop(while: \.isBlank)
        if rest.isEmpty { return bytes.count }
        if rest.first == .newline { return rest.startIndex + 1 }
        return rest.starts(with: [.carriageReturn, .newline]) ? rest.startIndex + 2 : nil
    }

    /// The indentation of the first line from `index` on that is not empty.
    func firstIndentation(from index: Int) -> ArraySlice<UInt8> {
        let text = bytes[index...].firstIndex { !$0.isWhitespace }
        return text.flatMap(indentation).map { bytes[$0] } ?? []
    }

    private func find(_ pattern: [UInt8], in range: Range<Int>) -> Int? {
        let first = pattern[0]
        var index = range.lowerBound
        while index + pattern.count <= range.upperBound {
            if bytes[index] == first, bytes[index...].starts(with: pattern) { return index }
            index += 1
        }
        return nil
    }

    private mutating func advance(to index: Int) {
        while position < index {
            if bytes[position] == .newline { line += 1 }
            position += 1
        }
    }

    private func error(_ message: String) -> TemplateError { TemplateError(file: file, line: line, message: message) }
}
