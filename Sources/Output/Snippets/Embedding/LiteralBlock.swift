import IconGalleryText

/// Follows the literal blocks of reStructuredText: what is indented under a line that ends in `::` or a code directive.
struct LiteralBlock {
    private static let directives: Set<String> = ["code", "code-block", "sourcecode", "parsed-literal", "raw"]

    /// The column of the text that began the block.
    private var column: Int?

    /// Whether the line is part of a literal block. Lines must be given in order.
    mutating func contains(_ line: DocumentLine) -> Bool {
        let indentation = line.margin.reduce(0) { $1 == "\t" ? $0 + 8 - $0 % 8 : $0 + 1 }
        if let column, line.content.isEmpty || indentation > column { return true }
        let text = line.content[line.bullet.endIndex...].trimmed
        let directive = text.dropFirst(2).prefix { $0 != ":" }.trimmed.caseless
        let begins = text.hasPrefix(".. ") ? Self.directives.contains(directive) : text.hasSuffix("::")
        column = begins ? indentation + line.bullet.count : nil
        return false
    }
}
