import IconGalleryDiagnostics

extension Evaluator {
    func type(_ node: Node, in scope: Scope) -> Value {
        let statics = newScope(in: scope)
        let type = Value(.type(node, statics), at: node.location, tag: node.text)
        statics.owner = type
        return type
    }

    /// The cases of a Dart enum; nil for any other value.
    package func cases(of type: Value) -> [Value]? {
        guard case .type(let node, _) = type.content, node.children.first?.kind == .enumCase else { return nil }
        return node.children.filter { $0.kind == .enumCase }.map { member($0.text, of: type, at: $0.location) }
    }

    /// A type's members, with those of the extensions in every file read so far.
    struct Members {
        var moduleCount: Int
        var functions: [Node]
        var byName: [String: Node]
    }

    private func members(of type: Node) -> Members {
        if let known = typeMembers[ObjectIdentifier(type)], known.moduleCount == loadedModules.count { return known }
        let all = type.children + loadedModules.flatMap { $0.extensions[type.text] ?? [] }
        _ = spend(all.count / 16)
        let named = all.filter { $0.kind != .call }.map {
            ($0.isFunction || $0.kind == .enumCase ? $0.text : $0.name, $0)
        }
        let members = Members(
            moduleCount: loadedModules.count, functions: all.filter(\.isFunction),
            byName: Dictionary(named) { _, last in last })
        typeMembers[ObjectIdentifier(type)] = members
        return members
    }

    package func getterNames(of record: Value.Record) -> [String] {
        guard case .type(let node, _) = record.type?.content else { return [] }
        // A method of a case takes no more than the context that it finds its texts in.
        let getters = members(of: node).functions.filter { member in
            let parameters = member.children[0].children.count
            return member.kind == .getter || (record.label != nil && parameters < 2 && !isConstructor(member))
        }
        return getters.filter { !$0.script.bytes[$0.range].starts(with: "static".utf8) }.map(\.text).filter {
            record[$0] == nil
        }
    }

    /// A member that the code itself declares.
    func ownMember(_ name: String, of receiver: Value, at location: Location) -> Value? {
        let record = receiver.record
        if let stored = record?[name] {
            return stored.function?.kind == .getter ? apply(stored, to: [], at: location) : stored
        }
        guard let type = record == nil ? receiver : record?.type, case .type(let node, let statics) = type.content
        else {
            return nil
        }
        guard let declaration = members(of: node).byName[name] else {
            if name == "values", let cases = cases(of: type) { return make(.list(cases), at: location) }
            if let label = record?.label, name == "name" { return Value(.string(label), at: receiver.location) }
            if let label = record?.label, name == "index" {
                return node.children.firstIndex { $0.text == label }.map { Value(.number(Double($0)), at: location) }
            }
            return node.script.dialect == .objectiveC ? onlyAssigned(name, in: node) : nil
        }
        if declaration.isFunction {
            let scope = newScope(in: declaration.parent === node ? statics : module(of: declaration)?.scope)
            scope.owner = receiver
            let function = Value(.function(declaration, scope), at: declaration.location)
            return declaration.kind == .getter ? apply(function, to: [], at: location) : function
        }
        // Kept under a name that no code can spell, so that an instance's field is found before it.
        let key = "." + name
        if statics.variables[key] == nil {
            statics.define(key) { [unowned self] in initialValue(of: declaration, of: type, in: statics) }
        }
        guard declaration.children.count > 1 || declaration.kind == .enumCase else {
            return record == nil
                ? onlyAssigned(name, in: node) ?? .unknown("\(name) is set as the app runs", at: location)
                : Value(.null, at: location)
        }
        return statics.variables[key].map { read($0, at: location) }
    }

    private func initialValue(of declaration: Node, of type: Value, in scope: Scope) -> Value {
        guard declaration.kind == .enumCase else { return stored(declaration, in: scope) }
        let call = declaration.children[0]
        let isCall = call.kind == .call
        let constructor = isCall && call.children[0].kind == .member ? call.name : "constructor"
        return construct(type, with: constructor, isCall ? arguments(of: call, in: scope).all : [], at: declaration)
    }

    /// The value of a field or a global. A single value that the app may replace is its state, and no constant.
    func stored(_ declaration: Node, in scope: Scope) -> Value {
        let name = declaration.name
        let state = Value.unknown("\(name) is set as the app runs", at: declaration.location)
        guard declaration.children.count > 1 else {
            return declaration.parent.flatMap { onlyAssigned(name, in: $0) } ?? state
        }
        let value = evaluate(declaration.children[1], in: scope)
        let isAssigned = module(of: declaration)?.assignments[name] != nil
        let mayChange = declaration.kind == .variable && (isAssigned || declaration.script.dialect == .dart)
        let isFilledLater = isAssigned && value.items?.isEmpty != false
        return mayChange && (!value.isContainer || isFilledLater) && value.function == nil ? state : value
    }

    /// The list or map that one place alone gives to a property, as `viewDidLoad` and `initState` do.
    private func onlyAssigned(_ name: String, in holder: Node) -> Value? {
        let plain = String(name.drop { $0 == "_" })
        let assignments = [plain, "_" + plain].flatMap { module(of: holder)?.assignments[$0] ?? [] }
        // A list may be made by a call, or in a local variable.
        guard assignments.count == 1, let written = assignments.first?.children[1],
            !assigning.contains(where: { $0 === written })
        else { return nil }
        assigning.append(written)
        defer { assigning.removeLast() }
        let found = deeper { value(of: written) }
        return found?.items != nil || written.kind == .record ? found : nil
    }

    func isConstructor(_ function: Node) -> Bool {
        guard function.script.dialect == .dart, let type = function.parent, type.kind == .type else { return false }
        let head = function.script.text(function.range.lowerBound..<function.children[0].range.lowerBound)
        return !head.hasPrefix("factory")
            && (function.text == "constructor" || head.hasSuffix("\(type.text).\(function.text)"))
    }

    func construct(_ type: Value, with name: String, _ arguments: [Value], at call: Node) -> Value {
        var record = Value.Record()
        record.type = type
        record.label = call.kind == .enumCase ? call.text : nil
        let instance = keep(Value(.record(record), at: call.location, range: call.range, tag: type.tag))
        guard let constructor = ownMember(name, of: instance, at: call.location), let node = constructor.function else {
            return instance
        }
        let result = apply(constructor, to: arguments, at: call.location)
        return node.spelling.hasPrefix("factory") ? result : instance
    }
}
