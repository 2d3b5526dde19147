/// Makes values of declared types, by their own initializers or the memberwise one.
struct Constructor: EvaluatorPart {
    unowned let evaluator: Evaluator

    func construct(_ type: Declaration, _ arguments: Arguments, at origin: Origin, ignoringLabels: Bool = false) throws
        -> Value
    {
        if type.kind == .external {
            let scope = Scope(context: type.context, owner: nil, instance: nil)
            if let made = try texts.libraryCall(type.name, arguments, in: scope) { return made }
            guard resolver.isDescriptive(type) else { throw Unknown.runTime(type.name) }
            let added = caller.choose(from: program.members(named: "init", of: type), arguments)
            var record = Value.Record(maker: type.name, fields: [], origin: origin)
            if let (initializer, values) = added { return try run(initializer, values, on: record) }
            record.fields = arguments
            return .record(record)
        }
        var record = Value.Record(type: type, fields: [], origin: origin)
        // In an app, what takes no arguments is a service or a store, not a record.
        record.isOpaque = arguments.isEmpty && evaluator.script == nil
        if record.isOpaque, type.isInstantiable { return .record(record) }
        return try initialize(record, as: type, arguments, ignoringLabels: ignoringLabels)
    }

    /// `self.init(…)` or `super.init(…)`.
    func delegateInitializer(toSuperclass: Bool, _ arguments: Arguments, in scope: Scope) throws -> Value {
        if let owner = scope.owner, owner.kind == .external, let origin = scope["self"]?.origin {
            scope.assign("self", try budget.descend { try construct(owner, arguments, at: origin) })
            return .null
        }
        guard case .record(let record) = scope["self"],
            let written = program.type(scope.context.path, from: scope.context)
        else { throw Unknown.unsupported("`init`") }
        let type = toSuperclass ? program.type(written.inherited.first, from: written.context) : written
        if let type, type.kind != .protocolType, !(toSuperclass && arguments.isEmpty) {
            scope.assign(
                "self", try budget.descend { try initialize(record, as: type, arguments, ignoringLabels: false) })
        }
        return .null
    }

    func initialize(_ blank: Value.Record, as type: Declaration, _ arguments: Arguments, ignoringLabels: Bool)
        throws -> Value
    {
        let initializers = program.members(named: "init", of: type)
        if let (initializer, values) = caller.choose(from: initializers, arguments, ignoringLabels: ignoringLabels) {
            return try run(initializer, values, on: blank)
        }
        guard type.isInstantiable else {
            guard type.isEnum, arguments.count == 1 else { throw Unknown.runTime(type.name) }
            let cases = type.cases.indices.lazy.map { Value.enumCase(.init(type: type, position: $0)) }
            return try cases.first {
                try operators.areEqual(try resolver.member("rawValue", of: $0), arguments[0].value)
            } ?? .null
        }
        var record = blank
        let stored = type.members.filter { $0.kind == .stored && !$0.isStatic }
        let settable = stored.filter { $0.isMutable || $0.initialValue == nil }
        for (position, argument) in arguments.enumerated() {
            let byPosition = ignoringLabels && position < settable.count ? settable[position] : nil
            let property = byPosition ?? argument.label.flatMap { type.membersByName[$0]?.first }
            let value = property.map {
                coercer.coerce(argument.value, to: $0.type, in: resolver.scope(of: $0, on: .type(type)))
            }
            record.fields.append(Labelled(property?.name ?? argument.label, value ?? argument.value))
        }
        return .record(record)
    }

    private func run(_ initializer: Member, _ values: [Value?], on blank: Value.Record) throws -> Value {
        let scope = resolver.scope(of: initializer, on: .record(blank))
        scope.isInitializer = true
        caller.declare(initializer.parameters, values, in: scope)
        for statement in initializer.body {
            do {
                guard case .returned = try runner.run([statement], in: scope) else { continue }
                // Only a failable initializer's `return nil` gives a value.
                let fails = statement.descendants.contains { if case .returned(.null?) = $0 { true } else { false } }
                if fails { return .null }
                break
            } catch let unknown as Unknown where blank.type?.isInstantiable == true {
                assigner.forget(changesBy: statement, because: unknown, in: scope)
            }
        }
        guard let made = scope["self"] else { throw Unknown.unsupported("`init`") }
        if case .record = made, blank.type?.isInstantiable == false { throw Unknown.unsupported("`init`") }
        return try made.known()
    }
}
