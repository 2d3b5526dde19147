/// Follows Markdown's fenced code blocks, also within lists and block quotes.
struct CodeFence {
    private struct Open {
        let mark: Character
        let length: Int
        let quoteDepth: Int
        let column: Int
        let line: Int
    }

    private var open: Open?

    /// The line of the fence that is still open.
    var openedAt: Int? {
        // Inlined, this crashes the optimizer of Swift 6.3.
        @inline(never) get { open?.line }
    }

    /// Whether the line is part of a code block. Lines must be given in order.
    mutating func contains(_ line: DocumentLine, number: Int) -> Bool {
        let quoteDepth = line.margin.count { $0 == ">" }
        let indentation = line.margin.reversed().prefix { $0 != ">" }
        let column = indentation.reduce(0) { $0 + ($1 == "\t" ? 4 : 1) }
        if let fence = open {
            if quoteDepth > fence.quoteDepth { return true }
            // A fence is indented by at most three spaces within its list item or quote, and ends with that.
            if quoteDepth == fence.quoteDepth, line.content.isEmpty || column >= fence.column - 3 {
                let marks = line.content.prefix { $0 == fence.mark }
                let isAlone = line.content[marks.endIndex...].allSatisfy(\.isWhitespace)
                if marks.count >= fence.length, isAlone, column <= fence.column + 3 { open = nil }
                return true
            }
            open = nil
        }
        let bullet = line.bullet
        let rest = line.content[bullet.endIndex...]
        guard let mark = rest.first, mark == "`" || mark == "~" else { return false }
        let marks = rest.prefix { $0 == mark }
        guard marks.count >= 3, mark == "~" || !rest[marks.endIndex...].contains("`") else { return false }
        open = Open(
            mark: mark, length: marks.count, quoteDepth: quoteDepth, column: column + bullet.count, line: number)
        return true
    }
}
