import IconGalleryDiagnostics

/// What code passes to a function, cut down to the statements that lead there. It can be asked about any record:
/// every variable that it does not settle itself then stands for that record.
package struct Usage {
    package let location: Location
    package var owner: Declaration? { scope.owner }
    /// The function that holds the call.
    package let function: String
    /// The names that the argument starts from, such as `icon` in `icon.title`.
    package let variables: [String]
    /// The members that it goes on to, such as `title`.
    package let members: [String]
    /// Whether the argument adds text of its own, as `"Current: \(icon.title)"` does.
    package let hasLiteralText: Bool
    /// The position of the function's parameter that the call depends on.
    package let parameter: Int?
    fileprivate let code: [Syntax]
    fileprivate let scope: Scope
}

extension Evaluator {
    /// The ways in which a file passes argument number `position` to one of `functions`, or assigns to a `property`.
    package func usages(of functions: Set<String>, position: Int = 0, property: String? = nil, in file: Path) -> [Usage]
    {
        let slicer = Slicer { syntax in
            switch syntax {
            case .call(let callee, let arguments, _) where functions.contains(callee.lastName ?? ""):
                position < arguments.count ? arguments[position].value : nil
            case .binary("=", .member(_, property), let value): value
            default: nil
            }
        }
        let wanted = functions.union([property].compactMap { $0 })
        // Looking at the tokens first saves parsing most bodies.
        let likely = scopes(in: file) { member in
            member.code.map { member.context.source.tokens[$0].contains { wanted.contains($0.text) } } ?? true
        }
        return likely.flatMap { member, scope -> [Usage] in
            slicer.slices(of: member.body).map { code in
                let parts = code.last?.descendants ?? []
                let allNames = Set(code.flatMap(\.descendants).compactMap(\.lastName))
                return Usage(
                    location: member.origin.location, function: member.name,
                    variables: parts.compactMap(\.variableName),
                    members: parts.compactMap { if case .member(_, let name) = $0 { name } else { nil } },
                    hasLiteralText: parts.contains { if case .segment(let text) = $0 { !text.isEmpty } else { false } },
                    parameter: member.parameters.firstIndex { allNames.contains($0.name) }, code: code, scope: scope)
            }
        }
    }

    /// What the code passes for each of the records.
    package func values(of usage: Usage, for records: [Value]) -> [Value] {
        records.enumerated().map { row, record in
            record.unknownReason == nil
                ? value(of: usage, for: Subject(value: record, row: row, rowCount: records.count)) : record
        }
    }

    private func value(of usage: Usage, for subject: Subject) -> Value {
        answer {
            let scope = Scope(inside: usage.scope)
            scope.subject = subject
            if let owner = scope.owner, owner === subject.value.declaredType { scope.declare("self", subject.value) }
            return try result(of: usage.code, in: scope)
        }
    }
}

extension Syntax {
    fileprivate var variableName: String? {
        switch self {
        case .name(let name), .member(.name("self"), let name): name
        default: nil
        }
    }
}

/// Turns a body into one small function for each use that it holds, which returns what is used.
private struct Slicer {
    let argument: (Syntax) -> Syntax?

    private static let limit: Int = 24

    func slices(of statements: [Syntax]) -> [[Syntax]] {
        var (leading, found) = ([Syntax](), [[Syntax]]())
        for statement in statements where found.count < Self.limit {
            let inner = slices(of: statement)
            found += inner.map { leading + $0 }
            switch statement {
            case .variable(let pattern, let type, let value, let isMutable):
                leading.append(.variable(pattern: pattern, type: type, value: value, isMutable: isMutable))
            case .guarded(let conditions, _):
                leading += inner.first.map { [.guarded(conditions, otherwise: $0)] } ?? Self.bindings(in: conditions)
            case .conditional(let conditions, let then, let otherwise) where !inner.isEmpty:
                guard otherwise.isEmpty, case .returned = then.last else { break }
                leading.append(.conditional(conditions, then: inner[0], otherwise: []))
            default:
                if inner.isEmpty, Self.setsLocal(statement, declaredIn: leading) { leading.append(statement) }
            }
        }
        return Array(found.prefix(Self.limit))
    }

    private func slices(of syntax: Syntax) -> [[Syntax]] {
        if let used = argument(syntax) { return [[.returned(used)]] }
        switch syntax {
        case .closure(_, let body), .block(let body), .loop(_, _, let body), .guarded(_, let body):
            return slices(of: body)
        case .conditional(let conditions, let then, let otherwise):
            let (first, second) = (slices(of: then), slices(of: otherwise))
            let apart = first.map { Self.bindings(in: conditions) + $0 } + second
            guard let one = first.first, let other = second.first else { return apart }
            return [[.conditional(conditions, then: one, otherwise: other)]] + apart.prefix(Self.limit)
        case .selection(let subject, let cases):
            let branches = cases.all.map { slices(of: $0.body) }
            let apart = Array(branches.joined().prefix(Self.limit))
            guard branches.count(where: { !$0.isEmpty }) > 1 else { return apart }
            let merged = zip(cases.all, branches).map {
                SwitchCases.Case(patterns: $0.patterns, body: $1.first ?? [.unparsed])
            }
            return [[.selection(subject, SwitchCases(merged))]] + apart
        default:
            return Array(syntax.children.flatMap(slices(of:)).prefix(Self.limit))
        }
    }

    private static func bindings(in conditions: [Syntax]) -> [Syntax] {
        conditions.compactMap { condition in
            guard case .match(.binding(.unary("?", let name)), let value) = condition else { return nil }
            return .variable(pattern: name, type: nil, value: value, isMutable: false)
        }
    }

    private static func setsLocal(_ statement: Syntax, declaredIn leading: [Syntax]) -> Bool {
        statement.descendants.contains { node in
            guard case .binary(let symbol, .name(let name), _) = node, symbol == "=" || symbol == "+=" else {
                return false
            }
            return leading.contains { if case .variable(.name(name), _, _, _) = $0 { true } else { false } }
        }
    }
}
