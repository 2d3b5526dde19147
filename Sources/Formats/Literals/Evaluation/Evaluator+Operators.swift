import IconGalleryDiagnostics

extension Evaluator {
    func unary(_ node: Node, in scope: Scope) -> Value {
        let operand = node.children[0]
        let value = evaluate(operand, in: scope)
        switch node.text {
        case "!": if let holds = value.isTrue { return Value(.bool(!holds), at: node.location) }
        case "-": if let number = value.number { return Value(.number(-number), at: node.location) }
        case "typeof" where value.doubt == nil && !value.isNull:
            let kind: String =
                switch value.content {
                case .bool: "boolean"
                case .number: "number"
                case .string: "string"
                case .function, .type: "function"
                default: "object"
                }
            return Value(.string(kind), at: node.location)
        case "delete": bind(operand, to: Value(.null, at: node.location), in: scope, declares: false)
        default: break
        }
        return vague(value, at: node.location)
    }

    func binary(_ node: Node, in scope: Scope) -> Value {
        operate(node.text, evaluate(node.children[0], in: scope), at: node.location) {
            evaluate(node.children[1], in: scope)
        }
    }

    private func operate(_ symbol: String, _ left: Value, at location: Location, right: () -> Value) -> Value {
        guard ["&&", "||", "??"].contains(symbol) else { return combine(symbol, left, right(), at: location) }
        let takesRight: Bool? =
            symbol == "??" ? (left.doubt == nil ? left.isNull : nil) : left.isTrue.map { $0 == (symbol == "&&") }
        if let takesRight { return takesRight ? right() : left }
        let other = doubting(because: left, right)
        // `unknown && false` is false, and `unknown || true` true.
        if case .bool(let flag) = other.content, symbol == (flag ? "||" : "&&") { return other }
        return oneOf([symbol == "&&" ? Value(.bool(false), at: location) : left, other], because: left)
    }

    private func combine(_ symbol: String, _ left: Value, _ right: Value, at location: Location) -> Value {
        var content: Value.Content?
        if ["==", "===", "!=", "!=="].contains(symbol) {
            content = left.equals(right).map { .bool($0 == symbol.hasPrefix("=")) }
        } else if let first = left.number, let second = right.number {
            content = Self.arithmetic(symbol, first, second)
        } else if symbol == "+", let first = left.spelling, let second = right.spelling {
            content = .string(first + second)
        } else if symbol == "+", let first = left.items, let second = right.items {
            content = .list(first + second)
        } else if symbol == "in", let key = left.spelling, let record = right.record, record.rest == nil {
            content = .bool(record[key] != nil)
        }
        return content.map { make($0, at: location) } ?? vague(left.doubt == nil ? right : left, at: location)
    }

    private static func arithmetic(_ symbol: String, _ left: Double, _ right: Double) -> Value.Content? {
        switch symbol {
        case "+": .number(left + right)
        case "-": .number(left - right)
        case "*": .number(left * right)
        case "%": .number(left.truncatingRemainder(dividingBy: right))
        case "<": .bool(left < right)
        case ">": .bool(left > right)
        case "<=": .bool(left <= right)
        case ">=": .bool(left >= right)
        default: nil
        }
    }

    // MARK: Assignments

    func assign(_ node: Node, in scope: Scope) -> Value {
        let target = node.children[0]
        let symbol = String(node.text.dropLast())
        let right = { self.evaluate(node.children[1], in: scope) }
        let value =
            symbol.isEmpty ? right() : operate(symbol, evaluate(target, in: scope), at: node.location, right: right)
        bind(target, to: value, in: scope, declares: false)
        return value
    }

    /// Gives a value to a variable or a member, or takes it apart for a pattern of them.
    func bind(_ pattern: Node, to value: Value, in scope: Scope, declares: Bool) {
        let parts = pattern.children
        let location = pattern.location
        switch pattern.kind {
        case .name where declares: scope.define(pattern.text, as: value)
        case .name:
            guard let variable = scope.variable(named: pattern.text) else {
                if let owner = scope.owner { set(pattern.text, of: owner, to: value) }
                return
            }
            let old = read(variable, at: location)
            variable.value = value
            noteChange(to: nil) { [unowned self] in
                variable.value = either(old, variable.value ?? old, because: frame.cause ?? old)
            }
        case .member: set(pattern.text, of: evaluate(parts[0], in: scope), to: value)
        case .index:
            let container = evaluate(parts[0], in: scope)
            let key = evaluate(parts[1], in: scope)
            if let name = key.spelling, container.record != nil {
                set(name, of: container, to: value)
            } else if let index = key.integer, var items = container.items, items.indices.contains(index) {
                items[index] = value
                replaceItems(of: container, with: items)
            } else {
                forget(container, because: key)
            }
        case .assignment:
            bind(parts[0], to: value.isNull ? evaluate(parts[1], in: scope) : value, in: scope, declares: declares)
        case .list:
            for (index, part) in parts.enumerated() {
                let key = Value(.number(Double(index)), at: location)
                let rest =
                    part.kind == .spread
                    ? value.items.map { make(.list(Array($0.dropFirst(index))), at: location) } : nil
                bind(part, to: rest ?? item(key, of: value, at: location), in: scope, declares: declares)
            }
        case .record:
            for part in parts where part.kind == .pair {
                bind(part.children[1], to: member(part.name, of: value, at: location), in: scope, declares: declares)
            }
            guard let last = parts.last, last.kind == .spread else { return }
            let taken = Set(parts.map(\.name))
            var rest = Value.Record()
            rest.rest = value.record?.rest ?? (value.record == nil ? vague(value, at: location) : nil)
            for entry in value.record?.entries ?? [] where !taken.contains(entry.key) {
                rest.set(entry.key, to: entry.value)
            }
            bind(last, to: make(.record(rest), at: location), in: scope, declares: declares)
        case .spread: bind(parts[0], to: value, in: scope, declares: declares)
        default: break
        }
    }
}
