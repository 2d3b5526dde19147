import Foundation
import IconGalleryText

/// The parts of the standard library and Foundation that make text.
struct TextFunctions: EvaluatorPart {
    unowned let evaluator: Evaluator

    /// A library's function or initializer; nil if it is none that is evaluated.
    func libraryCall(_ name: String, _ arguments: Arguments, in scope: Scope) throws -> Value? {
        if let made = try library.make(name, arguments, localize: { try localizer.localize($0, in: scope) }) {
            return made
        }
        guard let first = arguments.first else { return name == "String" ? .string("") : nil }
        switch (name, first.label) {
        case ("NSLocalizedString", _), ("String", "localized"), ("AttributedString", "localized"):
            return try localizer.localize(arguments, in: scope)
        case (_, _) where Localizer.keyTypes.contains(name):
            return try localizer.localize(arguments, in: scope)
        case ("String", nil), ("String", "describing"), ("String", "stringLiteral"):
            return first.value.string == nil ? .string(try describe(first.value)) : first.value
        case ("String", "format"):
            let values = arguments.dropFirst().filter { $0.label != "locale" }.flatMap { argument -> [Value] in
                if case .array(let elements) = argument.value { elements } else { [argument.value] }
            }
            return try format(first.value, with: try values.map(describe))
        case ("Int", nil):
            return Int(try describe(first.value)).map(Value.integer) ?? .null
        case ("Array", nil), ("Set", nil):
            return .array(try collections.elements(of: first.value))
        case ("zip", nil) where arguments.count == 2:
            let pairs = zip(try collections.elements(of: first.value), try collections.elements(of: arguments[1].value))
            return .array(
                pairs.map { collections.pair(Labelled(nil, $0), Labelled(nil, $1), near: scope.origin(at: -1)) })
        default:
            return nil
        }
    }

    /// As interpolation and `String(describing:)` write it.
    func describe(_ value: Value) throws -> String {
        switch try value.known() {
        case .text(let text): return text.string
        case .integer(let number): return String(number)
        case .bool(let bool): return String(bool)
        case .enumCase(let item):
            if program.lineage(of: item.type).contains(where: { $0.name.hasSuffix("StringConvertible") }) {
                return try resolver.member("description", of: value).asString()
            }
            if item.payload.isEmpty { return item.name }
        default: break
        }
        throw Unknown.unsupported("the description of a value")
    }

    /// Fills `%@`, `%d`, `%02d`, `%lld` and `%1$@`.
    func format(_ template: Value, with arguments: [String]) throws -> Value {
        guard case .text(var text) = try template.known() else { throw Unknown.unsupported("a format") }
        guard !arguments.isEmpty || text.string.contains("%%") else { return template }
        var result = ""
        var rest = text.string[...]
        var next = 0
        while let character = rest.popFirst() {
            guard character == "%" else {
                result.append(character)
                continue
            }
            let options = rest.prefix { $0.isNumber || $0 == "$" || $0 == "l" }
            rest = rest.dropFirst(options.count)
            let conversion = rest.popFirst()
            if conversion == "%" {
                result += "%"
                continue
            }
            let parts = options.filter { $0 != "l" }.split(separator: "$", omittingEmptySubsequences: false)
            let position = parts.count > 1 ? (Int(parts[0]) ?? 0) - 1 : next
            guard let conversion, "@diu".contains(conversion), arguments.indices.contains(position) else {
                throw Unknown.unsupported("a format")
            }
            let width = parts.last.flatMap { UInt8($0) }.map(Int.init) ?? 0
            let padding = parts.last?.first == "0" ? "0" : " "
            result += String(repeating: padding, count: max(0, width - arguments[position].count)) + arguments[position]
            next += 1
            try budget.requireRoom(for: result.utf8.count)
        }
        text.string = result
        text.origin = nil
        text.template = nil
        return .text(text)
    }

    func property(_ name: String, of text: Value.Text) throws -> Value? {
        let string = text.string
        try budget.spend(string.utf8.count / 64)
        switch name {
        case "capitalized", "localizedCapitalized": return .string(string.capitalized)
        case "localizedUppercase": return .string(string.uppercased())
        case "localizedLowercase": return .string(string.lowercased())
        case "description": return .text(text)
        case "isEmpty": return .bool(string.isEmpty)
        case "count": return .integer(string.count)
        case "first": return string.first.map { .string(String($0)) } ?? .null
        case "last": return string.last.map { .string(String($0)) } ?? .null
        default: return nil
        }
    }

    func method(_ name: String, of text: Value.Text, _ arguments: Arguments) throws -> Value? {
        let string = text.string
        try budget.spend(string.utf8.count / 16)
        func argument(_ position: Int = 0) throws -> String {
            guard position < arguments.count else { throw Unknown.unsupported("`\(name)`") }
            return try arguments[position].value.asString()
        }
        switch (name, arguments.count) {
        case ("uppercased", _): return .string(string.uppercased())
        case ("lowercased", _): return .string(string.lowercased())
        case ("capitalized", 1): return .string(string.capitalized)
        case ("appending", 1): return try budget.built(string + argument())
        case ("hasPrefix", 1), ("starts", 1): return .bool(string.hasPrefix(try argument()))
        case ("hasSuffix", 1): return .bool(string.hasSuffix(try argument()))
        case ("contains", 1): return .bool(string.containsBytes(of: try argument()))
        case ("replacingOccurrences", 2), ("replacing", 2):
            return try joined(string.components(separatedBy: try argument()), by: try argument(1))
        case ("components", 1), ("split", 1):
            let parts = string.components(separatedBy: try argument()).filter { name == "components" || !$0.isEmpty }
            return .array(parts.map(Value.string))
        case ("trimmingCharacters", 1):
            guard case .implicit(let set, nil, _) = arguments[0].value, set.hasPrefix("whitespaces") else { return nil }
            return .string(string.trimmingCharacters(in: .whitespacesAndNewlines))
        default:
            return try collections.slice(string[...], by: name, arguments).map { .string(String($0)) }
        }
    }

    func joined(_ parts: [String], by separator: String) throws -> Value {
        try budget.requireRoom(for: parts.reduce(0) { $0 + $1.utf8.count + separator.utf8.count })
        return .string(parts.joined(separator: separator))
    }
}
