import IconGalleryDiagnostics
import IconGallerySwiftConstants

/// A Swift value as the selector sees it.
struct SwiftCell: CellValue {
    let value: Value
    private let evaluator: Evaluator

    init(_ value: Value, evaluator: Evaluator) {
        self.evaluator = evaluator
        guard case .implicit(let maker, let arguments?, let origin) = value else {
            self.value = value
            return
        }
        self.value = .record(Value.Record(maker: maker == "init" ? nil : maker, fields: arguments, origin: origin))
    }

    var kind: CellKind {
        switch value {
        case .unknown(let reason): .unknown(reason)
        case .null: .null
        case .bool(let isSet): .flag(isSet)
        case .integer: .number
        case .text(let text): .text(text.string)
        case .array: .list
        case .dictionary: .map
        case .record, .enumCase, .implicit: .object
        case .resource(let name, let isSymbol): .image(name, isSymbol: isSymbol)
        case .type, .function: .other
        }
    }

    var place: Place? { value.origin.map { Place(location: $0.location, offset: $0.token) } }
    var isLocalized: Bool { if case .text(let text) = value { text.isLocalized } else { false } }

    var caseName: String? {
        switch value {
        case .enumCase(let item): item.name
        case .implicit(let name, _, _): name
        default: nil
        }
    }

    var type: RecordType? {
        if case .record(let record) = value, let maker = record.maker { return RecordType(name: maker) }
        return value.declaredType.map(RecordType.init)
    }

    var parts: [CellPart] {
        switch value {
        case .array(let elements): elements.map { CellPart(key: nil, value: cell($0)) }
        case .dictionary(let entries): entries.map { CellPart(key: cell($0.key), value: cell($0.value)) }
        case .record(let record): record.fields.map(part)
        case .enumCase(let item): item.payload.map(part)
        default: []
        }
    }

    var properties: [RecordProperty] {
        guard !isCollection else { return namedProperties }
        return evaluator.properties(of: value).map {
            RecordProperty(name: $0.name, location: $0.location, mayBeText: $0.mayBeText)
        }
    }

    func value(of property: String) -> Cell {
        isCollection ? part(named: property) : cell(evaluator.value(of: property, in: value))
    }

    private func cell(_ value: Value) -> SwiftCell { SwiftCell(value, evaluator: evaluator) }

    private func part(_ field: Labelled<Value>) -> CellPart {
        CellPart(key: field.label.map { PlainCell(.text($0)) }, value: cell(field.value))
    }
}

extension RecordType {
    init(_ type: Declaration) {
        self.init(name: type.qualifiedName, location: type.location, isEnum: type.isEnum)
    }
}

extension CandidateRecord {
    /// The record as Swift code takes it. One from a data file is as a decoder would leave it.
    var swiftValue: Value { Self.value(of: subject ?? value, at: location, depth: 0) }

    private static func value(of cell: Cell, at location: Location, depth: Int) -> Value {
        if let own = cell as? SwiftCell { return own.value }
        let origin = Origin(location: cell.place?.location ?? location, token: cell.place?.offset ?? 0)
        switch cell.kind {
        case .null: return .null
        case .flag(let isSet): return .bool(isSet)
        case .text(let string): return .text(Value.Text(string, origin: origin))
        case .map where depth < 2, .list where depth < 2:
            let fields = cell.parts.map {
                Labelled($0.key?.string, value(of: $0.value, at: location, depth: depth + 1))
            }
            return cell.kind == .list
                ? .array(fields.map(\.value)) : .record(Value.Record(fields: fields, origin: origin))
        default: return .unknown("it is decoded at run time")
        }
    }
}
