import Foundation

/// The rules of a file's `<style>` elements.
struct StyleSheet {
    private struct Declaration {
        let name: String
        let value: String
        let isImportant: Bool
    }

    private struct Rule {
        let selector: Selector
        let order: Int
        let declarations: [Declaration]
    }

    /// Attributes that CSS cannot set.
    private static let reserved: Set<String> = ["id", "class", "style", "href", "offset", "points"]

    private let reading: Reading
    private var rulesByKey: [String: [Rule]] = [:]
    private var ruleCount: Int = 0

    init(_ elements: [Element], reading: Reading) throws {
        self.reading = reading
        for element in elements where holds(element["media"] ?? "all") {
            var scanner = ValueScanner(Self.withoutComments(element.text))
            while !scanner.isAtEnd { try readRule(&scanner) }
        }
    }

    /// Its parent must have had its turn.
    func apply(to element: Element) throws {
        var rules: [Rule] = []
        for key in rulesByKey.isEmpty ? [] : Set(Selector.marks(of: element)) {
            rules += try (rulesByKey[key] ?? []).filter { try $0.selector.matches(element, reading: reading) }
        }
        rules.sort { ($0.selector.specificity, $0.order) < ($1.selector.specificity, $1.order) }
        var own = try element["style"].map { try declarations(in: Self.withoutComments($0)) } ?? []
        if element.parent == nil, reading.options.ignoresRootFillRule { own.removeAll { $0.name == "fill-rule" } }
        element.values["style"] = nil
        for isImportant in [false, true] {
            for list in rules.map(\.declarations) + [own] {
                try reading.text.spend(16 * list.count)
                for declaration in list where declaration.isImportant == isImportant {
                    element.values[declaration.name] = declaration.value
                }
            }
        }
        let written = element.values
        for (name, value) in written where !Self.reserved.contains(name) {
            if value == "inherit" {
                // A copy made by `use` inherits from there, so what is inherited anyway is left to `Style`.
                element.values[name] = Style.inherited.contains(name) ? nil : element.parent?[name]
            } else if value.utf8.starts(with: "var(".utf8) {
                element.values[name] = try resolved(value, among: written, above: element)
            }
        }
    }

    /// The value of `var(--name, fallback)`.
    private func resolved(_ text: String, among own: [String: String], above element: Element) throws -> String? {
        var value: String? = text
        for _ in 0..<8 {
            guard let text = value, let arguments = text.arguments(of: "var") else { break }
            try reading.text.spend(text.utf8.count + Limit.depth.most)
            var scanner = ValueScanner(arguments)
            let name = scanner.text(before: ",").trimmed
            let fallback = scanner.skip(",") ? String(decoding: scanner.rest, as: UTF8.self).trimmed : nil
            value = own[name] ?? sequence(first: element, next: \.parent).dropFirst().first { $0[name] != nil }?[name]
            value = value ?? fallback
        }
        return value
    }

    private mutating func readRule(_ scanner: inout ValueScanner) throws {
        let head = scanner.text(before: "{};").trimmed
        try reading.text.spend(8 * head.utf8.count + 64)
        guard scanner.skip("{") else {
            if head.hasPrefix("@import") { reading.leaveOut("a style sheet in another file") }
            return scanner.advance()
        }
        // The rules inside a condition that holds are read like any others.
        if head.hasPrefix("@supports") && !head.words.contains("not") { return }
        if head.hasPrefix("@media"), holds(String(head.dropFirst(6))) { return }
        let body = scanner.text(before: "}")
        if ["@layer", "@container", "@scope"].contains(where: head.hasPrefix) { reading.leaveOut("styles for", head) }
        guard !head.hasPrefix("@") else { return }
        let declarations = try declarations(in: Array(body.utf8))
        for text in head.parts(separatedBy: ",") {
            try reading.text.spend(256)
            if let selector = Selector(text) {
                ruleCount += 1
                let rule = Rule(selector: selector, order: ruleCount, declarations: declarations)
                rulesByKey[selector.key, default: []].append(rule)
            } else if Selector.couldMatch(text) {
                reading.leaveOut("a style rule for", text)
            }
        }
    }

    /// For a light screen.
    private func holds(_ query: String) -> Bool {
        let terms = query.lowercased().split(whereSeparator: \.isWhitespace).filter {
            !["only", "and", "all", "screen"].contains($0)
        }.joined()
        if terms.isEmpty || terms == "(prefers-color-scheme:light)" { return true }
        if !["print", "(prefers-color-scheme:dark)"].contains(terms) { reading.leaveOut("styles for", query.trimmed) }
        return false
    }

    private func declarations(in bytes: [UInt8]) throws -> [Declaration] {
        var scanner = ValueScanner(bytes)
        var result: [Declaration] = []
        while !scanner.isAtEnd {
            try reading.text.spend(32)
            let name = scanner.text(before: ":;").trimmed
            let value = scanner.skip(":") ? scanner.text(before: "!;").trimmed : ""
            let isImportant = !scanner.text(before: ";").isEmpty
            scanner.advance()
            let key = name.hasPrefix("--") ? name : name.lowercased()
            guard !value.isEmpty, !Self.reserved.contains(key) else { continue }
            result.append(Declaration(name: key, value: value, isImportant: isImportant))
        }
        return result
    }

    private static func withoutComments(_ text: String) -> [UInt8] {
        var scanner = ValueScanner(text)
        var result: [UInt8] = []
        while let byte = scanner.next {
            if byte == UInt8(ascii: "/"), scanner.skip("/*") {
                scanner.skip(past: "*/")
            } else {
                result.append(byte)
                scanner.advance()
            }
        }
        return result
    }
}
