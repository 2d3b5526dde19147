/// The standard library's operators.
struct Operators: EvaluatorPart {
    unowned let evaluator: Evaluator

    func unary(_ symbol: String, _ operand: Value) throws -> Value {
        switch symbol {
        case "?": return operand
        case "unwrap" where !operand.isNull: return operand
        case "!": return .bool(try !operand.asBool())
        case "-": return try arithmetic("-", 0, try operand.asInteger())
        default: throw Unknown.unsupported(symbol == "unwrap" ? "`!` on nil" : "the operator `\(symbol)`")
        }
    }

    func binary(_ symbol: String, _ left: Syntax, _ right: Syntax, in scope: Scope) throws -> Value {
        switch symbol {
        case "=", "+=", "-=":
            let value = symbol == "=" ? right : .binary(String(symbol.dropLast()), left, right)
            try assigner.assign(evaluator.lenient(value, in: scope), to: left, in: scope)
            return .null
        case "??":
            let first = try evaluator.evaluate(left, in: scope)
            return first.isNull ? try evaluator.evaluate(right, in: scope) : first
        case "&&", "||":
            // Either side settles it alone, even when the other is unknown.
            let decisive = symbol == "||"
            let first = evaluator.lenient(left, in: scope)
            if case .bool(decisive) = first { return first }
            let second = try evaluator.evaluate(right, in: scope).asBool()
            return .bool(second == decisive ? second : try first.asBool())
        default:
            return try combine(
                symbol, try evaluator.evaluate(left, in: scope), try evaluator.evaluate(right, in: scope))
        }
    }

    func combine(_ symbol: String, _ left: Value, _ right: Value) throws -> Value {
        switch (symbol, left, right) {
        case ("==", _, _), ("===", _, _): return .bool(try areEqual(left, right))
        case ("!=", _, _), ("!==", _, _): return .bool(try !areEqual(left, right))
        case ("<", _, _): return .bool(try isLess(left, right))
        case (">", _, _): return .bool(try isLess(right, left))
        case ("<=", _, _): return .bool(try !isLess(right, left))
        case (">=", _, _): return .bool(try !isLess(left, right))
        case ("+", .text(let first), .text(let second)): return try budget.built(first.string + second.string)
        case ("+", .array(let first), .array(let second)):
            try budget.spend((first.count + second.count) / 8)
            return .array(coercer.unified(first + second))
        case ("~=", .array(let range), _): return .bool(try contains(range, right))
        case (_, .integer(let first), .integer(let second)): return try arithmetic(symbol, first, second)
        default: throw Unknown.unsupported("the operator `\(symbol)`")
        }
    }

    private func arithmetic(_ symbol: String, _ left: Int, _ right: Int) throws -> Value {
        let result: (partialValue: Int, overflow: Bool)
        switch symbol {
        case "+": result = left.addingReportingOverflow(right)
        case "-": result = left.subtractingReportingOverflow(right)
        case "*": result = left.multipliedReportingOverflow(by: right)
        case "/": result = left.dividedReportingOverflow(by: right)
        case "%": result = left.remainderReportingOverflow(dividingBy: right)
        case "..<", "...":
            guard left <= right else { throw Unknown.unsupported("a backward range") }
            try budget.spend(try arithmetic("-", right, left).asInteger())
            return .array((symbol == "..." ? Array(left...right) : Array(left..<right)).map(Value.integer))
        default: throw Unknown.unsupported("the operator `\(symbol)`")
        }
        guard !result.overflow else { throw Unknown(reason: "its arithmetic overflows") }
        return .integer(result.partialValue)
    }

    func contains(_ elements: [Value], _ wanted: Value) throws -> Bool {
        guard case .enumCase(let item) = wanted, item.payload.isEmpty else {
            return try elements.contains { try areEqual($0, wanted) }
        }
        // A long enum asks this once for each of its cases.
        try budget.spend(elements.count / 64)
        return try elements.contains { element in
            switch element {
            case .enumCase(let other) where other.type === item.type: other.position == item.position
            case .implicit(let name, nil, _) where item.type.casePositions[name] != nil: name == item.name
            default: try areEqual(element, wanted)
            }
        }
    }

    func areEqual(_ left: Value, _ right: Value) throws -> Bool {
        try budget.descend {
            let pair = coercer.unified([left, right])
            switch (try pair[0].known(), try pair[1].known()) {
            case (.null, .null), (.null, .implicit("none", _, _)), (.implicit("none", _, _), .null): return true
            case (.null, _), (_, .null): return false
            case (.bool(let first), .bool(let second)): return first == second
            case (.integer(let first), .integer(let second)): return first == second
            case (.text(let first), .text(let second)): return first.string == second.string
            case (.implicit(let first, .none, _), .implicit(let second, .none, _)): return first == second
            case (.implicit(let first, let one?, _), .implicit(let second, let other?, _)) where first == second:
                return try areEqual(one.map(\.value), other.map(\.value))
            case (.array(let first), .array(let second)): return try areEqual(first, second)
            case (.enumCase(let first), .enumCase(let second)) where first.type === second.type:
                return try first.position == second.position
                    && areEqual(first.payload.map(\.value), second.payload.map(\.value))
            case (.record(let first), .record(let second)) where !first.isOpaque && !second.isOpaque:
                return try areEqual(first.fields.map(\.value), second.fields.map(\.value))
            default: throw Unknown.unsupported("a comparison")
            }
        }
    }

    private func areEqual(_ left: [Value], _ right: [Value]) throws -> Bool {
        try left.count == right.count && zip(left, right).allSatisfy { try areEqual($0, $1) }
    }

    func isLess(_ left: Value, _ right: Value) throws -> Bool {
        try budget.spend()
        let pair = coercer.unified([left, right])
        if let type = pair[0].declaredType, let declared = program.members(named: "<", of: type).first {
            return try caller.invoke([declared], on: .type(type), pair.map { Labelled(nil, $0) }, ignoringLabels: true)
                .asBool()
        }
        switch (try pair[0].known(), try pair[1].known()) {
        case (.integer(let first), .integer(let second)): return first < second
        case (.text(let first), .text(let second)): return first.string < second.string
        case (.enumCase(let first), .enumCase(let second)): return first.position < second.position
        default: throw Unknown.unsupported("a comparison")
        }
    }
}
