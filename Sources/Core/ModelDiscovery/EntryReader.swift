import IconGalleryIconModel
import IconGallerySwiftConstants

/// Reads the fields of every record of a set.
struct EntryReader {
    let keyed: KeyedSet
    let picker: PickerCode
    let names: KnownNames
    let evaluator: Evaluator
    /// Enums that may give titles to the section keys of a data file.
    let enums: [RecordSet]

    private var fields: FieldReader { FieldReader(evaluator: evaluator) }

    /// One for each record, named as its key spells it.
    func entries() -> [ModelEntry] {
        let title = TitleReader(keyed: keyed, picker: picker, names: names, evaluator: evaluator).column
        let descriptions = (columns(of: .description) + columns(of: .subtitle)).filter {
            title != nil && $0.path != title?.path && !repeats($0, keyed.key) && !repeats($0, title)
        }
        let (groups, authors, preview) = (columns(of: .group), columns(of: .author), previewColumn)
        let tiers = FieldReader.TierColumns(keyed.table, keyPath: keyed.key.path)
        let sectionEnum = sectionEnum
        return keyed.set.records.enumerated().map { row, record in
            let key = keyed.key.values[row]
            var entry = ModelEntry(
                name: key.string, location: key.origin?.location ?? record.location, source: keyed.set.source)
            entry.title = title.map { self.title($0.values[row], from: $0.origin) } ?? .absent
            entry.description = fields.text(in: descriptions, row: row).or(comment(on: record))
            entry.tier = fields.tier(in: tiers, row: row)
            entry.group = fields.text(in: groups, row: row)
            entry.author = fields.text(in: authors, row: row)
            entry.preview = preview.map { image($0.values[row], from: $0.origin) } ?? .absent
            for section in record.sections { inherit(from: section, into: &entry, sectionEnum: sectionEnum) }
            return entry
        }
    }

    private func columns(of role: FieldRole) -> [Column] {
        keyed.table.columns(keyPath: keyed.key.path) { $0 == role }
    }

    private func repeats(_ column: Column, _ other: Column?) -> Bool {
        zip(column.values, other?.values ?? []).allSatisfy { $1.isNull || ($0.string != nil && $0.string == $1.string) }
    }

    private func title(_ value: Value, from origin: Located<String>) -> Reading<String> {
        if let reason = value.unknownReason { return .unknown(reason: reason, origin: origin) }
        if let text = value.string { return text.allSatisfy(\.isWhitespace) ? .absent : .known(text, origin: origin) }
        return value.isNull ? .absent : .unknown(reason: "its value is not text", origin: origin)
    }

    private func comment(on record: ModelRecord) -> Reading<String> {
        guard case .enumCase(let item) = record.value, let comment = item.documentation else { return .absent }
        return .known(comment, origin: Located("the comment on \(keyed.set.name).\(item.name)", at: record.location))
    }

    // MARK: Previews

    private var previewColumn: Column? {
        // A plain `image…` may be a symbol or a part of a name, so most must name an image.
        func namesImages(_ column: Column) -> Bool {
            column.values.count { image($0, from: column.origin).value.map(names.images.contains) == true } * 2
                > column.values.count
        }
        let previews = columns(of: .preview).filter {
            $0.values.contains { image($0, from: keyed.key.origin).value != nil }
        }
        return previews.first(where: namesImages) ?? previews.first ?? columns(of: .image).first(where: namesImages)
    }

    private func image(_ value: Value, from origin: Located<String>) -> Reading<String> {
        switch value {
        case .text(let text): return text.string.isEmpty ? .absent : .known(text.string, origin: origin)
        case .image(let name, isSymbol: false): return .known(name, origin: origin)
        case .image(let symbol, isSymbol: true):
            // Xcode drops a final "Image" from the symbol.
            let wanted = [symbol.symbolic, symbol.symbolic + "image"]
            return names.images.filter { wanted.contains($0.symbolic) }.min().map { .known($0, origin: origin) }
                ?? .absent
        case .unknown(let reason): return .unknown(reason: reason, origin: origin)
        default: return .absent
        }
    }

    // MARK: Sections

    /// The cases, by raw value, of an enum that has one for every section key of a data file.
    private var sectionEnum: [String: Value] {
        let headings = Set(
            keyed.set.records.compactMap { if case .heading(let key, _) = $0.sections.first { key } else { nil } })
        guard keyed.set.source == .data, headings.count > 1 else { return [:] }
        let tables = enums.lazy.map { set in
            let pairs = set.records.map { (evaluator.value(of: "rawValue", in: $0.value).string ?? "", $0.value) }
            return Dictionary(pairs) { first, _ in first }
        }
        return tables.first { headings.isSubset(of: $0.keys) } ?? [:]
    }

    private func inherit(from section: ModelRecord.Section, into entry: inout ModelEntry, sectionEnum: [String: Value])
    {
        switch section {
        case .heading(let heading, let location):
            if let item = sectionEnum[heading] { return inherit(from: .value(item), into: &entry, sectionEnum: [:]) }
            entry.group = entry.group.or(fields.text(.string(heading), from: Located("the section", at: location)))
        case .value(let value):
            let table = RecordTable(value, at: entry.location, evaluator: evaluator)
            let origin = Located(
                value.declaredType?.qualifiedName ?? "the section", at: value.origin?.location ?? entry.location)
            entry.group = entry.group.or(fields.text(value, from: origin))
            entry.author = entry.author.or(fields.text(in: table.columns { $0 == .author }, row: 0))
            entry.tier = entry.tier.or(fields.tier(in: FieldReader.TierColumns(table), row: 0))
        }
    }
}
