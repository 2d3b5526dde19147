import IconGalleryDiagnostics
import IconGalleryLiterals
import IconGalleryText

/// A value of Objective-C, Dart or JavaScript as the selector sees it.
struct ScriptCell: CellValue {
    let value: Value
    let program: ScriptProgram

    init(_ value: Value, in program: ScriptProgram) {
        self.value = value
        self.program = program
    }

    var kind: CellKind {
        switch value.content {
        case .null: .null
        case .bool(let isSet): .flag(isSet)
        case .number: .number
        case .string(let text): .text(text)
        case .list: .list
        case .record: isEnumObject ? .list : value.tag == nil ? .map : .object
        case .unknown(let doubt): .unknown(doubt.reason)
        case .function, .type, .module: .other
        }
    }

    var place: Place? { Place(location: value.location, offset: value.range?.lowerBound ?? 0) }
    var isLocalized: Bool { value.tag == ScriptTexts.localizedTag }
    var caseName: String? { value.record?.label }

    var type: RecordType? {
        guard let type = value.record?.type, let name = type.tag else { return nil }
        return RecordType(name: name, location: type.location, isEnum: caseName != nil)
    }

    var parts: [CellPart] {
        if let items = isEnumObject ? value.record?.entries.map(\.value) : value.items {
            // An item that is listed under some condition may be offered.
            return items.flatMap { $0.isSpread ? $0.possibilities : [$0] }.map { CellPart(key: nil, value: cell($0)) }
        }
        guard caseName == nil, let record = value.record else { return [] }
        return record.entries.map { key, field in
            let name: Cell = program.enumCases[key].map(cell) ?? PlainCell(.text(key), at: cell(field).place)
            return CellPart(key: name, value: cell(field))
        }
    }

    var properties: [RecordProperty] {
        guard let record = value.record else { return namedProperties }
        let own = record.keys + program.evaluator.getterNames(of: record) + (caseName == nil ? [] : ["rawValue"])
        let showsText = !own.contains { Vocabulary.role(of: $0) == .title } && value.shownText != nil
        return (own + (showsText ? ["label"] : [])).map { RecordProperty(name: $0) }
    }

    func value(of property: String) -> Cell {
        guard let record = value.record else { return part(named: property) }
        if property == "rawValue", let caseName { return PlainCell(.text(caseName), at: place) }
        let location = value.location
        let evaluator = program.evaluator
        let found: Value = program.ask(about: location) {
            guard record[property] != nil || evaluator.getterNames(of: record).contains(property) else {
                return (property == "label" ? value.shownText : nil) ?? record.rest ?? Value(.null, at: location)
            }
            let member = evaluator.member(property, of: value, at: location)
            guard member.function != nil, Vocabulary.role(of: property) != nil else { return member }
            // Such a function takes no more than the context that it finds its texts in.
            return evaluator.apply(member, to: [.unknown("it is a parameter", at: location)], at: location)
        }
        guard let role = Vocabulary.role(of: property) else { return cell(found) }
        let shown = found.shownText ?? found
        // The view looks up a key that a record holds.
        guard let key = shown.text, shown.tag == nil, key.looksLikeKey || property.hasSuffix("Key") else {
            return cell(shown)
        }
        if let text = program.messages.text(for: key) {
            return cell(Value(.string(text), at: shown.location, tag: ScriptTexts.localizedTag))
        }
        let isKey = role == .title && key.looksLikeKey && key.first?.isLowercase == true && program.messages.exist
        return isKey ? PlainCell(.unknown("no string table has the key \(key.quoted)")) : cell(shown)
    }

    /// An enum of TypeScript or C, which is a list of its values.
    private var isEnumObject: Bool { value.tag == "enum" }

    private func cell(_ value: Value) -> ScriptCell { ScriptCell(value, in: program) }
}

extension ScriptProgram {
    /// A cell as the code takes it.
    func value(of cell: Cell, at location: Location) -> Value {
        if let own = cell as? ScriptCell { return own.value }
        if let text = cell.string { return Value(.string(text), at: location, range: cell.place?.range) }
        if cell.isNull { return Value(.null, at: location) }
        if let details = cell.value(of: "details") as? ScriptCell { return details.value }
        var record = Value.Record()
        for part in cell.parts {
            if let key = part.key?.string { record.set(key, to: value(of: part.value, at: location)) }
        }
        return evaluator.make(.record(record), at: location)
    }
}

extension Place {
    fileprivate var range: Range<Int> { offset..<offset }
}

extension Value {
    /// The first text that a widget or an element shows; nil for any other value.
    var shownText: Value? { shownText(levelsLeft: 12) }

    private func shownText(levelsLeft: Int) -> Value? {
        guard levelsLeft > 0, let tag, let record, record.label == nil else { return nil }
        let isTextView = tag.hasSuffix("Text")
        let own = record.entries.filter { Vocabulary.role(of: $0.key) == .title || $0.key == "text" }
        let inner = ((isTextView ? ["0"] : []) + ["child", "children"]).compactMap { record[$0] }
        for part in (own.map(\.value) + inner).flatMap({ $0.items ?? [$0] }) {
            if part.text?.contains(where: \.isLetter) == true || (isTextView && part.doubt != nil) { return part }
            if let text = part.shownText(levelsLeft: levelsLeft - 1) { return text }
        }
        return nil
    }
}
