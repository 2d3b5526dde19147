import IconGallerySwiftConstants

/// Reads the parts of a view that is written out by hand: its sections, and controls that each set one icon.
struct ViewReader {
    let evaluator: Evaluator
    let routes: SetterRoutes

    /// `Section("…")`, `Section(header: Text("…"))` or `Section { } header: { Text("…") }`.
    func heading(in arguments: [Labelled<Syntax>], _ scope: Scope) -> String? {
        if let header = arguments.first(where: { $0.label == "header" }) {
            return Self.texts(in: [header.value], shownBy: ["Text"]).first.flatMap { shown($0, in: scope).string }
        }
        guard let first = arguments.first, first.label == nil || first.label == "title" else { return nil }
        return shown(first.value, in: scope).string
    }

    /// The one constant name that a control's action sets; nil for any other call.
    func icon(setBy callee: Syntax, _ arguments: [Labelled<Syntax>], in scope: Scope) -> Value? {
        guard Self.isControl(callee) else { return nil }
        var names: [Value] = []
        var pending = arguments.map(\.value)
        while let node = pending.popLast() {
            if case .call(let inner, _, _) = node {
                if let name = routes.name(setBy: node, in: scope) { names.append(name) }
                // That action is the inner control's.
                if Self.isControl(inner) { continue }
            }
            pending += node.children
        }
        return names.count == 1 && (names[0].string != nil || names[0].isNull) ? names[0] : nil
    }

    /// The title and the credit that a control shows, or else what it hands to the view that shows them.
    func fields(ofControl callee: Syntax, _ arguments: [Labelled<Syntax>], in scope: Scope) -> Arguments {
        let content = (callee.lastName == "onTapGesture" ? callee.children : []) + arguments.map(\.value)
        let leading = arguments.prefix(1).filter { argument in
            if case .closure = argument.value { false } else { argument.label == nil }
        }
        let texts = (leading.map(\.value) + Self.texts(in: content, shownBy: UserInterfaceLibrary.textViews)).map {
            shown($0, in: scope)
        }
        guard let title = texts.first else {
            let handed = content.flatMap(\.descendants).flatMap { node -> [Labelled<Syntax>] in
                guard case .call(let inner, let given, _) = node, Self.isControl(inner),
                    inner.lastName?.contains("Alert") != true
                else { return [] }
                return given
            }
            let described = (arguments + handed).filter {
                $0.label.flatMap(Vocabulary.role) != nil && $0.label != "label"
            }
            return described.map { Labelled($0.label, evaluator.value(of: [$0.value], in: scope)) }
        }
        let credit = texts.dropFirst().compactMap(\.string).first { $0.lowercased().hasPrefix("by ") }
        return (title.string.map(Vocabulary.isCommand) == true ? [] : [Labelled("title", title)])
            + (credit.map { [Labelled("author", Value.string(String($0.dropFirst(3))))] } ?? [])
    }

    /// A record for each row such as `Text("Coral reef").tag("Reef")`.
    func taggedRows(in arguments: [Labelled<Syntax>], _ scope: Scope) -> [Value] {
        arguments.flatMap(\.value.descendants).compactMap { node in
            guard case .call(.member(let row, "tag"), let given, let token) = node, let written = given.first?.value,
                let text = Self.texts(in: [row], shownBy: UserInterfaceLibrary.textViews).first
            else { return nil }
            let tag = evaluator.value(of: [written], in: scope)
            guard tag.unknownReason == nil else { return nil }
            let fields = [Labelled("tag", tag), Labelled("title", shown(text, in: scope))]
            return .record(Value.Record(fields: fields, origin: scope.origin(at: token)))
        }
    }

    /// An index path for each case of a `switch` over rows that sets an icon. A screen that is not just the picker has
    /// other rows of the same numbers.
    func numberedRows(among cases: SwitchCases, in scope: Scope) -> [Value] {
        guard scope.origin(at: 0).location.file.stem.mentionsIcons else { return [] }
        return cases.all.compactMap { item in
            guard case .integer(let row)? = item.patterns.first?.pattern else { return nil }
            let calls = item.body.flatMap(\.descendants)
            guard case .call(_, _, let token)? = calls.first(where: { routes.name(setBy: $0, in: scope) != nil }) else {
                return nil
            }
            let fields: Arguments = [Labelled("row", .integer(row)), Labelled("item", .integer(row))]
            return .record(Value.Record(fields: fields, origin: scope.origin(at: token)))
        }
    }

    private func shown(_ syntax: Syntax, in scope: Scope) -> Value {
        evaluator.value(of: [syntax], as: UserInterfaceLibrary.shownType, in: scope)
    }

    private static func isControl(_ callee: Syntax) -> Bool {
        guard let name = callee.lastName else { return false }
        return name == "onTapGesture" || (name.first?.isUppercase == true && name != "Task")
    }

    private static func texts(in code: [Syntax], shownBy views: Set<String>) -> [Syntax] {
        code.flatMap(\.descendants).compactMap { node in
            guard case .call(let callee, let arguments, _) = node, views.contains(callee.lastName ?? "") else {
                return nil
            }
            return arguments.first?.value
        }
    }
}
