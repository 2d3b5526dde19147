import IconGalleryDiagnostics
import IconGalleryLiterals
import IconGalleryText

/// Where the values of some expressions come from, as far as the syntax tells.
struct ScriptUsage {
    /// How many variables a value is followed back through.
    private static let depthLimit: Int = 5

    /// The variables that the expressions depend on, through conditions too.
    private(set) var variables: Set<String> = []
    /// The lists that their loops and callbacks draw elements from, and those that they index.
    private(set) var sources: [Node] = []
    /// The functions whose parameters they depend on, innermost first.
    private(set) var functions: [Node] = []
    /// The variables, members and types that the values themselves come from.
    private var origins: Set<String> = []
    private let expressions: [Node]

    init(_ expressions: [Node], at places: [Node]) {
        self.expressions = expressions
        let ancestors = places.first?.ancestors ?? []
        var seen: Set<String> = []
        var pending = expressions
        for _ in 0..<Self.depthLimit {
            let parts = pending.flatMap { $0.all { [.name, .member, .index].contains($0.kind) } }
            origins.formUnion(parts.map(\.name))
            sources += parts.filter { $0.kind == .index }.map { $0.children[0] }
            let names = parts.filter { $0.kind == .name && seen.insert($0.text).inserted }
            pending = names.flatMap { definitions(of: $0.text, inside: ancestors) }
        }
        variables.formUnion(seen)
        for place in places { noteConditions(before: place) }
        functions = ancestors.filter { $0.isFunction && $0.children[0].binds(anyOf: variables) }
    }

    /// The spellings of the indexes that pick an element, such as `indexPath.row`.
    var indexes: Set<String> {
        Set(sources.compactMap { $0.parent?.kind == .index ? $0.parent?.children[1].spelling : nil })
    }

    /// Whether both take their elements from one loop.
    func sharesSource(with other: ScriptUsage) -> Bool {
        sources.contains { source in other.sources.contains { $0 === source } }
    }

    /// Whether the code says that the values are this table's records.
    func draws(on table: CandidateTable) -> Bool {
        if table.isDeclaredType, origins.contains(table.simpleName) { return true }
        guard let first = table.records.first, !first.isLoneCall else { return false }
        let place = first.value.place
        let isWrittenThere = sources.contains { source in
            source.script.path == place?.location.file && source.range.contains(place?.offset ?? -1)
        }
        let holders = table.holderNames.flatMap { [$0, "_" + $0] }
        let lists = origins.subtracting(
            expressions.compactMap { $0.ancestors.first(where: \.isFunction)?.functionName })
        return isWrittenThere || !lists.isDisjoint(with: holders)
    }

    /// The expressions that give a variable its value.
    private mutating func definitions(of name: String, inside ancestors: [Node]) -> [Node] {
        for holder in ancestors {
            if holder.kind == .iteration, holder.children[0].binds(anyOf: [name]) {
                sources.append(holder.children[1])
                return [holder.children[1]]
            }
            if holder.isFunction, holder.children[0].binds(anyOf: [name]) {
                origins.formUnion(holder.children[0].spelling.identifiers)
                sources += holder.elementSources
                return holder.elementSources
            }
            guard holder.kind == .block || holder.kind == .type else { continue }
            let declaration = holder.children.first {
                ($0.kind == .constant || $0.kind == .variable) && $0.children[0].binds(anyOf: [name])
            }
            guard let declaration else { continue }
            origins.formUnion(declaration.typeWords)
            guard holder.kind == .block, holder.parent != nil else {
                // A list may be made from another. What its items and a function's body mention is no source.
                return declaration.children.dropFirst().filter { [.call, .member, .name].contains($0.kind) }
            }
            let assignments = holder.all { $0.kind == .assignment && $0.name == name }
            for assignment in assignments { noteConditions(before: assignment) }
            return (declaration.children.dropFirst() + assignments.map { $0.children[1] }).flatMap(\.givenValues)
        }
        return []
    }

    private mutating func noteConditions(before place: Node) {
        for holder in place.ancestors.prefix(while: { !$0.isFunction })
        where holder.kind == .conditional || holder.kind == .choice {
            variables.formUnion(holder.children[0].all { $0.kind == .name }.map(\.text))
        }
    }
}

extension Node {
    /// What other code calls this function: its own name, or that of the variable or property that holds it.
    var functionName: String? {
        if !text.isEmpty { return name }
        let holder = parent?.kind == .call && parent?.name == "useCallback" ? parent?.parent : parent
        return holder.flatMap { [.constant, .variable, .pair, .assignment].contains($0.kind) ? $0.name.nonEmpty : nil }
    }

    var isElement: Bool { kind == .record && !text.isEmpty && text != "enum" }

    /// The expression itself, or what a function without parameters returns. Other functions are handlers.
    fileprivate var givenValues: [Node] {
        guard isFunction else { return [self] }
        guard children[0].children.isEmpty else { return [] }
        return children[1].kind == .block ? children[1].all { $0.kind == .jump }.flatMap(\.children) : [children[1]]
    }

    /// Whether this pattern declares one of the names.
    fileprivate func binds(anyOf names: Set<String>) -> Bool {
        !all { $0.kind == .name && names.contains($0.text) }.isEmpty
    }

    /// The words before the name of a declaration.
    fileprivate var typeWords: [String] { spelling.prefix { $0 != "=" }.identifiers }

    /// What a callback gets its elements from: `list` in `list.map(callback)`, or a list view's `data`.
    fileprivate var elementSources: [Node] {
        guard let parent else { return [] }
        if parent.kind == .call, parent.children[0].kind == .member, parent.script.dialect != .objectiveC {
            return ["map", "flatMap", "forEach", "mapIndexed"].contains(parent.name) ? parent.children[0].children : []
        }
        guard parent.kind == .pair, parent.name.hasPrefix("render") else { return [] }
        let siblings = parent.parent?.children ?? []
        return siblings.filter { $0.kind == .pair && ["data", "sections"].contains($0.name) }.map { $0.children[1] }
    }
}

extension StringProtocol {
    fileprivate var identifiers: [String] { split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map { String($0) } }
}
