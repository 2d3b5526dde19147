extension Lexer {
    struct OpenString {
        var hashes: Int
        var isMultiline: Bool
        /// Decoded only at the end, since the closing quotes say how much indentation to remove.
        var segments: [(token: Int, bytes: Range<Int>)] = []
        var openParentheses: Int = 0
    }

    mutating func openString(hashes: Int) {
        index += hashes
        let afterBlanks = end(from: index + 3) { $0.isBlank }
        let isMultiline = hasQuotes(3, at: index) && byte(at: afterBlanks) == .newline
        add(.stringStart, "\"", at: index - hashes..<index + 1)
        index = isMultiline ? afterBlanks : index + 1
        readSegment(of: OpenString(hashes: hashes, isMultiline: isMultiline))
    }

    /// Returns to the string when this punctuation ends an interpolation.
    mutating func trackInterpolation(at punctuation: UInt8) {
        guard var string = openStrings.popLast() else { return }
        if punctuation == .openParenthesis { string.openParentheses += 1 }
        if punctuation == .closeParenthesis { string.openParentheses -= 1 }
        if string.openParentheses == 0 { readSegment(of: string) } else { openStrings.append(string) }
    }

    private func hasQuotes(_ count: Int, at position: Int) -> Bool {
        byte(at: position) == .quote
            && (count == 1 || (byte(at: position + 1), byte(at: position + 2)) == (.quote, .quote))
    }

    private mutating func readSegment(of opened: OpenString) {
        var string = opened
        let start = index
        let quotes = string.isMultiline ? 3 : 1
        var isEscaped = false
        add(.segment, "")
        while index < bytes.count, string.isMultiline || bytes[index] != .newline {
            if bytes[index] == .newline { line += 1 }
            if isEscaped {
                isEscaped = false
            } else if bytes[index] == .backslash, hasHashes(string.hashes, at: index + 1) {
                let escape = index
                index += string.hashes
                isEscaped = true
                if byte(at: index + 1) == .openParenthesis {
                    string.segments.append((tokens.count - 1, start..<escape))
                    index += 1
                    return openStrings.append(string)
                }
            } else if hasQuotes(quotes, at: index), hasHashes(string.hashes, at: index + quotes) {
                string.segments.append((tokens.count - 1, start..<index))
                index += quotes + string.hashes
                return close(string)
            }
            index += 1
        }
        add(.other, "")
        add(.stringEnd, "\"")
    }

    private mutating func close(_ string: OpenString) {
        let closingLine = string.segments.last.map { bytes[$0.bytes].reversed().prefix { $0 != .newline }.count }
        let indentation = string.isMultiline ? closingLine ?? 0 : 0
        for (number, segment) in string.segments.enumerated() {
            var raw = bytes[segment.bytes]
            if string.isMultiline {
                let rows = raw.filter { $0 != .carriageReturn }
                    .split(separator: .newline, omittingEmptySubsequences: false)
                let trimmed = rows.enumerated().map { $0.offset == 0 ? $0.element : $0.element.dropFirst(indentation) }
                raw = ArraySlice(trimmed.joined(separator: [UInt8.newline]))
                if number == 0 { raw = raw.dropFirst() }
                if number == string.segments.count - 1 { raw = raw.dropLast() }
            }
            tokens[segment.token].text = Self.unescape(raw, hashes: string.hashes)
        }
        add(.stringEnd, "\"", at: index - 1..<index)
    }

    private static func unescape(_ raw: ArraySlice<UInt8>, hashes: Int) -> String {
        var result: [UInt8] = []
        var rest = raw
        while let byte = rest.popFirst() {
            guard byte == .backslash, rest.starts(with: repeatElement(.hash, count: hashes)) else {
                result.append(byte)
                continue
            }
            rest = rest.dropFirst(hashes)
            guard let letter = rest.popFirst() else { break }
            switch Unicode.Scalar(letter) {
            case "n": result.append(.newline)
            case "t": result.append(.tab)
            case "r": result.append(.carriageReturn)
            case "0": result.append(0)
            case "\n": break
            case "u":
                let digits = rest.dropFirst().prefix { $0.isWordPart }
                let scalar = UInt32(String(decoding: digits, as: UTF8.self), radix: 16).flatMap { Unicode.Scalar($0) }
                result += String(scalar ?? "\u{FFFD}").utf8
                rest = rest.dropFirst(digits.count + 2)
            default: result.append(letter)
            }
        }
        return String(decoding: result, as: UTF8.self)
    }
}
