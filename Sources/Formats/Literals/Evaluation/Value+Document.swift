import IconGalleryDiagnostics
import IconGalleryDocuments

extension Evaluator {
    private static let documentDepthLimit: Int = 32

    /// The value as plain data. An instance has its getters as members, and an item that is listed only under some
    /// condition is given as if it were.
    package func document(_ value: Value) -> Document { document(value, depth: 0) }

    private func document(_ value: Value, depth: Int) -> Document {
        var result = Document(.null, at: value.location, range: value.range, tag: value.tag)
        // Values may hold themselves, or hold one another many times over.
        guard depth < Self.documentDepthLimit, spend(1) else {
            result.content = .unknown(reason: isExhausted ? Self.exhaustion : "it nests too deeply")
            return result
        }
        switch value.content {
        case .null: break
        case .bool(let flag): result.content = .bool(flag)
        case .number: result.content = .number(value.spelling ?? "")
        case .string(let text): result.content = .string(text)
        case .unknown(let doubt): result.content = .unknown(reason: doubt.reason)
        case .function, .type, .module: result.content = .unknown(reason: "it is code")
        case .list(let items):
            result.content = .array(
                items.flatMap { $0.isSpread ? $0.possibilities : [$0] }.map { document($0, depth: depth + 1) })
        case .record(let record):
            if let label = record.label, depth > 0, record.keys.isEmpty || depth > 3 {
                result.content = .string(label)
            } else {
                // Getters may make new instances without end.
                let getters = depth > 2 ? [] : getterNames(of: record)
                let entries =
                    record.entries + getters.map { (key: $0, value: member($0, of: value, at: value.location)) }
                result.content = .object(
                    entries.map {
                        Document.Member(
                            key: $0.key, location: $0.value.location, value: document($0.value, depth: depth + 1))
                    })
            }
        }
        return result
    }

    /// The way back.
    package func value(_ document: Document) -> Value {
        let content: Value.Content
        switch document.content {
        case .null: content = .null
        case .bool(let flag): content = .bool(flag)
        case .number(let text): content = Self.number(spelled: text)
        case .string(let text): content = .string(text)
        case .unknown(let reason): content = .unknown(Value.Doubt(reason: reason))
        case .array(let items): content = .list(items.map(value))
        case .object(let members):
            var record = Value.Record()
            for member in members { record.set(member.key, to: value(member.value)) }
            content = .record(record)
        }
        return keep(Value(content, at: document.location, range: document.range, tag: document.tag))
    }
}
