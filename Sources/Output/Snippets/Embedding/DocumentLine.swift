struct DocumentLine: Equatable, Sendable {
    /// The indentation, with the `>` of any block quotes.
    let margin: String
    let content: String
    /// Empty for a last line that has none.
    let ending: String

    var text: String { margin + content + ending }

    /// The `- ` or `1. ` that starts a list item, if any.
    var bullet: Substring {
        let start = content.prefix { "-+*.) ".contains($0) || $0.isNumber }
        // The two dots of a directive in reStructuredText are no bullet.
        let bullet = start.hasSuffix(".. ") ? start.dropLast(3) : start
        return bullet.last == " " ? bullet : content.prefix(0)
    }

    init(_ text: Substring, ending: String) {
        let margin = text.utf8.prefix { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\t") || $0 == UInt8(ascii: ">") }
        self.margin = String(Substring(margin))
        content = String(Substring(text.utf8[margin.endIndex...]))
        self.ending = ending
    }

    /// Their texts, joined, give `text` again.
    static func lines(of text: String) -> [DocumentLine] {
        let newline = UInt8(ascii: "\n")
        let carriageReturn = UInt8(ascii: "\r")
        var lines: [DocumentLine] = []
        var rest = text.utf8[...]
        while !rest.isEmpty {
            let line = rest.prefix { $0 != newline && $0 != carriageReturn }
            rest = rest[line.endIndex...]
            let ending = rest.prefix(rest.starts(with: [carriageReturn, newline]) ? 2 : 1)
            rest = rest[ending.endIndex...]
            lines.append(DocumentLine(Substring(line), ending: String(Substring(ending))))
        }
        return lines
    }
}
