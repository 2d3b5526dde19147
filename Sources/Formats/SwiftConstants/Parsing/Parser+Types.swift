import IconGalleryDiagnostics

extension Parser {
    private static let typeQualifiers: Set<String> = ["some", "any", "inout", "borrowing", "consuming", "sending"]

    func type() throws -> TypeName {
        try nested {
            while let token = current {
                if token.kind == .attribute {
                    skipAttribute()
                } else if token.spells("~") || (token.kind == .word && Self.typeQualifiers.contains(token.text)) {
                    index += 1
                } else {
                    break
                }
            }
            var parsed = try simpleType()
            while let mark = current, mark.kind == .symbol, !mark.followsSpace, ["?", "!", "??"].contains(mark.text) {
                index += 1
                parsed = .optional(parsed.unwrapped)
            }
            if accept("&") { _ = try type() }
            skipEffects()
            guard accept("->") else { return parsed }
            _ = try type()
            return .function
        }
    }

    func skipEffects() {
        while isOnSameLine, accept("async") || accept("throws") || accept("rethrows") {
            if sees("("), current?.followsSpace == false { skip() }
        }
    }

    /// Passes `<…>` if what follows can be generic arguments rather than a comparison.
    func skipGenericArguments() {
        guard sees("<"), current?.followsSpace == false else { return }
        var position = index
        var depth = 0
        while let token = token(at: position), position - index < Limits.nesting {
            if token.kind == .symbol, !token.spells("->"), !token.spells("&") {
                guard token.text.allSatisfy("<>?!~".contains) else { return }
                depth += token.text.count { $0 == "<" } - token.text.count { $0 == ">" }
            } else if token.spells("{") || token.kind == .stringStart || token.kind == .number {
                return
            }
            position = (token.partner ?? position) + 1
            if depth <= 0 {
                index = position
                return
            }
        }
    }

    /// The elements of a tuple type, a function type's parameters or a case's payload.
    func labelledTypes() throws -> [Labelled<TypeName>] {
        try list(in: "(") {
            if current?.isName == true, token(at: index + 1)?.isName == true, sees(":", ahead: 2) { index += 1 }
            let element = Labelled(label(), try type())
            skip { sees(",") }
            return element
        }
    }

    func label() -> String? {
        guard let token = current, token.isName, sees(":", ahead: 1) else { return nil }
        index += 2
        return token.text
    }

    private func simpleType() throws -> TypeName {
        if sees("[") {
            return try inside("[") {
                let element = try type()
                return accept(":") ? .dictionary(key: element, value: try type()) : .array(element)
            }
        }
        if sees("(") {
            let elements = try labelledTypes()
            return elements.count == 1 ? elements[0].value : .tuple(elements)
        }
        var path = [try name()]
        while true {
            let start = index
            skipGenericArguments()
            if index > start, path == ["Set"] || path == ["Array"] {
                let after = index
                defer { index = after }
                index = start + 1
                return .array(try type())
            }
            if index > start, tokens[index - 1].text.hasSuffix("?") { return .optional(.named(path)) }
            guard isOnSameLine, accept(".") else { return .named(path) }
            path.append(try name())
        }
    }
}
