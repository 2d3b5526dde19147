import IconGallerySwiftConstants

/// A body cut down to one use of a value: a small function that returns what is used.
struct Slice {
    /// A condition on the way there.
    struct Gate {
        /// Returns the condition.
        var code: [Syntax]
        var opensWhen: Bool
    }

    var code: [Syntax]
    /// The index of a token of the use; nil for an assignment.
    var token: Int?
    var gates: [Gate] = []
    /// For each variable of a closure or a loop, the names in what it is drawn from.
    var sources: [String: [String]] = [:]

    fileprivate func after(_ leading: [Syntax]) -> Slice {
        var slice = self
        slice.code = leading + code
        slice.gates = gates.map { Gate(code: leading + $0.code, opensWhen: $0.opensWhen) }
        return slice
    }

    fileprivate func behind(_ more: [Gate]) -> Slice {
        var slice = self
        slice.gates += more
        return slice
    }

    fileprivate func drawing(_ variables: [String], from code: [Syntax]) -> Slice {
        var slice = self
        let names = code.flatMap(\.descendants).compactMap(\.lastName)
        for variable in variables where slice.sources[variable] == nil { slice.sources[variable] = names }
        return slice
    }

    fileprivate func replacingCode(with statement: Syntax) -> Slice {
        Slice(code: [statement], token: token, sources: sources)
    }
}

/// Finds the uses in a body, and cuts a slice for each.
struct Slicer {
    /// The value that a node uses, if it is a use.
    let used: (Syntax) -> Syntax?

    /// Slices multiply with each branch. A list this long is a sign that some were left out.
    static let limit: Int = 256
    /// Stands for the tuple that a closure takes apart.
    private static let element: String = "$element"

    func slices(of statements: [Syntax]) -> [Slice] {
        var leading: [Syntax] = []
        var gates: [Slice.Gate] = []
        var found: [Slice] = []
        for statement in statements where found.count < Self.limit {
            let inner = slices(of: statement)
            found += inner.map { $0.after(leading).behind(gates) }
            gates += Self.gates(after: statement).map { Slice.Gate(code: leading + $0.code, opensWhen: $0.opensWhen) }
            switch statement {
            case .variable:
                leading.append(statement)
            case .guarded(let conditions, _):
                leading +=
                    inner.first.map { [.guarded(conditions, otherwise: $0.code)] } ?? Self.bindings(in: conditions)
            case .conditional(let conditions, let then, let otherwise) where !inner.isEmpty:
                guard otherwise.isEmpty, case .returned = then.last else { break }
                leading.append(.conditional(conditions, then: inner[0].code, otherwise: []))
            default:
                if inner.isEmpty, Self.setsLocal(statement, declaredIn: leading) { leading.append(statement) }
            }
        }
        return Array(found.prefix(Self.limit))
    }

    private func slices(of syntax: Syntax) -> [Slice] {
        if let value = used(syntax) {
            let token: Int? = if case .call(_, _, let token) = syntax { token } else { nil }
            return [Slice(code: [.returned(value)], token: token)]
        }
        switch syntax {
        case .closure(_, let body), .block(let body), .guarded(_, let body):
            return slices(of: body)
        case .loop(let pattern, let sequence, let body):
            return slices(of: body).map { $0.drawing(pattern.descendants.compactMap(\.lastName), from: [sequence]) }
        case .call(let callee, let arguments, _):
            return slices(ofCall: callee, arguments.map(\.value))
        case .conditional(let conditions, let then, let otherwise):
            let first = slices(of: then).map { $0.behind(Self.gates(conditions, openWhen: true)) }
            let second = slices(of: otherwise).map { $0.behind(Self.gates(conditions, openWhen: false)) }
            let apart = first.map { $0.after(Self.bindings(in: conditions)) } + second
            guard let one = first.first, let other = second.first else { return apart }
            let both = other.replacingCode(with: .conditional(conditions, then: one.code, otherwise: other.code))
            return [both] + apart.prefix(Self.limit)
        case .selection(let subject, let cases):
            let branches = cases.all.map { slices(of: $0.body) }
            let apart = Array(branches.joined().prefix(Self.limit))
            guard branches.count(where: { !$0.isEmpty }) > 1, let last = apart.last else { return apart }
            let merged = zip(cases.all, branches).map { item, slices in
                var item = item
                item.body = slices.first?.code ?? [.unparsed]
                return item
            }
            return [last.replacingCode(with: .selection(subject, SwitchCases(merged)))] + apart
        default:
            return Array(syntax.children.flatMap(slices(of:)).prefix(Self.limit))
        }
    }

    private func slices(ofCall callee: Syntax, _ arguments: [Syntax]) -> [Slice] {
        var found = slices(of: callee)
        if callee.lastName == "disabled" { found = found.map { $0.behind(Self.gates(arguments, openWhen: false)) } }
        for argument in arguments {
            let inner = slices(of: argument)
            guard case .closure(let parameters, _) = argument, !inner.isEmpty else {
                found += inner
                continue
            }
            // The elements come from `list.map`, or from the first argument, as in `ForEach(list)`.
            let given = arguments.prefix(1).filter { if case .closure = $0 { false } else { true } }
            let isChange = callee.lastName == "onChange"
            let source = given.isEmpty && callee.rootName != nil ? [callee] : given
            guard !source.isEmpty else {
                found += inner
                continue
            }
            let variables = parameters.isEmpty ? ["$0"] : parameters + [Self.element]
            found += inner.map {
                $0.after(isChange ? [] : Self.unpacking(parameters, from: source)).drawing(variables, from: source)
            }
        }
        return Array(found.prefix(Self.limit))
    }

    /// Several parameters take a tuple apart, unless the list pairs each element with something else.
    private static func unpacking(_ parameters: [String], from source: [Syntax]) -> [Syntax] {
        let names = source.flatMap(\.descendants).compactMap(\.lastName)
        guard parameters.count > 1, !names.contains(where: ["enumerated", "zip", "indexed"].contains) else { return [] }
        let pattern = Syntax.tuple(parameters.map { Labelled(nil, .name($0)) }, at: 0)
        return [.variable(pattern: pattern, type: nil, value: .name(element), isMutable: false)]
    }

    /// What must hold for the statements after this one to run.
    private static func gates(after statement: Syntax) -> [Slice.Gate] {
        switch statement {
        case .guarded(let conditions, _): return gates(conditions, openWhen: true)
        case .conditional(let conditions, let then, let otherwise):
            guard otherwise.isEmpty, case .returned = then.last else { return [] }
            return gates(conditions, openWhen: false)
        default: return []
        }
    }

    private static func gates(_ conditions: [Syntax], openWhen opens: Bool) -> [Slice.Gate] {
        let tests = conditions.filter { if case .match = $0 { false } else { true } }
        guard !opens, let first = tests.first else {
            return tests.map { Slice.Gate(code: [.returned($0)], opensWhen: opens) }
        }
        let all = tests.dropFirst().prefix(8).reduce(first) { Syntax.binary("&&", $0, $1) }
        return [Slice.Gate(code: bindings(in: conditions) + [.returned(all)], opensWhen: false)]
    }

    private static func bindings(in conditions: [Syntax]) -> [Syntax] {
        conditions.compactMap { condition in
            guard case .match(.binding(.unary("?", let name)), let value) = condition else { return nil }
            return .variable(pattern: name, type: nil, value: value, isMutable: false)
        }
    }

    private static func setsLocal(_ statement: Syntax, declaredIn leading: [Syntax]) -> Bool {
        statement.descendants.contains { node in
            let target: String? =
                switch node {
                case .binary("=", .name(let name), _), .binary("+=", .name(let name), _): name
                case .call(.member(.name(let name), "append"), _, _): name
                default: nil
                }
            guard let target else { return false }
            return leading.contains { if case .variable(.name(target), _, _, _) = $0 { true } else { false } }
        }
    }
}
