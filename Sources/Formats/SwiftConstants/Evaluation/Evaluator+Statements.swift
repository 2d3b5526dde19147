extension Evaluator {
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
        for statement in statements {
            let flow = try descend { try run(statement, in: scope, yields: yields && statements.count == 1) }
            guard case .next = flow else { return flow }
        }
        return .next
    }

    private func run(_ statement: Syntax, in scope: Scope, yields: Bool) throws -> Flow {
        switch statement {
        case .variable(let pattern, let type, let syntax, _):
            let value = syntax.map { coerce(lenient($0, in: scope), to: type, in: scope) }
            if case .name(let name) = pattern {
                let isOptional = if case .optional = type { true } else { false }
                scope.declare(name, value ?? (isOptional ? .null : .unknown(Unknown.runTime(name).reason)), type: type)
            } else if let value {
                _ = try matches(.binding(pattern), value, in: scope)
            }
            return .next
        case .conditional(let conditions, let then, let otherwise):
            let inner = Scope(inside: scope)
            return try holds(conditions, in: inner)
                ? try run(then, in: inner, yields: yields)
                : try run(otherwise, in: Scope(inside: scope), yields: yields)
        case .selection(let subject, let cases):
            let flow = try select(from: cases, by: try evaluate(subject, in: scope), in: scope, yields: yields)
            if case .brokeOut = flow { return .next }
            return flow
        case .guarded(let conditions, let otherwise):
            return try holds(conditions, in: scope) ? .next : try run(otherwise, in: Scope(inside: scope))
        case .loop(let pattern, let sequence, let body):
            for element in try elements(of: try evaluate(sequence, in: scope)) {
                try spend(Self.stepsPerRepetition)
                let inner = Scope(inside: scope)
                guard try matches(pattern, element, in: inner) else { continue }
                let flow = try run(body, in: inner)
                if case .brokeOut = flow { break }
                if case .returned = flow { return flow }
            }
            return .next
        case .block(let body): return try run(body, in: Scope(inside: scope))
        case .returned(let syntax): return .returned(try syntax.map { try evaluate($0, in: scope) } ?? .null)
        case .breakOut: return .brokeOut
        case .continueLoop: return .continued
        case .call(.name(let name), _, _) where Self.harmlessCalls.contains(name): return .next
        default:
            let value = try evaluate(statement, in: scope)
            return yields ? .returned(value) : .next
        }
    }

    private func select(from cases: SwitchCases, by subject: Value, in scope: Scope, yields: Bool) throws -> Flow {
        if case .enumCase(let item) = subject, let position = cases.positions[item.name] {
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
                return try evaluate(condition, in: scope).asBool()
            }
            return try matches(pattern, try evaluate(value, in: scope), in: scope)
        }
    }

    /// Declares the pattern's variables in `scope`.
    private func matches(_ pattern: Syntax, _ value: Value, in scope: Scope, binds: Bool = false) throws -> Bool {
        try descend {
            switch pattern {
            case .name("_"): return true
            case .name(let name) where binds:
                scope.declare(name, value)
                return true
            case .binding(let inner): return try matches(inner, value, in: scope, binds: true)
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
            let expected = try evaluate(pattern, in: scope)
            // A range is held as the array of its numbers.
            if case .array(let range) = expected, !value.isCollection { return try contains(range, value) }
            return try areEqual(value, expected)
        }
    }

    private func matches(_ patterns: [Labelled<Syntax>], _ values: [Labelled<Value>], in scope: Scope, binds: Bool)
        throws -> Bool
    {
        try zip(patterns, values).allSatisfy { try matches($0.value, $1.value, in: scope, binds: binds) }
    }

    // MARK: Assignment

    func assign(_ value: Value, to target: Syntax, in scope: Scope) throws {
        switch target {
        case .name("_"): return
        case .name("self"): scope.assign("self", scope.owner.map { coerce(value, to: $0) } ?? value)
        case .name(let name) where scope[name] != nil:
            scope.assign(name, coerce(value, to: scope.declaredType(of: name), in: scope))
        case .name(let name): try assign(value, to: .member(.name("self"), name), in: scope)
        case .member(let base, let name):
            guard case .record(var record) = try evaluate(base, in: scope), !record.isOpaque else {
                throw Unknown.runTime(name)
            }
            let property = record.type.flatMap { program.members(named: name, of: $0).first(where: \.isProperty) }
            let stored = property.map { coerce(value, to: $0.type, in: self.scope(of: $0, on: .record(record))) }
            record.fields.removeAll { $0.label == name }
            record.fields.append(Labelled(name, stored ?? value))
            try assign(.record(record), to: base, in: scope)
        case .subscripted(let base, let arguments):
            guard case .dictionary(let entries) = try evaluate(base, in: scope), let first = arguments.first else {
                throw Unknown.unsupported("an assignment to an element")
            }
            let key = try evaluate(first.value, in: scope)
            let others = try entries.filter { try !areEqual($0.key, key) }
            try assign(.dictionary(others + [(key: key, value: value)]), to: base, in: scope)
        default: throw Unknown.unsupported("an assignment")
        }
    }
}
