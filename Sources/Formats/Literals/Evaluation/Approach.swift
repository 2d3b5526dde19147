/// The statements on the way to a node that decide its value, or whether it is reached. Running the others would
/// cost time, and change lists that the app may never change.
struct Approach {
    /// Those that declare or change a local variable which the node depends on.
    private var needed: Set<ObjectIdentifier> = []

    /// The local variables that a handler may have changed by then.
    private(set) var state: Set<String> = []

    init(to node: Node) {
        let path = [node] + node.ancestors
        var locals: Set<String> = []
        for holder in path.dropFirst().dropLast() {
            let isBinder = holder.isFunction || holder.kind == .iteration
            let declarations = holder.kind == .block ? holder.children.filter(\.isDeclaration) : []
            for binder in declarations + (isBinder ? [holder] : []) { locals.formUnion(binder.children[0].names) }
        }
        var wanted = node.names
        for (next, holder) in zip(path, path.dropFirst().dropLast()) {
            if holder.kind == .conditional || holder.kind == .choice { wanted.formUnion(holder.children[0].names) }
            guard holder.kind == .block else { continue }
            let variables = holder.children.filter { $0.kind == .variable }.map(\.name)
            if !variables.isEmpty {
                let changes = holder.all {
                    $0.kind == .assignment && $0.children[0].kind == .name && variables.contains($0.name)
                }
                state.formUnion(
                    changes.filter {
                        $0.ancestors.prefix { $0 !== holder }.contains { $0.isHandler && !$0.contains(node) }
                    }.map(\.name))
            }
            for statement in holder.children.prefix(while: { $0 !== next }).reversed() {
                if statement.changedNames.contains(where: { wanted.contains($0) && locals.contains($0) }) {
                    needed.insert(ObjectIdentifier(statement))
                    wanted.formUnion(statement.names)
                } else {
                    for condition in statement.exitConditions ?? [] { wanted.formUnion(condition.names) }
                }
            }
        }
    }

    func needs(_ statement: Node) -> Bool { needed.contains(ObjectIdentifier(statement)) }
}

extension Node {
    var isDeclaration: Bool { kind == .constant || kind == .variable }

    /// The variables that it mentions.
    var names: Set<String> { Set(all { $0.kind == .name }.map(\.text)) }

    /// The variable that `a.b[c]` starts from.
    package var rootName: String? {
        kind == .name ? text : kind == .member || kind == .index ? children[0].rootName : nil
    }

    /// The variables that a statement declares, assigns to, or calls a method of for its effect.
    var changedNames: Set<String> {
        guard !isDeclaration else { return children[0].names }
        guard !isFunction else { return [] }
        var found: Set<String> = []
        walk { part in
            if part.kind == .unread { found.formUnion(part.names) }
            let isMethod = part.kind == .call && part.children[0].kind == .member && (part === self || part.isStatement)
            if part.kind == .assignment || isMethod, let name = part.children[0].rootName { found.insert(name) }
            return !part.isHandler
        }
        return found
    }

    /// A function that runs later, if at all, rather than once for each item of a list.
    fileprivate var isHandler: Bool {
        isFunction && !(parent?.kind == .call && ["forEach", "map"].contains(parent?.name))
    }

    /// Whether nothing takes its value. The body of a short function counts, as in `forEach(x => list.push(x))`.
    private var isStatement: Bool {
        guard let parent else { return false }
        return parent.kind == .block
            || ([.conditional, .iteration, .loop, .function].contains(parent.kind) && parent.children[0] !== self)
    }

    /// The conditions under which a statement jumps past those after it; nil if it never does.
    fileprivate var exitConditions: [Node]? {
        guard kind != .jump else { return [] }
        guard kind == .block || kind == .conditional else { return nil }
        let inner = children.dropFirst(kind == .block ? 0 : 1).compactMap(\.exitConditions)
        return inner.isEmpty ? nil : (kind == .block ? [] : [children[0]]) + inner.joined()
    }
}

extension Evaluator {
    /// Whether a statement certainly jumps past those after it. Only its conditions are worked out.
    func leaves(_ statement: Node, in scope: Scope) -> Bool {
        guard statement.exitConditions != nil else { return false }
        let parts = statement.children
        switch statement.kind {
        case .block:
            let inner = newScope(in: scope)
            for part in parts where part.isDeclaration { declareLazily(part, in: inner) }
            return parts.contains { leaves($0, in: inner) }
        case .conditional:
            let holds = evaluate(parts[0], in: scope).isTrue
            let branches = holds.map { [$0 ? 1 : 2] } ?? [1, 2]
            return branches.allSatisfy { $0 < parts.count && leaves(parts[$0], in: scope) }
        default: return true
        }
    }
}
