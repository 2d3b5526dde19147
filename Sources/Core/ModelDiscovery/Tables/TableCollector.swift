import IconGalleryDiagnostics
import IconGalleryIconModel

/// Sorts the lists, maps and objects of constants, in any language, into tables of records.
struct TableCollector {
    /// The constant that a walk starts from.
    struct Root {
        enum Form {
            /// The value of a property or a function, or a file.
            case member
            /// A literal in the middle of other code.
            case literal
            /// A call outside any collection, such as a row in a view's body.
            case call
        }

        var name: String
        var location: Location
        var source: TitleSource
        var form: Form = .member
        /// The type whose code holds it.
        var ownerName: String?
        /// Other code may add to it.
        var mayGrow: Bool = false
    }

    /// Where a walk has got to.
    private struct Position {
        var sections: [CandidateRecord.Section]
        var depth: Int = 0
        /// The nearest key that holds records without being their heading, such as `icons`.
        var key: String?

        func inside(_ inner: [CandidateRecord.Section] = [], key: String? = nil) -> Position {
            Position(sections: inner + sections, depth: depth + 1, key: key ?? self.key)
        }
    }

    private enum Identity: Hashable {
        case typed(RecordType, isSample: Bool)
        case loose(Path, CandidateTable.Shape, kind: String, isSample: Bool)
    }

    /// Gives the table of an enum's cases when a list names one of them.
    var enumTable: (Cell) -> CandidateTable? = { _ in nil }

    /// Whether code could make an icon's name of a map's key.
    var mayBecomeName: (String) -> Bool = { _ in false }

    private let names: KnownNames
    private var found: [CandidateTable] = []
    private var positions: [Identity: Int] = [:]
    /// By the enum's name, which is empty where no type is declared for `.red`, and the case's.
    private var listedCases: [[String]: [CandidateRecord.Section]] = [:]
    /// The records that stand in a list such as `premiumIcons`, with its name.
    private var tierLists: [Place: String] = [:]
    /// Shared parts can make a small constant a vast tree.
    private var visitsLeft: Int = 20 * Limits.icons

    // About the current constant.
    private var root: Root = Root(name: "", location: Location(.root), source: .data)
    private var isSample: Bool = false
    private var touched: Set<Int> = []
    private var unread: String?

    init(names: KnownNames) {
        self.names = names
    }

    var tables: [CandidateTable] {
        found.filter { $0.records.count <= names.longestModel }.map { table in
            var table = table
            for row in table.records.indices where !tierLists.isEmpty {
                table.records[row].tierList = table.records[row].value.place.flatMap { tierLists[$0] }
            }
            guard table.isEnum else { return table }
            for position in table.records.indices {
                let label = table.records[position].label ?? ""
                let sections = listedCases[[table.name, label]]
                table.records[position].isListed = sections != nil
                table.records[position].sections += sections ?? listedCases[["", label]] ?? []
            }
            return table
        }
    }

    /// Adds the table of a type, unless it has one.
    mutating func add(_ type: RecordType, table: () -> CandidateTable?) {
        let identity = Identity.typed(type, isSample: false)
        guard positions[identity] == nil, let table = table() else { return }
        positions[identity] = found.count
        found.append(table)
    }

    mutating func add(_ value: Cell, from root: Root, inside sections: [CandidateRecord.Section] = []) {
        self.root = root
        isSample = Vocabulary.marksSample(root.name)
        touched = []
        unread = nil
        walk(value, Position(sections: sections))
        if value.kind == .list, root.name.mentionsIcons, Vocabulary.tier(ofSection: root.name) != nil {
            for place in value.parts.compactMap(\.value.place) { tierLists[place] = root.name }
        }
        for position in touched {
            found[position].unread = found[position].unread ?? unread.map { Located($0, at: root.location) }
            if root.mayGrow { found[position].mayBePartial = true }
            if root.form != .call { found[position].holderNames.append(root.name) }
        }
    }

    private mutating func walk(_ value: Cell, _ position: Position) {
        visitsLeft -= 1
        guard visitsLeft > 0, position.depth < Limits.nesting else {
            unread = "the constants are too large to search"
            return
        }
        switch value.kind {
        case .list:
            let elements = value.parts.map(\.value)
            let areRows = areRows(elements)
            for element in elements {
                if areRows {
                    append(element, as: .records, position.inside())
                } else {
                    walk(element, position.inside())
                }
            }
        case .map: walk(map: value, position)
        case .object where value.caseName != nil: note(enumCase: value, position)
        case .object:
            append(value, as: .records, position)
            for part in value.parts where part.value.isCollection {
                walk(part.value, position.inside([.value(value)]))
            }
        case .text, .null, .number: append(value, as: .names, position)
        case .unknown(let reason): unread = unread ?? reason
        default: break
        }
    }

    private mutating func note(enumCase value: Cell, _ position: Position) {
        guard position.depth > 0, !isSample else { return }
        let item = [value.type?.name ?? "", value.caseName ?? ""]
        if listedCases[item]?.isEmpty != false { listedCases[item] = position.sections }
        guard let type = value.type else { return }
        add(type) { [enumTable] in enumTable(value) }
        // A case that carries its details is a record each time that a list spells it out.
        if let first = value.parts.first, first.value.type?.isEnum != true { append(value, as: .records, position) }
    }

    /// Whether lists of strings stand for tuples, as in `[["Coral reef", "Reef"], ["Sand dune", "Dune"]]`.
    private func areRows(_ elements: [Cell]) -> Bool {
        guard elements.count > 1, elements.allSatisfy({ $0.kind == .list }) else { return false }
        let rows = elements.map { $0.parts.map(\.value.string) }
        guard Set(rows.map(\.count)).count == 1, rows.allSatisfy({ $0.first.flatMap { $0 } != nil }) else {
            return false
        }
        return rows[0].indices.contains { column in
            rows.count { $0[column].map(names.icons.contains) == true } * 2 < rows.count
        }
    }

    /// A map is a table by icon, or one record, or sections of records.
    private mutating func walk(map: Cell, _ position: Position) {
        let entries: [(key: Cell, value: Cell)] = map.parts.map { ($0.key ?? PlainCell(.null), $0.value) }
        let leaves = entries.filter { $0.value.kind != .list }
        let keyCount = leaves.count { $0.key.type != nil || $0.key.string.map(names.isAlternate) == true }
        let valueCount = Set(leaves.compactMap(\.value.string).filter(names.isAlternate)).count
        let likelyCount = leaves.count { $0.key.string.map(mayBecomeName) == true }
        let holdsRecords = leaves.count > 1 && entries.allSatisfy { isNamingRecord($0.value) }
        let isByIcon =
            (keyCount > 0 && keyCount * 3 >= entries.count) || holdsRecords
            || (likelyCount > 1 && likelyCount * 2 > entries.count && valueCount < 2)
        if isByIcon || (position.depth == 0 && valueCount > 1) {
            for (key, value) in leaves {
                let pair = PlainCell(fields: fields(key, value, isByIcon: isByIcon), at: key.place)
                append(
                    pair, subject: isByIcon ? key : value, as: value.isCollection ? .records : .pairs, position.inside()
                )
            }
            return
        }
        if let rows = zipped(entries.map(\.value)) {
            for row in rows { append(row, subject: row.parts.first?.value, as: .records, position.inside()) }
            return
        }
        if position.depth > 0 { append(map, as: .records, position) }
        // The outermost map describes the file, not a section of it.
        let outer: [CandidateRecord.Section] = position.depth > 0 ? [.value(map)] : []
        for (key, inner) in entries where inner.isCollection {
            guard let text = key.string else {
                walk(inner, position.inside((key.type == nil ? [] : [.value(key)]) + outer))
                continue
            }
            let heading = CandidateRecord.Section.heading(text, at: key.place?.location ?? root.location)
            // In a record, a key names a field.
            let isStructural =
                Vocabulary.isStructural(key: text)
                || (position.depth > 0 && entries.contains { $0.value.string != nil })
            walk(inner, isStructural ? position.inside(outer, key: text) : position.inside([heading] + outer))
        }
    }

    /// The rows of a setting that has one list of names and one of as many titles; nil for other fields.
    private func zipped(_ fields: [Cell]) -> [Cell]? {
        let lists = fields.filter { $0.kind == .list }.map { $0.parts.map(\.value) }
        guard root.source == .code, lists.count == 2, lists.count < fields.count, lists[0].count == lists[1].count
        else { return nil }
        let counts = lists.map { $0.count { $0.string.flatMap(names.icon) != nil } }
        let keys = counts[0] >= counts[1] ? lists[0] : lists[1]
        let titles = counts[0] >= counts[1] ? lists[1] : lists[0]
        guard counts.contains(where: { $0 > 1 }),
            titles.allSatisfy({ $0.isLocalized || $0.string?.first?.isUppercase == true })
        else { return nil }
        return zip(keys, titles).map { PlainCell(fields: [("iconName", $0), ("name", $1)], at: $0.place) }
    }

    /// Whether it has an icon's name as a field, so that the key before it is its identifier and no heading.
    private func isNamingRecord(_ value: Cell) -> Bool {
        guard root.source == .code, value.kind == .map else { return false }
        let fields = value.parts.map(\.value)
        let namedCount = Set(fields.compactMap { $0.string.flatMap(names.icon) }).count
        return namedCount == 1 || (namedCount == 0 && fields.contains { $0.isNull || $0.string != nil })
    }

    /// The map's own name says what its values are, as in `iconTitles`.
    private func fields(_ key: Cell, _ value: Cell, isByIcon: Bool) -> [(name: String?, value: Cell)] {
        let isPlain = root.name.distinctiveWords.isEmpty || Vocabulary.role(of: root.name) == .name
        guard isByIcon else { return [("iconName", value), (isPlain ? "name" : nil, key)] }
        switch value.kind {
        case .map: return [("key", key)] + value.parts.map { ($0.key?.string, $0.value) }
        case .object where value.caseName == nil: return [("key", key), ("details", value)]
        default: return [("key", key), (isPlain ? "name" : root.name, value)]
        }
    }

    private mutating func append(
        _ value: Cell, subject: Cell? = nil, as shape: CandidateTable.Shape, _ position: Position
    ) {
        guard shape == .records || !Vocabulary.marksOldNames(root.name) else { return }
        let identity = identity(of: value, as: shape, position)
        let index = positions[identity] ?? found.count
        if index == found.count { found.append(table(for: value, subject: subject, as: shape, position)) }
        positions[identity] = index
        touched.insert(index)
        // The lists spell out the cases with associated values, which the type alone left unknown.
        if value.caseName != nil, found[index].unread?.location == found[index].location { found[index].unread = nil }
        var record = CandidateRecord(value: value, subject: subject, location: value.place?.location ?? root.location)
        record.label = position.depth == 0 && root.form == .member ? root.name : nil
        record.sections = position.sections
        record.holder = root.location
        record.isListed = position.depth > 0
        record.isLoneCall = root.form == .call
        found[index].records.append(record)
    }

    private func identity(of value: Cell, as shape: CandidateTable.Shape, _ position: Position) -> Identity {
        if let type = value.type { return .typed(type, isSample: isSample) }
        var kind = "\(position.depth) \(position.key ?? "") \(root.name)"
        if root.source == .swift {
            // Tuples of one shape in several lists are one table, and lists of another shape are not.
            kind = shape == .records ? value.parts.first?.key?.string ?? "\(value.parts.count)" : root.name
        }
        return .loose(root.location.file, shape, kind: kind, isSample: isSample)
    }

    private func table(for value: Cell, subject: Cell?, as shape: CandidateTable.Shape, _ position: Position)
        -> CandidateTable
    {
        var table = CandidateTable(
            name: value.type?.name ?? root.name, location: value.type?.location ?? root.location, source: root.source,
            shape: value.type?.isEnum == true ? .cases : shape)
        table.isDeclaredType = value.type?.location != nil
        table.isSample = isSample
        table.listsGroups = position.key.flatMap(Vocabulary.role) == .group && position.sections.isEmpty
        if shape == .records, value.type == nil, let owner = root.ownerName { table.holderNames = [owner] }
        if shape == .pairs, let keyType = subject?.type { table.holderNames = [keyType.name] }
        return table
    }
}
