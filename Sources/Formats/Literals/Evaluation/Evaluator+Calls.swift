import IconGalleryDiagnostics
import IconGalleryText

extension Evaluator {
    /// The arguments of a call. The labelled ones make one object, which comes last.
    package struct Arguments {
        package var positional: [Value] = []
        package var labelled: Value?

        package var all: [Value] { positional + (labelled.map { [$0] } ?? []) }
    }

    package func arguments(of call: Node, in scope: Scope) -> Arguments {
        let list = make(.list([]), at: call.location)
        var labelled: Value?
        for argument in call.arguments {
            if argument.kind == .pair, labelled == nil { labelled = make(.record(Value.Record()), at: call.location) }
            if argument.kind == .unread {
                append([evaluate(argument, in: scope)], to: list)
            } else {
                add(argument, to: argument.kind == .pair ? labelled ?? list : list, in: scope)
            }
        }
        return Arguments(positional: list.items ?? [], labelled: labelled)
    }

    func call(_ node: Node, in scope: Scope) -> Value {
        let callee = node.children[0]
        let location = node.location
        let receiver = callee.kind == .member ? evaluate(callee.children[0], in: scope) : nil
        let arguments = arguments(of: node, in: scope)
        if callee.kind == .name, callee.text == "require", let name = arguments.positional.first?.text {
            return required(name, by: node)
        }
        let own = receiver.flatMap { ownMember(callee.text, of: $0, at: location) }
        if let receiver, own == nil,
            let built = builtIn(callee.text, of: receiver, arguments: arguments.all, at: location)
        {
            return built
        }
        let target = own ?? receiver.map { member(callee.text, of: $0, at: location) } ?? evaluate(callee, in: scope)
        switch target.content {
        case .function(let function, _)
        where !(function.script.dialect == .objectiveC && function.text.hasPrefix("init")):
            guard case .type = receiver?.content, isConstructor(function), let receiver else {
                return apply(target, to: arguments.all, at: location)
            }
            return construct(receiver, with: function.text, arguments.all, at: node)
        case .type: return construct(target, with: "constructor", arguments.all, at: node)
        default:
            if let known = target.doubt.flatMap({ library($0.path, arguments.positional, at: location) }) {
                return known
            }
            return foreignCall(node, target: target, receiver: receiver, arguments)
        }
    }

    /// A constructor that is out of reach gives an object of its arguments. Any other call is unknown.
    private func foreignCall(_ node: Node, target: Value, receiver: Value?, _ arguments: Arguments) -> Value {
        let callee = node.children[0]
        var record = Value.Record()
        var tag: String?
        if node.script.dialect == .objectiveC, callee.name.contains("With"), let first = arguments.positional.first {
            tag = receiver?.tag ?? receiver?.doubt?.path.first
            let label = callee.name.split(separator: "With", maxSplits: 1).last ?? ""
            record.set(label.prefix(1).lowercased() + label.dropFirst(), to: first)
        } else if node.script.dialect == .dart, let path = target.doubt?.path, path.count <= 2, !node.arguments.isEmpty
        {
            tag = path.first
            for (index, value) in arguments.positional.enumerated() { record.set(String(index), to: value) }
        }
        let isLookup = node.script.dialect == .dart && callee.kind == .member && arguments.labelled == nil
        guard let tag, tag.drop(while: { $0 == "_" }).first?.isUppercase == true, !isLookup else {
            // An import that is called for its effect may change what it is given.
            if node.parent?.kind == .block, !node.script.dialect.isTyped, target.doubt?.path.first != "console",
                supposition == nil, let first = arguments.positional.first
            {
                forget(first, because: target)
            }
            if let receiver, receiver.items != nil, node.parent?.kind == .block { forget(receiver, because: target) }
            // What it gives is known by its first argument, as a native module is by its name.
            guard let path = target.doubt?.path, !path.isEmpty else { return vague(target, at: node.location) }
            var doubt = Value.Doubt(reason: target.doubt?.reason ?? "")
            doubt.path = path + arguments.positional.prefix(1).compactMap(\.text)
            return Value(.unknown(doubt), at: node.location)
        }
        for entry in arguments.labelled?.record?.entries ?? [] { record.set(entry.key, to: entry.value) }
        return keep(Value(.record(record), at: node.location, range: node.range, tag: tag))
    }

    package func apply(_ function: Value, to arguments: [Value], at location: Location) -> Value {
        guard case .function(let node, let home) = function.content else {
            let known = function.doubt.flatMap { library($0.path, Array(arguments.prefix(1)), at: location) }
            return known ?? vague(function, at: location)
        }
        let scope = newScope(in: home)
        let list = make(.list(arguments), at: location)
        bind(node.children[0], to: list, in: scope, declares: true)
        let body = node.children[1]
        guard body.kind == .block else { return evaluate(body, in: scope) }
        let outer = frame
        frame = Frame()
        defer { frame = outer }
        if execute(body, in: scope) != .left { frame.results.append(Value(.null, at: location)) }
        doubtChanges(from: frame.doubtfulReturn)
        guard let first = frame.results.first else { return .unknown("it throws an error", at: node.location) }
        return frame.results.dropFirst().reduce(first) { either($0, $1, because: frame.cause ?? $1) }
    }
}
