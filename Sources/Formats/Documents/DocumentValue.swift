/// A type with the shapes of JSON. A document converts to it.
package protocol DocumentValue {
    static var null: Self { get }
    static func bool(_ value: Bool) -> Self
    static func number(_ value: Double) -> Self
    static func string(_ value: String) -> Self
    static func list(_ items: [Self]) -> Self
    static func object(_ members: [String: Self]) -> Self
}

extension DocumentValue {
    package init(_ json: Document) {
        self =
            switch json.content {
            case .null, .unknown: .null
            case .bool(let value): .bool(value)
            case .number(let text): Double(text).map(Self.number) ?? .null
            case .string(let text): .string(text)
            case .array(let items): .list(items.map(Self.init))
            case .object(let members): .object(Dictionary(members.map { ($0.key, Self($0.value)) }) { $1 })
            }
    }
}
