import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryText

/// Spells a new value in a file's own language and layout.
struct Notation {
    enum Language {
        case json, openStep, xml, yaml, swift
    }

    let language: Language
    var unit: String = "  "
    /// Whether arrays and objects stay on one line.
    var isInline: Bool = false
    // JavaScript and JSON5 leave these to taste.
    var hasBareKeys: Bool = false
    var hasSingleQuotes: Bool = false
    var hasTrailingCommas: Bool = false

    /// An item, or with a key a member, without the separator after it. `indent` is that of its first line.
    func entry(_ key: String?, _ value: Document, indent: String) -> String {
        let isBlock = language == .yaml && !isInline
        guard let key else {
            return isBlock ? "- " + text(of: value, indent: indent + "  ") : text(of: value, indent: indent)
        }
        switch language {
        case .xml:
            return "<key>\(Quoting.xml(key))</key>" + (isInline ? "" : "\n" + indent) + text(of: value, indent: indent)
        case .openStep: return "\(string(key)) = \(text(of: value, indent: indent))"
        case .yaml where isBlock && !value.entries.isEmpty:
            return "\(string(key)):\n\(indent)\(unit)" + text(of: value, indent: indent + unit)
        default:
            let isWord = key.first?.isNumber == false && key.utf8.allSatisfy(Self.wordBytes.contains)
            return "\(hasBareKeys && isWord ? key : string(key)): " + text(of: value, indent: indent)
        }
    }

    /// What stands between two entries, apart from blanks.
    func separator(inObject: Bool) -> String {
        switch language {
        case .xml: ""
        case .yaml: isInline ? "," : ""
        case .openStep: inObject ? ";" : ","
        case .json, .swift: ","
        }
    }

    func text(of value: Document, indent: String) -> String {
        if value.tag == Document.verbatimTag { return value.text ?? "" }
        switch value.content {
        case .string(let text):
            let name = value.tag ?? "string"
            return language == .xml ? "<\(name)>\(Quoting.xml(text))</\(name)>" : string(text)
        case .bool(let flag): return language == .xml ? "<\(flag)/>" : "\(flag)"
        case .number(let text):
            let name = Int(text) == nil ? "real" : "integer"
            return language == .xml ? "<\(name)>\(text)</\(name)>" : text
        case .null, .unknown: return "null"
        case .array, .object: return container(value, indent: indent)
        }
    }

    func string(_ text: String) -> String {
        switch language {
        case .openStep: Quoting.pbxproj(text)
        case .swift: Quoting.swift(text)
        case .yaml where Self.isPlainInYAML(text): text
        case .json where hasSingleQuotes && !text.contains("'"): "'\(Quoting.yaml(text).dropFirst().dropLast())'"
        default: Quoting.yaml(text)
        }
    }

    private static let wordBytes: ByteSet = ByteSet(alphanumericsAnd: "_")
    /// What YAML takes without quotes, anywhere after a letter.
    static let plainBytes: ByteSet = ByteSet(alphanumericsAnd: "_-./~ ")

    private static func isPlainInYAML(_ text: String) -> Bool {
        let keywords = ["yes", "no", "on", "off", "true", "false", "null", "y", "n"]
        return text.first?.isLetter == true && text.last != " " && text.utf8.allSatisfy(plainBytes.contains)
            && !keywords.contains(text.caseless)
    }

    private func container(_ value: Document, indent: String) -> String {
        let isObject = value.members != nil
        if language == .yaml, !isInline, !value.entries.isEmpty {
            return value.entries.map { entry($0.key, $0.value, indent: indent) }.joined(separator: "\n" + indent)
        }
        let (opening, closing): (String, String) =
            switch language {
            case .xml: isObject ? ("<dict>", "</dict>") : ("<array>", "</array>")
            case .openStep where !isObject: ("(", ")")
            default: isObject && language != .swift ? ("{", "}") : ("[", "]")
            }
        let inner = indent + unit
        let separator = separator(inObject: isObject)
        let entries = value.entries.map { entry($0.key, $0.value, indent: inner) }
        guard !entries.isEmpty else { return opening + closing }
        let last = language == .openStep || hasTrailingCommas && !isInline ? separator : ""
        let margin = isInline ? (isObject ? " " : "") : "\n"
        let body = entries.joined(separator: separator + (isInline ? " " : "\n" + inner)) + last
        return [opening, margin, isInline ? "" : inner, body, margin, isInline ? "" : indent, closing].joined()
    }
}

// Values to be written, which stand in no file yet.
extension Document {
    typealias Entry = (key: String?, value: Document)

    fileprivate static let verbatimTag: String = "verbatim"

    static func new(_ text: String) -> Document { Document(.string(text), at: Location(.root)) }
    static func new(items: [Document]) -> Document { Document(.array(items), at: Location(.root)) }

    static func new(members: [(String, Document)]) -> Document {
        Document(.object(members.map { Member(key: $0, location: Location(.root), value: $1) }), at: Location(.root))
    }

    /// Text that is already in the file's language.
    static func verbatim(_ text: String) -> Document { Document(.string(text), at: Location(.root), tag: verbatimTag) }

    var entries: [Entry] { items?.map { (nil, $0) } ?? members?.map { ($0.key, $0.value) } ?? [] }

    /// The outermost value that passes `test`.
    func first(where test: (Document) -> Bool) -> Document? {
        var pending = [self]
        while let value = pending.popLast() {
            if test(value) { return value }
            pending += (value.items ?? value.members?.map(\.value) ?? []).reversed()
        }
        return nil
    }
}
