import IconGalleryText

/// Stands in for a type checker: `.name` and `.init(…)` stay implicit until they reach a place with a declared type.
struct Coercer: EvaluatorPart {
    unowned let evaluator: Evaluator

    func coerce(_ value: Value, to type: TypeName?, in scope: Scope) -> Value {
        guard let type else { return value }
        return Value.attempt { try budget.descend { try convert(value, to: type, in: scope) } }
    }

    /// Gives implicit members the type of their neighbours, as in `[Icon.red, .blue]`.
    func unified(_ values: [Value]) -> [Value] {
        guard let type = values.lazy.compactMap(\.declaredType).first else { return values }
        return values.map { value in
            if case .implicit = value { coerce(value, to: type) } else { value }
        }
    }

    func coerce(_ value: Value, to type: Declaration) -> Value {
        Value.attempt {
            switch value {
            case .implicit(let name, nil, _) where name.contains(".") && resolver.isDescriptive(type): return value
            case .implicit(let name, nil, let origin):
                // As in `.Names.reef`.
                let found = try name.split(separator: ".").reduce(Value.type(type)) {
                    try resolver.member(String($1), of: $0)
                }
                // A library's own member stays as it is, with its place.
                if case .implicit(name, nil, _) = found { return .implicit(name, nil, origin) }
                return found
            case .implicit(let name, let arguments?, let origin):
                return try caller.callMethod(name, on: .type(type), arguments, at: origin)
            default: return value
            }
        }
    }

    private func convert(_ value: Value, to type: TypeName, in scope: Scope) throws -> Value {
        switch (type, value) {
        case (.optional, .implicit("none", nil, _)): return .null
        case (.optional(let wrapped), _): return coerce(value, to: wrapped, in: scope)
        case (.array(let element), .array(let elements)):
            return .array(elements.map { coerce($0, to: element, in: scope) })
        case (.array, .implicit("init", let arguments?, _)):
            return try texts.libraryCall("Array", arguments, in: scope) ?? value
        case (.array, .implicit): return try convert(value, toTypeNamed: ["Array"], in: scope)
        case (.dictionary, .implicit): return try convert(value, toTypeNamed: ["Dictionary"], in: scope)
        case (.dictionary(let key, let element), .dictionary(let entries)):
            return .dictionary(
                entries.map {
                    (key: coerce($0.key, to: key, in: scope), value: coerce($0.value, to: element, in: scope))
                })
        case (.tuple(let parts), .record(var tuple)) where tuple.fields.count == parts.count:
            tuple.fields = zip(parts, tuple.fields).map {
                Labelled($0.label ?? $1.label, coerce($1.value, to: $0.value, in: scope))
            }
            return .record(tuple)
        case (.named(let path), _): return try convert(value, toTypeNamed: path, in: scope)
        default: return value
        }
    }

    private func convert(_ value: Value, toTypeNamed path: [String], in scope: Scope) throws -> Value {
        let name = path.last ?? ""
        if case .text = value, Localizer.keyTypes.contains(name) {
            return try localizer.localize([Labelled(nil, value)], in: scope)
        }
        if name == "String" || name == "Bool", case .text = value { return value }
        let declared = path == ["Self"] ? scope.owner : program.type(path, from: scope.context)
        if let declared, declared.kind == .alias {
            return coerce(
                value, to: declared.inherited.first, in: Scope(context: declared.context, owner: nil, instance: nil))
        }
        guard case .implicit(let member, let arguments, let origin) = value else { return value }
        if let declared { return coerce(value, to: declared) }
        if library.describes(with: name) { return coerce(value, to: program.external(name, from: scope.context)) }
        if member == "init" {
            return try texts.libraryCall(name, arguments ?? [], in: scope)
                ?? .record(Value.Record(maker: name, fields: arguments ?? [], origin: origin))
        }
        if arguments == nil, let constant = library.constant(member, of: name) { return constant }
        guard name == "String" || Localizer.keyTypes.contains(name) else { return value }
        let extended = coerce(value, to: program.external(name, from: scope.context))
        guard extended.unknownReason != nil else { return extended }
        if let arguments, member.soundsLocalizing {
            return try localizer.localize(arguments, in: scope, isGuessed: true)
        }
        return try localizer.localized(symbol: member, arguments ?? [], in: scope) ?? extended
    }

    /// Whether an overload with a parameter of this type can take the value.
    func fits(_ value: Value, _ type: TypeName?) -> Bool {
        guard let type, let name = type.lastName else { return type?.isCollection != true || value.string == nil }
        switch value {
        case .text: return name.contains("String") || Localizer.keyTypes.contains(name)
        case .integer: return name.contains("Int")
        case .bool: return name == "Bool"
        case .enumCase, .record: return value.declaredType.map { $0.name == name } ?? true
        default: return true
        }
    }
}
