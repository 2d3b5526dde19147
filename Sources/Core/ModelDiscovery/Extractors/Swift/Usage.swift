import IconGalleryDiagnostics
import IconGallerySwiftConstants

/// What code passes to a function, cut down to the statements that lead there. It can be asked about any record, which
/// then stands in for the variables that the code does not settle itself.
struct Usage {
    let slice: Slice
    /// The function or property that holds the call.
    let member: Member
    let scope: Scope
    /// The names that the argument starts from, such as `icon` in `icon.title`.
    let variables: [String]
    /// The members that it goes on to, such as `title`.
    let members: [String]
    /// Whether the argument adds text of its own, as `"Current: \(icon.title)"` does.
    let hasLiteralText: Bool
    /// Every variable that the argument depends on, through local ones too.
    let inputs: Set<String>

    var location: Location { slice.token.map { scope.origin(at: $0).location } ?? member.origin.location }

    /// The position of the function's parameter that the call depends on.
    var parameter: Int? { member.parameters.firstIndex { inputs.contains($0.name) } }

    private init(_ slice: Slice, member: Member, scope: Scope) {
        self.slice = slice
        self.member = member
        self.scope = scope
        let parts = slice.code.last?.descendants ?? []
        variables = parts.compactMap(\.variableName)
        members = parts.compactMap { if case .member(_, let name) = $0 { name } else { nil } }
        hasLiteralText = parts.contains(where: \.joinsLiteralText)
        var inputs = Set(variables)
        for statement in slice.code.dropLast().reversed() {
            if case .variable(.name(let name), _, _, _) = statement, !inputs.contains(name) { continue }
            inputs.formUnion(statement.descendants.compactMap(\.variableName))
        }
        self.inputs = inputs
    }

    /// The uses in a file. Only members that mention one of `words` are parsed.
    static func all(
        in file: Path, of program: Program, mentioning words: Set<String>, used: @escaping (Syntax) -> Syntax?
    ) -> [Usage] {
        let slicer = Slicer(used: used)
        let likely = program.scopes(in: file, excluding: UserInterfaceLibrary.previewProtocol) {
            $0.mayMention(where: words.contains)
        }
        return likely.flatMap { member, scope in
            slicer.slices(of: member.body).map { Usage($0, member: member, scope: scope) }
        }
    }

    /// Where the code runs for one of a table's records.
    /// - Parameter variables: Those that the record stands for; nil for all that are unknown.
    func scope(for record: Value, row: Int, of rowCount: Int, as variables: Set<String>?) -> Scope {
        let inner = Scope(inside: scope)
        inner.standIn = StandIn(record, row: row, of: rowCount, for: variables)
        if let owner = scope.owner, owner === record.declaredType { inner.declare("self", record) }
        return inner
    }

    /// The variables that the code declares to hold a table's records, or draws from its list; nil if there is none.
    func variables(holding table: CandidateTable) -> Set<String>? {
        if table.isDeclaredType, scope.owner?.location == table.location, !member.isStatic { return [] }
        var wanted: Set<String> = table.isDeclaredType ? [table.simpleName] : []
        // A list's name may mean another list in another file.
        if table.records.first?.holder?.file == location.file { wanted.formUnion(table.holderNames) }
        wanted.remove(scope.owner?.name ?? "")
        let found = inputs.filter { !wanted.isDisjoint(with: relatives(of: $0)) }
        return found.isEmpty ? nil : found
    }

    /// The variable, its type, and the lists and types that it comes from.
    private func relatives(of variable: String) -> Set<String> {
        var found: Set<String> = [variable]
        for _ in 0..<2 {
            for name in found {
                if let parameter = member.parameters.first(where: { $0.name == name }) {
                    found.formUnion(parameter.type?.names ?? [])
                } else if let sources = slice.sources[name] {
                    found.formUnion(sources)
                } else if let property = scope.owner?.membersByName[name]?.first(where: \.isProperty) {
                    found.formUnion(property.type?.names ?? property.initialValue?.dottedPath ?? [])
                }
            }
        }
        return found
    }
}

extension Syntax {
    fileprivate var joinsLiteralText: Bool {
        switch self {
        case .text(let parts, _) where parts.count > 1:
            parts.contains { if case .segment(let text) = $0 { !text.isEmpty } else { false } }
        case .binary("+", let left, let right): left.literalText != nil || right.literalText != nil
        default: false
        }
    }

    var variableName: String? {
        switch self {
        case .name(let name), .member(.name("self"), let name): name
        default: nil
        }
    }
}

extension TypeName {
    /// Its own name, or that of its elements.
    fileprivate var names: [String] {
        if case .array(let element) = unwrapped { element.names } else { lastName.map { [$0] } ?? [] }
    }
}
