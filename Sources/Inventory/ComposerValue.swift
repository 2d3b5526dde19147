import IconModel

/// A value of `icon.json`.
enum ComposerValue: Decodable {
    case null
    case flag(Bool)
    case numeric(Double)
    case string(String)
    case array([ComposerValue])
    case object([String: ComposerValue])

    init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
            self = .null
        } else if let text = try? container.decode(String.self) {
            self = .string(text)
        } else if let flag = try? container.decode(Bool.self) {
            self = .flag(flag)
        } else if let number = try? container.decode(Double.self) {
            self = .numeric(number)
        } else if let items = try? container.decode([ComposerValue].self) {
            self = .array(items)
        } else {
            self = .object(try container.decode([String: ComposerValue].self))
        }
    }

    var isNull: Bool { if case .null = self { true } else { false } }
    var bool: Bool? { if case .flag(let value) = self { value } else { nil } }
    var number: Double? { if case .numeric(let value) = self { value } else { nil } }
    var text: String? { if case .string(let value) = self { value } else { nil } }
    var items: [ComposerValue]? { if case .array(let value) = self { value } else { nil } }
    var members: [String: ComposerValue]? { if case .object(let value) = self { value } else { nil } }
}
