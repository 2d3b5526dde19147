extension Parser {
    /// What stands before a declaration's keyword.
    struct Preamble {
        var documentation: String?
        var attributes: [String] = []
        var modifiers: [String] = []
    }

    private static let modifiers: Set<String> = [
        "public", "private", "fileprivate", "internal", "open", "package", "static", "final", "override", "lazy",
        "weak",
        "unowned", "mutating", "nonmutating", "nonisolated", "required", "convenience", "indirect", "dynamic",
    ]
    /// Attributes that are capitalized like property wrappers but leave the value alone.
    private static let plainAttributes: Set<String> = [
        "@MainActor", "@ViewBuilder", "@ObservationIgnored", "@IBInspectable", "@Sendable",
    ]

    static func outline(of source: SourceFile) -> Outline {
        var outline = Outline(source: source)
        Parser(source, range: source.tokens.indices).declarations(in: nil, of: &outline)
        return outline
    }

    func preamble() -> Preamble {
        var preamble = Preamble(documentation: current?.documentation)
        while let token = current {
            let isClassMember =
                token.spells("class") && ["var", "let", "func", "override"].contains { sees($0, ahead: 1) }
            if token.kind == .attribute {
                preamble.attributes.append(token.text)
                skipAttribute()
            } else if isClassMember || (token.kind == .word && Self.modifiers.contains(token.text)) {
                // Most modifiers are ordinary names too, so one counts only before another word.
                let argument = sees("(", ahead: 1) ? tokens[index + 1].partner : nil
                let next = (argument ?? index) + 1
                guard let following = self.token(at: next), following.kind == .word, !following.startsLine else {
                    break
                }
                if argument == nil { preamble.modifiers.append(isClassMember ? "static" : token.text) }
                index = next
            } else {
                break
            }
        }
        return preamble
    }

    private func declarations(in owner: Declaration?, of outline: inout Outline) {
        let context = owner?.context ?? Context(source: source)
        while !isAtEnd {
            let preamble = preamble()
            let start = index
            guard let keyword = current else { return }
            var members: [Member]?
            switch keyword.kind == .word ? keyword.text : "" {
            case "case": if let owner, (try? cases(of: owner, preamble)) == nil { owner.hasUnparsedCase = true }
            case "let", "var": members = (try? properties(in: context)) ?? unparsedProperty(at: start + 1, in: context)
            case "func", "init": members = (try? function(in: context)).map { [$0] }
            case "import": index += 2
            case "": break
            default:
                guard let kind = Declaration.Kind(rawValue: keyword.text) else { break }
                try? typeDeclaration(kind, in: context, preamble, of: &outline)
            }
            if index == start { skip() }
            for member in members ?? [] where owner?.kind != .protocolType {
                member.isStatic = owner == nil || preamble.modifiers.contains("static")
                member.isMutating = preamble.modifiers.contains("mutating")
                member.isWrapped = preamble.attributes.contains {
                    $0.dropFirst().first?.isUppercase == true && !Self.plainAttributes.contains($0)
                }
                if let owner { owner.members.append(member) } else { outline.globals.append(member) }
            }
        }
    }

    /// Keeps the name, so that its value is unknown rather than absent.
    private func unparsedProperty(at position: Int, in context: Context) -> [Member] {
        guard let name = token(at: position), name.isName else { return [] }
        let member = Member(.stored, name: name.text, context: context, at: position)
        member.initialValue = .unparsed
        return [member]
    }

    private func typeDeclaration(
        _ kind: Declaration.Kind, in outer: Context, _ preamble: Preamble, of outline: inout Outline
    ) throws {
        let start = index
        index += 1
        var path = outer.path + [kind == .extensionBlock && sees("[") ? try collectionName() : try name()]
        while accept(".") { path.append(try name()) }
        skipGenericArguments()
        let declaration = Declaration(kind, context: Context(source: source, path: path), at: start)
        declaration.isPrivate = preamble.modifiers.contains("private") || preamble.modifiers.contains("fileprivate")
        if accept(kind == .alias ? "=" : ":") {
            repeat { declaration.inherited.append(try type()) } while accept(",")
        }
        guard kind != .alias else { return outline.declarations.append(declaration) }
        if sees("where") { skip { sees("{") } }
        try inside("{") {
            declaration.tokens = start..<end + 1
            outline.declarations.append(declaration)
            declarations(in: declaration, of: &outline)
        }
    }

    /// The type that `extension [Element]` or `extension [Key: Value]` extends.
    private func collectionName() throws -> String {
        if case .array = try type() { "Array" } else { "Dictionary" }
    }

    private func cases(of owner: Declaration, _ preamble: Preamble) throws {
        var documentation = preamble.documentation
        index += 1
        repeat {
            let start = index
            let name = try name()
            let payload = sees("(") ? try labelledTypes() : []
            let rawValue = accept("=") ? try expression() : nil
            var number: Int? = 0
            if let previous = owner.cases.last { number = previous.number.flatMap { $0 < .max ? $0 + 1 : nil } }
            if let rawValue { number = if case .integer(let written) = rawValue { written } else { nil } }
            owner.add(
                Declaration.Case(
                    name: name, token: start, documentation: tokens[start].documentation ?? documentation,
                    rawValue: rawValue, number: number, payload: payload))
            documentation = nil
        } while accept(",")
    }

    private func properties(in context: Context) throws -> [Member] {
        let isMutable = sees("var")
        var members: [Member] = []
        var setters: [Member] = []
        index += 1
        repeat {
            let member = Member(.stored, name: try name(), context: context, at: index - 1)
            member.isMutable = isMutable
            if accept(":") { member.type = try type() }
            if accept("=") { member.initialValue = (try? expression()) ?? .unparsed }
            if sees("{"), member.initialValue == nil, !seesObservers {
                member.kind = .computed
                let start = index
                member.code = try getter()
                if member.code?.lowerBound != start + 1 {
                    setters.append(setter(of: member, in: start + 1..<index - 1))
                }
            } else if sees("{"), seesObservers {
                member.hasObservers = true
                setters.append(setter(of: member, in: try inside("{") { index..<end }))
            }
            members.append(member)
        } while accept(",")
        return members + setters
    }

    /// The accessors of a property, as a function that nothing calls, so that their code can be searched.
    private func setter(of property: Member, in code: Range<Int>) -> Member {
        let setter = Member(
            .function, name: "the setter of \(property.name)", context: property.context, at: code.lowerBound)
        setter.parameters = [Member.Parameter(label: "newValue", name: "newValue", type: property.type)]
        setter.code = code
        return setter
    }

    var seesObservers: Bool { sees("didSet", ahead: 1) || sees("willSet", ahead: 1) }

    private func getter() throws -> Range<Int> {
        try inside("{") {
            let whole = index..<end
            _ = preamble()
            guard sees("get") || sees("set") else { return whole }
            skip { sees("get") }
            skip { sees("{") }
            return (try? inside("{") { index..<end }) ?? whole
        }
    }

    func function(in context: Context) throws -> Member {
        if sees("func") { index += 1 }
        guard let name = current else { throw Mismatch() }
        let member = Member(
            name.spells("init") ? .initializer : .function, name: name.text, context: context, at: index)
        index += 1
        _ = accept("?") || accept("!")
        skipGenericArguments()
        member.parameters = try list(in: "(", parameter)
        skipEffects()
        if accept("->") { member.type = try type() }
        if sees("where") { skip { sees("{") || sees("func") || sees("var") } }
        if sees("{") { member.code = try inside("{") { index..<end } }
        return member
    }

    private func parameter() throws -> Member.Parameter {
        while current?.kind == .attribute { skipAttribute() }
        let label = try name()
        var parameter = Member.Parameter(label: label == "_" ? nil : label, name: sees(":") ? label : try name())
        try expect(":")
        parameter.type = try type()
        parameter.isVariadic = accept("...")
        if accept("=") { parameter.defaultValue = (try? expression()) ?? .unparsed }
        skip { sees(",") }
        return parameter
    }
}
