import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants

/// Reads the fields of every record of a candidate.
struct EntryReader {
    let candidate: Candidate
    let names: KnownNames
    let strings: StringTables

    private var table: CandidateTable { candidate.table }
    private var fields: FieldReader { FieldReader(strings: strings) }

    /// One for each record, named as its key spells it.
    func entries() -> [ModelEntry] {
        let title = TitleReader(candidate: candidate, names: names, strings: strings).column
        let descriptions = (candidate.columns(of: .description) + candidate.columns(of: .subtitle)).filter {
            title != nil && $0.path != title?.path && !repeats($0, candidate.key) && !repeats($0, title)
        }
        let groups = candidate.columns(of: .group)
        let authors = candidate.columns(of: .author)
        let preview = previewColumn
        let tiers = TierReader(candidate.properties, keyPath: candidate.key.path, fields: fields)
        var entries = table.records.enumerated().map { row, record in
            let key = candidate.key.cells[row]
            var entry = ModelEntry(
                name: key.string, location: key.place?.location ?? record.location, source: table.source)
            entry.enumCase = table.isEnum ? record.label : nil
            entry.title = title.map { self.title($0.cells[row], from: $0.origin) } ?? .absent
            entry.description = fields.text(in: descriptions, row: row).or(comment(on: record))
            entry.tier = tiers.tier(inRow: row)
            entry.group = fields.text(in: groups, row: row)
            entry.author = fields.text(in: authors, row: row)
            entry.preview = preview.map { image($0.cells[row], from: $0.origin) } ?? .absent
            for section in record.sections { inherit(from: section, into: &entry) }
            return entry
        }
        if entries.contains(where: { $0.tier.value == nil }) { addImpliedTiers(to: &entries) }
        return entries
    }

    private func repeats(_ column: Column, _ other: Column?) -> Bool {
        zip(column.cells, other?.cells ?? []).allSatisfy { $1.isNull || ($0.string != nil && $0.string == $1.string) }
    }

    private func title(_ value: Cell, from origin: Located<String>) -> Reading<String> {
        if let reason = value.unknownReason { return .unknown(reason: reason, origin: origin) }
        if let text = value.string { return text.allSatisfy(\.isWhitespace) ? .absent : .known(text, origin: origin) }
        return value.isNull ? .absent : .unknown(reason: "its value is not text", origin: origin)
    }

    private func comment(on record: CandidateRecord) -> Reading<String> {
        let origin = Located("the comment on \(table.name).\(record.value.caseName ?? "")", at: record.location)
        return record.documentation.map { .known($0, origin: origin) } ?? .absent
    }

    // MARK: Previews

    private var previewColumn: Column? {
        // A plain `image…` may be a symbol or a part of a name, so most must name an image.
        func namesImages(_ column: Column) -> Bool {
            column.cells.count { image($0, from: column.origin).value.map(names.images.contains) == true } * 2
                > column.cells.count
        }
        let previews = candidate.columns(of: .preview).filter { column in
            column.cells.contains { image($0, from: column.origin).value != nil }
        }
        return previews.first(where: namesImages) ?? previews.first
            ?? candidate.columns(of: .image).first(where: namesImages)
    }

    private func image(_ value: Cell, from origin: Located<String>) -> Reading<String> {
        switch value.kind {
        case .text(let name), .image(let name, isSymbol: false):
            return name.isEmpty ? .absent : .known(name, origin: origin)
        case .image(let symbol, isSymbol: true):
            return names.image(withSymbol: symbol).map { .known($0, origin: origin) } ?? .absent
        case .unknown(let reason): return .unknown(reason: reason, origin: origin)
        default: return .absent
        }
    }

    // MARK: Sections

    private func inherit(from section: CandidateRecord.Section, into entry: inout ModelEntry) {
        switch section {
        case .heading(let heading, let location):
            entry.group = entry.group.or(
                fields.text(PlainCell(.text(heading)), from: Located("the section", at: location)))
        case .value(let value):
            let properties = PropertyColumns(value, at: entry.location)
            let origin = Located(value.type?.name ?? "the section", at: value.place?.location ?? entry.location)
            entry.group = entry.group.or(fields.text(value, from: origin))
            entry.author = entry.author.or(fields.text(in: properties.columns { $0 == .author }, row: 0))
            entry.tier = entry.tier.or(TierReader(properties, fields: fields).tier(inRow: 0))
        }
    }

    /// Where no field gives a tier, the picker's own lock may, or else the name of a section.
    private func addImpliedTiers(to entries: inout [ModelEntry]) {
        let locks = table.picker?.locks(on: table) ?? []
        let hasOwnTiers = entries.contains { $0.tier.value?.isPaid == true }
        var implied = locks
        if !locks.contains(where: { $0.value != nil }) {
            guard !hasOwnTiers else { return }
            implied = sectionTiers(of: entries) ?? locks
        }
        for (row, tier) in implied.enumerated() where entries[row].tier.value == nil {
            entries[row].tier = tier.value == nil ? entries[row].tier.or(tier) : tier
        }
    }

    /// A section or a list called "Premium" is paid, and its siblings are free. It may also be a mere style, so in code that we
    /// can search there must be a check of a purchase too.
    private func sectionTiers(of entries: [ModelEntry]) -> [Reading<Tier>]? {
        let tiers = zip(entries, table.records).map { entry, record -> String? in
            let identifiers = record.sections.flatMap { section -> [String?] in
                guard case .value(let value) = section else { return [] }
                return [value.caseName ?? value.value(of: "id").string]
            }
            return (identifiers + [entry.group.value, record.tierList]).lazy.compactMap {
                $0.flatMap(Vocabulary.tier(ofSection:))
            }.first
        }
        guard tiers.contains(where: { $0 != nil }), table.picker?.checksPurchase ?? true else { return nil }
        return zip(entries, tiers).map { entry, name in
            let origin = entry.group.origin ?? table.declaration
            return .known(name.map { Tier(name: $0, isPaid: true) } ?? .free, origin: origin)
        }
    }
}
