import IconGalleryDiagnostics

/// A collection or a record that a file spells out.
package struct Constant {
    package enum Place {
        /// The value of a property or a function.
        case member
        /// A literal in the middle of other code.
        case literal
        /// A call outside any collection, such as a row in a view's body.
        case call
    }

    package let value: Value
    package let place: Place
    /// The variable or member that holds it.
    package let name: String
    /// The type whose code holds it.
    package let owner: Declaration?
    package let location: Location
    /// The heading of the `Section` that it stands in.
    package let heading: String?
}

extension Evaluator {
    /// Every collection in a file, every static record, and the calls that matter.
    /// - Parameter matters: Gets a call's name and its string literals. One call that matters takes in all of its name.
    /// - Parameter action: A function whose literal argument, in a closure of a call, becomes that call's field `action`.
    package func constants(in file: Path, action: Set<String>, matters: (String, [String]) -> Bool) -> [Constant] {
        var search = ConstantSearch(evaluator: self, action: action)
        for (member, scope) in scopes(in: file) { search.visit(member, in: scope) }
        // A lone call without a literal makes no list, and may build half the app.
        let groups = Dictionary(grouping: search.calls, by: \.name).filter { $1.count > 1 || !$1[0].literals.isEmpty }
        let names = Set(groups.filter { name, calls in calls.contains { matters(name, $0.literals) } }.keys)
        return search.found + search.calls.filter { names.contains($0.name) }.map { $0.evaluate() }
    }

    /// Each member of a file, with a scope in which `self` is some instance. Previews are no part of the app.
    func scopes(in file: Path, where isWanted: (Member) -> Bool = { _ in true }) -> [(Member, Scope)] {
        guard let outline = program.outline(of: file) else { return [] }
        let members = outline.declarations.flatMap { block -> [(Member, Scope)] in
            let wanted = block.members.filter(isWanted)
            guard !wanted.isEmpty, !block.inherited.contains(where: { $0.lastName == "PreviewProvider" }) else {
                return []
            }
            let isExtension = block.kind == .extensionBlock
            let owner = isExtension ? program.type(qualified: block.context.path, from: block.context) : block
            return wanted.map { member in
                var instance = Value.unknown(Unknown.runTime("self").reason)
                if let owner, owner.isInstantiable {
                    var record = Value.Record(type: owner, fields: [], origin: member.origin)
                    record.isOpaque = true
                    instance = .record(record)
                }
                let scope = Scope(context: member.context, owner: owner, instance: member.isStatic ? nil : instance)
                for parameter in member.parameters {
                    scope.declare(parameter.name, .unknown(Unknown.runTime(parameter.name).reason))
                }
                return (member, scope)
            }
        }
        let globals = outline.globals.filter(isWanted).map {
            ($0, Scope(context: $0.context, owner: nil, instance: nil))
        }
        return (members + globals).sorted { $0.0.token < $1.0.token }
    }
}

private struct ConstantSearch {
    struct Call {
        var name: String
        var literals: [String]
        var evaluate: () -> Constant
    }

    /// What is known at a point in a member's body.
    struct Surroundings {
        var member: Member
        var scope: Scope
        var name: String
        var type: TypeName?
        var heading: String?

        func constant(_ value: Value, _ place: Constant.Place, at token: Int) -> Constant {
            Constant(
                value: value, place: place, name: name, owner: scope.owner, location: scope.origin(at: token).location,
                heading: heading)
        }
    }

    let evaluator: Evaluator
    let action: Set<String>
    var found: [Constant] = []
    var calls: [Call] = []

    mutating func visit(_ member: Member, in scope: Scope) {
        let around = Surroundings(member: member, scope: scope, name: member.name, type: member.type)
        if mayHoldRecords(member) {
            let value = evaluator.answer {
                let inner = Scope(inside: scope)
                return evaluator.coerce(try evaluator.result(of: member.body, in: inner), to: member.type, in: inner)
            }
            var isRecord = false
            if case .record(let record) = value { isRecord = member.isStatic && !record.isOpaque }
            if value.isCollection || isRecord { return found.append(around.constant(value, .member, at: member.token)) }
        }
        for statement in member.body { visit(statement, around) }
    }

    private func mayHoldRecords(_ member: Member) -> Bool {
        guard member.kind != .initializer, !member.body.isEmpty else { return false }
        guard let type = member.type else {
            // Translations come by the thousand, and each costs a look-up.
            if case .call(let callee, _, _) = member.initialValue {
                return !Evaluator.soundsLocalizing(callee.lastName ?? "")
            }
            return member.kind == .stored && member.initialValue?.literalText == nil
        }
        let isNamed = member.isStatic && member.isProperty && !["String", "Bool", "Int"].contains(type.lastName)
        return type.isCollection || isNamed
    }

    private mutating func visit(_ syntax: Syntax, _ outer: Surroundings) {
        var around = outer
        switch syntax {
        case .array(_, let token), .dictionary(_, let token):
            guard !syntax.children.isEmpty else { return }
            let type = around.type?.isCollection == true ? around.type : nil
            return found.append(around.constant(value(of: syntax, as: type, in: around.scope), .literal, at: token))
        case .variable(.name(let name), let type, let written?, _):
            (around.name, around.type) = (name, type)
            let isSimple = written.literalText != nil
            around.scope.declare(
                name, isSimple ? value(of: written, in: around.scope) : .unknown(Unknown.runTime(name).reason))
        case .binary("=", let target, _):
            around.name = target.lastName ?? around.name
            around.type = around.scope.owner?.membersByName[around.name]?.first?.type
        case .call(let callee, let arguments, let token):
            if callee.lastName?.hasSuffix("Section") == true { around.heading = heading(in: arguments, around.scope) }
            note(callee, arguments, at: token, outer)
        default: break
        }
        for child in syntax.children { visit(child, around) }
    }

    private func value(of syntax: Syntax, as type: TypeName? = nil, in scope: Scope) -> Value {
        evaluator.answer { evaluator.coerce(try evaluator.evaluate(syntax, in: scope), to: type, in: scope) }
    }

    private func shown(_ syntax: Syntax, in scope: Scope) -> Value {
        value(of: syntax, as: .named(["LocalizedStringKey"]), in: scope)
    }

    /// `Section("…")`, `Section(header: Text("…"))` or `Section { } header: { Text("…") }`.
    private func heading(in arguments: [Labelled<Syntax>], _ scope: Scope) -> String? {
        if let header = arguments.first(where: { $0.label == "header" }) {
            return Self.calls(to: ["Text"], in: [header.value]).first.flatMap { shown($0, in: scope).string }
        }
        guard let first = arguments.first, first.label == nil || first.label == "title" else { return nil }
        return shown(first.value, in: scope).string
    }

    /// The first argument of each call to one of `names`.
    private static func calls(to names: Set<String>, in code: [Syntax]) -> [Syntax] {
        code.flatMap(\.descendants).compactMap { node in
            guard case .call(let callee, let arguments, _) = node, names.contains(callee.lastName ?? "") else {
                return nil
            }
            return arguments.first?.value
        }
    }

    private mutating func note(_ callee: Syntax, _ arguments: [Labelled<Syntax>], at token: Int, _ around: Surroundings)
    {
        guard let name = callee.lastName, !arguments.isEmpty else { return }
        var fields = arguments.filter { if case .closure = $0.value { false } else { true } }
        var title: Syntax?
        // A button says which record it is by what it does, and shows its title in its label.
        let actions =
            name.hasSuffix("Button") || name.hasSuffix("Action")
            ? Self.calls(to: action, in: arguments.map(\.value)) : []
        if actions.count == 1 {
            let labels = Self.calls(to: ["Text", "Label"], in: arguments.map(\.value))
            if fields.first?.label == nil { title = fields.first?.value ?? (labels.count == 1 ? labels[0] : nil) }
            fields.append(Labelled("action", actions[0]))
        }
        let (search, scope) = (ConstantSearch(evaluator: evaluator, action: action), around.scope)
        let call = Call(name: name, literals: fields.compactMap(\.value.literalText)) {
            var record = search.record(callee, fields, at: token, in: scope)
            if let title { record.fields.append(Labelled("title", search.shown(title, in: scope))) }
            return around.constant(.record(record), .call, at: token)
        }
        calls.append(call)
    }

    /// The value that an initializer makes, or else the arguments under their parameters' names.
    private func record(_ callee: Syntax, _ fields: [Labelled<Syntax>], at token: Int, in scope: Scope) -> Value.Record
    {
        let (name, origin) = (callee.lastName ?? "", scope.origin(at: token))
        if name.first?.isUppercase == true,
            case .record(let made) = value(of: .call(callee, fields, at: token), in: scope)
        {
            return made
        }
        var arguments = fields.map { Labelled($0.label, value(of: $0.value, in: scope)) }
        let overloads = scope.owner.map { evaluator.program.members(named: name, of: $0) } ?? []
        if let (function, values) = evaluator.choose(from: overloads, arguments) {
            arguments = zip(function.parameters, values).map { parameter, given in
                let plain = given ?? parameter.defaultValue.map { value(of: $0, in: scope) } ?? .null
                return Labelled(
                    parameter.name, evaluator.answer { evaluator.coerce(plain, to: parameter.type, in: scope) })
            }
        }
        return Value.Record(maker: name, fields: arguments, origin: origin)
    }
}
