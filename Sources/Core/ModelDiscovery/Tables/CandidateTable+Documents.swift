import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel

// For extractors whose values are documents. Each `add` takes one value for each row.
extension CandidateTable {
    /// All tables in one constant or data file: its lists, sections and maps.
    static func tables(in document: Document, named name: String, source: TitleSource, names: KnownNames)
        -> [CandidateTable]
    {
        var collector = TableCollector(names: names)
        collector.add(DocumentCell(document), from: .init(name: name, location: document.location, source: source))
        return collector.tables
    }

    /// - Parameter labels: The names of an enum's cases.
    init(
        _ name: String, at location: Location, source: TitleSource, shape: Shape = .records, rows: [Document],
        labels: [String] = []
    ) {
        self.init(name: name, location: location, source: source, shape: shape)
        records = rows.enumerated().map { position, row in
            CandidateRecord(
                value: DocumentCell(row), location: row.location,
                label: position < labels.count ? labels[position] : nil, isListed: true)
        }
    }

    /// Each record as the picker's code takes it.
    var rows: [Document] {
        records.map { (($0.subject ?? $0.value) as? DocumentCell)?.document ?? Document(.null, at: $0.location) }
    }

    /// A property that is kept elsewhere, such as in a function with a `switch`.
    mutating func add(property: String, at location: Location, _ values: [Document]) {
        add(AddedColumn(use: .property, name: property, location: location), values)
    }

    /// The name that the system gets; null for the primary.
    mutating func add(passed values: [Document], at location: Location) {
        add(AddedColumn(use: .passed, name: nil, location: location), values)
    }

    /// The text that the picker shows, and the property that it reads for it.
    mutating func add(shown values: [Document], property: String? = nil, at location: Location) {
        add(AddedColumn(use: .shown, name: property, location: location), values)
    }

    private mutating func add(_ column: AddedColumn, _ values: [Document]) {
        guard values.count == records.count else { return }
        addedColumns.append(column)
        for (row, value) in values.enumerated() { records[row].added.append(DocumentCell(value)) }
    }
}
