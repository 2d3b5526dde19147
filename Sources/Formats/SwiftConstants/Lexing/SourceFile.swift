import IconGalleryDiagnostics

/// The compiled tokens of one file, with each bracket paired.
final class SourceFile: Sendable {
    let path: Path
    let tokens: [Token]

    /// A token takes some fifty times the memory of its text.
    private static let tokenLimit: Int = 1_000_000
    private static let openers: [String: String] = [")": "(", "]": "[", "}": "{", "\"": "\""]

    /// - Parameter conditions: Nil keeps every branch of an `#if`, and the directives.
    init(_ text: String, at path: Path, conditions: BuildConditions?) throws(Problem) {
        var tokens = Lexer.tokens(of: text, limit: Self.tokenLimit)
        guard tokens.count <= Self.tokenLimit else {
            let message = "This file is skipped: it is past the limit of 1,000,000 tokens. Move its data to another."
            throw Problem(message, in: path)
        }
        tokens = conditions?.activeTokens(of: tokens) ?? tokens
        if let marker = tokens.first(where: { $0.startsLine && $0.spells("<<<<<<<") }) {
            throw Problem(
                "This file is skipped because of an unresolved merge conflict. Resolve it.", in: path, line: marker.line
            )
        }
        try Self.pairBrackets(in: &tokens, of: path)
        self.path = path
        self.tokens = tokens
    }

    func origin(at index: Int) -> Origin {
        Origin(location: Location(path, line: tokens.indices.contains(index) ? tokens[index].line : nil), token: index)
    }

    /// The bytes from a quote or a bracket to its partner.
    func range(openedAt index: Int, by opener: String) -> Range<Int>? {
        guard tokens.indices.contains(index), tokens[index].spells(opener), let close = tokens[index].partner else {
            return nil
        }
        return tokens[index].range.lowerBound..<tokens[close].range.upperBound
    }

    /// A bracket without a partner becomes `other`, so that damage costs only the statement that holds it.
    private static func pairBrackets(in tokens: inout [Token], of path: Path) throws(Problem) {
        var open: [Int] = []
        for index in tokens.indices {
            let kind = tokens[index].kind
            let text = tokens[index].text
            guard kind == .punctuation || kind == .stringStart || kind == .stringEnd else { continue }
            if kind == .stringStart || text == "(" || text == "[" || text == "{" {
                open.append(index)
                guard open.count <= Limits.nesting else {
                    let message = "This file is skipped: it nests past the limit of \(Limits.nesting) levels."
                    throw Problem(message, in: path, line: tokens[index].line)
                }
            } else if let opener = openers[text] {
                // Only a brace or a quote may close over brackets that were left open.
                let reach = opener == "{" || opener == "\"" ? open[...] : open.suffix(1)
                guard let level = reach.lastIndex(where: { tokens[$0].text == opener }) else {
                    tokens[index].kind = .other
                    continue
                }
                tokens[open[level]].partner = index
                for unclosed in open[(level + 1)...] { tokens[unclosed].kind = .other }
                open.removeSubrange(level...)
            }
        }
        for unclosed in open { tokens[unclosed].kind = .other }
    }
}

extension Token {
    /// A file's tokens as they are written, with brackets and quotes paired, for code that edits it.
    package static func all(in text: String, file: Path) throws(Problem) -> [Token] {
        try SourceFile(text.withLineFeeds, at: file, conditions: nil).tokens
    }
}

/// The token that a value was written at, which tells two values on one line apart.
package struct Origin: Hashable, Sendable {
    package let location: Location
    package let token: Int

    package init(location: Location, token: Int) {
        self.location = location
        self.token = token
    }
}
