extension Parser {
    /// Up to the end, or to the next label of a `switch`.
    func statements() -> [Syntax] {
        var parsed: [Syntax] = []
        while !isAtEnd, !seesCaseLabel { parsed += nextStatement() }
        return parsed
    }

    /// A file's top-level code and variables, each with its first token. Its functions are left to the outline.
    static func script(of source: SourceFile) -> [(statement: Syntax, token: Int)] {
        let parser = Parser(source, range: source.tokens.indices)
        var found: [(statement: Syntax, token: Int)] = []
        while !parser.isAtEnd {
            _ = parser.preamble()
            let start = parser.index
            let isFunction = parser.sees("func")
            let statements = parser.nextStatement()
            if !isFunction { found += statements.map { ($0, start) } }
        }
        return found
    }

    private func nextStatement() -> [Syntax] {
        if accept(";") { return [] }
        let start = index
        if let next = try? nested(statement), isAtStatementEnd { return next }
        index = start
        skip()
        skip { isAtStatementEnd }
        return [.unparsed]
    }

    func conditional() throws -> Syntax {
        try expect("if")
        let conditions = try conditions()
        let then = try block()
        guard accept("else") else { return .conditional(conditions, then: then, otherwise: []) }
        return .conditional(conditions, then: then, otherwise: sees("if") ? [try nested(conditional)] : try block())
    }

    func selection() throws -> Syntax {
        try expect("switch")
        let subject = try inCondition { try expression() }
        let cases: [SwitchCases.Case] = try inside("{") {
            var cases: [SwitchCases.Case] = []
            while !isAtEnd { cases.append(try switchCase()) }
            return cases
        }
        return .selection(subject, SwitchCases(cases))
    }

    private var seesCaseLabel: Bool { sees("case") || sees("default") || sees("@unknown") }
    private var isAtStatementEnd: Bool { !isOnSameLine || sees(";") || seesCaseLabel }

    private func block() throws -> [Syntax] { try inside("{", statements) }

    private func statement() throws -> [Syntax] {
        _ = preamble()
        guard let keyword = current else { throw Mismatch() }
        switch keyword.kind == .word ? keyword.text : "" {
        case "let", "var":
            return try variables()
        case "return":
            index += 1
            return [.returned(isAtEnd || seesCaseLabel || sees(";") ? nil : try expression())]
        case "guard":
            index += 1
            let conditions = try conditions()
            try expect("else")
            return [.guarded(conditions, otherwise: try block())]
        case "for":
            return [try loop()]
        case "do":
            index += 1
            let body = try block()
            while sees("catch") {
                skip { sees("{") }
                skip()
            }
            return [.block(body)]
        case "break", "continue":
            index += 1
            return [keyword.text == "break" ? .breakOut : .continueLoop]
        case "func":
            let function = try function(in: Context(source: source))
            let body = try function.code.map { code in try reparse(code) } ?? []
            let closure = Syntax.closure(parameters: function.parameters.map(\.name), body: body)
            return [.variable(pattern: .name(function.name), type: nil, value: closure, isMutable: false)]
        case "import", "typealias":
            skip()
            skip { isAtStatementEnd }
            return []
        case "enum", "struct", "class", "protocol", "extension":
            skip { sees("{") }
            skip()
            return []
        case "while", "defer", "repeat":
            skip { sees("{") }
            return [.unsupported("`\(keyword.text)`", try block())]
        default:
            return [try expression()]
        }
    }

    /// Parses the block just passed with this parser, so that its depth counts.
    private func reparse(_ code: Range<Int>) throws -> [Syntax] {
        index = code.lowerBound - 1
        return try block()
    }

    private func variables() throws -> [Syntax] {
        let isMutable = sees("var")
        var parsed: [Syntax] = []
        index += 1
        repeat {
            let pattern = sees("(") ? try operand() : .name(try name())
            let type = accept(":") ? try type() : nil
            var value = accept("=") ? try expression() : nil
            if value == nil, sees("{"), !seesObservers {
                value = .call(.closure(parameters: [], body: try block()), [], at: index - 1)
            }
            parsed.append(.variable(pattern: pattern, type: type, value: value, isMutable: isMutable))
        } while accept(",")
        return parsed
    }

    private func loop() throws -> Syntax {
        index += 1
        let pattern = accept("case") ? try operand() : .binding(try operand())
        if accept(":") { _ = try type() }
        try expect("in")
        let sequence = try inCondition { try expression() }
        guard accept("where") else { return .loop(pattern: pattern, sequence: sequence, body: try block()) }
        let filtered = Syntax.conditional(try conditions(), then: try block(), otherwise: [])
        return .loop(pattern: pattern, sequence: sequence, body: [filtered])
    }

    private func switchCase() throws -> SwitchCases.Case {
        var patterns: [(pattern: Syntax, condition: Syntax?)] = []
        _ = accept("@unknown")
        if accept("default") {
            patterns = [(.name("_"), nil)]
        } else {
            try expect("case")
            repeat { patterns.append((try expression(), accept("where") ? try expression() : nil)) } while accept(",")
        }
        try expect(":")
        return SwitchCases.Case(patterns: patterns, body: statements())
    }

    private func inCondition<Result>(_ body: () throws -> Result) rethrows -> Result {
        let outer = isInCondition
        isInCondition = true
        defer { isInCondition = outer }
        return try body()
    }

    private func conditions() throws -> [Syntax] {
        try inCondition {
            var parsed: [Syntax] = []
            repeat { parsed.append(try condition()) } while accept(",")
            return parsed
        }
    }

    private func condition() throws -> Syntax {
        if accept("case") {
            let pattern = try expression(above: .assignment)
            try expect("=")
            return .match(pattern: pattern, value: try expression())
        }
        guard accept("let") || accept("var") else { return try expression() }
        let name = Syntax.name(try name())
        if accept(":") { _ = try type() }
        return .match(pattern: .binding(.unary("?", name)), value: accept("=") ? try expression() : name)
    }
}
