import IconGalleryDiagnostics
import IconGalleryText

/// A language of documents, with how people's text stays text in it.
package enum DocumentFormat: Sendable {
    /// MDX and MkDocs too, since snippets keep to what they share with CommonMark.
    case markdown
    /// Markdown that shows no HTML, and finds an image by its name alone.
    case docC
    case html
    case reStructuredText

    init(of file: Path) {
        switch file.extension {
        case "html", "htm", "xhtml": self = .html
        case "rst", "rest": self = .reStructuredText
        default: self = file.ancestry.contains { $0.extension == "docc" } ? .docC : .markdown
        }
    }

    var tableTemplate: String {
        switch self {
        case .markdown, .docC: "table"
        case .html: "table-html"
        case .reStructuredText: "table-rst"
        }
    }

    var galleryTemplate: String {
        switch self {
        case .markdown, .html: "gallery"
        case .docC: "gallery-docc"
        case .reStructuredText: "gallery-rst"
        }
    }

    /// The text of a table's cell. The HTML template escapes its values itself.
    func cell(_ text: String) -> String {
        switch self {
        case .markdown, .docC: Quoting.markdown(text)
        case .html: text
        case .reStructuredText: Self.restructured(text)
        }
    }

    func code(_ text: String) -> String {
        switch self {
        case .markdown, .docC: return Quoting.markdownCode(text)
        case .html: return text
        case .reStructuredText:
            let ends = [text.unicodeScalars.first, text.unicodeScalars.last]
            let isSafe = !text.unicodeScalars.contains { $0.isControl || $0 == "`" }
            return isSafe && ends.allSatisfy({ $0?.properties.isWhitespace == false }) ? "``\(text)``" : cell(text)
        }
    }

    /// The text under a gallery's picture. MDX reads Markdown within tags, and only entities are text both there and in HTML.
    func caption(_ text: String) -> String {
        guard self == .markdown || self == .html else { return cell(text) }
        return Quoting.oneLine(text).replacingScalars {
            "&<>\"\\`*_[]{}|~$".unicodeScalars.contains($0) ? "&#\($0.value);" : nil
        }
    }

    /// How a document names a file, given its path from the document's folder.
    package func address(ofFile path: String) -> String {
        switch self {
        // Sphinx takes it for a path, where a space needs a backslash.
        case .reStructuredText: path.replacingScalars { $0 == " " || $0 == "\\" ? "\\\($0)" : nil }
        case .docC: Path(path).name
        case .markdown, .html:
            Quoting.url(
                path.replacingScalars { "%#?:".unicodeScalars.contains($0) ? "%" + String($0.value, radix: 16) : nil })
        }
    }

    package func address(ofURL url: String) -> String { Quoting.url(url) }

    private static func restructured(_ text: String) -> String {
        let line = Quoting.oneLine(text)
        let escaped = line.replacingScalars { "\\*`|_:@".unicodeScalars.contains($0) ? "\\\($0)" : nil }
        // An escaped space shows nothing, and keeps `- a`, `1. a` and `/V  a` from beginning a list.
        guard let first = line.first else { return "" }
        let word = line.prefix { !$0.isWhitespace }
        let isPlain = (first.isLetter || first.isNumber) && word.last != "." && word.last != ")"
        return isPlain ? escaped : "\\ " + escaped
    }
}
