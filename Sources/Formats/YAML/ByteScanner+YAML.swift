import IconGalleryDiagnostics
import IconGalleryDocuments

extension ByteSet {
    static let flowIndicators: ByteSet = ByteSet(",[]{}")
    static let anchorName: ByteSet = ByteSet(allBut: ",[]{}: \t\n\r")
    static let nonBlank: ByteSet = ByteSet(allBut: " \t\n\r")
    static let indentation: ByteSet = ByteSet(" ")
}

// The layout of YAML, and its three kinds of scalar. `indent` is always the column of the enclosing block, or -1.
extension ByteScanner {
    private static let indicators: ByteSet = ByteSet(",[]{}#&*!|>'\"%@`")
    private static let doubleQuoted: ByteSet = ByteSet(allBut: "\"\\ \t\n\r")
    private static let singleQuoted: ByteSet = ByteSet(allBut: "' \t\n\r")
    private static let escapes: [Unicode.Scalar: String] = [
        "0": "\0", "a": "\u{7}", "b": "\u{8}", "t": "\t", "\t": "\t", "n": "\n", "v": "\u{B}", "f": "\u{C}", "r": "\r",
        "e": "\u{1B}", " ": " ", "\"": "\"", "/": "/", "\\": "\\", "N": "\u{85}", "_": "\u{A0}", "L": "\u{2028}",
        "P": "\u{2029}",
    ]

    var isAtLineEnd: Bool { !ByteSet.lineContent.contains(current) }

    /// Whether this character stands here with a blank after it.
    func isAt(indicator: Unicode.Scalar) -> Bool { isAt(indicator) && !ByteSet.nonBlank.contains(peek(1)) }

    /// At `---` or `...` in the first column.
    var isAtDocumentMark: Bool {
        (offset == 0 || !ByteSet.lineContent.contains(bytes[offset - 1]))
            && (starts(with: "---") || starts(with: "...")) && !ByteSet.nonBlank.contains(peek(3))
    }

    /// Steps over line breaks and the spaces after them. Gives their number, and the indentation of the last line.
    private mutating func skipBreaks() -> (count: Int, indent: Int) {
        var count = 0
        var indent = 0
        while takeLineBreak() {
            count += 1
            indent = skip(.indentation).count
            skip(.spaces)
        }
        return (count, indent)
    }

    /// One line break reads as a space, and each further one as a new line.
    private static func folded(_ breaks: Int) -> String {
        breaks == 1 ? " " : String(repeating: "\n", count: max(0, breaks - 1))
    }

    // MARK: Plain

    /// The part of a plain scalar that is on this line, without trailing spaces.
    private mutating func plainLine(inFlow: Bool) -> Range<Int> {
        let start = offset
        var end = offset
        while !isAtLineEnd, !isAt(indicator: ":"), !(isAt("#") && (offset > end || offset == start)) {
            let next = isAt(":") ? peek(1) : current
            if inFlow, ByteSet.flowIndicators.contains(next) { break }
            let isSpace = ByteSet.spaces.contains(current)
            offset += 1
            if !isSpace { end = offset }
        }
        offset = end
        return start..<end
    }

    /// Nil if none starts here. With no `indent`, it ends on this line.
    mutating func plainScalar(indent: Int?, inFlow: Bool) -> String? {
        guard !Self.indicators.contains(current), !isAt(indicator: "-"), !isAt(indicator: "?") else { return nil }
        let first = plainLine(inFlow: inFlow)
        guard !first.isEmpty else { return nil }
        var text = self.text(first)
        while let indent {
            let end = offset
            skip(.spaces)
            let breaks = skipBreaks()
            let continues = breaks.count > 0 && (inFlow || breaks.indent > indent) && !isAtDocumentMark
            let line = continues ? plainLine(inFlow: inFlow) : end..<end
            guard !line.isEmpty else {
                offset = end
                break
            }
            text += Self.folded(breaks.count)
            text += self.text(line)
        }
        return text
    }

    // MARK: Quoted

    /// Nil if none starts here.
    mutating func quotedScalar() throws(Problem) -> String? {
        let start = offset
        let quote: Unicode.Scalar = isAt("'") ? "'" : "\""
        guard take(quote) else { return nil }
        var text = ""
        while !isAtEnd {
            text += takeText(quote == "'" ? Self.singleQuoted : Self.doubleQuoted)
            if take(quote) {
                guard quote == "'", take(quote) else { return text }
                text += "'"
            } else if take("\\") {
                text += try escape()
            } else {
                let spaces = takeText(.spaces)
                let breaks = skipBreaks().count
                text += breaks == 0 ? spaces : Self.folded(breaks)
            }
        }
        throw problem("This text is not closed. End it with \(quote).", at: start)
    }

    private mutating func escape() throws(Problem) -> String {
        if isAtLineEnd { return String(repeating: "\n", count: max(0, skipBreaks().count - 1)) }
        let letter = takeScalar() ?? " "
        if let text = Self.escapes[letter] { return text }
        let digitCounts: [Unicode.Scalar: Int] = ["x": 2, "u": 4, "U": 8]
        guard let count = digitCounts[letter], let code = takeDigits(count...count, radix: 16) else {
            throw problem("\\\(letter) is not a whole escape. Write a backslash as \\\\, or use single quotes.")
        }
        return count == 4 ? text(ofUnit: code, escape: "\\u") : String(Unicode.Scalar(code) ?? "\u{FFFD}")
    }

    // MARK: Block

    /// The lines under `|`, which keeps their breaks, or `>`, which folds them. Nil if neither stands here.
    mutating func blockScalar(indent: Int) throws(Problem) -> String? {
        let folds = isAt(">")
        guard take("|") || take(">") else { return nil }
        let header = takeText(.nonBlank)
        var end = offset
        skip(.spaces)
        if isAt("#") { skip(.lineContent) }
        guard isAtLineEnd, header.utf8.count <= 2, header.allSatisfy("+-123456789".contains) else {
            throw problem("The text of | or > starts on the next line. Put other text in quotes.")
        }
        var margin = header.compactMap(\.wholeNumberValue).first.map { max(indent, 0) + $0 }
        var text = ""
        var breaks = 0
        var wasIndented: Bool?
        while takeLineBreak() {
            breaks += 1
            let spaces = skip(.indentation)
            if isAtLineEnd, spaces.count <= (margin ?? .max) { continue }
            let width = margin ?? max(spaces.count, indent + 1)
            guard spaces.count >= width, !isAtDocumentMark else { break }
            margin = width
            offset = spaces.lowerBound + width
            let isIndented = ByteSet.spaces.contains(current)
            if folds, wasIndented == false, !isIndented {
                text += Self.folded(breaks)
            } else {
                text += String(repeating: "\n", count: wasIndented == nil ? breaks - 1 : breaks)
            }
            text += takeText(.lineContent)
            end = offset
            breaks = 0
            wasIndented = isIndented
        }
        offset = end
        let trailing = wasIndented == nil ? max(0, breaks - 1) : breaks
        let kept = header.contains("+") ? trailing : header.contains("-") || wasIndented == nil ? 0 : min(trailing, 1)
        return text + String(repeating: "\n", count: kept)
    }
}
