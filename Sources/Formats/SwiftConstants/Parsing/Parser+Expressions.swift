extension Parser {
    enum Precedence: Comparable {
        case lowest, assignment, ternary, disjunction, conjunction, comparison, coalescing, cast, range, sum, product

        init(of symbol: String) {
            switch symbol {
            case "=", "+=", "-=", "*=", "/=": self = .assignment
            case "?": self = .ternary
            case "||": self = .disjunction
            case "&&": self = .conjunction
            case "==", "!=", "<", ">", "<=", ">=", "===", "!==", "~=": self = .comparison
            case "??": self = .coalescing
            case "as", "is": self = .cast
            case "...", "..<": self = .range
            case "+", "-", "|", "^": self = .sum
            default: self = .product
            }
        }
    }

    private static let statementKeywords: Set<String> = [
        "case", "default", "else", "return", "func", "guard", "in", "where", "for", "static", "enum", "struct",
    ]

    /// Takes only operators that bind tighter than `floor`.
    func expression(above floor: Precedence = .lowest) throws -> Syntax {
        try nested {
            var left = try operand()
            while let symbol = binaryOperator, Precedence(of: symbol) > floor {
                index += 1
                left = try operation(symbol, on: left)
                try grow()
            }
            return left
        }
    }

    func operand() throws -> Syntax {
        while accept("try") || accept("await") {
            if current?.followsSpace == false { _ = accept("?") || accept("!") }
        }
        if accept("let") || accept("var") { return .binding(try nested(operand)) }
        guard let sign = current, sign.kind == .symbol else { return try postfixes(of: try primary()) }
        index += 1
        if isAtEnd || sees(",") {
            return .closure(parameters: [], body: [.binary(sign.text, .name("$0"), .name("$1"))])
        }
        let inner = try nested(operand)
        if sign.text == "-", case .integer(let number) = inner { return .integer(0 &- number) }
        return .unary(sign.text, inner)
    }

    private var binaryOperator: String? {
        guard let token = current, let next = self.token(at: index + 1) else { return nil }
        if token.spells("as") || token.spells("is") { return token.text }
        return token.kind == .symbol && token.followsSpace == next.followsSpace ? token.text : nil
    }

    private func operation(_ symbol: String, on left: Syntax) throws -> Syntax {
        switch symbol {
        case "?":
            let first = try expression()
            try expect(":")
            return .ternary(left, first, try expression(above: .assignment))
        case "as", "is":
            let isConditional = accept("?")
            _ = accept("!")
            let type = try type()
            return symbol == "is" || isConditional ? .unsupported("a type check", [left]) : .cast(left, type)
        default:
            return .binary(symbol, left, try expression(above: symbol == "??" ? .comparison : Precedence(of: symbol)))
        }
    }

    private func postfixes(of base: Syntax) throws -> Syntax {
        let start = index - 1
        var result = base
        while let token = current {
            if token.spells("."), let next = self.token(at: index + 1), next.isName || next.kind == .number {
                index += 2
                result = .member(result, next.text)
                if next.text.first?.isUppercase == true { skipGenericArguments() }
            } else if seesArgumentLabels {
                skip()
            } else if token.spells("("), !token.startsLine {
                let position = index
                result = .call(result, try arguments(in: "(") + trailingClosures(), at: position)
            } else if token.spells("["), !token.startsLine {
                result = .subscripted(result, try arguments(in: "["))
            } else if seesTrailingClosure {
                result = .call(result, try trailingClosures(), at: start)
            } else if token.kind == .symbol, !token.followsSpace, token.text == "?" || token.text == "!" {
                index += 1
                result = .unary(token.text == "?" ? "?" : "unwrap", result)
            } else {
                break
            }
            try grow()
        }
        return result
    }

    /// The `(name:)` of `Icon.init(name:)`, which names a function rather than calling it.
    private var seesArgumentLabels: Bool {
        sees("(") && tokens[index].partner.map { tokens[$0 - 1].spells(":") } == true
    }

    private var seesTrailingClosure: Bool {
        guard sees("{"), let close = tokens[index].partner, !seesObservers else { return false }
        guard isInCondition else { return true }
        guard let next = token(at: close + 1), !next.startsLine else { return false }
        return next.spells("{") || next.spells(",") || next.kind == .symbol
    }

    private func trailingClosures() throws -> [Labelled<Syntax>] {
        guard seesTrailingClosure else { return [] }
        var closures = [Labelled(nil, try closure())]
        while !sees("default"), sees("{", ahead: 2), let label = label() {
            closures.append(Labelled(label, try closure()))
        }
        return closures
    }

    private func arguments(in opener: String) throws -> [Labelled<Syntax>] {
        try list(in: opener, substitute: Labelled(nil, .unparsed)) { Labelled(label(), try expression()) }
    }

    private func primary() throws -> Syntax {
        guard let token = current else { throw Mismatch() }
        let start = index
        switch token.kind {
        case .word: return try word(token.text)
        case .quotedWord: return .name(try name())
        case .stringStart: return try text()
        case .number:
            index += 1
            return Self.integer(token.text).map(Syntax.integer) ?? .unsupported("the number \(token.text)", [])
        case .directive:
            index += 1
            if sees("(") { skip() }
            // The newest system is assumed.
            return token.text.hasSuffix("available")
                ? .bool(token.text == "#available") : .unsupported("`\(token.text)`", [])
        case .punctuation: break
        default: throw Mismatch()
        }
        switch token.text {
        case "(":
            let elements = try arguments(in: "(")
            return elements.count == 1 && elements[0].label == nil ? elements[0].value : .tuple(elements, at: start)
        case "[": return try collection()
        case "{": return try closure()
        case "\\": return try keyPath()
        case ".":
            index += 1
            var name = try name()
            // Xcode's symbols for a string table are written `.Table.key`.
            while tokens[index - 1].text.first?.isUppercase == true, isOnSameLine, accept(".") {
                name += "." + (try self.name())
            }
            return .implicitMember(name, at: start)
        default: throw Mismatch()
        }
    }

    private func word(_ text: String) throws -> Syntax {
        if text == "if" { return try conditional() }
        if text == "switch" { return try selection() }
        guard !Self.statementKeywords.contains(text) else { throw Mismatch() }
        index += 1
        if text.first?.isUppercase == true { skipGenericArguments() }
        switch text {
        case "nil": return .null
        case "true", "false": return .bool(text == "true")
        default: return .name(text)
        }
    }

    private static func integer(_ spelling: String) -> Int? {
        let digits = spelling.filter { $0 != "_" }
        guard let radix = ["0x": 16, "0o": 8, "0b": 2][String(digits.prefix(2))] else { return Int(digits) }
        return Int(digits.dropFirst(2), radix: radix)
    }

    private func text() throws -> Syntax {
        let start = index
        return try inside("\"") {
            var parts: [Syntax] = []
            while let token = current {
                if token.kind == .segment {
                    parts.append(.segment(token.text))
                    index += 1
                } else {
                    let interpolation = try arguments(in: "(")
                    let isPlain = interpolation.count == 1 && interpolation[0].label == nil
                    parts.append(isPlain ? interpolation[0].value : .unsupported("a custom interpolation", []))
                }
            }
            return .text(parts, at: start)
        }
    }

    private func collection() throws -> Syntax {
        let start = index
        if sees(":", ahead: 1), sees("]", ahead: 2) {
            skip()
            return .dictionary([], at: start)
        }
        let entries: [(Syntax, Syntax?)] = try list(in: "[", substitute: (.unparsed, nil)) {
            (try expression(), accept(":") ? try expression() : nil)
        }
        guard entries.contains(where: { $0.1 != nil }) else { return .array(entries.map(\.0), at: start) }
        return .dictionary(entries.map { (key: $0.0, value: $0.1 ?? .unparsed) }, at: start)
    }

    private func keyPath() throws -> Syntax {
        index += 1
        if current?.isName == true { index += 1 }
        var body = Syntax.name("$0")
        while isOnSameLine, accept(".") {
            body = .member(body, try name())
            if current?.followsSpace == false { _ = accept("?") }
            try grow()
        }
        return .closure(parameters: [], body: [body])
    }

    private func closure() throws -> Syntax {
        try inside("{") {
            let start = index
            if let parameters = try? closureSignature() { return .closure(parameters: parameters, body: statements()) }
            index = start
            return .closure(parameters: [], body: statements())
        }
    }

    private func closureSignature() throws -> [String] {
        while current?.kind == .attribute { skipAttribute() }
        if sees("[") { skip() }
        var parameters: [String] = []
        if sees("(") {
            parameters = try list(in: "(") {
                defer { skip { sees(",") } }
                return try name()
            }
        } else if !sees("in") {
            repeat { parameters.append(try name()) } while accept(",")
        }
        skipEffects()
        if accept("->") { _ = try type() }
        try expect("in")
        return parameters
    }
}
