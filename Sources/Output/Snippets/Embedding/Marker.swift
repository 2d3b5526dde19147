import Foundation
import IconGalleryDiagnostics
import IconGalleryText

/// A line such as `<!-- icon-gallery:begin xcconfig icon="Old School" -->`.
enum Marker {
    case begin(EmbedRequest)
    case end

    private static let label: String = "icon-gallery:"

    /// Nil for a line without a marker. A marker that is misspelt or shares its line is an error, since ignoring it
    /// would leave its text stale for ever.
    init?(line: DocumentLine, format: DocumentFormat, at location: Location) throws(Problem) {
        let text = line.content
        guard let label = text.range(of: Self.label) else { return nil }
        let before = text[..<label.lowerBound].trimmingCharacters(in: .whitespaces)
        let comments: [(opener: String, closer: String)] =
            format == .reStructuredText ? [("..", "")] : [("<!--", "-->"), ("{/*", "*/}")]
        guard let comment = comments.first(where: { before.hasSuffix($0.opener) }) else { return nil }
        if format != .html, before.contains("`") { return nil }

        let after = text[label.upperBound...].trimmingCharacters(in: .whitespaces)
        let verb = String(after.prefix(while: \.isLetter))
        guard verb == "begin" || verb == "end" else {
            // With a space after the colon, it is an ordinary comment about this tool.
            if text[label.upperBound...].first == " " { return nil }
            throw Problem(
                "There is no marker \(verb.quoted). \(["begin", "end"].advice(forUnknown: verb))", at: location)
        }
        let inside = after.dropFirst(verb.count).dropLast(comment.closer.count)
        let isClosed = comment.closer.isEmpty || (after.hasSuffix(comment.closer) && !inside.contains(comment.closer))
        guard before == comment.opener, isClosed else {
            let form = "\(comment.opener) \(Self.label)\(verb) … \(comment.closer)".trimmed
            throw Problem("A marker needs one line to itself, as in `\(form)`. Move it there.", at: location)
        }
        // An end marker may repeat the kind, as a note for the reader.
        self =
            verb == "end" ? .end : .begin(try EmbedRequest(words: Self.words(in: inside, at: location), at: location))
    }

    /// Splits at spaces, but not within the quotes of a value.
    private static func words(in text: Substring, at location: Location) throws(Problem) -> [String] {
        var words: [String] = []
        var word = ""
        var quote: Unicode.Scalar?
        for scalar in text.unicodeScalars {
            if scalar == quote {
                quote = nil
            } else if quote == nil, scalar == "\"" || scalar == "'", word.unicodeScalars.last == "=" {
                quote = scalar
            } else if quote == nil, scalar == " " || scalar == "\t" {
                words.append(word)
                word = ""
            } else {
                word.unicodeScalars.append(scalar)
            }
        }
        if let quote { throw Problem("A quote in this marker is not closed. Add the second \(quote).", at: location) }
        return (words + [word]).filter { !$0.isEmpty }
    }
}
