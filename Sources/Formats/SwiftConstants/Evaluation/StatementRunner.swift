/// Runs statements: branches, loops, patterns and assignments.
struct StatementRunner: EvaluatorPart {
    unowned let evaluator: Evaluator

    enum Flow {
        case next, brokeOut, continued
        case returned(Value)
    }

    /// Calls that change nothing that a constant could depend on.
    private static let harmlessCalls: Set<String> = ["print", "assert", "assertionFailure", "precondition", "NSLog"]

    /// What a function's body returns.
    func result(of body: [Syntax], in scope: Scope) throws -> Value {
        if case .returned(let value) = try run(body, in: scope, yields: true) { value } else { .null }
    }

    /// - Parameter yields: A lone expression is the result, as in a getter or a branch of a `switch` expression.
    func run(_ statements: [Syntax], in scope: Scope, yields: Bool = false) throws -> Flow {
        // A local function may be called above its declaration.
        for case .variable(.name(let name), nil, let code?, false) in statements {
            if case .closure = code { scope.declare(name, evaluator.lenient(code, in: scope)) }
        }
        for (position, statement) in statements.enumerated() {
            let isResult = yields && statements.count == 1
            do {
                let flow = try budget.descend { try run(statement, in: scope, yields: isResult) }
                guard case .next = flow else { return flow }
            } catch let unknown as Unknown where !isResult && !budget.isExhausted && !statement.mayLeave {
                assigner.forget(changesBy: statement, because: unknown, in: scope)
            } catch let unknown as Unknown where evaluator.script != nil && !budget.isExhausted {
                // The script goes on, with whatever the rest would have changed.
                assigner.forget(changesBy: .block(Array(statements[position...])), because: unknown, in: scope)
                throw unknown
            }
        }
        return .next
    }

    private func run(_ statement: Syntax, in scope: Scope, yields: Bool) throws -> Flow {
        switch statement {
        case .variable(let pattern, let type, let syntax, let isMutable):
            let value = syntax.map { coercer.coerce(evaluator.lenient($0, in: scope), to: type, in: scope) }
            if case .name(let name) = pattern {
                let isOptional = if case .optional = type { true } else { false }
                scope.declare(name, value ?? (isOptional ? .null : .unknown(Unknown.runTime(name).reason)), type: type)
                if isMutable { scope.markMutable(name) }
            } else if let value {
                _ = try matches(.binding(pattern), value, in: scope)
            }
            return .next
        case .conditional(let conditions, let then, let otherwise):
            let inner = Scope(inside: scope)
            return try evaluator.decide { try holds(conditions, in: inner) }
                ? try run(then, in: inner, yields: yields)
                : try run(otherwise, in: Scope(inside: scope), yields: yields)
        case .selection(let subject, let cases):
            let flow = try select(from: cases, by: evaluator.lenient(subject, in: scope), in: scope, yields: yields)
            if case .brokeOut = flow { return .next }
            return flow
        case .guarded(let conditions, let otherwise):
            return try evaluator.decide { try holds(conditions, in: scope) }
                ? .next : try run(otherwise, in: Scope(inside: scope))
        case .loop(let pattern, let sequence, let body):
            for element in try collections.elements(of: try evaluator.evaluate(sequence, in: scope)) {
                try budget.spend(Budget.stepsPerRepetition)
                let inner = Scope(inside: scope)
                guard try matches(pattern, element, in: inner) else { continue }
                let flow = try run(body, in: inner)
                if case .brokeOut = flow { break }
                if case .returned = flow { return flow }
            }
            return .next
        case .block(let body): return try run(body, in: Scope(inside: scope))
        case .returned(let syntax): return .returned(try syntax.map { try evaluator.evaluate($0, in: scope) } ?? .null)
        case .breakOut: return .brokeOut
        case .continueLoop: return .continued
        case .call(.name(let name), _, _) where Self.harmlessCalls.contains(name): return .next
        default:
            let value = try evaluator.evaluate(statement, in: scope)
            return yields ? .returned(value) : .next
        }
    }

    private func select(from cases: SwitchCases, by subject: Value, in scope: Scope, yields: Bool) throws -> Flow {
        if subject.unknownReason != nil, let position = evaluator.supposition?.branch(among: cases.all.count) {
            return try run(cases.all[position].body, in: Scope(inside: scope), yields: yields)
        }
        if case .enumCase(let item) = try subject.known(), let position = cases.positions[item.name] {
            return try run(cases.all[position].body, in: Scope(inside: scope), yields: yields)
        }
        for item in cases.all {
            for (pattern, condition) in item.patterns {
                let inner = Scope(inside: scope)
                if try matches(pattern, subject, in: inner), try holds(condition.map { [$0] } ?? [], in: inner) {
                    return try run(item.body, in: inner, yields: yields)
                }
            }
        }
        throw Unknown(reason: "no case of its `switch` applies")
    }

    private func holds(_ conditions: [Syntax], in scope: Scope) throws -> Bool {
        try conditions.allSatisfy { condition in
            guard case .match(let pattern, let value) = condition else {
                return try evaluator.evaluate(condition, in: scope).asBool()
            }
            return try matches(pattern, try evaluator.evaluate(value, in: scope), in: scope)
        }
    }

    /// Declares the pattern's variables in `scope`.
    private func matches(_ pattern: Syntax, _ value: Value, in scope: Scope, binds: Bool = false) throws -> Bool {
        try budget.descend {
            switch pattern {
            case .name("_"): return true
            case .name(let name) where binds:
                scope.declare(name, value)
                return true
            case .binding(let inner):
                let isMatch = try matches(inner, value, in: scope, binds: true)
                if case .name(let name) = inner { scope.markMutable(name) }
                return isMatch
            case .unary("?", let inner):
                return try !value.known().isNull && matches(inner, value, in: scope, binds: binds)
            case .tuple(let parts, _):
                guard case .record(let tuple) = try value.known() else { return false }
                return try matches(parts, tuple.fields, in: scope, binds: binds)
            case .call(let head, let parts, _):
                if try value.known().isNull { return false }
                if head.lastName == "some", let inner = parts.first {
                    return try matches(inner.value, value, in: scope, binds: binds)
                }
                guard case .enumCase(let item) = value else { break }
                return try item.name == head.lastName && matches(parts, item.payload, in: scope, binds: binds)
            case .implicitMember(let name, _):
                if case .enumCase(let item) = value, item.type.casePositions[name] != nil { return item.name == name }
            default: break
            }
            let expected = try evaluator.evaluate(pattern, in: scope)
            // A range is held as the array of its numbers.
            if case .array(let range) = expected, !value.isCollection { return try operators.contains(range, value) }
            return try operators.areEqual(value, expected)
        }
    }

    private func matches(_ patterns: [Labelled<Syntax>], _ values: [Labelled<Value>], in scope: Scope, binds: Bool)
        throws -> Bool
    {
        try zip(patterns, values).allSatisfy { try matches($0.value, $1.value, in: scope, binds: binds) }
    }
}

extension Syntax {
    /// Whether the statements after this one may not be reached.
    fileprivate var mayLeave: Bool {
        descendants.contains { node in
            switch node {
            case .returned, .breakOut, .continueLoop, .guarded: true
            case .name(let name): ["fallthrough", "fatalError", "preconditionFailure"].contains(name)
            default: node.isUnparsed
            }
        }
    }
}
