import IconGalleryDiagnostics
import IconGallerySwiftConstants

/// The records that code adds to a table of data when it loads it.
struct RunTimeRecords {
    private let evaluator: Evaluator
    private let names: KnownNames
    private let files: [Path]

    init(_ sources: SwiftSources, evaluator: Evaluator, names: KnownNames) {
        self.evaluator = evaluator
        self.names = names
        files = sources.candidates.filter { sources.pickers.contains($0) || $0.stem.mentionsIcons }
    }

    /// What a loop such as `for var icon in icons { icon.id += "-new" }` makes of the records, where that names other icons.
    func revisions(of table: CandidateTable) -> [CandidateRecord] {
        let spelled = Set(table.records.flatMap { $0.value.parts.compactMap(\.value.string) })
        guard spelled.contains(where: names.isAlternate) else { return [] }
        var found: [CandidateRecord] = []
        for (member, scope) in members(mentioning: "for") {
            for case .loop(.binding(.binding(.name(let variable))), _, let body) in member.body.flatMap(\.descendants) {
                let code = body + [.returned(.name(variable))]
                found += table.records.compactMap { record in
                    let inner = Scope(inside: scope)
                    inner.declare(variable, record.swiftValue)
                    var revised = record
                    revised.value = SwiftCell(evaluator.value(of: code, in: inner), evaluator: evaluator)
                    let texts = revised.value.parts.compactMap(\.value.string)
                    return texts.contains { names.isAlternate($0) && !spelled.contains($0) } ? revised : nil
                }
            }
        }
        return found
    }

    /// Info.plist has no entry of the app's own for the primary, so its title is handed to the function that reads it.
    func primary(besides table: CandidateTable) -> CandidateRecord? {
        let properties = table.records.first?.value.properties ?? []
        guard let key = properties.first, let title = properties.first(where: { Vocabulary.namesTitle($0.name) }) else {
            return nil
        }
        for (reader, _) in members(mentioning: "CFBundlePrimaryIcon")
        where reader.parameters.count == 1 && Vocabulary.namesTitle(reader.parameters[0].name) {
            for (member, scope) in members(mentioning: reader.name) {
                for case .call(let callee, let arguments, let token) in member.body.flatMap(\.descendants)
                where callee.lastName == reader.name {
                    let text = SwiftCell(evaluator.value(of: arguments.map(\.value), in: scope), evaluator: evaluator)
                    let row = PlainCell(fields: [(key.name, PlainCell(.null)), (title.name, text)], at: text.place)
                    return CandidateRecord(value: row, location: scope.origin(at: token).location, isListed: true)
                }
            }
        }
        return nil
    }

    private func members(mentioning word: String) -> [(member: Member, scope: Scope)] {
        files.flatMap { evaluator.program.scopes(in: $0) { member in member.mayMention { $0 == word } } }
    }
}
