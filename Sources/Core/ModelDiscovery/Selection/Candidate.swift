/// A table with the column that best names icons.
struct Candidate {
    let table: CandidateTable
    let properties: PropertyColumns
    let key: Column
    let match: KeyMatch
    /// The key is what the picker's code makes of each record, rather than a property that looks right.
    let isPassed: Bool
    /// And the code says that it takes these records.
    let reachesSetter: Bool
    /// Further names that the same records are passed as, such as with a suffix for dark mode.
    let variants: [Column]
    /// The icon of the record that the app passes as nil, where another of its properties names one.
    let nilIcon: String?

    private struct Option {
        var column: Column
        var match: KeyMatch
        var isPassed: Bool
        var isCertain: Bool

        /// Followed to the system for every record. Then it is the key, even if no icon has such a name.
        var isProven: Bool { isCertain && !match.hasUnknown && match.keyCount > (match.hasNil ? 1 : 0) }

        var rank: [Int] {
            let signs = [isCertain, isPassed].map { $0 ? 1 : 0 }
            return [isProven ? 1 : 0, match.icons.count] + signs + [match.exactCount, match.hasNil ? 1 : 0, aptness]
        }

        private var aptness: Int {
            switch column.role {
            case .preview, .image: 1
            case nil, .name: column.name.mentionsIcons ? 3 : 2
            default: 0
            }
        }
    }

    /// Nil if no column names an icon or reaches the system.
    init?(_ table: CandidateTable, names: KnownNames) {
        let properties = PropertyColumns(table, looksInside: table.isNamedForIcons || table.shape == .pairs)
        let passed = table.picker?.passedNames(for: table) ?? []
        // An enum's texts for people are left alone, since reading them may load every string table.
        let forPeople: [FieldRole?] = table.isEnum ? [.title, .subtitle, .author, .group] : []
        let own = properties.all.filter { $0.mayBeText && !forPeople.contains($0.role) }
        let options: [Option] =
            passed.map {
                Option(
                    column: $0.column, match: KeyMatch($0.column.cells, names: names), isPassed: true,
                    isCertain: $0.isCertain)
            }
            + own.map { Option(column: $0, match: KeyMatch($0.cells, names: names), isPassed: false, isCertain: false) }
        guard let best = options.max(by: { $0.rank.lexicographicallyPrecedes($1.rank) }),
            best.isProven || !best.match.icons.isEmpty
        else { return nil }
        if !best.match.icons.isEmpty, let narrowed = Self.withoutForeignLists(table, key: best.column, names: names) {
            guard let candidate = Candidate(narrowed, names: names) else { return nil }
            self = candidate
            return
        }
        self.table = table
        self.properties = properties
        key = best.column
        match = best.match
        isPassed = best.isPassed
        reachesSetter = best.isCertain
        variants = passed.filter {
            $0.column !== best.column && ($0.isCertain || $0.column.origin == best.column.origin)
        }.map(\.column)
        nilIcon = Self.nilIcon(in: options.filter { $0.match.icons.count > 1 }.map(\.column), names: names)
    }

    func columns(of role: FieldRole) -> [Column] {
        properties.columns(keyPath: key.path) { $0 == role }
    }

    /// One type may also fill lists that have nothing to do with app icons. Nil if it fills none.
    private static func withoutForeignLists(_ table: CandidateTable, key: Column, names: KnownNames) -> CandidateTable?
    {
        let rows = zip(table.records, key.cells)
        let holders = Set(rows.filter { $1.isNull || $1.string.flatMap(names.icon) != nil }.map(\.0.holder))
        let foreign = Dictionary(
            grouping: table.records.filter { $0.isListed && !holders.contains($0.holder) }, by: \.holder)
        var narrowed = table
        narrowed.records.removeAll { foreign[$0.holder, default: []].count > 1 }
        return narrowed.records.count < table.records.count ? narrowed : nil
    }

    private static func nilIcon(in columns: [Column], names: KnownNames) -> String? {
        let key = columns.first { $0.cells.count(where: \.isNull) == 1 }
        guard let row = key?.cells.firstIndex(where: \.isNull) else { return nil }
        return columns.lazy.compactMap { $0.cells.dropFirst(row).first?.string.flatMap(names.icon) }.first
    }
}
