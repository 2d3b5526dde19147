extension Evaluator {
    typealias Arguments = [Labelled<Value>]

    func call(_ callee: Syntax, _ written: [Labelled<Syntax>], at origin: Origin, in scope: Scope) throws -> Value {
        let arguments = lenient(written, in: scope)
        let result = attempt { try dispatch(callee, arguments, at: origin, in: scope) }
        guard result.unknownReason != nil, !isExhausted, let name = callee.lastName else { return result }
        // Apps wrap localization in code that picks a bundle at run time, and often leave generated code out of git.
        if Self.soundsLocalizing(name) {
            var all = arguments
            if case .member(let base, _) = callee, case .text(let key) = lenient(base, in: scope) {
                all.insert(Labelled(nil, .text(key)), at: 0)
            }
            if let text = try? localize(all, in: scope, isGuessed: true) { return text }
        }
        guard arguments.isEmpty, let path = callee.dottedPath else { return result }
        return try localized(accessor: path, in: scope) ?? result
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
            return try delegateInitializer(toSuperclass: callee.dottedPath?.first == "super", arguments, in: scope)
        case .member(.name("String"), "LocalizationValue"):
            return try localize(arguments, in: scope)
        case .member(let base, let name):
            let receiver = try evaluate(base, in: scope)
            guard let changed = try mutated(receiver, by: name, arguments) else {
                return try callMethod(name, on: receiver, arguments, at: origin, in: scope)
            }
            try assign(changed, to: base, in: scope)
            return .null
        case .array where arguments.isEmpty: return .array([])
        case .dictionary where arguments.isEmpty: return .dictionary([])
        default:
            return try apply(try evaluate(callee, in: scope), arguments)
        }
    }

    func apply(_ function: Value, _ arguments: Arguments) throws -> Value {
        guard case .function(let function) = try function.known() else { throw Unknown.unsupported("a call") }
        try spend(Self.stepsPerRepetition)
        return try function.call(arguments)
    }

    private func callFunction(_ name: String, _ arguments: Arguments, at origin: Origin, in scope: Scope) throws
        -> Value
    {
        if name == "Self", let owner = scope.owner { return try construct(owner, arguments, at: origin) }
        if name == "type", let type = arguments.first?.value.declaredType { return .type(type) }
        if name.first?.isUppercase == true {
            let type = program.type([name], from: scope.context)
            if let type, type.kind != .alias { return try construct(type, arguments, at: origin) }
            if let made = try libraryCall(name, arguments, in: scope) { return made }
            if let type, case .tuple = type.inherited.first {
                return coerce(.record(.init(fields: arguments, origin: origin)), to: type.inherited.first, in: scope)
            }
        }
        if let instance = scope["self"], instance.string != nil || instance.declaredType != nil {
            let methods = scope.owner.map { functions(named: name, of: $0, isStatic: false) } ?? []
            if !methods.isEmpty { return try invoke(methods, on: instance, arguments) }
            if case .text(let text) = instance, let result = try method(name, of: text, arguments) { return result }
        }
        for type in enclosingTypes(of: scope) {
            let shared = functions(named: name, of: type, isStatic: true)
            if !shared.isEmpty { return try invoke(shared, on: .type(type), arguments) }
        }
        let globals = program.globals(named: name, from: scope.context).filter { $0.kind == .function }
        if !globals.isEmpty { return try invoke(globals, on: nil, arguments) }
        if name == "zip", let zipped = try libraryCall(name, arguments, in: scope) { return zipped }
        guard name.first?.isUppercase == true, !Self.soundsLocalizing(name) else { throw Unknown.runTime(name) }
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
        var owner = receiver.declaredType
        switch receiver {
        case .null: return .null
        case .type(let type):
            if name == "init" { return try construct(type, arguments, at: origin) }
            if let position = type.casePositions[name] { return enumCase(at: position, of: type, payload: arguments) }
            if name.first?.isUppercase == true, case .type(let nested)? = try? member(name, of: receiver) {
                return try construct(nested, arguments, at: origin)
            }
            return try invoke(functions(named: name, of: type, isStatic: true), named: name, on: receiver, arguments)
        case .array, .dictionary:
            return try method(name, of: try elements(of: receiver), arguments, at: origin)
        case .text(let text):
            if let result = try method(name, of: text, arguments) { return result }
            owner = scope.map { program.external("String", from: $0.context) }
        // A view modifier leaves the image's name as it is.
        case .image: return receiver
        default: break
        }
        let methods = owner.map { functions(named: name, of: $0, isStatic: false) } ?? []
        if methods.isEmpty, name == "map" || name == "flatMap", let transform = arguments.first {
            return try apply(transform.value, [Labelled(nil, receiver)])
        }
        return try invoke(methods, named: name, on: receiver, arguments)
    }

    // MARK: Declared functions

    func invoke(
        _ overloads: [Member], named name: String? = nil, on receiver: Value?, _ arguments: Arguments,
        ignoringLabels: Bool = false
    ) throws -> Value {
        guard let (function, values) = choose(from: overloads, arguments, ignoringLabels: ignoringLabels) else {
            throw Unknown.runTime(name ?? overloads.first?.name ?? "a function")
        }
        let scope = scope(of: function, on: receiver)
        declare(function.parameters, values, in: scope)
        return try coerce(try descend { try result(of: function.body, in: scope) }, to: function.type, in: scope)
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
                value.map { fits($0, parameter.type) } ?? true
            }
        }
        return fitting ?? usable.first
    }

    func match(_ arguments: Arguments, to parameters: [Member.Parameter], ignoringLabels: Bool) -> [Value?]? {
        var (rest, values) = (arguments[...], [Value?]())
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
            let value = given ?? parameter.defaultValue.map { lenient($0, in: scope) } ?? .null
            let type = parameter.isVariadic ? parameter.type.map(TypeName.array) : parameter.type
            scope.declare(parameter.name, coerce(value, to: type, in: scope))
        }
    }
}
