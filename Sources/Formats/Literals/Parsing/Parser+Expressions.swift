extension Parser {
    private static let assignments: Set<String> = ["=", "+=", "-=", "*=", "/=", "|=", "&=", "??=", "||=", "&&="]
    private static let precedences: [String: Int] = [
        "..": 1, "??": 2, "||": 3, "&&": 4, "|": 5, "^": 5, "&": 5, "==": 6, "!=": 6, "===": 6, "!==": 6, "<": 7,
        ">": 7,
        "<=": 7, ">=": 7, "in": 7, "instanceof": 7, "is": 7, "as": 7, "satisfies": 7, "+": 8, "-": 8, "*": 9, "/": 9,
        "%": 9, "~": 9,
    ]
    private static let prefixes: Set<String> = ["!", "-", "+", "~", "&", "*", "++", "--", "typeof", "void", "delete"]
    /// Words that do not change the value after them.
    private static let transparent: Set<String> = ["await", "const", "new", "async", "yield"]

    func expression() throws -> Node {
        try nested {
            let start = position
            let left = try binary(above: 0)
            let symbol = text
            if take("?") {
                // Objective-C's `a ?: b`.
                if take(":") { return try node(.binary, "??", [left, expression()], from: start) }
                let first = try expression()
                try expect(":")
                return try node(.conditional, "", [left, first, expression()], from: start)
            }
            guard Self.assignments.contains(symbol) else { return left }
            advance()
            return try node(.assignment, symbol, [left, expression()], from: start)
        }
    }

    private func binary(above floor: Int) throws -> Node {
        let start = position
        var left = try unary()
        while kind != .open, let precedence = Self.precedences[text], precedence > floor {
            let symbol = text
            advance()
            if symbol == "as" || symbol == "satisfies" {
                skipType()
            } else if symbol == "is" {
                _ = take("!")
                skipType()
                left = try node(.unary, symbol, [left], from: start)
            } else {
                // The second half of `<<`, `>>`, `**` or `~/` makes an operator that is not evaluated.
                let isDoubled = isAttached && kind == .symbol && (take(symbol) || take("/"))
                left = try node(.binary, isDoubled ? "" : symbol, [left, binary(above: precedence)], from: start)
            }
        }
        return left
    }

    private func unary() throws -> Node {
        let start = position
        while Self.transparent.contains(text), ![".", ",", ""].contains(nextText) || tokens[position].text == "await" {
            advance()
        }
        let symbol = text
        if symbol == "throw" { return try jump() }
        guard Self.prefixes.contains(symbol) else { return try postfix() }
        advance()
        return try step(symbol, of: nested(unary), from: start)
    }

    private func step(_ symbol: String, of operand: Node, from start: Int) throws -> Node {
        guard symbol == "++" || symbol == "--" else { return try node(.unary, symbol, [operand], from: start) }
        return try node(
            .assignment, symbol == "++" ? "+=" : "-=", [operand, node(.number, "1", from: start)], from: start)
    }

    private func postfix() throws -> Node {
        let start = position
        var base = try primary()
        while !isAtEnd {
            let symbol = text
            if symbol == "." || symbol == "?." || symbol == "->" {
                advance()
                _ = take("#")
                guard kind != .open else { continue }
                base = try node(.member, leaf(.name).text, [base], from: start)
            } else if symbol == "(" {
                base = try node(.call, "", [base] + inside { items(argument) }, from: start)
            } else if symbol == "[" {
                base = try node(.index, "", [base, inside(wholeExpression)], from: start)
            } else if !dialect.isTyped, symbol == "`" || isAtPlainTemplate {
                base = try node(.call, "", [base, primary()], from: start)
            } else if symbol == "++" || symbol == "--", !startsLine {
                advance()
                base = try step(symbol, of: base, from: start)
            } else if isAttached, symbol == "!" || (symbol == "?" && nextText == "[" && dialect == .dart) {
                advance()
            } else if symbol == "<", let next = afterAngles(position), ["(", "."].contains(text(at: next)) {
                position = next
            } else {
                break
            }
        }
        return base
    }

    private var isAtPlainTemplate: Bool { kind == .string && isAttached && !tokens[position].range.isEmpty }

    func wholeExpression() throws -> Node {
        let start = position
        let nodes = items(argument)
        // A Dart record with named fields.
        if !nodes.isEmpty, nodes.allSatisfy({ $0.kind == .pair }) { return try node(.record, "", nodes, from: start) }
        return try nodes.count == 1 ? nodes[0] : node(.list, "", nodes, from: start)
    }

    private func argument() throws -> Node {
        let start = position
        if take("...") { return try node(.spread, "", [expression()], from: start) }
        guard dialect == .dart, kind == .word, nextText == ":" else { return try expression() }
        let label = try leaf(.string)
        advance()
        return try node(.pair, "", [label, expression()], from: start)
    }

    func primary() throws -> Node {
        let start = position
        skipAngles()
        if isAtLambda { return try function(named: "", from: start) }
        if kind == .string || text == "`" { return try strings() }
        if kind == .number { return try leaf(.number) }
        switch text {
        case "(":
            guard isAtCast else { return try inside(wholeExpression) }
            advance()
            return try nested(unary)
        case "[" where dialect == .objectiveC: return try message()
        case "[", "@[": return try node(.list, "", inside { items { try element(isKeyed: false) } }, from: start)
        case "{", "@{":
            let entries = try inside { items { try element(isKeyed: true) } }
            let isSet =
                dialect.isTyped && !entries.isEmpty && entries.allSatisfy { $0.all { $0.kind == .pair }.isEmpty }
            return try node(isSet ? .list : .record, "", entries, from: start)
        case "<" where kind == .open:
            let (tag, entries) = try inside { (try leaf(.name).text, items { try element(isKeyed: true) }) }
            return try node(.record, tag.isEmpty ? "Fragment" : tag, entries, from: start)
        case "^":
            skip(to: ["(", "{"])
            return try function(named: "", from: start)
        case "function" where !dialect.isTyped:
            advance()
            _ = take("*")
            return try function(named: kind == .word ? leaf(.name).text : "", from: start)
        case "switch": return try choice()
        default:
            guard kind == .opaque else { return try leaf(.name) }
            advance()
            return unread(from: start)
        }
    }

    private var isAtLambda: Bool {
        guard text == "(" else { return !dialect.isTyped && kind == .word && nextText == "=>" }
        guard dialect == .javaScript else { return dialect == .dart && ["=>", "{", "async"].contains(nextText) }
        let start = position
        defer { position = start }
        advance()
        if take(":") { skipType() }
        return text == "=>"
    }

    private var isAtCast: Bool {
        let next = after(position)
        guard dialect == .objectiveC, next < end, tokens[next].kind != .symbol else { return false }
        let isType = tokens[position + 1..<next - 1].allSatisfy { $0.kind == .word || "*<>,".contains($0.text) }
        return isType && text(at: next + 1) != ":"
    }

    /// Dart and Objective-C join strings that stand side by side.
    private func strings() throws -> Node {
        let start = position
        var pieces: [Node] = []
        repeat {
            if kind == .string {
                pieces.append(try leaf(.string))
                continue
            }
            try inside {
                while !isAtEnd {
                    pieces.append(try kind == .open ? inside(wholeExpression) : leaf(kind == .word ? .name : .string))
                }
            }
        } while dialect.isTyped && (kind == .string || text == "`")
        return try pieces.count == 1 ? pieces[0] : node(.template, "", pieces, from: start)
    }

    /// An item of a list, an object or a map.
    private func element(isKeyed: Bool) throws -> Node {
        let start = position
        if take("...") {
            _ = take("?")
            return try node(.spread, "", [expression()], from: start)
        }
        if dialect == .dart, text == "if" || text == "for" {
            let body = { try self.nested { try self.element(isKeyed: isKeyed) } }
            return try text == "if" ? conditional(body) : loop(body)
        }
        guard isKeyed, !dialect.isTyped else {
            let key = try expression()
            return try isKeyed && take(":") ? node(.pair, "", [key, expression()], from: start) : key
        }
        let isGetter = text == "get"
        if ["async", "get", "set", "*"].contains(text), ![":", "(", ",", "=", ""].contains(nextText) { advance() }
        if kind == .word, [",", "=", ""].contains(nextText) {
            let key = try node(.string, text, from: start)
            return try node(.pair, "", [key, expression()], from: start)
        }
        let key = try text == "[" ? inside(wholeExpression) : leaf(.string)
        let value =
            try take(":") ? expression() : function(isGetter ? .getter : .function, named: key.text, from: start)
        return try node(.pair, "", [key, value], from: start)
    }

    /// `[receiver first:a second:b]` is read as a call of the member `first:second:`, with `b` labelled.
    private func message() throws -> Node {
        let start = position
        var selector = ""
        var arguments: [Node] = []
        let receiver: Node = try inside {
            let receiver = try expression()
            while !isAtEnd {
                let labelStart = position
                let label = try take(",") ? nil : leaf(.string)
                selector += label?.text ?? ""
                guard label == nil || take(":") else { continue }
                if label != nil { selector += ":" }
                let value = try expression()
                let parts = arguments.isEmpty ? nil : label.map { [$0, value] }
                arguments.append(try parts.map { try node(.pair, "", $0, from: labelStart) } ?? value)
            }
            return receiver
        }
        let member = try node(.member, selector, [receiver], from: start)
        return try arguments.isEmpty ? member : node(.call, "", [member] + arguments, from: start)
    }
}
