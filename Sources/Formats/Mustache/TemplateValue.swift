/// The data that a template is rendered with. It has the shapes of JSON.
package enum TemplateValue: Sendable, Equatable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case list([TemplateValue])
    case object([String: TemplateValue])

    package init(_ value: String?) {
        self = value.map(Self.string) ?? .null
    }

    package init(_ value: Bool?) {
        self = value.map(Self.bool) ?? .null
    }

    package init(_ value: Int?) {
        self = value.map { .number(Double($0)) } ?? .null
    }

    /// An object's member; nil if there is none, or this is no object.
    package subscript(key: String) -> TemplateValue? {
        if case .object(let members) = self { members[key] } else { nil }
    }

    /// Whether a section shows. The specification leaves "" and 0 open; they are false, as in JavaScript.
    var isTruthy: Bool {
        switch self {
        case .null: false
        case .bool(let value): value
        case .number(let value): value != 0
        case .string(let value): !value.isEmpty
        case .list(let items): !items.isEmpty
        case .object: true
        }
    }

    /// What `{{name}}` prints.
    var text: String {
        switch self {
        case .null, .list, .object: ""
        case .bool(let value): String(value)
        case .number(let value): Int(exactly: value).map { String($0) } ?? String(value)
        case .string(let value): value
        }
    }

    /// This value and all those inside it.
    var valueCount: Int {
        var count = 0
        var pending = [self]
        while let value = pending.popLast() {
            count += 1
            if case .list(let items) = value { pending += items }
            if case .object(let members) = value { pending += members.values }
        }
        return count
    }
}

extension TemplateValue: Codable {
    package init(from decoder: any Decoder) throws {
        let single = try decoder.singleValueContainer()
        if single.decodeNil() {
            self = .null
        } else if let value = try? single.decode(String.self) {
            self = .string(value)
        } else if let value = try? single.decode(Bool.self) {
            self = .bool(value)
        } else if let value = try? single.decode(Double.self) {
            self = .number(value)
        } else if decoder.codingPath.count >= TemplateLimits.nesting {
            let message = "The data is nested past the limit of \(TemplateLimits.nesting) levels."
            throw DecodingError.dataCorruptedError(in: single, debugDescription: message)
        } else if (try? decoder.unkeyedContainer()) != nil {
            self = .list(try single.decode([TemplateValue].self))
        } else {
            self = .object(try single.decode([String: TemplateValue].self))
        }
    }

    package func encode(to encoder: any Encoder) throws {
        var single = encoder.singleValueContainer()
        switch self {
        case .null: try single.encodeNil()
        case .bool(let value): try single.encode(value)
        case .number(let value):
            if let whole = Int(exactly: value) { try single.encode(whole) } else { try single.encode(value) }
        case .string(let value): try single.encode(value)
        case .list(let items): try single.encode(items)
        case .object(let members): try single.encode(members)
        }
    }
}

// There is no nil literal, since it would make `nil` ambiguous wherever a value is optional. Write `.null`.
extension TemplateValue: ExpressibleByStringInterpolation, ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral,
    ExpressibleByFloatLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
    package init(stringLiteral value: String) {
        self = .string(value)
    }

    package init(booleanLiteral value: Bool) {
        self = .bool(value)
    }

    package init(integerLiteral value: Int) {
        self = .number(Double(value))
    }

    package init(floatLiteral value: Double) {
        self = .number(value)
    }

    package init(arrayLiteral items: TemplateValue...) {
        self = .list(items)
    }

    package init(dictionaryLiteral members: (String, TemplateValue)...) {
        self = .object(Dictionary(members) { $1 })
    }
}
