import IconGalleryText

/// Finds what a name or a member stands for.
struct NameResolver: EvaluatorPart {
    unowned let evaluator: Evaluator

    /// Where a member's code runs, for an instance or a type.
    func scope(of member: Member, on receiver: Value?) -> Scope {
        if case .type(let type) = receiver { return Scope(context: member.context, owner: type, instance: nil) }
        if let script = evaluator.script, member.context.path.isEmpty, member.context.source === script.context.source {
            return Scope(inside: script)
        }
        let extended = member.context.path.last ?? ""
        let owner = receiver.map { $0.declaredType ?? program.external(extended, from: member.context) }
        return Scope(context: member.context, owner: owner, instance: member.isStatic ? nil : receiver)
    }

    /// The types whose static members need no prefix here, innermost first.
    func enclosingTypes(of scope: Scope) -> [Declaration] {
        let path = scope.context.path
        let outer = path.indices.dropLast().reversed().compactMap {
            program.type(Array(path[...$0]), from: scope.context)
        }
        return (scope.owner.map { [$0] } ?? []) + outer
    }

    func lookUp(_ name: String, in scope: Scope) throws -> Value {
        let found = Value.attempt { try resolve(name, in: scope) }
        guard found.unknownReason != nil, name.first?.isUppercase != true else { return found }
        return standIn(for: name, in: scope) ?? found
    }

    private func standIn(for variable: String, in scope: Scope) -> Value? {
        guard let standIn = scope.standIn, standIn.variables?.contains(variable) ?? true else { return nil }
        return evaluator.supposition?.answer(.name(variable)) == nil ? standIn.value : nil
    }

    private func resolve(_ name: String, in scope: Scope) throws -> Value {
        if let local = scope[name] { return local }
        if name == "Self" || name == "self", let owner = scope.owner { return .type(owner) }
        if let instance = scope["self"], let own = try ownMember(name, of: instance, in: scope) { return own }
        for type in enclosingTypes(of: scope) {
            if let shared = try staticMember(name, of: type) { return shared }
        }
        if let type = program.type([name], from: scope.context) { return .type(type) }
        if let script = evaluator.script, script.context.source === scope.context.source, let value = script[name] {
            return value
        }
        let globals = program.globals(named: name, from: scope.context)
        if let global = try reference(to: globals, on: nil) { return global }
        guard name == "String" || Localizer.keyTypes.contains(name) || library.describes(with: name) else {
            throw Unknown.runTime(name)
        }
        return .type(program.external(name, from: scope.context))
    }

    func access(_ name: String, of base: Syntax, in scope: Scope) throws -> Value {
        let found = Value.attempt { try member(name, of: try evaluator.evaluate(base, in: scope), in: scope) }
        guard found.unknownReason != nil, let path = base.dottedPath else { return found }
        if path == ["self"], let value = standIn(for: name, in: scope) { return value }
        if path.count == 1, let value = library.constant(name, of: path[0]) { return value }
        return try localizer.localized(accessor: path + [name], in: scope) ?? found
    }

    func member(_ name: String, of receiver: Value, in scope: Scope? = nil) throws -> Value {
        if name == "self" || receiver.isNull { return receiver }
        if let found = try ownMember(name, of: try receiver.known(), in: scope) { return try found.known() }
        guard case .type(let type) = receiver, isDescriptive(type) else { throw Unknown.runTime(name) }
        return .implicit(name, nil, (scope?.context ?? type.context).source.origin(at: -1))
    }

    /// Whether it is a library's type whose members are values as written.
    func isDescriptive(_ type: Declaration) -> Bool {
        type.kind == .external && library.describes(with: type.name)
    }

    private func ownMember(_ name: String, of receiver: Value, in scope: Scope?) throws -> Value? {
        switch receiver {
        case .type(let type): return try staticMember(name, of: type)
        case .record(let record):
            if let field = record[name] {
                try sharedState.requireUnchanged(name, of: receiver)
                return field
            }
            if let position = Int(name), record.fields.indices.contains(position) {
                return record.fields[position].value
            }
        case .text(let text):
            if let property = try texts.property(name, of: text) { return property }
            return try scope.flatMap { try extensionProperty(name, of: receiver, in: $0) }
        case .implicit(_, let arguments?, _):
            if let field = arguments.first(where: { $0.label == name }) { return field.value }
        case .array(let elements):
            if let property = collections.property(name, of: elements) { return property }
        case .dictionary(let entries):
            if name == "keys" || name == "values" { return .array(entries.map { name == "keys" ? $0.key : $0.value }) }
            if let property = collections.property(name, of: try collections.elements(of: receiver)) { return property }
        case .integer(let number): return name == "description" ? .string(String(number)) : nil
        default: break
        }
        guard let type = receiver.declaredType else {
            let added = scope.map { extensionMembers(named: name, of: receiver, in: $0) } ?? []
            return try reference(to: added, on: receiver) ?? library.member(name, of: receiver)
        }
        let declared = program.members(named: name, of: type).filter { !$0.isStatic }
        if let found = try reference(to: declared, on: receiver) { return found }
        guard name == "rawValue", case .enumCase(let item) = receiver else { return nil }
        return try rawValue(of: item)
    }

    /// What the repository adds to the type of a value that it does not declare.
    func extensionMembers(named name: String, of value: Value, in scope: Scope) -> [Member] {
        let typeNames = (value.string == nil ? [] : ["String"]) + library.typeNames(of: value)
        let members = typeNames.flatMap { program.members(named: name, of: program.external($0, from: scope.context)) }
        return members.filter { !$0.isStatic }
    }

    /// A property that the app or a localization library adds to `String`.
    private func extensionProperty(_ name: String, of text: Value, in scope: Scope) throws -> Value? {
        let property = extensionMembers(named: name, of: text, in: scope).first(where: \.isProperty)
        let found = property.map { member in Value.attempt { try read(member, on: text) } }
        guard found?.string == nil, name.soundsLocalizing else { return found }
        return try localizer.localize([Labelled(nil, text)], in: scope, isGuessed: true)
    }

    func rawValue(of item: Value.EnumCase) throws -> Value? {
        if let written = item.declared.rawValue {
            return try evaluator.evaluate(
                written, in: Scope(context: item.type.context, owner: item.type, instance: nil))
        }
        if item.type.hasTextRawValues { return .text(Value.Text(item.name, origin: item.origin)) }
        return item.type.hasIntegerRawValues ? item.declared.number.map(Value.integer) : nil
    }

    private func staticMember(_ name: String, of type: Declaration) throws -> Value? {
        if let position = type.casePositions[name] {
            guard !type.cases[position].payload.isEmpty else { return .enumCase(.init(type: type, position: position)) }
            return .function(Value.Function { enumCase(at: position, of: type, payload: $0) })
        }
        if name.first?.isUppercase == true, let nested = program.type(type.context.path + [name], from: type.context) {
            return .type(nested)
        }
        let declared = program.members(named: name, of: type).filter(\.isStatic)
        if let found = try reference(to: declared, on: .type(type)) { return found }
        if name == "init" {
            return .function(
                Value.Function { arguments in
                    let origin = arguments.first?.value.origin ?? type.context.source.origin(at: type.tokens.lowerBound)
                    return try constructor.construct(type, arguments, at: origin, ignoringLabels: true)
                })
        }
        if type.kind == .external, library.describes(with: name) {
            return .type(program.external(name, from: type.context))
        }
        guard name == "allCases", type.isEnum else { return nil }
        try budget.spend(type.cases.count / 8)
        return .array(type.cases.indices.map { .enumCase(.init(type: type, position: $0)) } + type.unparsedCases)
    }

    func enumCase(at position: Int, of type: Declaration, payload: [Labelled<Value>]) -> Value {
        let scope = Scope(context: type.context, owner: type, instance: nil)
        let values = zip(type.cases[position].payload, payload).map {
            Labelled($0.label, coercer.coerce($1.value, to: $0.value, in: scope))
        }
        return .enumCase(.init(type: type, position: position, payload: values))
    }

    /// A property's value, or functions as a value.
    private func reference(to members: [Member], on receiver: Value?) throws -> Value? {
        if let property = members.first(where: \.isProperty) { return try read(property, on: receiver) }
        let functions = members.filter { $0.kind == .function }
        guard !functions.isEmpty else { return nil }
        var function = Value.Function { try caller.invoke(functions, on: receiver, $0, ignoringLabels: true) }
        function.bodies = {
            functions.map {
                .init(
                    parameters: $0.parameters.map(\.name), statements: $0.body, scope: scope(of: $0, on: receiver),
                    isMutating: $0.isMutating)
            }
        }
        return .function(function)
    }

    /// Refuses a variable that holds the app's state, whose first value says nothing of its later ones.
    func read(_ property: Member, on receiver: Value?) throws -> Value {
        let value = try initialValue(of: property, on: receiver)
        guard property.kind == .stored, property.isMutable else { return value }
        try sharedState.requireUnchanged(property.name, of: receiver)
        if case .record(let record) = receiver, !record.isOpaque { return value }
        let isState: Bool =
            switch value {
            case .text(let text): text.string.isEmpty
            case .array(let elements): elements.isEmpty
            case .dictionary(let entries): entries.isEmpty
            case .record(let record): !record.isOpaque && ["current", "shared"].contains(property.name)
            default: true
            }
        // Where every branch is tried, what an instance may have changed since counts as unknown too.
        let mayHaveChanged = evaluator.supposition?.triesBranches == true && !property.isStatic && value.string != nil
        guard !isState, !mayHaveChanged, !property.isWrapped, !property.hasObservers else {
            throw Unknown.runTime(property.name)
        }
        return value
    }

    func initialValue(of property: Member, on receiver: Value?) throws -> Value {
        let isShared = property.isStatic && property.kind == .stored
        if isShared, let known = evaluator.constants[ObjectIdentifier(property)] { return try known.known() }
        if property.kind == .stored, property.initialValue == nil {
            guard case .optional = property.type, property.isMutable else { throw Unknown.runTime(property.name) }
            return .null
        }
        // What is kept for later questions must not rest on what this one supposes.
        let supposition = evaluator.supposition
        if isShared { evaluator.supposition = nil }
        defer { evaluator.supposition = supposition }
        let scope = scope(of: property, on: receiver)
        let value = coercer.coerce(
            Value.attempt { try runner.result(of: property.body, in: scope) }, to: property.type, in: scope)
        if isShared, !budget.isExhausted { evaluator.constants[ObjectIdentifier(property)] = value }
        return try value.known()
    }
}

extension Declaration {
    /// Stands in a list of the cases for those that the parser passed over.
    var unparsedCases: [Value] { hasUnparsedCase ? [.unknown("one of its cases could not be parsed")] : [] }
}
