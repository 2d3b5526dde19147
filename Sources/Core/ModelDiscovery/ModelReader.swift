import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// Finds and reads the app's own list of icons.
package struct ModelReader {
    private let request: ModelRequest

    package init(_ request: ModelRequest) {
        self.request = request
    }

    /// Throws only for a pin that cannot be honoured.
    package func read() throws -> (model: AppModel?, warnings: [Problem]) {
        try withLargeStack { [request] in try ModelReader(request).search() }
    }

    private func search() throws -> (model: AppModel?, warnings: [Problem]) {
        var warnings: [Problem] = []
        let names = KnownNames(request)
        if let file = request.pin?.file { _ = try request.files.data(at: file) }
        let sources = try ModelSources(request, names: names, warnings: &warnings)
        let strings = StringTables(
            files: request.files, items: request.items, members: request.members, locale: request.locale,
            developmentLanguage: request.developmentLanguage)
        let evaluator = Evaluator(sources.program, strings: strings)
        let picker = PickerCode(sources, evaluator: evaluator)

        var collector = RecordCollector(evaluator: evaluator, names: names)
        for file in sources.candidates {
            collector.add(swiftFile: file, setters: picker.setters, isPinned: file == request.pin?.file)
        }
        for file in try request.pin.map({ [$0.file] }) ?? DataModel.candidates(for: request, names: names)
        where file.extension != "swift" {
            if let data = DataModel.value(of: file, in: request.files) { collector.add(data: data, of: file) }
        }
        let sets = collector.allSets
        let eligible =
            try request.pin.map { try pinned(by: $0, among: sets, program: sources.program) }
            ?? sets.filter {
                // A bare list of names counts only beside the code that sets the icon.
                $0.kind != .names || ($0.source == .swift && sources.pickers.contains($0.location.file))
            }
        evaluator.renewBudget()
        let keyed = eligible.compactMap { KeyedSet($0, picker: picker, names: names, evaluator: evaluator) }
        evaluator.renewBudget()
        let accepted = keyed.filter { $0.isAboutIcons(names: names) }
        if let pin = request.pin, keyed.isEmpty {
            let subject = pin.typeName.map { "No property of \($0.quoted)" } ?? "Nothing in this file"
            let remedy =
                "Name the type whose values spell \(names.icons.sorted().map(\.quoted).inWords(joinedBy: "or", atMost: 3))."
            throw Problem("\(subject) names an icon of the app. \(remedy)", in: pin.file)
        }
        let assembler = ModelAssembler(picker: picker, names: names, evaluator: evaluator, enums: sets.filter(\.isEnum))
        let model = assembler.model(of: accepted.isEmpty && request.pin != nil ? keyed : accepted)
        return (model, warnings + sources.program.problems + strings.problems)
    }

    private func pinned(by pin: ModelPin, among sets: [RecordSet], program: Program) throws(Problem)
        -> [RecordSet]
    {
        if let problem = program.problems.first(where: { $0.location?.file == pin.file }) { throw problem }
        let inFile = sets.filter { set in
            set.location.file == pin.file || set.records.contains { $0.location.file == pin.file }
        }
        guard let wanted = pin.typeName else { return inFile }
        // A type that only wraps others stands for them.
        let matching = inFile.filter { ".\($0.name).".contains(".\(wanted).") }
        guard matching.isEmpty else { return matching }
        let types = program.types(in: pin.file).map(\.name)
        guard !types.contains(wanted) else { return [] }
        throw Problem(
            "There is no type \(wanted.quoted) in this file. \(types.advice(forUnknown: wanted))", in: pin.file)
    }
}
