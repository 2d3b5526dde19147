import IconGalleryText

/// Tells a block that a formatter has only re-padded from one that says something else.
enum Padding {
    /// - Parameter marker: The begin marker, whose margin and line ending a block must keep.
    static func isOnlyDifference(
        between old: [DocumentLine], and new: [DocumentLine], isListing: Bool, under marker: DocumentLine,
        in format: DocumentFormat
    ) -> Bool {
        let keepsMargin = format == .html || old.allSatisfy { $0.content.isEmpty || $0.margin.hasPrefix(marker.margin) }
        // In reStructuredText, the spaces are the syntax.
        guard format != .reStructuredText, keepsMargin, old.allSatisfy({ $0.ending == marker.ending }) else {
            return false
        }
        func essence(of lines: [DocumentLine]) -> [UInt8] {
            var body = lines.drop { $0.content.isEmpty }
            while body.last?.content.isEmpty == true { body.removeLast() }
            let texts = body.map {
                String(($0.margin + $0.content).dropFirst(format == .html ? 0 : marker.margin.count))
            }
            if !isListing { return Array(code(texts, in: format).utf8) }
            let isMarkup = body.first?.content.hasPrefix("<") == true
            return Array((isMarkup ? markup(texts) : texts.map(row).joined(separator: "\n")).utf8)
        }
        return essence(of: old) == essence(of: new)
    }

    /// Spaces count in code, so only those around the tags of a `<pre>` may differ.
    private static func code(_ lines: [String], in format: DocumentFormat) -> String {
        let text = lines.joined(separator: "\n")
        guard format == .html else { return text }
        return text.split(separator: ">", omittingEmptySubsequences: false).map(\.trimmed).joined(separator: ">")
    }

    /// Text holds no `<` or `>`, so every one belongs to a tag.
    private static func markup(_ lines: [String]) -> String {
        [" <": "<", "> ": ">", " >": ">"].sorted { $0.key < $1.key }
            .reduce(squeezed(lines.joined(separator: " "))) { $0.replacing($1.key, with: $1.value) }
    }

    /// A row of a Markdown table. A cell's own `|` has a backslash, and Prettier takes the one before `_` in a word.
    private static func row(_ line: String) -> String {
        if line.contains("-"), line.allSatisfy({ "|-: ".contains($0) }) { return "-" + line.filter { $0 == "|" } }
        let text = line.replacing("\\|", with: "&#124;").replacing("\\_", with: "_")
        let cells = text.split(separator: "|", omittingEmptySubsequences: false)
        return cells.map { squeezed(String($0)) }.joined(separator: "|")
    }

    private static func squeezed(_ text: String) -> String {
        text.split { $0 == " " || $0 == "\t" }.joined(separator: " ")
    }
}
