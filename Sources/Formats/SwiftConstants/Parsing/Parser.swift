import IconGalleryDiagnostics

/// Reads a stretch of tokens. What it cannot parse becomes `Syntax.unsupported`, and it carries on after it.
final class Parser {
    struct Mismatch: Error {}

    let source: SourceFile
    let tokens: [Token]
    var index: Int
    /// The end of the brackets that it is inside.
    private(set) var end: Int
    /// In a condition, a brace starts the body rather than a trailing closure.
    var isInCondition: Bool = false

    private var depth: Int = 0
    private var height: Int = 0
    /// One level of brackets takes up to four levels of tree.
    private static let heightLimit: Int = 4 * Limits.nesting

    init(_ source: SourceFile, range: Range<Int>) {
        self.source = source
        tokens = source.tokens
        index = range.lowerBound
        end = range.upperBound
    }

    var current: Token? { token(at: index) }
    var isAtEnd: Bool { index >= end }
    var isOnSameLine: Bool { current?.startsLine == false }

    func token(at position: Int) -> Token? { position < end ? tokens[position] : nil }

    func sees(_ syntax: String, ahead: Int = 0) -> Bool { index + ahead < end && tokens[index + ahead].spells(syntax) }

    func accept(_ syntax: String) -> Bool {
        guard sees(syntax) else { return false }
        index += 1
        return true
    }

    func expect(_ syntax: String) throws {
        guard accept(syntax) else { throw Mismatch() }
    }

    func name() throws -> String {
        guard let token = current, token.isName else { throw Mismatch() }
        index += 1
        return token.text
    }

    /// Passes one token, or a whole pair of brackets.
    func skip() {
        index = (current?.partner ?? index) + 1
    }

    func skip(until isStop: () -> Bool) {
        while !isAtEnd, !isStop() { skip() }
    }

    func skipAttribute() {
        index += 1
        while sees("."), current?.followsSpace == false { index += 2 }
        skipGenericArguments()
        if sees("("), current?.followsSpace == false { skip() }
    }

    /// Parses what stands between the bracket `opener` and its partner.
    func inside<Result>(_ opener: String, _ body: () throws -> Result) throws -> Result {
        guard sees(opener), let close = tokens[index].partner else { throw Mismatch() }
        let outerEnd = end
        let wasInCondition = isInCondition
        index += 1
        end = close
        isInCondition = false
        defer {
            index = close + 1
            end = outerEnd
            isInCondition = wasInCondition
        }
        return try nested(body)
    }

    /// The comma-separated elements inside brackets. With a `substitute`, a bad element costs only itself.
    func list<Element>(in opener: String, substitute: Element? = nil, _ element: () throws -> Element) throws
        -> [Element]
    {
        try inside(opener) {
            var elements: [Element] = []
            while !isAtEnd {
                let start = index
                if let parsed = try? element(), isAtEnd || sees(",") {
                    elements.append(parsed)
                } else {
                    guard let substitute else { throw Mismatch() }
                    elements.append(substitute)
                    index = start
                    skip { sees(",") }
                }
                index += 1
            }
            return elements
        }
    }

    /// Bounds both this recursion and the height of the tree, which later walks recurse over.
    func nested<Result>(_ body: () throws -> Result) throws -> Result {
        let outerHeight = height
        height = depth
        depth += 1
        defer {
            depth -= 1
            height = max(outerHeight, min(height, Self.heightLimit))
        }
        try grow()
        return try body()
    }

    /// Counts a node that is put on top of those parsed so far.
    func grow() throws {
        height += 1
        guard height <= Self.heightLimit else { throw Mismatch() }
    }
}
