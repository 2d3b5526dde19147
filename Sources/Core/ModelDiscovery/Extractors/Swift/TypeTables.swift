import IconGalleryDiagnostics
import IconGallerySwiftConstants

/// The tables that types make by themselves: an enum's cases, and a family of types with one for each icon.
struct TypeTables {
    let evaluator: Evaluator
    let names: KnownNames

    func table(ofEnum type: Declaration) -> CandidateTable? {
        guard type.caseCount <= names.longestModel else { return nil }
        var table = emptyTable(for: type, shape: .cases)
        table.mayBePartial = type.hasOptionalCode
        for value in evaluator.cases(of: type) {
            guard case .enumCase(let item) = value else {
                table.unread = value.unknownReason.map { Located($0, at: type.location) }
                continue
            }
            var record = CandidateRecord(
                value: SwiftCell(value, evaluator: evaluator), location: item.origin.location, label: item.name,
                documentation: item.documentation)
            if case .enumCase(let wrapped)? = item.payload.first?.value {
                record.sections = [.heading(item.name.asHeading, at: record.location)]
                record.label = wrapped.name
                record.location = wrapped.origin.location
            }
            table.records.append(record)
        }
        return table
    }

    /// One table for each protocol or class about icons that several of these types conform to or inherit from.
    func families(among types: [Declaration]) -> [CandidateTable] {
        var tables: [CandidateTable] = []
        for type in types where type.caseCount == 0 && type.parentNames.contains(where: \.mentionsIcons) {
            guard let parent = evaluator.program.declaredLineage(of: type).dropFirst().last(where: \.name.mentionsIcons)
            else { continue }
            let position =
                tables.firstIndex { $0.location == parent.location && $0.name == parent.qualifiedName } ?? tables.count
            if position == tables.count { tables.append(emptyTable(for: parent, shape: .records)) }
            let instance = type.isInstantiable ? evaluator.instance(of: type) : .null
            // A type with no text in its instances keeps its details in static members.
            let hasText = evaluator.properties(of: instance).contains {
                $0.mayBeText && evaluator.value(of: $0.name, in: instance).string != nil
            }
            let cell = SwiftCell(hasText ? instance : .type(type), evaluator: evaluator)
            tables[position].records.append(CandidateRecord(value: cell, location: type.location, label: type.name))
        }
        return tables.filter { $0.records.count > 1 }
    }

    private func emptyTable(for type: Declaration, shape: CandidateTable.Shape) -> CandidateTable {
        CandidateTable(
            name: type.qualifiedName, location: type.location, source: .swift, shape: shape, isDeclaredType: true)
    }
}
