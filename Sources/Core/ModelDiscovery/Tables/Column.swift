import IconGalleryDiagnostics
import IconGalleryText

/// One value for each record of a table, evaluated when first asked for.
final class Column {
    /// The property, or the property of a property; empty for what code makes of a record.
    let path: [String]
    let origin: Located<String>
    let mayBeText: Bool
    let role: FieldRole?
    private(set) lazy var cells: [Cell] = read()
    private let read: () -> [Cell]

    init(path: [String], origin: Located<String>, mayBeText: Bool = true, read: @escaping () -> [Cell]) {
        self.path = path
        self.origin = origin
        self.mayBeText = mayBeText
        self.read = read
        role = path.last.flatMap(Vocabulary.role)
    }

    var name: String { path.last ?? "" }
    var texts: [String] { cells.compactMap(\.string) }
    var hasLocalizedText: Bool { cells.contains(where: \.isLocalized) }

    func replacingCells(with cells: [Cell]) -> Column { Column(path: path, origin: origin) { cells } }
}

/// The properties of some records, as columns.
struct PropertyColumns {
    private(set) var all: [Column]

    /// - Parameter looksInside: Also lists the properties of properties that hold a record, as in `option.icon.name`.
    init(_ table: CandidateTable, looksInside: Bool) {
        let values = table.records.map(\.value)
        all = (table.picker?.properties(of: table) ?? []) + Self.columns(of: values, under: [], from: table.declaration)
        for outer in all where looksInside && (outer.role == nil || outer.role == .details) {
            let samples = values.prefix(2).map { $0.value(of: outer.name) }
            guard
                samples.contains(where: { $0.kind == .object })
                    || (outer.role == .details && samples.first?.kind == .map)
            else { continue }
            all += Self.columns(of: outer.cells, under: outer.path, from: outer.origin)
        }
    }

    /// The properties of a single value, such as a section or a tier.
    init(_ value: Cell, at location: Location) {
        let origin = Located(value.type?.name ?? "section", at: value.place?.location ?? location)
        all = Self.columns(of: [value], under: [], from: origin)
    }

    /// The columns of a role. Of the inner records, only the details and the one that holds the key describe the icon:
    /// `category.title` is not its title.
    func columns(keyPath: [String] = [], where isWanted: (FieldRole) -> Bool) -> [Column] {
        all.filter { column in
            guard let role = column.role, isWanted(role), let outer = column.path.first else { return false }
            return column.path.count == 1 || outer == keyPath.first || Vocabulary.role(of: outer) == .details
        }
    }

    private static func columns(of records: [Cell], under path: [String], from origin: Located<String>) -> [Column] {
        var seen: Set<RecordType> = []
        // Records of one declared type have the same properties.
        let samples = records.filter { record in
            guard let type = record.type, type.location != nil else { return true }
            return seen.insert(type).inserted
        }
        return samples.flatMap(\.properties).uniqued(by: \.name).map { property in
            let place = Located("\(origin.value).\(property.name)", at: property.location ?? origin.location)
            return Column(path: path + [property.name], origin: place, mayBeText: property.mayBeText) {
                records.map { $0.isNull || $0.unknownReason != nil ? $0 : $0.value(of: property.name) }
            }
        }
    }
}
