import IconGalleryIconModel
import IconGallerySwiftConstants

/// A set of records with the column that best names icons.
struct KeyedSet {
    /// How well a column names icons.
    struct Match {
        /// The icons named, in any letter case; nil names the primary.
        var icons: Set<String> = []
        var exactCount: Int = 0
        /// The distinct keys that are known.
        var keyCount: Int = 0
        var hasNil: Bool = false

        init(_ values: [Value], names: KnownNames) {
            let keys = Set(values.compactMap(\.string))
            // Nil for many records means "has none", not "the primary".
            hasNil = (1...2).contains(values.count(where: \.isNull))
            icons = Set(keys.compactMap(names.icon) + (hasNil ? [names.primary] : []))
            exactCount = keys.union(hasNil ? [names.primary] : []).count { names.icons.contains($0) }
            keyCount = keys.count + (hasNil ? 1 : 0)
        }
    }

    let set: RecordSet
    let table: RecordTable
    let key: Column
    let match: Match
    /// The icon of the record that the app passes as nil, where another of its properties names one.
    let nilIcon: String?
    /// The key is what the picker passes to the system, rather than a property that looks right.
    var isConfirmed: Bool { key.path.isEmpty && set.kind != .names }

    /// Nil if no column names an icon.
    init?(_ set: RecordSet, picker: PickerCode, names: KnownNames, evaluator: Evaluator) {
        let values = set.records.map(\.value)
        let table = RecordTable(
            values, named: set.name, at: set.location, evaluator: evaluator,
            looksInside: set.isNamedForIcons || set.kind == .pairs)
        var columns = picker.routes.map { picker.column(of: $0, for: values) }

        // An enum's texts for people are left alone, since reading them may load every string table.
        let forPeople: [FieldRole?] = set.isEnum ? [.title, .subtitle, .author, .group] : []
        columns += table.fields.filter { $0.mayBeText && !forPeople.contains($0.role) }.map(table.column)

        let ranked = columns.map { column -> (column: Column, match: Match, rank: [Int]) in
            let match = Match(column.values, names: names)
            let isUsed = column.path.isEmpty ? 1 : 0
            return (
                column, match,
                [match.icons.count, isUsed, match.exactCount, match.hasNil ? 1 : 0, Self.aptness(of: column)]
            )
        }
        guard let best = ranked.max(by: { $0.rank.lexicographicallyPrecedes($1.rank) }), !best.match.icons.isEmpty
        else {
            return nil
        }
        // One type may also fill lists that have nothing to do with app icons.
        let rows = zip(set.records, best.column.values)
        let roots = Set(rows.filter { $1.isNull || $1.string.flatMap(names.icon) != nil }.map(\.0.root))
        let foreign = Dictionary(grouping: set.records.filter { $0.isListed && !roots.contains($0.root) }, by: \.root)
        if foreign.values.contains(where: { $0.count > 1 }) {
            var narrowed = set
            narrowed.records.removeAll { foreign[$0.root, default: []].count > 1 }
            self.init(narrowed, picker: picker, names: names, evaluator: evaluator)
        } else {
            let nilIcon = Self.nilIcon(in: ranked.filter { $0.match.icons.count > 1 }.map(\.column), names: names)
            self.init(set: set, table: table, key: best.column, match: best.match, nilIcon: nilIcon)
        }
    }

    private init(set: RecordSet, table: RecordTable, key: Column, match: Match, nilIcon: String?) {
        (self.set, self.table, self.key, self.match, self.nilIcon) = (set, table, key, match, nilIcon)
    }

    private static func nilIcon(in columns: [Column], names: KnownNames) -> String? {
        let key = columns.first { $0.values.count(where: \.isNull) == 1 }
        guard let row = key?.values.firstIndex(where: \.isNull) else { return nil }
        return columns.lazy.compactMap { $0.values.dropFirst(row).first?.string.flatMap(names.icon) }.first
    }

    private static func aptness(of column: Column) -> Int {
        switch FieldRole(ofProperty: column.name) {
        case .preview, .image: 1
        case nil, .name: column.name.mentionsIcons ? 3 : 2
        default: 0
        }
    }

    /// Whether this is a list of the app's icons, rather than of themes or colours that happen to share their names.
    func isAboutIcons(names: KnownNames) -> Bool {
        guard match.icons.count * 2 >= match.keyCount else { return false }
        let hasPrimary = match.icons.contains(names.primary)
        let alternateCount = match.icons.count - (hasPrimary ? 1 : 0)
        if set.isNamedForIcons, alternateCount == 0 {
            // The primary alone is evidence only where it is both spelled out and passed as nil.
            let spellings = table.fields.filter(\.mayBeText).flatMap { table.column($0).values }
            return set.isEnum && match.hasNil && spellings.contains { $0.string == names.primary }
        }
        if set.isNamedForIcons { return match.icons.count > 1 || (match.exactCount == 1 && set.isEnum) }
        guard match.exactCount > 1 else { return false }
        let hasHint = key.name.mentionsIcons || set.location.file.stem.mentionsIcons
        return hasPrimary || hasHint || isConfirmed || (alternateCount > 2 && alternateCount >= names.icons.count - 1)
    }
}
