import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// Decides which records of a set the app offers, and which stands for the primary. A wrongly offered name would be
/// reported as an error, so a doubtful record without artwork is left out.
struct Offering {
    let keyed: KeyedSet
    let names: KnownNames
    let evaluator: Evaluator

    private static let defaultWords: Set<String> = [
        "default", "primary", "standard", "main", "original", "normal", "stock", "system", "regular", "none", "nil",
    ]

    /// - Parameter all: One entry for each record.
    /// - Parameter needsPrimary: No other set has a record for the primary.
    func entries(from all: [ModelEntry], needsPrimary: Bool) -> [ModelEntry] {
        let (keys, records) = (keyed.key.values, keyed.set.records)
        let known = keys.indices.filter { keys[$0].string != nil || keys[$0].isNull }
        let primary = primaryRow(among: known, titles: all.map(\.title.value), mayGuess: needsPrimary)
        let hasPrimary = primary != nil || !needsPrimary || keyed.match.icons.contains(names.primary)
        let (offered, hasLists) = (offeredCases, records.contains(where: \.isListed))
        // As in `allCases.filter { $0 != .beta }`.
        let listsAllArtwork = known.allSatisfy {
            records[$0].isListed || keys[$0].string.map(names.isAlternate) != true
        }
        let rows = known.compactMap { row -> (row: Int, entry: ModelEntry)? in
            var (entry, record) = (all[row], records[row])
            let isStray = hasLists && !record.isListed && (!keyed.set.isEnum || listsAllArtwork)
            entry.isOffered = offered?.contains(record.label ?? "") ?? true
            guard row != primary else {
                entry.name = nil
                return (row, entry)
            }
            guard let name = entry.name else { return nil }
            if let icon = names.icon(named: name) {
                if !isSpellingTrusted { entry.name = icon }
                return (row, entry)
            }
            // Most likely the first record is the primary's, which the picker turns into nil where we cannot see.
            let mayBePrimary = !hasPrimary && row == known.first
            return isStray || mayBePrimary || name.isEmpty || !isSpellingTrusted ? nil : (row, entry)
        }
        // A record may be met twice: as a static member, and in the list that gives its order and section.
        let ordered =
            keyed.set.isEnum
            ? rows : rows.filter { records[$0.row].isListed } + rows.filter { !records[$0.row].isListed }
        return ordered.map(\.entry).uniqued(by: \.name)
    }

    /// Whether every record's name is known, so that an icon without a record is not offered.
    var isComplete: Bool {
        let hasLists = keyed.set.records.contains(where: \.isListed) && !keyed.set.isEnum
        let hasUnknownKey = zip(keyed.set.records, keyed.key.values).contains { record, key in
            key.string == nil && !key.isNull && (record.isListed || !hasLists)
        }
        return !keyed.set.hasGaps && !hasUnknownKey && keyed.set.kind != .pairs
    }

    /// A bare case name that differs from the icon's in case is probably capitalized by code that was not followed,
    /// and a lookup table may hold old names.
    private var isSpellingTrusted: Bool {
        guard keyed.set.kind == .records else {
            return keyed.set.kind == .names && keyed.match.exactCount == keyed.match.icons.count
        }
        let isCaseName = zip(keyed.set.records, keyed.key.values).allSatisfy { $0.label == $1.string }
        return keyed.isConfirmed || !isCaseName || keyed.match.exactCount > 0
    }

    // MARK: The primary

    private func primaryRow(among rows: [Int], titles: [String?], mayGuess: Bool) -> Int? {
        let keys = keyed.key.values
        let nilRows = rows.filter { keys[$0].isNull }
        if nilRows.count == 1 { return nilRows[0] }
        if nilRows.count > 1 {
            let sameRecord = nilRows.allSatisfy {
                evaluator.isSame(keyed.table.values[$0], keyed.table.values[nilRows[0]])
            }
            return sameRecord
                ? nilRows.first { keyed.set.records[$0].isListed } ?? nilRows[0]
                : markedDefault(among: nilRows, titles: titles)
        }
        guard mayGuess, !keyed.match.icons.contains(names.primary) else { return nil }
        return markedDefault(among: rows.filter { keys[$0].string.flatMap(names.icon) == nil }, titles: titles)
    }

    private func markedDefault(among rows: [Int], titles: [String?]) -> Int? {
        guard !rows.isEmpty else { return nil }
        let flags = keyed.table.columns { $0 == .defaultFlag }
        let statics = keyed.set.type.map { type in
            evaluator.staticValues(of: type) { $0.hasPrefix("default") || $0.hasPrefix("primary") }
        }
        let marked = rows.first { row in
            flags.contains { if case .bool(true) = $0.values[row] { true } else { false } }
                || statics?.contains { evaluator.isSame(keyed.table.values[row], $0) } == true
        }
        return marked
            ?? rows.first { row in
                [keyed.set.records[row].label, keyed.key.values[row].string, titles[row]].contains { text in
                    text?.distinctiveWords.allSatisfy { Self.defaultWords.contains($0.lowercased()) } == true
                }
            }
    }

    // MARK: Enums

    /// The cases that the app can reach; nil for all.
    private var offeredCases: Set<String>? {
        guard let type = keyed.set.type, type.isEnum else { return nil }
        let listedByHand = evaluator.staticValues(of: type) { $0 == "allCases" }.first
        if case .array(let items) = listedByHand, items.allSatisfy({ $0.unknownReason == nil }) {
            let listed = keyed.set.records.filter { record in items.contains { evaluator.isSame($0, record.value) } }
            return Set(listed.compactMap(\.label))
        }
        let isWrapper = keyed.set.records.contains {
            if case .enumCase(let item) = $0.value { !item.payload.isEmpty } else { false }
        }
        guard !isWrapper, !evaluator.program.enumerates(type) else { return nil }
        let mentioned = evaluator.program.casesMentioned(outside: type)
        // One or two mentions are a default or a special case, unless they stand in a list.
        let listed = Set(keyed.set.records.filter(\.isListed).compactMap(\.label))
        let isPicked = mentioned.count > 2 || mentioned.intersection(listed).count > 1
        return isPicked ? mentioned.union(listed) : nil
    }
}
