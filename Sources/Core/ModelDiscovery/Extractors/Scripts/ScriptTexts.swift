import Foundation
import IconGalleryDiagnostics
import IconGalleryLiterals
import IconGalleryText

import class IconGallerySwiftConstants.StringTables

/// Evaluates the calls and accessors that look up a text in the app's language.
struct ScriptTexts {
    /// Of a string that came out of a table.
    static let localizedTag: String = "localized"

    /// Besides those that sound localizing.
    private static let lookups: Set<String> = ["$t", "_", "__", "msg", "defineMessage", "formatMessage", "i18next"]
    private static let namespaces: Set<String> = ["S", "LocaleKeys", "strings", "Strings", "translations", "locale"]

    let messages: MessageFiles
    let strings: StringTables

    /// Nil unless the expression is such a look-up.
    func value(of node: Node, in scope: Scope, evaluator: Evaluator) -> Value? {
        guard node.kind == .call || node.kind == .member else { return nil }
        let callee = node.kind == .call ? node.children[0] : node
        // In Dart, `Type._` is a private constructor.
        let isLookup = Self.lookups.contains(node.name) && (node.script.dialect != .dart || callee.kind != .member)
        guard node.name.soundsLocalizing || isLookup else {
            return accessor(callee, at: node.location) { evaluator.arguments(of: node, in: scope).all }
        }
        var arguments = node.kind == .call ? evaluator.arguments(of: node, in: scope).all : []
        // As in `'key'.tr()`.
        if callee.kind == .member, arguments.first?.text == nil {
            let receiver = evaluator.evaluate(callee.children[0], in: scope)
            if receiver.text != nil { arguments.insert(receiver, at: 0) }
        }
        guard let first = arguments.first(where: { $0.doubt == nil }) else { return nil }
        if first.tag == Self.localizedTag { return first }
        let fallback = arguments.lazy.compactMap { $0["defaultValue"] ?? $0["defaultMessage"] ?? $0["message"] }.first
        guard let key = (first.text ?? first["id"]?.text ?? fallback?.text) else { return nil }
        let found =
            node.script.dialect == .objectiveC
            ? nativeText(for: key, by: node, arguments) : message(for: key, by: node, arguments)
        // Without a table, a key that is written as a phrase is the text.
        let isPhrase = !key.looksLikeKey && (key.first?.isLowercase != true || key.contains(" "))
        guard let text = found ?? fallback?.text ?? (isPhrase ? key : nil) else {
            return .unknown("no string table has the key \(key.quoted)", at: node.location)
        }
        return localized(text, filledWith: arguments.filter { $0 !== first }, at: node.location)
    }

    private func nativeText(for key: String, by call: Node, _ arguments: [Value]) -> String? {
        let namesTable = call.name.hasSuffix("DefaultValue") || call.name.containsBytes(of: "FromTable")
        let table = (namesTable ? arguments.dropFirst().first : arguments.last?["table"])?.text
        let fallback = call.name.hasSuffix("DefaultValue") ? arguments.dropFirst(3).first : arguments.last?["value"]
        return strings.text(for: key, table: table ?? StringTables.defaultTable, near: call.script.path)
            ?? fallback?.text?.nonEmpty
    }

    private func message(for key: String, by call: Node, _ arguments: [Value]) -> String? {
        let parts = key.split(separator: ":", maxSplits: 1).map(String.init)
        if parts.count == 2, let text = messages.text(for: parts[1], namespaces: [parts[0]]) { return text }
        let hooks = call.ancestors.last?.all { $0.kind == .call && $0.name.hasPrefix("useTranslation") } ?? []
        let hinted = hooks.flatMap { $0.arguments.flatMap { $0.all { $0.kind == .string } } }.map(\.text)
        let given = arguments.compactMap { $0["ns"]?.text }
        let fallback = call.script.dialect == .javaScript ? arguments.dropFirst().first?.text : nil
        return messages.text(for: key, namespaces: given.isEmpty ? hinted : given) ?? fallback
    }

    /// A generated member such as `context.l10n.iconReef`, `S.of(context).iconReef` or `t.icons.reef`.
    private func accessor(_ member: Node, at location: Location, arguments: () -> [Value]) -> Value? {
        guard member.kind == .member, member.script.dialect != .objectiveC else { return nil }
        var path: [String] = []
        var link: Node? = member
        while let node = link, [.member, .call, .name].contains(node.kind) {
            link = node.children.first
            guard node.kind != .call else { continue }
            if node !== member, node.name.soundsLocalizing || Self.namespaces.contains(node.name) {
                let key = path.reversed().drop { $0 == "of" || $0 == "current" }.joined(separator: ".")
                let nested = node.name == "LocaleKeys" ? key.replacingOccurrences(of: "_", with: ".") : key
                guard !key.isEmpty, let text = messages.text(for: key) ?? messages.text(for: nested) else { return nil }
                return localized(text, filledWith: text.contains("{") ? arguments() : [], at: location)
            }
            path.append(node.name)
        }
        return nil
    }

    /// Fills each `{name}` or `{{name}}`, by that name or else by position.
    private func localized(_ template: String, filledWith arguments: [Value], at location: Location) -> Value {
        var text = ""
        var rest = template[...]
        var positional = arguments.filter { $0.record == nil }[...]
        while let open = rest.firstIndex(of: "{") {
            let inside = rest[open...].drop { $0 == "{" }.prefix { $0 != "}" }
            let named = arguments.lazy.compactMap { $0[inside.trimmed] }.first
            let isPlain = inside.allSatisfy { $0.isLetter || $0.isNumber } && !rest[open...].hasPrefix("{{")
            guard let value = (named ?? (isPlain ? positional.popFirst() : nil))?.spelling else {
                return .unknown("its text has a placeholder that the code does not settle", at: location)
            }
            text += rest[..<open] + value
            rest = rest[inside.endIndex...].drop { $0 == "}" }
        }
        return Value(.string(text + rest), at: location, tag: Self.localizedTag)
    }
}
