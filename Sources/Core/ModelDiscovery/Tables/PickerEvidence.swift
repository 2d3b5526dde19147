import IconGalleryDiagnostics
import IconGalleryIconModel

/// What an app's code does with a table's records. Most tables are never asked about, and asking costs evaluation.
protocol PickerEvidence {
    func passedNames(for table: CandidateTable) -> [PassedNames]
    func shownTexts(for table: CandidateTable) -> [ShownText]
    /// For each record, the tier that the picker's own conditions ask for; empty if they ask for none.
    func locks(on table: CandidateTable) -> [Reading<Tier>]
    /// Whether a purchase is checked on the way to the call that sets the icon.
    var checksPurchase: Bool { get }
    /// The cases of an enum that the app can reach; nil for all.
    func reachableCases(of table: CandidateTable) -> Set<String>?
    /// The rows that a member such as `static let default` names.
    func defaultRows(of table: CandidateTable) -> Set<Int>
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

extension CandidateTable {
    var passedNames: [PassedNames] {
        columns(for: .passed).map { PassedNames(column: $0, isCertain: true) } + (picker?.passedNames(for: self) ?? [])
    }

    var shownTexts: [ShownText] {
        columns(for: .shown).map { ShownText(column: $0, members: $0.path) } + (picker?.shownTexts(for: self) ?? [])
    }

    func columns(for use: AddedColumn.Use) -> [Column] {
        addedColumns.enumerated().filter { $1.use == use }.map { position, added in
            let origin = Located(added.name.map { "\(name).\($0)" } ?? "the picker's code", at: added.location)
            return Column(path: added.name.map { [$0] } ?? [], origin: origin) { records.map { $0.added[position] } }
        }
    }
}
