import IconGalleryDocuments

/// A value of a data file.
struct DocumentCell: CellValue {
    let document: Document

    init(_ document: Document) {
        self.document = document
    }

    var kind: CellKind {
        switch document.content {
        case .null: .null
        case .bool(let isSet): .flag(isSet)
        case .number: .number
        case .string(let text): .text(text)
        case .array: .list
        case .object: .map
        case .unknown(let reason): .unknown(reason)
        }
    }

    var place: Place? { Place(location: document.location, offset: document.range?.lowerBound ?? 0) }

    var parts: [CellPart] {
        guard let members = document.members else {
            return (document.items ?? []).map { CellPart(key: nil, value: DocumentCell($0)) }
        }
        return members.map { member in
            let key = Document(.string(member.key), at: member.location, range: member.range)
            return CellPart(key: DocumentCell(key), value: DocumentCell(member.value))
        }
    }

    func value(of property: String) -> Cell {
        guard let found = document[property] else { return kind == .list ? part(named: property) : PlainCell(.null) }
        return DocumentCell(found)
    }
}
