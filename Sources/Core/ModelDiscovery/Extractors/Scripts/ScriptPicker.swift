import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryLiterals
import IconGalleryText

/// What a picker written in a script does with a table's records.
final class ScriptPicker: PickerEvidence {
    /// A route, and how a table's records enter it.
    private struct Fit {
        var route: ScriptRoute
        var standIn: ScriptStandIn
        var isCertain: Bool
    }

    /// So many records show whether a table fits a route.
    private static let sampleCount: Int = 4

    private let program: ScriptProgram
    private let names: KnownNames
    /// The routes that depend on a variable, with their unknown expressions.
    private let open: [(route: ScriptRoute, holes: [Node])]
    private let labels: ScriptLabels
    private var knownFits: [[Place?]: [Fit]] = [:]
    init(_ routes: [ScriptRoute], program: ScriptProgram) {
        self.program = program
        names = program.names
        let evaluator = program.evaluator
        open = routes.map { route in
            let holes = program.ask(about: route.start.location) {
                ScriptStandIn.holes(among: route.usage.variables, evaluator: evaluator) {
                    _ = route.names(in: program)
                }
            }
            return (route, holes)
        }.filter { !$0.1.isEmpty }
        labels = ScriptLabels(routes, program: program)
    }

    /// Whether the code says that it passes this table's records.
    func draws(on table: CandidateTable) -> Bool { open.contains { $0.route.usage.draws(on: table) } }

    func passedNames(for table: CandidateTable) -> [PassedNames] {
        fits(of: table).flatMap { fit in
            let columns = Column.passed(outcomes(of: table.records, fit), from: fit.route.origin, names: names)
            return columns.map { PassedNames(column: $0, isCertain: fit.isCertain) }
        }
    }

    func shownTexts(for table: CandidateTable) -> [ShownText] { labels.shownTexts(for: table) }

    func properties(of table: CandidateTable) -> [Column] { labels.properties(of: table) }

    func locks(on table: CandidateTable) -> [Reading<Tier>] {
        let verdicts = fits(of: table).map {
            ScriptLocks(route: $0.route, program: program).locks(on: table.records, as: $0.standIn)
        }
        let doubt = verdicts.first { !$0.isEmpty }
        return verdicts.first { $0.contains { $0.value != nil } } ?? doubt ?? []
    }

    var checksPurchase: Bool {
        open.contains { route, _ in
            let holder = route.start.ancestors.last(where: \.isFunction) ?? route.start
            return !holder.all { Vocabulary.tier(ownedIf: $0.kind == .string ? "" : $0.name) != nil }.isEmpty
        }
    }

    private func outcomes(of records: some Sequence<CandidateRecord>, _ fit: Fit) -> [[Cell]] {
        records.map { record in
            guard record.value.unknownReason == nil else { return [record.value] }
            let values = fit.standIn.run(for: record, in: program) {
                fit.route.names(in: program)
            }
            return values.map { ScriptCell($0, in: program) }
        }
    }

    private func fits(of table: CandidateTable) -> [Fit] {
        let identity = [Place(location: table.location, offset: table.records.count)] + table.records.map(\.value.place)
        let fits = knownFits[identity] ?? bestFits(of: table)
        knownFits[identity] = fits
        return fits
    }

    /// For each route, the way in that names the most icons.
    private func bestFits(of table: CandidateTable) -> [Fit] {
        let samples = table.records.prefix(Self.sampleCount)
        let keys = PropertyColumns(table, looksInside: false).all.filter { column in
            (column.role == nil || column.role == .name) && table.shape != .names && Set(column.texts).count > 1
        }
        return open.compactMap { route, holes in
            let isCertain = route.usage.draws(on: table)
            let whole: [ScriptStandIn.Part] = table.records.first?.subject == nil ? [.subject] : [.subject, .record]
            let parts = whole + keys.prefix(4).map { .property($0.name) }
            var best: (fit: Fit, rank: [Int])?
            for (hole, part) in holes.flatMap({ hole in parts.map { (hole, $0) } }) {
                let fit = Fit(route: route, standIn: ScriptStandIn(hole: hole, part: part), isCertain: isCertain)
                guard let rank = rank(of: fit, samples: samples) else { continue }
                if best?.rank.lexicographicallyPrecedes(rank) ?? true { best = (fit, rank) }
            }
            return best?.fit
        }
    }

    /// Nil if the records do not fit.
    private func rank(of fit: Fit, samples: ArraySlice<CandidateRecord>) -> [Int]? {
        guard let column = Column.passed(outcomes(of: samples, fit), from: fit.route.origin, names: names).first else {
            return nil
        }
        let match = KeyMatch(column.cells, names: names)
        let namesIcons = column.texts.contains(where: names.isAlternate)
        guard case .property(let name) = fit.standIn.part else {
            // Where a bridge may change the names, those that match nothing prove nothing.
            let isProven = fit.isCertain && fit.route.isDirect && !match.hasUnknown && column.texts.count > 1
            return namesIcons || isProven ? [match.icons.count, match.exactCount] : nil
        }
        // That any string can be passed on as it is says nothing about a property.
        let isChanged = zip(samples, column.cells).contains {
            $1.unknownReason == nil && $0.value.value(of: name).kind != $1.kind
        }
        return namesIcons && (fit.isCertain || isChanged) ? [match.icons.count, match.exactCount] : nil
    }
}
