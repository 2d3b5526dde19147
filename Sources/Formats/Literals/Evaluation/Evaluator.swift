import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// Works out the constants of JavaScript, TypeScript, Dart and Objective-C. It has no way to reach the disk, the clock
/// or the environment on the code's behalf: what depends on them is unknown. It needs `withLargeStack`.
package final class Evaluator {
    package static let stepLimit: Int = 500_000
    package static let exhaustion: String = "working it out passes the limit of \(stepLimit) steps"
    private static let depthLimit: Int = 2 * Limits.nesting

    /// What a name, a member or a call means to the client, such as a translated text; nil leaves it to the code.
    package var meaning: ((Node, Scope) -> Value?)?
    /// Why files that the code imports could not be read.
    package internal(set) var problems: [Problem] = []

    let files: FileTree
    var finder: ImportFinder
    var modules: [Path: Result<Module, Problem>] = [:]
    var frame = Frame()
    var changes: [Change] = []
    /// Counts the containers made and the changes to them.
    var clock: Int = 0
    var supposition: ((Node) -> Value?)?
    var approaches: [ObjectIdentifier: Approach] = [:]
    /// The values of properties that are being worked out, which may mention the property itself.
    var assigning: [Node] = []
    var typeMembers: [ObjectIdentifier: Members] = [:]
    var passedArguments: [ObjectIdentifier: [Value]] = [:]
    package private(set) var steps: Int = 0
    private var depth: Int = 0
    private var containers: [Value] = []
    private var scopes: [Scope] = []

    /// - Parameter sources: Where to find the headers and packages that Objective-C and Dart import by name.
    package init(files: FileTree, sources: [Path] = []) {
        self.files = files
        finder = ImportFinder(files: files, sources: sources)
    }

    /// Values and scopes hold one another in rings, and in chains too long to release by recursion.
    deinit {
        for container in containers { container.content = .null }
        for scope in scopes {
            scope.variables = [:]
            scope.owner = nil
        }
    }

    package var isExhausted: Bool { steps > Self.stepLimit }

    package func renewBudget() {
        steps = 0
    }

    /// False once the limit is passed. Every step, item made and 16 bytes of text counts.
    func spend(_ count: Int) -> Bool {
        steps += count
        return !isExhausted
    }

    func keep(_ value: Value) -> Value {
        guard value.isContainer else { return value }
        clock += 1
        value.birth = clock
        containers.append(value)
        return value
    }

    func newScope(in parent: Scope?) -> Scope {
        let scope = Scope(in: parent)
        scopes.append(scope)
        return scope
    }

    package func make(_ content: Value.Content, at location: Location) -> Value {
        let size: Int =
            switch content {
            case .string(let text): text.utf8.count / 16
            case .list(let items): items.count
            case .record(let record): record.keys.count
            default: 0
            }
        return spend(size) ? keep(Value(content, at: location)) : .unknown(Self.exhaustion, at: location)
    }

    package func record(_ members: KeyValuePairs<String, Value>, at location: Location) -> Value {
        var record = Value.Record()
        for (key, value) in members { record.set(key, to: value) }
        return make(.record(record), at: location)
    }

    /// Nil past the limit on depth or steps.
    func deeper<Result>(_ work: () -> Result) -> Result? {
        guard depth < Self.depthLimit, spend(1) else { return nil }
        depth += 1
        defer { depth -= 1 }
        return work()
    }

    func pastLimit(at location: Location) -> Value {
        .unknown(isExhausted ? Self.exhaustion : "it nests past the limit of \(Self.depthLimit) levels", at: location)
    }

    // MARK: Expressions

    package func evaluate(_ node: Node, in scope: Scope) -> Value {
        let result: Value? = deeper {
            guard [.name, .member, .index, .call].contains(node.kind) else { return compute(node, in: scope) }
            let value = meaning?(node, scope) ?? compute(node, in: scope)
            // What stands outside every function is kept, and so must not rest on a supposition.
            guard value.doubt != nil, let supposition, node.isInFunction else { return value }
            return supposition(node) ?? value
        }
        return result ?? pastLimit(at: node.location)
    }

    private func compute(_ node: Node, in scope: Scope) -> Value {
        let parts = node.children
        switch node.kind {
        case .string: return literal(.string(node.text), node)
        case .number: return literal(Self.number(spelled: node.text), node)
        case .name: return lookUp(node, in: scope)
        case .template: return template(node, in: scope)
        case .member: return member(node.text, of: evaluate(parts[0], in: scope), at: node.location)
        case .index: return item(evaluate(parts[1], in: scope), of: evaluate(parts[0], in: scope), at: node.location)
        case .call: return call(node, in: scope)
        case .list, .record:
            let value = literal(node.kind == .list ? .list([]) : .record(Value.Record()), node)
            value.tag = node.text.nonEmpty
            for part in parts { add(part, to: value, in: scope) }
            return value
        case .spread: return evaluate(parts[0], in: scope)
        case .unary: return unary(node, in: scope)
        case .binary: return binary(node, in: scope)
        case .assignment: return assign(node, in: scope)
        case .conditional where parts.count == 3:
            let condition = evaluate(parts[0], in: scope)
            if let holds = condition.isTrue { return evaluate(parts[holds ? 1 : 2], in: scope) }
            let first = doubting(because: condition) { evaluate(parts[1], in: scope) }
            return either(first, doubting(because: condition) { evaluate(parts[2], in: scope) }, because: condition)
        case .choice: return chosen(by: node, in: scope)
        case .function, .getter: return Value(.function(node, scope), at: node.location)
        case .type: return type(node, in: scope)
        default: return .unknown("this syntax is not understood", at: node.location)
        }
    }

    private func literal(_ content: Value.Content, _ node: Node) -> Value {
        keep(Value(content, at: node.location, range: node.range))
    }

    static func number(spelled text: String) -> Value.Content {
        let digits = text.filter { $0 != "_" }
        let number = Double(digits) ?? Double(String(digits.dropLast()))
        return number.map(Value.Content.number) ?? .unknown(Value.Doubt(reason: "\(text) is not a plain number"))
    }

    private func template(_ node: Node, in scope: Scope) -> Value {
        var text = ""
        for piece in node.children {
            let value = evaluate(piece, in: scope)
            guard let spelling = value.spelling else { return vague(value, at: node.location) }
            guard spend(spelling.utf8.count / 16) else { return pastLimit(at: node.location) }
            text += spelling
        }
        return Value(.string(text), at: node.location)
    }

    private func lookUp(_ node: Node, in scope: Scope) -> Value {
        let name = node.text
        if let variable = scope.variable(named: name) { return read(variable, at: node.location) }
        switch name {
        case "null", "undefined", "nil", "NULL": return literal(.null, node)
        case "true", "false", "YES", "NO": return literal(.bool(name == "true" || name == "YES"), node)
        case "this", "self": if let owner = scope.owner { return owner }
        default: break
        }
        if node.script.dialect.isTyped {
            if let found = scope.owner.flatMap({ ownMember(name, of: $0, at: node.location) }) { return found }
            if let variable = imported(name, by: node.script) { return read(variable, at: node.location) }
        }
        return external([name], at: node.location)
    }

    func read(_ variable: Scope.Variable, at location: Location) -> Value {
        if let value = variable.value { return value }
        guard let pending = variable.pending else { return .unknown("it is defined in a circle", at: location) }
        // The constant is the same whichever branch asks for it first.
        let outer = frame
        let changeCount = changes.count
        frame = Frame()
        variable.pending = nil
        let value = pending()
        frame = outer
        changes.removeSubrange(min(changeCount, changes.count)...)
        if isExhausted { variable.pending = pending } else { variable.value = value }
        return value
    }

    // MARK: Unknown values

    func external(_ path: [String], at location: Location) -> Value {
        let reason =
            path.starts(with: ["process", "env"])
            ? "it depends on the environment" : "only running \(path.suffix(3).joined(separator: ".")) could tell"
        return Value(.unknown(Value.Doubt(reason: reason, path: Array(path.prefix(8)))), at: location)
    }

    /// Something made of `cause`. It keeps the place of what was unknown in the first place.
    func vague(_ cause: Value, at location: Location) -> Value {
        cause.doubt.map { .unknown($0.reason, at: cause.location) }
            ?? .unknown("only running it could tell", at: location)
    }

    /// One of two values. What they have in common stays known.
    func either(_ first: Value, _ second: Value, because cause: Value, level: Int = 0) -> Value {
        guard first !== second, first.equals(second) != true else { return first }
        guard spend(1) else { return pastLimit(at: first.location) }
        if level < 8, let left = first.record, let right = second.record, left.type == nil, first.tag == second.tag {
            let absent = Value(.null, at: first.location)
            var record = Value.Record()
            record.rest = left.rest ?? right.rest
            for key in (left.keys + right.keys).uniqued() {
                record.set(
                    key, to: either(first[key] ?? absent, second[key] ?? absent, because: cause, level: level + 1))
            }
            return make(.record(record), at: first.location)
        }
        if level < 8, let left = first.items, let right = second.items, left.count == right.count,
            !(left + right).contains(where: \.isSpread)
        {
            return make(
                .list(zip(left, right).map { either($0, $1, because: cause, level: level + 1) }), at: first.location)
        }
        return oneOf([first, second], because: cause)
    }

    func oneOf(_ values: [Value], because cause: Value, isSpread: Bool = false) -> Value {
        var doubt = Value.Doubt(reason: cause.doubt?.reason ?? "only running it could tell")
        doubt.options = values.flatMap(\.possibilities).uniqued(by: ObjectIdentifier.init)
        doubt.isSpread = isSpread
        return spend(doubt.options.count) ? Value(.unknown(doubt), at: cause.location) : pastLimit(at: cause.location)
    }
}
