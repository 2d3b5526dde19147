import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// Finds and reads the app's own list of icons: extractors give tables, and the selector chooses among them.
package struct ModelReader: Sendable {
    private let request: ModelRequest
    private let names: KnownNames

    package init(_ request: ModelRequest) {
        self.request = request
        names = KnownNames(request)
    }

    /// Throws only for a pin that cannot be honoured.
    package func read() throws -> ModelSearch {
        try withLargeStack { try search() }
    }

    private func search() throws -> ModelSearch {
        if let file = request.pin?.file { _ = try request.files.data(at: file) }
        let strings = StringTables(
            files: request.files, items: request.items, members: request.members, locale: request.locale,
            developmentLanguage: request.developmentLanguage)
        let swift = SwiftExtractor(request, names: names, strings: strings)
        var data = try DataExtractor(request: request, names: names).extract()
        data.tables = data.tables.map(swift.adopting)
        var found = swift.extract()
        found.add(data)
        let scripts = try ScriptExtractor(request, names: names, strings: strings, bridge: swift.picker.icon)
        found.add(scripts.extract())

        let tables = try request.pin.map { try pinned(by: $0, among: found.tables, swift: swift) } ?? found.tables
        swift.renewBudget()
        let candidates = tables.compactMap { Candidate($0, names: names) }
        if let pin = request.pin, candidates.isEmpty { throw namesNoIcon(pin) }
        swift.renewBudget()
        let selector = ModelSelector(candidates, names: names, strings: strings, isPinned: request.pin != nil)
        let assembler = ModelAssembler(selector.chosen, calls: found.calls, names: names)

        let problems = swift.problems + scripts.problems + strings.problems
        let unreadFiles = found.gaps + problems.map { Gap(unread: $0, in: request.files.root) }
        var search = ModelSearch(model: assembler.model)
        search.rejected = (assembler.rejected + selector.rejected).uniqued()
        search.unread = (unreadFiles + assembler.gaps + swift.gaps(besides: assembler.model)).uniqued()
        // An unread file is the likelier cause, and has its own gap.
        if unreadFiles.isEmpty, selector.chosen.allSatisfy({ $0.table.records.count < 2 && !$0.table.isEnum }) {
            search.unexplainedCall = found.calls.first { $0.name.unknownReason != nil }?.location
            if search.unexplainedCall != nil { search.model?.isComplete = false }
        }
        return search
    }

    private func pinned(by pin: ModelPin, among tables: [CandidateTable], swift: SwiftExtractor) throws(Problem)
        -> [CandidateTable]
    {
        if let problem = swift.problems.first(where: { $0.location?.file == pin.file }) { throw problem }
        let inFile = tables.filter { table in
            table.location.file == pin.file || table.records.contains { $0.location.file == pin.file }
        }
        guard let wanted = pin.typeName else { return inFile }
        // A type that only wraps others stands for them.
        let matching = inFile.filter { ".\($0.name).".contains(".\(wanted).") }
        let types = (swift.typeNames(in: pin.file) + inFile.map(\.name)).uniqued()
        guard matching.isEmpty, !types.contains(wanted) else { return matching }
        throw Problem(
            "There is no type \(wanted.quoted) in this file. \(types.advice(forUnknown: wanted))", in: pin.file)
    }

    private func namesNoIcon(_ pin: ModelPin) -> Problem {
        let subject = pin.typeName.map { "No property of \($0.quoted)" } ?? "Nothing in this file"
        let examples = names.icons.sorted().map(\.quoted).inWords(joinedBy: "or", atMost: 3)
        return Problem(
            "\(subject) names an icon of the app. Name the type whose values spell \(examples).", in: pin.file)
    }
}
