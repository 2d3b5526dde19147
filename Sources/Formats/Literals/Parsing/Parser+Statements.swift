extension Parser {
    /// Up to the end, or to a `case` of the enclosing `switch`.
    func statements(inType type: String? = nil, stopsAtCase: Bool = false) -> [Node] {
        var nodes: [Node] = []
        while !isAtEnd, !(stopsAtCase && (text == "case" || text == "default")) {
            if take(";") { continue }
            let start = position
            if let found = try? declarations(inType: type) ?? [statement()], position > start {
                nodes += found
                continue
            }
            position = after(start)
            while !isAtEnd, !take(";"), !(startsLine && (!dialect.isTyped || tokens[position - 1].kind == .close)) {
                advance()
            }
            nodes.append(unread(from: start))
        }
        return nodes
    }

    func block() throws -> Node {
        let start = position
        return try node(.block, "", inside { statements() }, from: start)
    }

    private func statement() throws -> Node {
        try nested {
            let start = position
            switch text {
            case "{": return try block()
            case "if": return try conditional(statement)
            case "for", "while": return try loop(statement)
            case "switch": return try choice()
            case "try": return try attempt()
            case "do":
                advance()
                let body = try statement()
                try expect("while")
                return try node(.loop, "", [inside(wholeExpression), body], from: start)
            case "autoreleasepool", "synchronized":
                skip(to: ["{"])
                return try block()
            default:
                let isJump = ["return", "break", "continue"].contains(text)
                let node = try isJump ? jump() : expression()
                try endStatement()
                return node
            }
        }
    }

    func endStatement() throws {
        guard take(";") || startsLine else { throw Unreadable() }
    }

    func jump() throws -> Node {
        let start = position
        let keyword = try leaf(.name).text
        let isBare = isAtEnd || text == ";" || (startsLine && !dialect.isTyped)
        return try node(.jump, keyword, isBare ? [] : [expression()], from: start)
    }

    func conditional(_ body: () throws -> Node) throws -> Node {
        let start = position
        advance()
        var parts = [try inside(wholeExpression), try body()]
        if take("else") { parts.append(try body()) }
        return try node(.conditional, "", parts, from: start)
    }

    /// A handler is a branch that may or may not run, and `finally` a block after it.
    private func attempt() throws -> Node {
        let start = position
        advance()
        var parts = [try block()]
        while ["catch", "on", "finally"].contains(text) {
            let handlerStart = position
            let isCertain = text == "finally"
            skip(to: ["{"])
            let condition = try node(.unread, from: handlerStart)
            parts.append(try isCertain ? block() : node(.conditional, "", [condition, block()], from: handlerStart))
        }
        return try node(.block, "", parts, from: start)
    }

    func loop(_ body: () throws -> Node) throws -> Node {
        let start = position
        if take("while") { return try node(.loop, "", [inside(wholeExpression), body()], from: start) }
        advance()
        _ = take("await")
        var keyword = ""
        var setup: [Node] = []
        let head: [Node] = try inside {
            let first = position
            skip(to: ["in", "of", ";"])
            let stop = position
            guard text == ";" else {
                keyword = text
                position = tokens[max(stop - 1, first)].kind == .close ? after(first) : max(stop - 1, first)
                let pattern = try upTo(stop, primary)
                position = min(stop + 1, end)
                return [pattern, try wholeExpression()]
            }
            position = first
            setup = upTo(stop + 1) { statements() }
            let condition = try text == ";" ? node(.name, "true", from: first) : expression()
            try expect(";")
            return [condition, try wholeExpression()]
        }
        guard keyword.isEmpty else { return try node(.iteration, keyword, head + [body()], from: start) }
        let loop = try node(.loop, "", [head[0], body(), head[1]], from: start)
        return try node(.block, "", setup + [loop], from: start)
    }

    /// A `switch` statement, or Dart's expression.
    func choice() throws -> Node {
        let start = position
        advance()
        let subject = try inside(wholeExpression)
        let arms: [Node] = try inside {
            guard text == "case" || text == "default" else { return items(expressionArm) }
            var arms: [Node] = []
            while !isAtEnd { arms.append(try statementArm()) }
            return arms
        }
        guard arms.allSatisfy({ $0.kind == .arm }) else { throw Unreadable() }
        return try node(.choice, "", [subject] + arms, from: start)
    }

    private func statementArm() throws -> Node {
        let start = position
        let isDefault = text == "default"
        advance()
        let patterns = try patterns(before: ":", isDefault: isDefault)
        let bodyStart = position
        var body = statements(stopsAtCase: true)
        // Dart does not fall through an arm that does something.
        if dialect == .dart, !body.isEmpty { body.append(try node(.jump, "break", from: position)) }
        return try node(.arm, "", [patterns, node(.block, "", body, from: bodyStart)], from: start)
    }

    private func expressionArm() throws -> Node {
        let start = position
        return try node(.arm, "", [patterns(before: "=>", isDefault: false), expression()], from: start)
    }

    private func patterns(before stop: String, isDefault: Bool) throws -> Node {
        let start = position
        skip(to: [stop])
        let limit = position
        position = start
        var patterns: [Node] = []
        if !isDefault, text != "_" || limit > start + 1 {
            // Dart may leave out the enum's name, as in `.reef`.
            let isShort = take(".")
            let found = upTo(limit) { items(expression) }
            patterns = try isShort ? found.map { try node(.unary, ".", [$0], from: start) } : found
        }
        position = limit
        let list = try node(.list, "", patterns, from: start)
        try expect(stop)
        return list
    }
}
