/// Keeps a script honest about changes that are not followed: to a global, a static variable or an instance of a
/// class, and those of a call that could not be run to its end. What may have changed is unknown from then on.
///
/// Other code is asked about in no order, so there a variable that the app may change is never a constant.
struct SharedState: EvaluatorPart {
    unowned let evaluator: Evaluator

    /// How the names start of the standard library's methods that change their receiver.
    private static let mutatingVerbs: Set<String> = [
        "append", "insert", "update", "remove", "pop", "merge", "form", "subtract", "replace", "swap", "sort",
        "reverse", "shuffle", "toggle",
    ]

    /// Throws for a property that is shared, and that code may have changed.
    func requireUnchanged(_ name: String, of receiver: Value?) throws {
        guard evaluator.wasCutShort || evaluator.changedNames.contains(name) else { return }
        if case .record(let record) = receiver, record.type?.kind != .classType { return }
        throw Unknown(reason: Self.reason(for: name))
    }

    /// For a place that code writes to, and that is more than a local variable.
    func forget(_ target: Syntax, in scope: Scope) {
        guard let script = evaluator.script else { return }
        var names: [String] = target.descendants.compactMap { if case .member(_, let name) = $0 { name } else { nil } }
        if let root = target.rootName, scope[root] == nil {
            names.append(root)
            if script.isMutable(root) { script.assign(root, .unknown(Self.reason(for: root))) }
        }
        evaluator.changedNames.formUnion(names)
    }

    /// For a call whose result is unknown, wherever that result goes.
    func forget(changesByCalling callee: Syntax, _ arguments: [Labelled<Syntax>], _ unknown: Unknown, in scope: Scope) {
        guard evaluator.script != nil else { return }
        var targets: [Syntax] = arguments.compactMap {
            if case .unary("&", let inner) = $0.value { inner } else { nil }
        }
        let verb = String(callee.lastName?.prefix(while: \.isLowercase) ?? "")
        if case .member(let base, _) = callee, Self.mutatingVerbs.contains(verb) {
            assigner.forget(base, onlyAdds: verb == "append" || verb == "insert", because: unknown, in: scope)
        }
        for function in [callee] + arguments.map(\.value) {
            let bodies = bodies(of: function, in: scope)
            if bodies.contains(where: \.isMutating), case .member(let base, _) = function { targets.append(base) }
            // Functions may call each other without end, and many may call one.
            let isOutermost = evaluator.forgottenFunctions.isEmpty
            defer { if isOutermost { evaluator.forgottenFunctions = [] } }
            let name = function.dottedPath.map { scope.context.path + $0 }
            guard name.map({ evaluator.forgottenFunctions.insert($0).inserted }) ?? true else { continue }
            for body in bodies { forget(changesBy: body, unknown) }
        }
        for target in targets { assigner.forget(target, onlyAdds: false, because: unknown, in: scope) }
    }

    /// Only a name or a closure is looked at, since anything else might change something itself.
    private func bodies(of function: Syntax, in scope: Scope) -> [Value.Function.Body] {
        if case .closure = function {} else if function.dottedPath == nil { return [] }
        guard case .function(let found) = evaluator.lenient(function, in: scope) else { return [] }
        return found.bodies()
    }

    private func forget(changesBy body: Value.Function.Body, _ unknown: Unknown) {
        let nodes = body.statements.flatMap(\.descendants)
        let scope = Scope(inside: body.scope)
        let locals: [String] = nodes.compactMap {
            if case .variable(let name, _, _, _) = $0 { name.lastName } else { nil }
        }
        for name in body.parameters + locals { scope.declare(name, .unknown(unknown.reason)) }
        // Past the budget, `Script` forgets every variable.
        _ = try? budget.descend {
            try budget.spend(nodes.count)
            assigner.forget(changesBy: .block(body.statements), because: unknown, in: scope)
        }
    }

    private static func reason(for name: String) -> String { "`\(name)` is changed by code that is not followed" }
}
