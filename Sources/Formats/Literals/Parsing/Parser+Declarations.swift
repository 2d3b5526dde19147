extension Parser {
    private static let modifiers: Set<String> = [
        "export", "declare", "abstract", "async", "static", "public", "private", "protected", "readonly", "override",
        "sealed", "base", "typedef",
    ]
    private static let statementWords: Set<String> = [
        "return", "await", "throw", "new", "yield", "if", "for", "while", "switch", "else", "do", "try", "case", "goto",
        "synchronized",
    ]

    /// Nil, with the cursor unmoved, if no declaration starts here.
    func declarations(inType type: String?) throws -> [Node]? {
        let start = position
        while take("@") {
            repeat { advance() } while take(".")
            if text == "(", isAttached { advance() }
        }
        if let found = try moduleDeclarations() { return found }
        while Self.modifiers.contains(text), position + 1 < end, tokens[position + 1].kind == .word { advance() }
        if let found = try typeDeclarations() { return found }
        if let found = try dialect.isTyped ? typedDeclarations(inType: type) : scriptDeclarations(inType: type) {
            return found
        }
        position = start
        return nil
    }

    private func scriptDeclarations(inType type: String?) throws -> [Node]? {
        let start = position
        if text == "function" { return [try primary()] }
        guard type == nil else {
            let isGetter = nextText != "(" && take("get")
            if nextText != "(", nextText != "=" { _ = take("set") || take("#") }
            guard nextText == "(" || nextText == "<" else { return try variables(.variable, from: start) }
            return [try function(isGetter ? .getter : .function, named: leaf(.name).text, from: start)]
        }
        let isConstant = text == "const"
        guard take("const") || take("let") || take("var") else { return nil }
        return try variables(isConstant ? .constant : .variable, from: start)
    }

    /// Dart and C put types and modifiers first, so the name is the last of a run of words.
    private func typedDeclarations(inType type: String?) throws -> [Node]? {
        let start = position
        if dialect == .objectiveC, text == "-" || text == "+" { return [try method()] }
        guard !Self.statementWords.contains(text) else { return nil }
        let words = skipHead()
        guard let last = words.last, last == position - 1 else { return nil }
        let names = words.map { tokens[$0].text }
        let isDotted = last > start && tokens[last - 1].text == "."
        let isDeclared = type != nil || words.count > 1
        if names.dropLast().last == "get" { return [try function(.getter, named: tokens[last].text, from: start)] }
        if text == "(", type != nil || ["{", "=>", "async"].contains(nextText) || (isDeclared && nextText == ";") {
            guard type != nil || !isDotted else { return nil }
            let isConstructor =
                !names.contains("factory") && tokens[isDotted ? max(start, last - 2) : last].text == type
            let name = tokens[last].text == type ? "constructor" : tokens[last].text
            return names.contains("set") && !isConstructor
                ? [try function(named: name + "=", from: start)] : [try function(named: name, from: start)]
        }
        guard isDeclared, !isDotted, ["=", ";", ",", "["].contains(text) else { return nil }
        position = last
        guard !names.contains("extern"), !names.contains(where: { $0.hasSuffix("_EXPORT") || $0.hasSuffix("_EXTERN") })
        else {
            skip(to: [";"])
            return []
        }
        return try variables(names.contains("final") || names.contains("const") ? .constant : .variable, from: start)
    }

    /// Steps over the words, stars and type arguments that start a declaration. Gives the index of each word; of a
    /// dotted name, the last.
    private func skipHead() -> [Int] {
        var words: [Int] = []
        while !isAtEnd {
            if kind == .word {
                if !words.isEmpty, tokens[position - 1].text == "." { words.removeLast() }
                words.append(position)
                if text == "Function", nextText == "(" { advance() }
            } else if text == "<", let next = afterAngles(position), text(at: next) != "(" {
                position = next
                continue
            } else if words.isEmpty || !(text == "*" || text == "." || (text == "?" && isAttached)) {
                break
            }
            advance()
        }
        return words
    }

    private func variables(_ kind: Node.Kind, from start: Int) throws -> [Node] {
        var nodes: [Node] = []
        repeat {
            _ = take("*")
            var parts = [try self.kind == .word ? leaf(.name) : primary()]
            while dialect == .objectiveC, text == "[" { advance() }
            skipAnnotation()
            if take("=") { parts.append(try expression()) }
            nodes.append(try node(kind, "", parts, from: start))
        } while take(",")
        try endStatement()
        return nodes
    }

    // MARK: Functions

    /// From the parameters on.
    func function(_ kind: Node.Kind = .function, named name: String, from start: Int) throws -> Node {
        skipAngles()
        let parameterStart = position
        var patterns: [Node] = []
        if text == "(" {
            patterns = try inside(parameters)
        } else if !dialect.isTyped {
            patterns = [try leaf(.name)]
        }
        let list = try node(.list, "", patterns, from: parameterStart)
        let initializers = try dialect == .dart && take(":") ? initializers() : []
        if !dialect.isTyped { skipAnnotation() }
        while take("async") || take("sync") || take("*") {}
        let bodyStart = position
        let isArrow = take("=>")
        var body: Node
        if text == "{", !isArrow || !dialect.isTyped {
            body = try block()
        } else {
            body = try isArrow ? expression() : node(name == "constructor" ? .block : .unread, from: bodyStart)
        }
        if !initializers.isEmpty { body = try node(.block, "", initializers + [body], from: parameterStart) }
        return try node(kind, name, [list, body], from: start)
    }

    /// Labelled parameters are one object pattern, as labelled arguments are one object.
    private func parameters() -> [Node] {
        let nodes = items {
            let start = position
            if take("...") {
                let rest = try node(.spread, "", [primary()], from: start)
                skipAnnotation()
                return rest
            }
            if dialect == .dart, text == "{" || text == "[" {
                let isLabelled = text == "{"
                let inner = try inside(parameters)
                guard isLabelled else { return try node(.block, "", inner, from: start) }
                let pairs = try inner.map {
                    try node(.pair, "", [node(.string, $0.name, from: start), $0], from: start)
                }
                return try node(.record, "", pairs, from: start)
            }
            var pattern = try dialect.isTyped ? typedParameter() : primary()
            if !dialect.isTyped { skipAnnotation() }
            if take("=") { pattern = try node(.assignment, "=", [pattern, expression()], from: start) }
            return pattern
        }
        return nodes.flatMap { $0.kind == .block ? $0.children : [$0] }
    }

    private func typedParameter() throws -> Node {
        let start = position
        guard let last = skipHead().last else { throw Unreadable() }
        guard tokens[last - 1].text == "." else { return try node(.name, tokens[last].text, from: last) }
        return try node(.member, tokens[last].text, [node(.name, "this", from: start)], from: start)
    }

    /// A Dart constructor's `: a = b, super(c)`.
    private func initializers() throws -> [Node] {
        let start = position
        skip(to: ["{", ";"])
        let limit = position
        position = start
        return upTo(limit) {
            items {
                let first = position
                guard nextText == "=" else { return try expression() }
                let field = try node(.member, leaf(.name).text, [node(.name, "this", from: first)], from: first)
                advance()
                return try node(.assignment, "=", [field, expression()], from: first)
            }
        }
    }

    private func method() throws -> Node {
        let start = position
        advance()
        _ = take("(")
        var selector = ""
        var parameters: [(label: Node, name: Node)] = []
        while kind == .word, nextText == ":" {
            let label = try leaf(.string)
            advance()
            _ = take("(")
            selector += label.text + ":"
            parameters.append((label, try leaf(.name)))
        }
        if parameters.isEmpty { selector = try leaf(.name).text }
        let pairs = try parameters.dropFirst().map { try node(.pair, "", [$0.label, $0.name], from: start) }
        let patterns = try parameters.prefix(1).map(\.name) + [node(.record, "", pairs, from: start)]
        let list = try node(.list, "", patterns, from: start)
        skip(to: ["{"])
        return try node(parameters.isEmpty ? .getter : .function, selector, [list, block()], from: start)
    }
}
