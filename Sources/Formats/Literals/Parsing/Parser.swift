import IconGalleryDiagnostics

/// Builds the tree of a script. An item or a statement that it does not understand becomes an `unread` node.
final class Parser {
    struct Unreadable: Error {}

    /// A chain such as `a + b + c` nests without brackets.
    private static let heightLimit: Int = 4 * Limits.nesting
    private static let typePrefixes: Set<String> = ["keyof", "typeof", "readonly", "new", "infer", "asserts", "|", "-"]
    private static let typeSymbols: Set<String> = [",", ".", "?", "*", "|", "&", "=>", "=", ":"]

    let script: Script
    let dialect: Dialect
    let tokens: [Token]
    var position: Int = 0
    /// The index past the last token of the bracket being read.
    var end: Int
    /// The first thing that is certainly a mistake, rather than syntax that is not known here.
    private(set) var mistake: Problem?
    private var depth: Int = 0

    init(_ tokens: [Token], of script: Script) {
        self.script = script
        self.tokens = tokens
        dialect = script.dialect
        end = tokens.count
    }

    func file() -> Node {
        let root = Node(.block, "", statements(), in: script, range: 0..<script.bytes.count)
        root.adoptDescendants()
        return root
    }

    // MARK: The cursor

    var isAtEnd: Bool { position >= end }
    var kind: Token.Kind? { isAtEnd ? nil : tokens[position].kind }
    var startsLine: Bool { isAtEnd || tokens[position].startsLine }
    /// Whether no blank parts this token from the one before.
    var isAttached: Bool {
        !isAtEnd && position > 0 && tokens[position - 1].range.upperBound == tokens[position].range.lowerBound
    }

    /// The word, symbol or bracket at the cursor; empty for anything else.
    var text: String { text(at: position) }
    /// The same for what follows the token or the bracket at the cursor.
    var nextText: String { text(at: after(position)) }

    func text(at index: Int) -> String { index < end && tokens[index].kind != .string ? tokens[index].text : "" }

    func after(_ index: Int) -> Int {
        index < end && tokens[index].kind == .open ? tokens[index].partner + 1 : min(index + 1, end)
    }

    func advance() { position = after(position) }

    func take(_ wanted: String) -> Bool {
        guard text == wanted else { return false }
        advance()
        return true
    }

    func expect(_ wanted: String) throws {
        guard take(wanted) else { throw Unreadable() }
    }

    func skip(to stops: Set<String>) {
        while !isAtEnd, !stops.contains(text) { advance() }
    }

    /// The word or string at the cursor as a node.
    func leaf(_ nodeKind: Node.Kind) throws -> Node {
        guard kind == .word || kind == .string || kind == .number else { throw Unreadable() }
        position += 1
        return try node(nodeKind, tokens[position - 1].text, from: position - 1)
    }

    /// A node that reaches from the token at `start` to the cursor.
    func node(_ kind: Node.Kind, _ text: String = "", _ children: [Node] = [], from start: Int) throws -> Node {
        let node = Node(kind, text, children, in: script, range: range(from: start))
        guard node.height <= Self.heightLimit || kind == .block else { throw Unreadable() }
        return node
    }

    private func range(from start: Int) -> Range<Int> {
        let first = tokens[min(start, tokens.count - 1)].range.lowerBound
        return first..<max(first, tokens[max(min(position, tokens.count) - 1, 0)].range.upperBound)
    }

    func unread(from start: Int) -> Node {
        let words = tokens[start..<max(start, position)].filter { $0.kind == .word }
        let names = words.map { Node(.name, $0.text, [], in: script, range: $0.range) }
        return Node(.unread, "", names, in: script, range: range(from: start))
    }

    func nested<Result>(_ parse: () throws -> Result) throws -> Result {
        guard depth < Self.heightLimit else { throw Unreadable() }
        depth += 1
        defer { depth -= 1 }
        return try parse()
    }

    // MARK: Brackets

    /// Parses the inside of the bracket at the cursor, and steps over it.
    func inside<Result>(_ parse: () throws -> Result) throws -> Result {
        guard kind == .open else { throw Unreadable() }
        let close = tokens[position].partner
        position += 1
        defer { position = close + 1 }
        return try upTo(close, parse)
    }

    func upTo<Result>(_ limit: Int, _ parse: () throws -> Result) rethrows -> Result {
        let outer = end
        end = limit
        defer { end = outer }
        return try parse()
    }

    /// The items between commas, up to the end.
    func items(_ item: () throws -> Node) -> [Node] {
        var nodes: [Node] = []
        while !isAtEnd {
            if take(",") { continue }
            let start = position
            let node = try? item()
            if let node, position > start, isAtEnd || text == "," {
                nodes.append(node)
                continue
            }
            if node != nil, startsLine, mistake == nil, kind == .word || kind == .string || text == "{" {
                mistake = Problem(
                    "A comma is missing before this. Add it.", at: script.location(of: range(from: position).lowerBound)
                )
            }
            position = after(start)
            skip(to: [","])
            nodes.append(unread(from: start))
        }
        return nodes
    }

    // MARK: Types

    /// The index past the type arguments that start at `start`; nil if that `<` is a comparison.
    func afterAngles(_ start: Int) -> Int? {
        var depth = 0
        var index = start
        for _ in 0..<100 where index < end {
            let text = text(at: index)
            if text == "<" && tokens[index].kind == .symbol {
                depth += 1
            } else if text == ">" {
                depth -= 1
            } else if tokens[index].kind == .symbol, !Self.typeSymbols.contains(text) {
                return nil
            }
            index = after(index)
            if depth == 0 { return index }
        }
        return nil
    }

    func skipAngles() {
        if text == "<", kind == .symbol { position = afterAngles(position) ?? position }
    }

    func skipType() {
        var conditions = 0
        while !isAtEnd {
            while Self.typePrefixes.contains(text) { advance() }
            skipAngles()
            let isParameters = text == "("
            advance()
            skipAngles()
            while text == "[" || text == "(", isAttached { advance() }
            if dialect == .dart, text == "?", isAttached { advance() }
            guard take(".") || !dialect.isTyped else { return }
            if tokens[position - 1].text == "." { continue }
            if take("extends") {
                conditions += 2
            } else if conditions > 0, take("?") || take(":") {
                conditions -= 1
            } else if !(take("|") || take("&") || take("is") || (isParameters && take("=>"))) {
                return
            }
        }
    }

    /// Steps over a TypeScript annotation, as in `name?: string`.
    func skipAnnotation() {
        _ = take("?") || take("!")
        if take(":") { skipType() }
    }
}
