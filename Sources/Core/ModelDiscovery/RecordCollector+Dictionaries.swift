import IconGallerySwiftConstants

extension RecordCollector {
    /// Whether a key such as `items` only holds the records, and is no heading.
    static func isStructural(_ key: String) -> Bool {
        key.distinctiveWords.allSatisfy {
            [
                "items", "data", "list", "all", "entries", "options", "sections", "groups", "categories", "alternates",
                "root",
            ]
            .contains($0.lowercased())
        }
    }

    /// The dictionary's own name says what its values are, as in `iconTitles`.
    static func fields(of entry: (key: Value, value: Value), keyedByIcon: Bool, in variable: String)
        -> [Labelled<Value>]
    {
        let isPlain = variable.distinctiveWords.isEmpty || FieldRole(ofProperty: variable) == .name
        guard keyedByIcon else {
            return [Labelled("iconName", entry.value), Labelled(isPlain ? "name" : nil, entry.key)]
        }
        switch (entry.value, entry.key.origin) {
        case (.dictionary(let inner), let origin?):
            return [Labelled("key", entry.key)] + Value.Record(inner, origin: origin).fields
        case (.record, _): return [Labelled("key", entry.key), Labelled("details", entry.value)]
        default: return [Labelled("key", entry.key), Labelled(isPlain ? "name" : variable, entry.value)]
        }
    }
}

extension Value.Record {
    init(_ entries: [(key: Value, value: Value)], origin: Origin) {
        self.init(fields: entries.map { Labelled($0.key.string, $0.value) }, origin: origin)
    }
}
