import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// Decides which records of a candidate the app offers, and which stands for the primary. A wrongly offered name would
/// be reported as an error, so a doubtful record without artwork is left out.
struct OfferedRecords {
    private(set) var entries: [ModelEntry] = []
    /// What had to be assumed, or could not be read.
    private(set) var gaps: [Gap] = []
    /// Whether every record's name is known, so that an icon without a record is not offered.
    private(set) var isComplete: Bool = true

    private let candidate: Candidate
    private let names: KnownNames
    private var table: CandidateTable { candidate.table }
    private var keys: [Cell] { candidate.key.cells }

    /// - Parameter all: One entry for each record.
    /// - Parameter needsPrimary: No other table has a record for the primary.
    /// - Parameter resetsIcon: Some code passes nil, perhaps for a record.
    init(_ candidate: Candidate, entries all: [ModelEntry], names: KnownNames, needsPrimary: Bool, resetsIcon: Bool) {
        self.candidate = candidate
        self.names = names
        let records = table.records
        let known = keys.indices.filter { keys[$0].string != nil || keys[$0].isNull }
        let primary = primaryRow(among: known, titles: all.map(\.title.value), mayGuess: needsPrimary)
        let hasPrimary = primary != nil || !needsPrimary || candidate.match.icons.contains(names.primary)
        let reachable = table.isEnum ? table.picker?.reachableCases(of: table) : nil
        let hasLists = records.contains(where: \.isListed)
        // As in `allCases.filter { $0 != .beta }`.
        let listsAllArtwork = known.allSatisfy {
            records[$0].isListed || keys[$0].string.map(names.isAlternate) != true
        }
        let isSpellingTrusted = isSpellingTrusted
        var rows: [(row: Int, entry: ModelEntry)] = []
        for row in known {
            var entry = all[row]
            entry.isOffered = reachable?.contains(records[row].label ?? "") ?? true
            // The picker's grid may leave out the primary, and then never loads its preview.
            if hasLists, listsAllArtwork, !records[row].isListed,
                entry.preview.value.map(names.images.contains) == false
            {
                entry.preview = .absent
            }
            if row == primary {
                entry.name = nil
            } else if let icon = entry.name.flatMap(names.icon) {
                if !isSpellingTrusted { entry.name = icon }
            } else {
                let isStray = hasLists && !records[row].isListed && (!table.isEnum || listsAllArtwork)
                guard let name = entry.name, !name.isEmpty, !isStray, isSpellingTrusted else { continue }
                if !hasPrimary, row == known.first, mayBePrimary(name, resetsIcon: resetsIcon) {
                    let message =
                        "\(name.quoted) names no icon. It is taken for the primary, and left out. If it is a mistake, correct it; if not, pass nil for it where the icon is set."
                    gaps.append(Gap(.model, message, at: entry.location))
                    continue
                }
            }
            rows.append((row, entry))
        }
        // A record may be met twice: as a static member, and in the list that gives its order and section.
        if !table.isEnum { rows = rows.filter { records[$0.row].isListed } + rows.filter { !records[$0.row].isListed } }
        entries = withoutSharedTexts(rows.map(\.entry) + variants(of: rows)).uniqued(by: \.name)
        noteMissingRecords()
    }

    /// The picker may turn the first record into nil where we cannot see.
    private func mayBePrimary(_ name: String, resetsIcon: Bool) -> Bool {
        let isSlip = !names.slips(among: [name], besides: candidate.match.icons).isEmpty
        return !isSlip && (resetsIcon || !candidate.reachesSetter)
    }

    /// An icon that a record is passed as in some circumstances shares that record's fields.
    private func variants(of rows: [(row: Int, entry: ModelEntry)]) -> [ModelEntry] {
        candidate.variants.flatMap { column in
            rows.compactMap { row, entry -> ModelEntry? in
                guard let name = column.cells[row].string, names.isAlternate(name),
                    !candidate.match.icons.contains(name)
                else { return nil }
                var variant = entry
                variant.name = name
                variant.enumCase = nil
                variant.preview = .absent
                return variant
            }
        }
    }

    /// Where several themes share an icon, their titles are not the icon's.
    private func withoutSharedTexts(_ entries: [ModelEntry]) -> [ModelEntry] {
        guard !table.isNamedForIcons else { return entries }
        let titles = Dictionary(grouping: entries, by: \.name).mapValues { Set($0.compactMap(\.title.value)) }
        return entries.map { entry in
            guard titles[entry.name, default: []].count > 1 else { return entry }
            var bare = ModelEntry(name: entry.name, location: entry.location, source: entry.source)
            bare.isOffered = entry.isOffered
            return bare
        }
    }

    private mutating func noteMissingRecords() {
        let hasLists = table.records.contains(where: \.isListed) && !table.isEnum
        let unknown = zip(table.records, keys).first { record, key in
            key.string == nil && !key.isNull && key.kind != .skipped && (record.isListed || !hasLists)
        }
        let unread = table.unread ?? unknown.map { Located($1.unknownReason ?? "its key is not text", at: $0.location) }
        isComplete = unread == nil && !table.mayBePartial && table.shape != .pairs
        guard let unread else { return }
        let message =
            "An icon of \(table.name) is unknown, because \(unread.value). Its name is not checked, and no icon is reported as never offered. Spell the name as a constant."
        gaps.append(Gap(.model, message, at: unread.location))
    }

    /// A bare case name that differs from the icon's in case is probably capitalized by code that was not followed,
    /// and a lookup table may hold old names.
    private var isSpellingTrusted: Bool {
        if candidate.reachesSetter { return true }
        guard table.hasFullRecords else {
            return table.shape == .names && candidate.match.exactCount == candidate.match.icons.count
        }
        let isCaseName = zip(table.records, keys).allSatisfy { $0.label == $1.string }
        return candidate.isPassed || !isCaseName || candidate.match.exactCount > 0
    }

    // MARK: The primary

    private func primaryRow(among rows: [Int], titles: [String?], mayGuess: Bool) -> Int? {
        let nilRows = rows.filter { keys[$0].isNull }
        if nilRows.count > 1, Set(nilRows.map { table.records[$0].value.place }).count > 1,
            Set(nilRows.map { titles[$0] }).count > 1
        {
            return markedDefault(among: nilRows, titles: titles)
        }
        if let row = nilRows.first(where: { table.records[$0].isListed }) ?? nilRows.first { return row }
        guard mayGuess, !candidate.match.icons.contains(names.primary) else { return nil }
        return markedDefault(among: rows.filter { keys[$0].string.flatMap(names.icon) == nil }, titles: titles)
    }

    private func markedDefault(among rows: [Int], titles: [String?]) -> Int? {
        guard !rows.isEmpty else { return nil }
        let flags = candidate.properties.columns { $0 == .defaultFlag }
        let named = table.picker?.defaultRows(of: table) ?? []
        let marked = rows.first { row in named.contains(row) || flags.contains { $0.cells[row].flag == true } }
        return marked
            ?? rows.first { row in
                [table.records[row].label, keys[row].string, titles[row]].contains {
                    $0.map(Vocabulary.namesDefault) == true
                }
            }
    }
}
