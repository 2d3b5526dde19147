import IconGalleryDiagnostics
import IconGalleryIconModel

enum DocumentFormat: Sendable {
    /// MDX and MkDocs too, since snippets keep to what they share with CommonMark.
    case markdown
    /// Markdown that shows no HTML.
    case docC
    case html

    init(of file: Path) {
        if ["html", "htm", "xhtml"].contains(file.extension) {
            self = .html
        } else {
            self = file.ancestry.contains { $0.extension == "docc" } ? .docC : .markdown
        }
    }
}

struct DocumentLine: Equatable, Sendable {
    /// The indentation, with the `>` of any block quotes.
    let margin: String
    let content: String
    /// Empty for a last line that has none.
    let ending: String

    var text: String { margin + content + ending }

    init(_ text: Substring, ending: String) {
        let margin = text.utf8.prefix { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\t") || $0 == UInt8(ascii: ">") }
        self.margin = String(Substring(margin))
        content = String(Substring(text.utf8[margin.endIndex...]))
        self.ending = ending
    }

    /// Their texts, joined, give `text` again.
    static func lines(of text: String) -> [DocumentLine] {
        let (newline, carriageReturn) = (UInt8(ascii: "\n"), UInt8(ascii: "\r"))
        var (lines, rest) = ([DocumentLine](), text.utf8[...])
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
