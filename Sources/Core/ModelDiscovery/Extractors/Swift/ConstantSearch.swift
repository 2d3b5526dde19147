import IconGalleryDiagnostics
import IconGallerySwiftConstants

/// A collection or a record that a file spells out.
struct Constant {
    var value: Value
    var root: TableCollector.Root
    /// The heading of the `Section` that it stands in.
    var heading: String?
}

/// Finds every collection in a file, every static record, and the calls that may be rows of a picker.
struct ConstantSearch {
    private struct Call {
        var name: String
        var literals: [String]
        var evaluate: () -> Constant
    }

    /// What is known at a point in a member's body.
    private struct Surroundings {
        var scope: Scope
        var name: String
        var type: TypeName?
        var heading: String?
        /// The variables that the member adds to.
        var growing: Set<String> = []

        func constant(_ value: Value, _ form: TableCollector.Root.Form, at token: Int) -> Constant {
            let root = TableCollector.Root(
                name: name, location: scope.origin(at: token).location, source: .swift, form: form,
                ownerName: scope.owner?.name, mayGrow: form == .literal && growing.contains(name))
            return Constant(value: value, root: root, heading: heading)
        }
    }

    private let evaluator: Evaluator
    private let views: ViewReader
    private var found: [Constant] = []
    private var calls: [Call] = []

    init(_ file: Path, evaluator: Evaluator, views: ViewReader) {
        self.evaluator = evaluator
        self.views = views
        for (member, scope) in evaluator.program.scopes(in: file, excluding: UserInterfaceLibrary.previewProtocol) {
            visit(member, in: scope)
        }
    }

    /// - Parameter matters: Gets a call's name and its string literals. One call that matters takes in all of its name.
    func constants(withCallsThat matters: (String, [String]) -> Bool) -> [Constant] {
        // A lone call without a literal makes no list, and may build half the app.
        let groups = Dictionary(grouping: calls, by: \.name).filter { $1.count > 1 || !$1[0].literals.isEmpty }
        let names = Set(groups.filter { name, calls in calls.contains { matters(name, $0.literals) } }.keys)
        return found + calls.filter { names.contains($0.name) }.map { $0.evaluate() }
    }

    private mutating func visit(_ member: Member, in scope: Scope) {
        var around = Surroundings(scope: scope, name: member.name, type: member.type)
        if mayHoldRecords(member) {
            let value = evaluator.value(of: member.body, as: member.type, in: scope)
            var isRecord = false
            if case .record(let record) = value { isRecord = member.isStatic && !record.isOpaque }
            if value.isCollection || isRecord { return found.append(around.constant(value, .member, at: member.token)) }
        }
        around.growing = Set(member.body.flatMap(\.descendants).compactMap(Self.grownVariable))
        for statement in member.body { visit(statement, around) }
    }

    private static func grownVariable(by syntax: Syntax) -> String? {
        switch syntax {
        case .call(.member(let list, "append"), _, _), .call(.member(let list, "insert"), _, _),
            .binary("+=", let list, _):
            list.lastName
        default: nil
        }
    }

    private func mayHoldRecords(_ member: Member) -> Bool {
        guard member.kind != .initializer, !member.body.isEmpty else { return false }
        guard let type = member.type else {
            return member.kind == .stored && member.initialValue?.literalText == nil && !member.isTranslation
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
            return found.append(
                around.constant(evaluator.value(of: [syntax], as: type, in: around.scope), .literal, at: token))
        case .variable(.name(let name), let type, let written?, _):
            around.name = name
            around.type = type
            around.scope.declareUnknown(name)
            if written.literalText != nil {
                around.scope.declare(name, evaluator.value(of: [written], in: around.scope))
            }
        case .binary("=", let target, _):
            around.name = target.lastName ?? around.name
            around.type = around.scope.owner?.membersByName[around.name]?.first?.type
        case .selection(.member(_, "row"), let cases), .selection(.member(_, "item"), let cases):
            let rows = views.numberedRows(among: cases, in: around.scope)
            if rows.count > 1 { found.append(around.constant(.array(rows), .literal, at: rows[0].origin?.token ?? 0)) }
        case .call(let callee, let arguments, let token):
            if callee.lastName?.hasSuffix("Section") == true {
                around.heading = views.heading(in: arguments, around.scope)
            }
            if callee.lastName == "ForEach", case .binary(_, .integer, .integer)? = arguments.first?.value {
                found.append(
                    around.constant(evaluator.value(of: [arguments[0].value], in: around.scope), .literal, at: token))
            }
            if callee.lastName == "Picker" {
                let rows = views.taggedRows(in: arguments, around.scope)
                var picker = around
                picker.name = "the rows of a Picker"
                if rows.count > 1 { found.append(picker.constant(.array(rows), .literal, at: token)) }
            }
            note(callee, arguments, at: token, outer)
        default: break
        }
        for child in syntax.children { visit(child, around) }
    }

    private mutating func note(_ callee: Syntax, _ arguments: [Labelled<Syntax>], at token: Int, _ around: Surroundings)
    {
        guard let name = callee.lastName, !arguments.isEmpty else { return }
        let fields = arguments.filter { if case .closure = $0.value { false } else { true } }
        let origin = around.scope.origin(at: token)
        if let action = views.icon(setBy: callee, arguments, in: around.scope) {
            let call = Call(name: CandidateTable.controlsName, literals: action.string.map { [$0] } ?? []) { [views] in
                let own = [Labelled("action", action)] + views.fields(ofControl: callee, arguments, in: around.scope)
                return around.constant(
                    .record(Value.Record(maker: CandidateTable.controlsName, fields: own, origin: origin)), .call,
                    at: token)
            }
            return calls.append(call)
        }
        let call = Call(name: name, literals: fields.compactMap(\.value.literalText)) { [evaluator] in
            let made =
                name.first?.isUppercase == true
                ? evaluator.value(of: [.call(callee, fields, at: token)], in: around.scope) : .null
            if case .record = made { return around.constant(made, .call, at: token) }
            let given = fields.map { Labelled($0.label, evaluator.value(of: [$0.value], in: around.scope)) }
            let named = evaluator.parameters(of: name, given: given, in: around.scope) ?? given
            return around.constant(.record(Value.Record(maker: name, fields: named, origin: origin)), .call, at: token)
        }
        calls.append(call)
    }
}
