import IconGalleryDiagnostics

// Evaluates an expression where it stands, however deep in functions and views that is.
extension Evaluator {
    package func value(of node: Node) -> Value { evaluate(node, in: place(of: node).scope) }

    /// What the file that holds `node` declares under a name.
    package func declared(_ name: String, beside node: Node) -> Value {
        let variable = module(of: node).flatMap { scope(of: $0).variables[name] }
        return variable.map { read($0, at: node.location) } ?? external([name], at: node.location)
    }

    /// An object of these fields, as if the call had made it.
    package func instance(_ record: Value.Record, of call: Node) -> Value {
        keep(Value(.record(record), at: call.location, range: call.range, tag: call.name))
    }

    /// What a variable holds at the end of its block, when items have been added to it.
    package func finalValue(of declaration: Node) -> Value {
        let scope = place(of: declaration).scope
        guard let block = declaration.parent, block.kind == .block, block.parent != nil else {
            let value = scope.variables[declaration.name].map { read($0, at: declaration.location) }
            return value ?? evaluate(declaration.children.last ?? declaration, in: scope)
        }
        let later = block.children.drop { $0 !== declaration }.prefix { $0.kind != .jump }
        for statement in later where statement.changedNames.contains(declaration.name) {
            _ = execute(statement, in: scope)
        }
        return scope.variables[declaration.name].map { read($0, at: declaration.location) }
            ?? vague(evaluate(declaration, in: scope), at: declaration.location)
    }

    /// Answers "what would this code give, if those unknown expressions had these values?".
    /// - Parameter answer: Gets each name, member, index or call inside a function that came out unknown.
    package func supposing<Result>(_ answer: @escaping (Node) -> Value?, _ work: () -> Result) -> Result {
        let outer = supposition
        supposition = answer
        defer { supposition = outer }
        return work()
    }

    /// Lets a place inside `function` see these arguments, in place of unknown ones.
    package func passing<Result>(_ arguments: [Value], to function: Node, _ work: () -> Result) -> Result {
        let outer = passedArguments
        passedArguments[ObjectIdentifier(function)] = arguments
        defer { passedArguments = outer }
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
        let approach = approaches[ObjectIdentifier(node)] ?? Approach(to: node)
        approaches[ObjectIdentifier(node)] = approach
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
                let passed = passedArguments[ObjectIdentifier(holder)].map { make(.list($0), at: holder.location) }
                let owner = scope.owner
                scope.owner = nil
                bind(
                    parts[0], to: passed ?? .unknown("it is a parameter", at: holder.location), in: scope,
                    declares: true)
                scope.owner = owner
            case .block:
                scope = newScope(in: scope)
                hoist(parts, into: scope)
                // A closure may use a constant that is declared below it.
                for part in parts where part.isDeclaration { declareLazily(part, in: scope) }
                for statement in parts.prefix(while: { $0 !== next }) where statement.kind != .constant {
                    let stays =
                        approach.needs(statement)
                        ? execute(statement, in: scope) == .next : !leaves(statement, in: scope)
                    isReached = isReached && stays
                }
                for part in parts where part.kind == .variable && approach.state.contains(part.name) {
                    scope.define(part.name, as: .unknown("\(part.name) is set as the app runs", at: part.location))
                }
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

}
