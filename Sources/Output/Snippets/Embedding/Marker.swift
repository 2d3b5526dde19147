import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// What a begin marker asks for.
package struct EmbedRequest: Equatable, Sendable {
    package var kind: SnippetKind
    package var icon: String?
    /// The address of a published gallery, whose thumbnails a table shows.
    package var images: String?
    package var location: Location
}

/// A line such as `<!-- icon-gallery:begin xcconfig icon="Old School" -->`.
enum Marker {
    case begin(EmbedRequest)
    case end

    private static let comments: [(opener: String, closer: String)] = [("<!--", "-->"), ("{/*", "*/}")]
    private static let label: String = "icon-gallery:"

    /// Nil for a line without a marker. A marker that is misspelt or shares its line is an error, since ignoring it
    /// would leave its text stale for ever.
    init?(line: DocumentLine, format: DocumentFormat, at location: Location) throws(Problem) {
        let text = line.content
        guard let label = text.range(of: Self.label) else { return nil }
        let before = text[..<label.lowerBound].trimmingCharacters(in: .whitespaces)
        guard let comment = Self.comments.first(where: { before.hasSuffix($0.opener) }) else { return nil }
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
        guard before == comment.opener, after.hasSuffix(comment.closer), !inside.contains(comment.closer) else {
            throw Problem(
                "A marker needs one line to itself, from \(comment.opener) to \(comment.closer). Move it there.",
                at: location)
        }
        // An end marker may repeat the kind, as a note for the reader.
        self =
            verb == "end" ? .end : .begin(try EmbedRequest(words: Self.words(in: inside, at: location), at: location))
    }

    /// Splits at spaces, but not within the quotes of a value.
    private static func words(in text: Substring, at location: Location) throws(Problem) -> [String] {
        var (words, word) = ([String](), "")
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

extension EmbedRequest {
    fileprivate init(words: [String], at location: Location) throws(Problem) {
        guard let name = words.first else {
            throw Problem("This marker names no snippet. Add a kind, as in `icon-gallery:begin table`.", at: location)
        }
        self.init(kind: try SnippetKind(named: name, at: location), location: location)
        let options: [String: WritableKeyPath<Self, String?>] = ["icon": \.icon, "images": \.images]
        for word in words.dropFirst() {
            let parts = word.unicodeScalars.split(separator: "=", maxSplits: 1).map { String(Substring($0)) }
            guard parts.count == 2 else {
                throw Problem(
                    "\(word.quoted) is not an option with a value. Write icon=NAME, or icon=\"Two Words\".",
                    at: location)
            }
            guard let option = options[parts[0]] else {
                let advice = options.keys.sorted().advice(forUnknown: parts[0])
                throw Problem("A marker has no option \(parts[0].quoted). \(advice)", at: location)
            }
            guard self[keyPath: option] == nil else {
                throw Problem("The option \(parts[0].quoted) is given twice. Remove one.", at: location)
            }
            self[keyPath: option] = parts[1]
        }
        guard images == nil || kind == .table else {
            throw Problem("Only a table can show images. Remove the option \"images\".", at: location)
        }
    }
}

extension SnippetKind {
    /// The kind that a user asked for by name.
    package init(named name: String, at location: Location? = nil) throws(Problem) {
        guard let kind = SnippetKind(rawValue: name) else {
            let advice = Self.allCases.map(\.rawValue).advice(forUnknown: name)
            throw Problem("There is no snippet of the kind \(name.quoted). \(advice)", at: location)
        }
        self = kind
    }
}
