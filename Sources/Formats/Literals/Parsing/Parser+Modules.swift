// What stands at the top of a file: imports, exports, macros, classes and enums.
extension Parser {
    func moduleDeclarations() throws -> [Node]? {
        let start = position
        switch (dialect, text, nextText) {
        case (.objectiveC, "#", _) where kind == .open: return [try inside(macro)]
        case (.dart, "import", ""), (.dart, "export", ""), (.dart, "part", ""), (.dart, "part", "of"):
            let isImport = text == "import"
            advance()
            _ = take("of")
            let module = try leaf(.string).text
            skip(to: [";"])
            return [try node(isImport ? .importing : .reexporting, module, from: start)]
        case (.javaScript, "export", "default"):
            position += 2
            let value = try text == "class" ? typeDeclarations()?.first : expression()
            guard let value else { throw Unreadable() }
            let isNamed = (value.isFunction || value.kind == .type) && !value.text.isEmpty
            let parts = try [
                node(.name, "default", from: start), isNamed ? node(.name, value.text, from: start) : value,
            ]
            return try (isNamed ? [value] : []) + [node(.constant, "", parts, from: start)]
        case (.javaScript, "export", "{"), (.javaScript, "export", "*"): return try importing()
        case (.javaScript, "export", "type") where text(at: position + 2) == "{": return try importing()
        case (.javaScript, "import", let next) where next != "(" && next != ".": return try importing()
        default: return nil
        }
    }

    private func importing() throws -> [Node] {
        let start = position
        advance()
        var names: [Node] = []
        var isEverything = false
        while !isAtEnd, kind != .string, text != "from" {
            if text == "{" {
                names += try inside { items { try importedName(nil) } }.filter { $0.kind == .pair }
                break
            } else if text == "*", nextText != "as" {
                isEverything = take("*")
            } else if !take(",") && !take("type") {
                names.append(try importedName(take("*") ? "*" : "default"))
            }
        }
        guard take("from") || kind == .string else {
            return try names.filter { $0.children[0].text != $0.children[1].text }.map { pair in
                try node(
                    .constant, "", [pair.children[1], node(.name, pair.children[0].text, from: start)], from: start)
            }
        }
        let module = try leaf(.string).text
        if !startsLine, take("with") || take("assert") { advance() }
        return [try node(isEverything ? .reexporting : .importing, module, names, from: start)]
    }

    private func importedName(_ implied: String?) throws -> Node {
        let start = position
        if text == "type", !["as", ",", ""].contains(nextText) { advance() }
        let exported = try node(.string, implied ?? text, from: start)
        if implied == nil, nextText == "as" { advance() }
        _ = take("as")
        return try node(.pair, "", [exported, leaf(.name)], from: start)
    }

    private func macro() throws -> Node {
        let start = position
        let name = try leaf(.name)
        guard text == "(", isAttached else { return try node(.constant, "", [name, wholeExpression()], from: start) }
        let parameters = try node(.list, "", inside { items { try leaf(.name) } }, from: start)
        return try node(.function, name.text, [parameters, wholeExpression()], from: start)
    }

    // MARK: Types

    func typeDeclarations() throws -> [Node]? {
        let start = position
        if ["const", "final", "interface", "mixin"].contains(text), ["enum", "class"].contains(nextText) { advance() }
        let isNamed = position + 1 < end && tokens[position + 1].kind == .word
        switch text {
        case "@interface", "@protocol":
            skip(to: text(at: position + 2) == ";" ? [";"] : ["@end"])
            advance()
            return []
        case "@implementation": return [try implementation()]
        case "NS_ENUM" where dialect == .objectiveC, "enum" where dialect != .dart: return try numberedEnum()
        case "type" where isNamed && !dialect.isTyped:
            position += 2
            skipAngles()
            if take("=") { skipType() }
            return []
        case "interface" where isNamed && !dialect.isTyped:
            skip(to: ["{"])
            advance()
            return []
        case "class", "enum", "mixin", "extension":
            guard isNamed, dialect != .objectiveC else { return nil }
            let keyword = text
            advance()
            if keyword == "extension" {
                skip(to: ["on", "{"])
                try expect("on")
            }
            let name = try leaf(.name).text
            while !isAtEnd, text != "{" { position = (text == "<" ? afterAngles(position) : nil) ?? after(position) }
            let members = try inside { try (keyword == "enum" ? enumCases() : []) + statements(inType: name) }
            return [try node(keyword == "extension" ? .typeExtension : .type, name, members, from: start)]
        default: return nil
        }
    }

    private func implementation() throws -> Node {
        let start = position
        advance()
        let name = try leaf(.name).text
        let isCategory = take("(")
        _ = take("{")
        let first = position
        skip(to: ["@end"])
        let limit = position
        position = first
        let members = try nested { upTo(limit) { statements() } }
        advance()
        return try node(isCategory ? .typeExtension : .type, name, members, from: start)
    }

    private func enumCases() throws -> [Node] {
        let first = position
        skip(to: [";"])
        let limit = position
        position = first
        return upTo(limit) {
            items {
                while take("@") {
                    advance()
                    _ = take("(")
                }
                let start = position
                return try node(.enumCase, text, [expression()], from: start)
            }
        }
    }

    /// An enum of TypeScript or C is an object of constants. C's cases are also names in their own right.
    private func numberedEnum() throws -> [Node] {
        let start = position
        advance()
        let written = text == "(" ? text(at: after(position) - 2) : text
        skip(to: ["{", ";"])
        var number: Int? = 0
        let pairs: [Node] = try inside {
            items {
                let first = position
                let key = try leaf(.string)
                let implied = try node(number == nil ? .unread : .number, String(number ?? 0), from: first)
                let value = try take("=") ? expression() : implied
                number = value.kind == .number ? Int32(value.text).map { Int($0) + 1 } : nil
                return try node(.pair, "", [key, value], from: first)
            }
        }
        let name = try written == "{" && kind == .word ? leaf(.name).text : written
        let cases: [Node] = try pairs.filter { dialect.isTyped && $0.kind == .pair }.map { pair in
            let value = try node(.member, pair.name, [node(.name, name, from: start)], from: start)
            return try node(.constant, "", [node(.name, pair.name, from: start), value], from: start)
        }
        let parts = try [node(.name, name, from: start), node(.record, "enum", pairs, from: start)]
        return try [node(.constant, "", parts, from: start)] + cases
    }
}
