import IconGalleryDiagnostics
import IconGalleryText

extension Evaluator {
    private static let defaultValueLabels: Set<String> = ["value", "defaultValue", "fallback", "default"]
    private static let tableLabels: Set<String> = ["table", "tableName"]

    /// Whether a function or a namespace is named like one that looks text up.
    static func soundsLocalizing(_ name: String) -> Bool {
        let lowered = name.lowercased()
        return ["tr", "t", "l", "loc", "l10n", "i18n", "translate", "translated"].contains(lowered)
            || lowered.contains("localiz") || lowered.contains("localis")
    }

    /// The translation of a text that the app may look up only where it shows it; nil if it is no key.
    package func translation(of key: String, near file: Path) -> String? {
        strings.text(for: key, table: StringTables.defaultTable, near: program.source(at: file))
    }

    /// Reads the arguments of any function that looks up a key.
    /// - Parameter isGuessed: The function is the app's own, and which table it reads is not known.
    func localize(_ arguments: Arguments, in scope: Scope, isGuessed: Bool = false) throws -> Value {
        var plain = arguments.filter { [nil, "key", "forKey", "localized", "stringLiteral"].contains($0.label) }
        var table = arguments.first { Self.tableLabels.contains($0.label ?? "") }?.value
        if plain.count > 1, strings.hasTable(plain[0].value.string ?? "") { table = plain.removeFirst().value }
        guard let written = try plain.first?.value.known() else { throw Unknown.unsupported("a string lookup") }
        if case .implicit = written {
            return try coerce(written, to: .named(["LocalizedStringResource"]), in: scope).known()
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
        let values = plain.dropFirst().flatMap { (try? elements(of: $0.value)) ?? [$0.value] }
        return try format(.text(text), with: text.string.contains("%") ? try values.map(describe) : [])
    }

    private func lookUp(_ key: Value.Text, in tables: [String], from scope: Scope) throws -> String? {
        let caller = program.source(at: scope.context.source.path)
        for table in tables {
            try spend(20)
            if let template = key.template, let found = strings.text(for: template.key, table: table, near: caller) {
                return try format(.string(found), with: template.arguments).string
            }
            if let found = strings.text(for: key.string, table: table, near: caller) { return found }
        }
        return nil
    }

    /// An accessor such as `L10n.Icons.dark` or `R.string.localizable.dark`, whose generated code is not at hand.
    func localized(accessor path: [String], in scope: Scope) throws -> Value? {
        let namespace = path.dropLast().prefix(2).lastIndex {
            Self.soundsLocalizing($0) || $0.hasSuffix("Strings") || (path[0] == "R" && $0 == "string")
        }
        return try namespace.flatMap { try localized(symbol: Array(path[($0 + 1)...]), in: scope) }
    }

    /// The text whose key a symbol is made from. The symbol may start with the table's name.
    func localized(symbol path: [String], in scope: Scope) throws -> Value? {
        for table in strings.tableNames {
            let startsWithTable = path.count > 1 && path[0].symbolic == table.symbolic
            guard startsWithTable || table == StringTables.defaultTable else { continue }
            guard let key = strings.key(forSymbol: path.dropFirst(startsWithTable ? 1 : 0).joined(), table: table)
            else {
                continue
            }
            return try localize([Labelled(nil, .string(key)), Labelled("table", .string(table))], in: scope)
        }
        return nil
    }
}

extension String {
    /// Like `icon.dark.title` or `icon_dark`, and unlike text for people.
    package var looksLikeKey: Bool {
        let parts = split { $0 == "." || $0 == "_" }
        return parts.count > 1 && parts.count { $0.first?.isLetter == true } > 1
            && allSatisfy { $0.isASCII && !$0.isWhitespace }
    }
}
