import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// What an app's code does with a table's records. Most tables are never asked about, and asking costs evaluation.
protocol PickerEvidence {
    func passedNames(for table: CandidateTable) -> [PassedNames]
    func shownTexts(for table: CandidateTable) -> [ShownText]
    /// The properties that are kept apart from the records, such as in a function with a `switch`.
    func properties(of table: CandidateTable) -> [Column]
    /// For each record, the tier that the picker's own conditions ask for; empty if they ask for none.
    func locks(on table: CandidateTable) -> [Reading<Tier>]
    /// Whether a purchase is checked on the way to the call that sets the icon.
    var checksPurchase: Bool { get }
    /// The cases of an enum that the app can reach; nil for all.
    func reachableCases(of table: CandidateTable) -> Set<String>?
    /// The rows that a member such as `static let default` names.
    func defaultRows(of table: CandidateTable) -> Set<Int>
}

extension PickerEvidence {
    func properties(of table: CandidateTable) -> [Column] { [] }
    func reachableCases(of table: CandidateTable) -> Set<String>? { nil }
    func defaultRows(of table: CandidateTable) -> Set<Int> { [] }
}

/// The name that the system gets for each record.
struct PassedNames {
    var column: Column
    /// The code says that the call takes this table's records. Otherwise they merely fit it.
    var isCertain: Bool
}

/// A text that the picker shows for each record.
struct ShownText {
    var column: Column
    /// The properties that it reads.
    var members: [String]
    var variables: [String] = []
}

extension Column {
    /// The first column has each record's own name, and the others the names that it has in other circumstances.
    /// - Parameter possibilities: For each record, everything that the system may get.
    static func passed(_ possibilities: [[Cell]], from origin: Located<String>, names: KnownNames) -> [Column] {
        var outcomes = possibilities.map { $0.uniqued(by: \.kind) }
        let reached = outcomes.filter { !$0.isEmpty }.map { Set($0.map(\.kind)) }
        if outcomes.count > 1, let first = reached.first {
            // What the code may pass for any record, as in `isFirst ? nil : name`, tells nothing about one.
            let common = reached.reduce(first) { $0.intersection($1) }
            let own = outcomes.map { cells in cells.filter { !common.contains($0.kind) } }
            guard own.contains(where: { !$0.isEmpty }) else { return [] }
            outcomes = zip(own, outcomes).map { $0.isEmpty ? $1 : $0 }
        }
        let taken = Set(outcomes.filter { $0.count == 1 }.compactMap(\.first?.string))
        let ordered = outcomes.map { cells -> [Cell] in
            // A record that may give the icons of several others leaves the choice to the app.
            guard !cells.isEmpty, cells.compactMap(\.string).count(where: taken.contains) < 2 else {
                return [PlainCell(.skipped)]
            }
            let naming = cells.filter(\.isNull) + cells.filter { $0.string.flatMap(names.icon) != nil }
            return naming.isEmpty ? Array((cells.filter { $0.string == nil } + cells).prefix(1)) : naming
        }
        return (0..<(ordered.map(\.count).max() ?? 0)).map { rank in
            Column(path: [], origin: origin) { ordered.map { rank < $0.count ? $0[rank] : PlainCell(.other) } }
        }
    }
}
