import IconGalleryDiagnostics

/// Answers "what would this expression give, if that unknown one were this value?".
package final class Probe {
    /// The expressions that came out unknown, in the order met. Any of them may be stood in for.
    package private(set) var unknowns: [Node] = []

    private let region: Node
    private let substitution: (hole: Node, value: Value)?

    /// Only expressions in the same outermost function as `node` count.
    package init(around node: Node, substituting substitution: (hole: Node, value: Value)? = nil) {
        region = node.ancestors.last(where: \.isFunction) ?? node
        self.substitution = substitution
    }

    func standIn(for node: Node) -> Value? {
        guard region.contains(node) else { return nil }
        guard let substitution else {
            unknowns.append(node)
            return nil
        }
        return node.isSpelled(like: substitution.hole) ? substitution.value : nil
    }
}

// Evaluates an expression where it stands, however deep in functions and views that is.
extension Evaluator {
    package func value(of node: Node) -> Value { evaluate(node, in: place(of: node).scope) }

    /// What a variable holds at the end of its block, when items have been added to it.
    package func finalValue(of declaration: Node) -> Value {
        let scope = place(of: declaration).scope
        guard let block = declaration.parent, block.kind == .block, block.parent != nil else {
            let value = scope.variables[declaration.name].map { read($0, at: declaration.location) }
            return value ?? evaluate(declaration.children.last ?? declaration, in: scope)
        }
        _ = approach(block.children.drop { $0 !== declaration }.prefix { $0.kind != .jump }, in: scope)
        return scope.variables[declaration.name].map { read($0, at: declaration.location) }
            ?? vague(evaluate(declaration, in: scope), at: declaration.location)
    }

    package func probing<Result>(_ probe: Probe, _ work: () -> Result) -> Result {
        let outer = self.probe
        self.probe = probe
        defer { self.probe = outer }
        return work()
    }

    /// The variables as they are when the code gets to `node`, with the parameters of its functions unknown.
    /// `isReached` is false if a condition on the way is known to lead elsewhere.
    package func place(of node: Node) -> (scope: Scope, isReached: Bool) {
        guard let module = module(of: node) else { return (newScope(in: nil), false) }
        let outer = frame
        let changeCount = changes.count
        frame = Frame()
        defer {
            frame = outer
            changes.removeSubrange(min(changeCount, changes.count)...)
        }
        var scope = scope(of: module)
        var isReached = true
        let path = Array(([node] + node.ancestors).reversed().dropFirst())
        for (holder, next) in zip(path, path.dropFirst()) {
            let parts = holder.children
            switch holder.kind {
            case .type, .typeExtension:
                let type = scope.variable(named: holder.text) ?? imported(holder.text, by: holder.script)
                scope = newScope(in: scope)
                scope.owner = type.map { read($0, at: holder.location) }
            case .function, .getter, .iteration:
                scope = newScope(in: scope)
                let unknown = Value.unknown("it is a parameter", at: holder.location)
                let owner = scope.owner
                scope.owner = nil
                bind(parts[0], to: unknown, in: scope, declares: true)
                scope.owner = owner
            case .block:
                scope = newScope(in: scope)
                hoist(parts, into: scope)
                // A closure may use a constant that is declared below it.
                for part in parts where part.kind == .constant { declareLazily(part, in: scope) }
                isReached = approach(parts.prefix { $0 !== next }, in: scope) && isReached
            case .conditional where next !== parts[0]:
                isReached = evaluate(parts[0], in: scope).isTrue != (next !== parts[1]) && isReached
            case .choice where next !== parts[0]:
                let taken = arms(of: holder, for: evaluate(parts[0], in: scope), in: scope).indexes
                let fallsThrough = taken.contains { index in
                    parts[index...].first { !$0.children[1].children.isEmpty || $0 === next } === next
                }
                isReached = isReached && fallsThrough
            case .loop:
                for step in parts.dropFirst(2) {
                    doubting(because: evaluate(holder, in: scope)) { _ = execute(step, in: scope) }
                }
            default: break
            }
        }
        return (scope, isReached)
    }

    /// Runs just the statements that may change a variable. False if they certainly leave the block.
    private func approach(_ statements: some Sequence<Node>, in scope: Scope) -> Bool {
        var isReached = true
        for statement in statements {
            let isOnLocal = statement.kind == .call && statement.children[0].children.first?.kind == .name
            if statement.kind == .variable || (statement.hasEffects && (statement.kind != .call || isOnLocal)) {
                isReached = execute(statement, in: scope) == .next && isReached
            }
        }
        return isReached
    }
}
