import IconGalleryText

/// Calls functions and methods: chooses the overload, and binds its parameters.
struct Caller: EvaluatorPart {
    unowned let evaluator: Evaluator

    func call(_ callee: Syntax, _ written: [Labelled<Syntax>], at origin: Origin, in scope: Scope) -> Value {
        let result = Value.attempt { try self.result(of: callee, written, at: origin, in: scope) }
        if let reason = result.unknownReason {
            sharedState.forget(changesByCalling: callee, written, Unknown(reason: reason), in: scope)
        }
        return result
    }

    private func result(of callee: Syntax, _ written: [Labelled<Syntax>], at origin: Origin, in scope: Scope) throws
        -> Value
    {
        if written.contains(where: { if case .unary("&", _) = $0.value { true } else { false } }) {
            throw Unknown.unsupported("an `inout` argument")
        }
        let arguments = evaluator.lenient(written, in: scope)
        let result = Value.attempt { try dispatch(callee, arguments, at: origin, in: scope) }
        guard result.unknownReason != nil, !budget.isExhausted, let name = callee.lastName else { return result }
        // Apps wrap localization in code that picks a bundle at run time, and often leave generated code out of git.
        if name.soundsLocalizing {
            var all = arguments
            if case .member(let base, _) = callee, case .text(let key) = evaluator.lenient(base, in: scope) {
                all.insert(Labelled(nil, .text(key)), at: 0)
            }
            if let text = try? localizer.localize(all, in: scope, isGuessed: true) { return text }
        }
        guard arguments.isEmpty, let path = callee.dottedPath else { return result }
        return try localizer.localized(accessor: path, in: scope) ?? result
    }

    private func dispatch(_ callee: Syntax, _ arguments: Arguments, at origin: Origin, in scope: Scope) throws -> Value
    {
        switch callee {
        case .implicitMember(let name, _):
            return .implicit(name, arguments, origin)
        case .name(let name) where scope[name] == nil:
            return try callFunction(name, arguments, at: origin, in: scope)
        case .member(.name(let name), "init") where name.first?.isUppercase == true:
            return try callFunction(name, arguments, at: origin, in: scope)
        case .member(.name("super"), "init"), .member(.name("self"), "init"):
            return try constructor.delegateInitializer(
                toSuperclass: callee.dottedPath?.first == "super", arguments, in: scope)
        case .member(.name("String"), "LocalizationValue"):
            return try localizer.localize(arguments, in: scope)
        case .member(let base, let name):
            let receiver = try evaluator.evaluate(base, in: scope)
            guard let changed = try collections.mutated(receiver, by: name, arguments) else {
                return try callMethod(name, on: receiver, arguments, at: origin, in: scope)
            }
            try assigner.assign(changed, to: base, in: scope)
            return .null
        case .array where arguments.isEmpty: return .array([])
        case .dictionary where arguments.isEmpty: return .dictionary([])
        default:
            return try apply(try evaluator.evaluate(callee, in: scope), arguments)
        }
    }

    func apply(_ function: Value, _ arguments: Arguments) throws -> Value {
        guard case .function(let function) = try function.known() else { throw Unknown.unsupported("a call") }
        try budget.spend(Budget.stepsPerRepetition)
        return try function.call(arguments)
    }

    private func callFunction(_ name: String, _ arguments: Arguments, at origin: Origin, in scope: Scope) throws
        -> Value
    {
        if name == "Self", let owner = scope.owner { return try constructor.construct(owner, arguments, at: origin) }
        if name == "type", let type = arguments.first?.value.declaredType { return .type(type) }
        if name.first?.isUppercase == true {
            let type = program.type([name], from: scope.context)
            if let type, type.kind != .alias { return try constructor.construct(type, arguments, at: origin) }
            if library.describes(with: name) {
                return try constructor.construct(program.external(name, from: scope.context), arguments, at: origin)
            }
            if let made = try texts.libraryCall(name, arguments, in: scope) { return made }
            if let type, case .tuple = type.inherited.first {
                return coercer.coerce(
                    .record(.init(fields: arguments, origin: origin)), to: type.inherited.first, in: scope)
            }
        }
        if let instance = scope["self"], let type = instance.declaredType {
            let methods = functions(named: name, of: scope.owner ?? type, isStatic: false)
            if !methods.isEmpty { return try invoke(methods, on: instance, arguments) }
        } else if let instance = scope["self"], instance.unknownReason == nil,
            let result = try? callMethod(name, on: instance, arguments, at: origin, in: scope)
        {
            return result
        }
        for type in resolver.enclosingTypes(of: scope) {
            let shared = functions(named: name, of: type, isStatic: true)
            if !shared.isEmpty { return try callMethod(name, on: .type(type), arguments, at: origin) }
        }
        let globals = program.globals(named: name, from: scope.context).filter { $0.kind == .function }
        if !globals.isEmpty { return try invoke(globals, on: nil, arguments) }
        if name == "zip", let zipped = try texts.libraryCall(name, arguments, in: scope) { return zipped }
        if let owner = scope.owner, resolver.isDescriptive(owner), name.first?.isLowercase == true {
            return .implicit(name, arguments, origin)
        }
        guard name.first?.isUppercase == true, !name.soundsLocalizing else { throw Unknown.runTime(name) }
        return .record(Value.Record(maker: name, fields: arguments, origin: origin))
    }

    func functions(named name: String, of type: Declaration, isStatic: Bool) -> [Member] {
        program.members(named: name, of: type).filter { $0.kind == .function && $0.isStatic == isStatic }
    }

    func callMethod(
        _ name: String, on receiver: Value, _ arguments: Arguments, at origin: Origin, in scope: Scope? = nil
    )
        throws -> Value
    {
        switch receiver {
        case .null: return .null
        case .type(let type):
            if name == "init" { return try constructor.construct(type, arguments, at: origin) }
            if let position = type.casePositions[name] {
                return resolver.enumCase(at: position, of: type, payload: arguments)
            }
            if name.first?.isUppercase == true, case .type(let nested)? = try? resolver.member(name, of: receiver) {
                return try constructor.construct(nested, arguments, at: origin)
            }
            let shared = functions(named: name, of: type, isStatic: true)
            if resolver.isDescriptive(type), choose(from: shared, arguments) == nil {
                return .implicit(name, arguments, origin)
            }
            return try invoke(shared, named: name, on: receiver, arguments)
        case .text(let text):
            if let result = try texts.method(name, of: text, arguments) { return result }
        default: break
        }
        let declared = receiver.declaredType.map { program.members(named: name, of: $0) }
        let members = declared ?? scope.map { resolver.extensionMembers(named: name, of: receiver, in: $0) } ?? []
        let methods = members.filter { $0.kind == .function && !$0.isStatic }
        if choose(from: methods, arguments) != nil { return try invoke(methods, on: receiver, arguments) }
        if let result = library.member(name, of: receiver) { return result }
        if name == "merging", let merged = try collections.merged(receiver, typed(arguments, like: receiver, in: scope))
        {
            return merged
        }
        if receiver.isCollection {
            return try collections.method(name, of: try collections.elements(of: receiver), arguments, at: origin)
        }
        guard name == "map" || name == "flatMap", let transform = arguments.first else { throw Unknown.runTime(name) }
        return try apply(transform.value, [Labelled(nil, receiver)])
    }

    /// Reads a leading `.name` as a member of the receiver's own type.
    private func typed(_ arguments: Arguments, like receiver: Value, in scope: Scope?) -> Arguments {
        guard let scope, let first = arguments.first, let name = library.typeNames(of: receiver).first else {
            return arguments
        }
        return [Labelled(first.label, coercer.coerce(first.value, to: .named([name]), in: scope))]
            + arguments.dropFirst()
    }

    // MARK: Declared functions

    func invoke(
        _ overloads: [Member], named name: String? = nil, on receiver: Value?, _ arguments: Arguments,
        ignoringLabels: Bool = false
    ) throws -> Value {
        guard let (function, values) = choose(from: overloads, arguments, ignoringLabels: ignoringLabels) else {
            throw Unknown.runTime(name ?? overloads.first?.name ?? "a function")
        }
        guard !function.isMutating else { throw Unknown.unsupported("the mutating method `\(function.name)`") }
        let scope = resolver.scope(of: function, on: receiver)
        declare(function.parameters, values, in: scope)
        return try coercer.coerce(
            try budget.descend { try runner.result(of: function.body, in: scope) }, to: function.type, in: scope
        )
        .known()
    }

    /// The overload that takes these arguments, with one value for each parameter; nil where the default applies.
    func choose(from overloads: [Member], _ arguments: Arguments, ignoringLabels: Bool = false) -> (Member, [Value?])? {
        let usable: [(Member, [Value?])] = overloads.compactMap { function in
            guard function.code != nil else { return nil }
            return match(arguments, to: function.parameters, ignoringLabels: ignoringLabels).map { (function, $0) }
        }
        let fitting = usable.first { function, values in
            zip(function.parameters, values).allSatisfy { parameter, value in
                value.map { coercer.fits($0, parameter.type) } ?? true
            }
        }
        return fitting ?? usable.first
    }

    func match(_ arguments: Arguments, to parameters: [Member.Parameter], ignoringLabels: Bool) -> [Value?]? {
        var rest = arguments[...]
        var values: [Value?] = []
        for parameter in parameters {
            let next = rest.first
            var isLabelled = next?.label == parameter.label || ignoringLabels
            // A trailing closure has no label.
            if case .function = next?.value, next?.label == nil, parameter.type?.lastName == nil { isLabelled = true }
            if let next, isLabelled {
                let more = parameter.isVariadic ? rest.dropFirst().prefix { $0.label == nil } : []
                values.append(parameter.isVariadic ? .array([next.value] + more.map(\.value)) : next.value)
                rest = rest.dropFirst(1 + more.count)
            } else if parameter.isVariadic || parameter.defaultValue != nil {
                values.append(parameter.isVariadic ? .array([]) : nil)
            } else {
                return nil
            }
        }
        return rest.isEmpty ? values : nil
    }

    func declare(_ parameters: [Member.Parameter], _ values: [Value?], in scope: Scope) {
        for (parameter, given) in zip(parameters, values) {
            let value = given ?? parameter.defaultValue.map { evaluator.lenient($0, in: scope) } ?? .null
            let type = parameter.isVariadic ? parameter.type.map(TypeName.array) : parameter.type
            scope.declare(parameter.name, coercer.coerce(value, to: type, in: scope))
        }
    }
}
