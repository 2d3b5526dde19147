import IconGalleryText

/// Evaluates the calls and generated accessors that look text up in the app's string tables.
struct Localizer: EvaluatorPart {
    unowned let evaluator: Evaluator

    /// A literal of one of these types is a key.
    static let keyTypes: Set<String> = ["LocalizedStringKey", "LocalizedStringResource", "LocalizationValue"]
    private static let defaultValueLabels: Set<String> = ["value", "defaultValue", "fallback", "default"]
    private static let tableLabels: Set<String> = ["table", "tableName"]

    private var strings: StringTables { evaluator.strings }

    /// Reads the arguments of any function that looks up a key.
    /// - Parameter isGuessed: The function is the app's own, and which table it reads is not known.
    func localize(_ arguments: Arguments, in scope: Scope, isGuessed: Bool = false) throws -> Value {
        var plain = arguments.filter { [nil, "key", "forKey", "localized", "stringLiteral"].contains($0.label) }
        var table = arguments.first { Self.tableLabels.contains($0.label ?? "") }?.value
        if table == nil, plain.count > 1, strings.hasTable(plain[0].value.string ?? "") {
            table = plain.removeFirst().value
        }
        guard let written = try plain.first?.value.known() else { throw Unknown.unsupported("a string lookup") }
        if case .implicit = written {
            return try coercer.coerce(written, to: .named(["LocalizedStringResource"]), in: scope).known()
        }
        guard case .text(let key) = written else { throw Unknown.unsupported("a string lookup") }
        guard !key.isLocalized else { return written }

        let isTableKnown = !isGuessed && table?.unknownReason == nil
        let tables = table?.string.map { [$0] } ?? (isTableKnown ? [StringTables.defaultTable] : strings.tableNames)
        let fallback = arguments.first { Self.defaultValueLabels.contains($0.label ?? "") }?.value.string
        var result = try lookUp(key, in: tables, from: scope) ?? fallback.flatMap { $0.isEmpty ? nil : $0 }
        if result == nil {
            let isAbsenceCertain = isTableKnown && tables.allSatisfy(strings.isReadable)
            guard isAbsenceCertain || !key.string.looksLikeKey else {
                throw Unknown(reason: "no string table has the key \(key.string.quoted)")
            }
            result = key.string
        }
        var text = Value.Text(result ?? key.string)
        text.isLocalized = true
        let values = plain.dropFirst().flatMap { (try? collections.elements(of: $0.value)) ?? [$0.value] }
        return try texts.format(.text(text), with: text.string.contains("%") ? try values.map(texts.describe) : [])
    }

    private func lookUp(_ key: Value.Text, in tables: [String], from scope: Scope) throws -> String? {
        let file = scope.context.source.path
        for table in tables {
            try budget.spend(20)
            if let template = key.template, let found = strings.text(for: template.key, table: table, near: file) {
                return try texts.format(.string(found), with: template.arguments).string
            }
            if let found = strings.text(for: key.string, table: table, near: file) { return found }
        }
        return nil
    }

    /// An accessor such as `L10n.Icons.dark` or `R.string.localizable.dark`, whose generated code is not at hand.
    func localized(accessor path: [String], in scope: Scope) throws -> Value? {
        let namespace = path.dropLast().prefix(2).lastIndex {
            $0.soundsLocalizing || $0.hasSuffix("Strings") || (path[0] == "R" && $0 == "string")
        }
        return try namespace.flatMap { try localized(symbol: Array(path[($0 + 1)...]), in: scope) }
    }

    /// A generated member of a key type: `.dark`, `.Icons.number(1)`, or `.icons(.dark)` with the table outside.
    func localized(symbol: String, _ arguments: Arguments, in scope: Scope) throws -> Value? {
        let path = symbol.split(separator: ".").map(String.init)
        guard arguments.count == 1, case .implicit(let key, let inner, _) = arguments[0].value else {
            return try localized(symbol: path, filledWith: arguments, in: scope)
        }
        return try localized(symbol: path + [key], filledWith: inner ?? [], in: scope)
    }

    /// The text whose key a symbol is made from. The symbol may start with the table's name.
    private func localized(symbol path: [String], filledWith values: Arguments = [], in scope: Scope) throws -> Value? {
        for table in strings.tableNames {
            let startsWithTable = path.count > 1 && path[0].symbolic == table.symbolic
            guard startsWithTable || table == StringTables.defaultTable else { continue }
            guard let key = strings.key(forSymbol: path.dropFirst(startsWithTable ? 1 : 0).joined(), table: table)
            else {
                continue
            }
            let plain = [Value.string(key)] + values.map(\.value)
            return try localize(plain.map { Labelled(nil, $0) } + [Labelled("table", .string(table))], in: scope)
        }
        return nil
    }
}
