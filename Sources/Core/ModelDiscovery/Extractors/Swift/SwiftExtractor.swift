import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// Finds tables in Swift code: enums, lists of values, families of types, and rows of views.
struct SwiftExtractor {
    private let request: ModelRequest
    private let names: KnownNames
    private let sources: SwiftSources
    private let evaluator: Evaluator
    let picker: SwiftPicker

    private var types: TypeTables { TypeTables(evaluator: evaluator, names: names) }
    private var program: Program { sources.program }

    init(_ request: ModelRequest, names: KnownNames, strings: StringTables) {
        self.request = request
        self.names = names
        sources = SwiftSources(request, names: names)
        evaluator = Evaluator(sources.program, strings: strings, library: UserInterfaceLibrary())
        picker = SwiftPicker(sources, evaluator: evaluator, names: names)
    }

    /// Why files that the search has led to so far were skipped. Another file costs at most the values that it holds,
    /// and each of those says so itself.
    var problems: [Problem] {
        sources.problems
            + program.problems.filter { problem in
                guard let source = problem.location.flatMap({ program.source(at: $0.file) }) else { return true }
                return sources.candidates.contains(source.path) || ["Icon", "icon"].contains(where: source.contains)
            }
    }

    func typeNames(in file: Path) -> [String] { program.types(in: file).map(\.name) }

    /// Keeps what one stage of the search wasted from starving the next.
    func renewBudget() {
        evaluator.renewBudget()
    }

    func extract() -> Extraction {
        let calls = picker.calls
        var collector = TableCollector(names: names)
        collector.mayBecomeName = names.isPartOfAlternate
        collector.enumTable = { [types] cell in (cell as? SwiftCell)?.value.declaredType.flatMap(types.table(ofEnum:)) }
        for file in sources.candidates {
            renewBudget()
            for type in program.types(in: file) where type.isEnum {
                collector.add(RecordType(type)) { types.table(ofEnum: type) }
                addSections(of: type, to: &collector)
            }
            addConstants(in: file, to: &collector)
        }
        let setterFiles = Set(picker.routes.all.map(\.start.location.file))
        // A bare list of names counts only beside the code that sets the icon.
        let collected = collector.tables.filter {
            $0.shape != .names || setterFiles.contains($0.location.file) || request.pin != nil
        }
        let tables = (collected + types.families(among: sources.candidates.flatMap(program.types))).map { table in
            var table = table
            table.picker = picker
            table.isInTarget = program.source(at: table.location.file)?.isInTarget ?? true
            return table
        }
        return Extraction(tables: tables, calls: calls)
    }

    /// Adds what the Swift code says about a table of data.
    func adopting(_ data: CandidateTable) -> CandidateTable {
        var table = data
        table.picker = picker
        let runTime = RunTimeRecords(sources, evaluator: evaluator, names: names)
        if table.name == CandidateTable.infoPlistName {
            table.records += runTime.primary(besides: table).map { [$0] } ?? []
        } else {
            table.records += runTime.revisions(of: table)
        }
        let cases = sectionCases(of: table)
        for row in table.records.indices {
            guard case .heading(let key, _) = table.records[row].sections.first, let item = cases[key] else { continue }
            table.records[row].sections[0] = .value(SwiftCell(item, evaluator: evaluator))
        }
        return table
    }

    /// Says so if the limit on files may have cost an icon that the model lacks.
    func gaps(besides model: AppModel?) -> [Gap] {
        let known = Set((model?.entries ?? []).compactMap(\.name?.caseless) + [names.primary.caseless])
        guard
            let file = sources.unsearched.first(where: { !$0.digest.terms.isSubset(of: known) && $0.speaksOfAppIcons })
        else { return [] }
        let message =
            "This file names an icon, but so many others look more like the model that it was not searched. If it is the model, name it with --enum."
        return [Gap(.model, message, at: Location(file.path))]
    }

    private func addConstants(in file: Path, to collector: inout TableCollector) {
        // Evaluating constants follows names into other files, which is most of the cost.
        guard let source = program.source(at: file) else { return }
        let isAboutAppIcons = file == request.pin?.file || source.speaksOfAppIcons
        guard isAboutAppIcons || !source.digest.terms.isEmpty || file.stem.mentionsIcons else { return }
        let search = ConstantSearch(
            file, evaluator: evaluator, views: ViewReader(evaluator: evaluator, routes: picker.routes))
        let constants = search.constants { name, literals in
            let isIconType = isAboutAppIcons && name.first?.isUppercase == true && name.mentionsIcons
            return isIconType || literals.contains(where: names.isAlternate)
        }
        for constant in constants {
            let sections: [CandidateRecord.Section] =
                constant.heading.map { [.heading($0, at: constant.root.location)] } ?? []
            collector.add(SwiftCell(constant.value, evaluator: evaluator), from: constant.root, inside: sections)
        }
    }

    /// An enum whose cases each list some icons is the picker's sections.
    private func addSections(of type: Declaration, to collector: inout TableCollector) {
        guard type.caseCount <= names.longestModel else { return }
        let sections = evaluator.cases(of: type).filter { $0.unknownReason == nil }
        let properties = sections.first.map(evaluator.properties) ?? []
        for property in properties where property.isCollection && (property.name + type.name).mentionsIcons {
            let root = TableCollector.Root(
                name: property.name, location: property.location ?? type.location, source: .swift, ownerName: type.name)
            for section in sections.map({ SwiftCell($0, evaluator: evaluator) }) {
                collector.add(section.value(of: property.name), from: root, inside: [.value(section)])
            }
        }
    }

    /// The cases, by raw value, of an enum that has one for every section key of a data file.
    private func sectionCases(of table: CandidateTable) -> [String: Value] {
        let headings = Set(
            table.records.compactMap { if case .heading(let key, _) = $0.sections.first { key } else { nil } })
        let namesIcons = table.records.contains {
            $0.value.parts.contains { $0.value.string.map(names.isAlternate) == true }
        }
        guard headings.count > 1, namesIcons else { return [:] }
        for type in sources.candidates.flatMap(program.types)
        where type.caseCount >= headings.count && type.caseCount <= names.longestModel {
            let pairs = evaluator.cases(of: type).map { (evaluator.value(of: "rawValue", in: $0).string ?? "", $0) }
            let cases = Dictionary(pairs) { first, _ in first }
            if headings.isSubset(of: cases.keys) { return cases }
        }
        return [:]
    }
}
