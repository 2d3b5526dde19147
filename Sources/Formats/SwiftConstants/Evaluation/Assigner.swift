/// Changes variables, and their properties and elements.
struct Assigner: EvaluatorPart {
    unowned let evaluator: Evaluator

    func assign(_ value: Value, to target: Syntax, in scope: Scope) throws {
        switch target {
        case .name("_"): return
        case .name("self"): scope.assign("self", scope.owner.map { coercer.coerce(value, to: $0) } ?? value)
        case .name(let name) where scope[name] != nil:
            scope.assign(name, coercer.coerce(value, to: scope.declaredType(of: name), in: scope))
        case .name(let name): try assign(value, to: .member(.name("self"), name), in: scope)
        case .member(let base, let name):
            guard case .record(var record) = try evaluator.evaluate(base, in: scope), !record.isOpaque else {
                throw Unknown.runTime(name)
            }
            let property = record.type.flatMap { program.members(named: name, of: $0).first(where: \.isProperty) }
            // Others may hold the same instance, and a name that is no property is a global.
            let isShared = record.type?.kind == .classType && !scope.isInitializer
            if evaluator.script != nil, isShared || (record.type != nil && property == nil) {
                throw Unknown.runTime(name)
            }
            let stored = property.map {
                coercer.coerce(value, to: $0.type, in: resolver.scope(of: $0, on: .record(record)))
            }
            record.fields.removeAll { $0.label == name }
            record.fields.append(Labelled(name, stored ?? value))
            try assign(.record(record), to: base, in: scope)
        case .subscripted(let base, let arguments):
            guard case .dictionary(let entries) = try evaluator.evaluate(base, in: scope), let first = arguments.first
            else {
                throw Unknown.unsupported("an assignment to an element")
            }
            let key = try evaluator.evaluate(first.value, in: scope)
            let others = try entries.filter { try !operators.areEqual($0.key, key) }
            try assign(.dictionary(others + (value.isNull ? [] : [(key: key, value: value)])), to: base, in: scope)
        default: throw Unknown.unsupported("an assignment")
        }
    }

    /// A statement that cannot be followed costs what it may change, and no more. A list that it only adds to keeps
    /// its elements, and ends in an unknown one.
    func forget(changesBy statement: Syntax, because unknown: Unknown, in scope: Scope) {
        for node in statement.descendants {
            if case .call(let callee, let arguments, _) = node {
                sharedState.forget(changesByCalling: callee, arguments, unknown, in: scope)
            }
            guard let (target, onlyAdds) = change(by: node, in: scope) else { continue }
            forget(target, onlyAdds: onlyAdds, because: unknown, in: scope)
        }
    }

    func forget(_ target: Syntax, onlyAdds: Bool, because unknown: Unknown, in scope: Scope) {
        if case .tuple(let parts, _) = target {
            for part in parts { forget(part.value, onlyAdds: false, because: unknown, in: scope) }
            return
        }
        let lost = Value.unknown(unknown.reason)
        var value = lost
        if onlyAdds, case .array(let elements) = evaluator.lenient(target, in: scope) {
            value = .array(elements + [lost])
        }
        guard (try? assign(value, to: target, in: scope)) == nil else { return }
        if let name = target.rootName, scope.isMutable(name) { scope.assign(name, lost) }
        sharedState.forget(target, in: scope)
    }

    private func change(by node: Syntax, in scope: Scope) -> (target: Syntax, onlyAdds: Bool)? {
        switch node {
        case .binary(let symbol, let target, _) where ["=", "+=", "-=", "*=", "/="].contains(symbol):
            (target, symbol == "+=")
        case .unary("&", let target): (target, false)
        case .call(.member(let base, let method), _, _) where base.rootName.map(scope.isMutable) == true:
            (base, method == "append" || method == "insert")
        default: nil
        }
    }
}
