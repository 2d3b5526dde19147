import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants

/// Sorts enums, constants and data files into sets of records.
struct RecordCollector {
    private enum Identity: Hashable {
        case declared(ObjectIdentifier)
        case made(String)
        case loose(Path, RecordSet.Kind, shape: String)
    }

    /// Where a walk through one constant started.
    private struct Root {
        var name: String
        var location: Location
        var place: Constant.Place
        var source: TitleSource
        var owner: Declaration?
    }

    /// Words that mark data for previews and tests.
    private static let makeBelieve: Set<String> = [
        "mock", "sample", "placeholder", "stub", "fixture", "dummy", "preview",
    ]

    private static let bygone: Set<String> = ["legacy", "old", "deprecated", "migration", "renamed", "removed"]

    private let evaluator: Evaluator
    private let names: KnownNames
    private var sets: [RecordSet] = []
    private var positions: [Identity: Int] = [:]
    /// By the enum's name, which is empty where no type is declared for `.red`, and the case's.
    private var listedCases: [[String]: [ModelRecord.Section]] = [:]
    /// The sets that the current constant adds to, and whether it has an unknown element.
    private var touched: (sets: Set<Int>, hasGaps: Bool) = ([], false)
    /// Shared parts can make a small constant a vast tree.
    private var visitsLeft: Int = 20 * Limits.icons

    init(evaluator: Evaluator, names: KnownNames) {
        self.evaluator = evaluator
        self.names = names
    }

    var allSets: [RecordSet] {
        sets.filter { $0.records.count <= names.longestModel }.map { set in
            guard let type = set.type, type.isEnum else { return set }
            var set = set
            for position in set.records.indices {
                let label = set.records[position].label ?? ""
                let sections = listedCases[[type.qualifiedName, label]]
                set.records[position].isListed = sections != nil
                set.records[position].sections += sections ?? listedCases[["", label]] ?? []
            }
            return set
        }
    }

    mutating func add(swiftFile file: Path, setters: Set<String>, isPinned: Bool) {
        for type in evaluator.program.types(in: file) where type.isEnum {
            add(enum: type)
            addSections(of: type)
        }
        // Evaluating constants follows names into other files, which is most of the cost.
        guard let source = evaluator.program.source(at: file) else { return }
        let isAboutAppIcons = isPinned || source.speaksOfAppIcons
        guard isAboutAppIcons || !source.digest.terms.isEmpty || file.stem.mentionsIcons else { return }
        let constants = evaluator.constants(in: file, action: setters) { [names] name, literals in
            (isAboutAppIcons && name.first?.isUppercase == true && name.mentionsIcons)
                || literals.contains(where: names.isAlternate)
        }
        for constant in constants where !constant.name.identifierWords.contains(where: Self.makeBelieve.contains) {
            let root = Root(
                name: constant.name, location: constant.location, place: constant.place, source: .swift,
                owner: constant.owner)
            add(
                constant.value, from: root, inside: constant.heading.map { [.heading($0, at: constant.location)] } ?? []
            )
        }
    }

    mutating func add(data: Value, of file: Path) {
        add(data, from: Root(name: file.name, location: Location(file), place: .member, source: .data), inside: [])
    }

    private mutating func add(enum type: Declaration) {
        let identity = Identity.declared(ObjectIdentifier(type))
        guard positions[identity] == nil, type.caseCount <= names.longestModel else { return }
        var set = RecordSet(
            name: type.qualifiedName, location: type.location, type: type, hasGaps: type.hasOptionalCode)
        for value in evaluator.cases(of: type) {
            guard case .enumCase(let item) = value else {
                set.hasGaps = true
                continue
            }
            var record = ModelRecord(value: value, location: item.origin.location, label: item.name)
            if case .enumCase(let wrapped)? = item.payload.first?.value {
                record.sections = [.heading(item.name.asHeading, at: record.location)]
                (record.label, record.location) = (wrapped.name, wrapped.origin.location)
            }
            set.records.append(record)
        }
        positions[identity] = sets.count
        sets.append(set)
    }

    /// An enum whose cases each list some icons is the picker's sections.
    private mutating func addSections(of type: Declaration) {
        guard type.caseCount <= names.longestModel else { return }
        for section in evaluator.cases(of: type) {
            for property in evaluator.properties(of: section)
            where property.isCollection && (property.name + type.name).mentionsIcons {
                let root = Root(
                    name: property.name, location: property.location ?? type.location, place: .member, source: .swift,
                    owner: type)
                add(evaluator.value(of: property.name, in: section), from: root, inside: [.value(section)])
            }
        }
    }

    private mutating func add(_ value: Value, from root: Root, inside sections: [ModelRecord.Section]) {
        touched = ([], false)
        walk(value, root, sections, depth: 0)
        for position in touched.sets {
            sets[position].hasGaps = sets[position].hasGaps || touched.hasGaps
            if root.place != .call { sets[position].holderNames.append(root.name) }
        }
    }

    private mutating func walk(_ value: Value, _ root: Root, _ sections: [ModelRecord.Section], depth: Int) {
        visitsLeft -= 1
        guard visitsLeft > 0, depth < Limits.nesting else {
            touched.hasGaps = true
            return
        }
        switch value {
        case .array(let elements):
            for element in rows(in: elements) ?? elements { walk(element, root, sections, depth: depth + 1) }
        case .dictionary(let entries):
            walk(entries, root, sections, depth: depth)
        case .record(let record):
            append(value, kind: .records, root, sections, depth: depth)
            for field in record.fields where field.value.isCollection {
                walk(field.value, root, [.value(value)] + sections, depth: depth + 1)
            }
        case .implicit(let maker, let arguments?, let origin):
            let record = Value.Record(maker: maker == "init" ? nil : maker, fields: arguments, origin: origin)
            walk(.record(record), root, sections, depth: depth)
        case .implicit(let name, nil, _):
            list(["", name], in: sections)
        case .enumCase(let item) where depth > 0:
            add(enum: item.type)
            list([item.type.qualifiedName, item.name], in: sections)
            // A case that carries its details is a record each time that a list spells it out.
            if let first = item.payload.first, first.value.declaredType?.isEnum != true {
                append(value, kind: .records, root, sections, depth: depth)
            }
        case .text, .null:
            append(value, kind: .names, root, sections, depth: depth)
        case .unknown:
            touched.hasGaps = true
        default: break
        }
    }

    /// Arrays of strings that stand for tuples, as in `[["Coral reef", "Reef"], ["Sand dune", "Dune"]]`.
    private func rows(in elements: [Value]) -> [Value]? {
        let rows = elements.compactMap { element -> Value.Record? in
            guard case .array(let cells) = element, let origin = element.origin else { return nil }
            return Value.Record(fields: cells.map { Labelled(nil, $0) }, origin: origin)
        }
        guard rows.count > 1, rows.count == elements.count, Set(rows.map(\.fields.count)).count == 1 else { return nil }
        let hasOtherColumn = rows[0].fields.indices.contains { column in
            rows.count { $0.fields[column].value.string.map(names.icons.contains) == true } * 2 < rows.count
        }
        return hasOtherColumn ? rows.map(Value.record) : nil
    }

    private mutating func list(_ item: [String], in sections: [ModelRecord.Section]) {
        if listedCases[item]?.isEmpty != false { listedCases[item] = sections }
    }

    /// A dictionary is a table by icon, or one record, or sections of records.
    private mutating func walk(
        _ entries: [(key: Value, value: Value)], _ root: Root, _ sections: [ModelRecord.Section], depth: Int
    ) {
        let origin = entries.lazy.compactMap(\.key.origin).first ?? Origin(location: root.location, token: 0)
        let leaves = entries.filter { if case .array = $0.value { false } else { true } }
        let keyCount = leaves.count { $0.key.declaredType != nil || $0.key.string.map(names.isAlternate) == true }
        let valueCount = Set(leaves.compactMap(\.value.string).filter(names.isAlternate)).count
        let isTable = keyCount > 0 && keyCount * 3 >= entries.count
        if isTable || (depth == 0 && valueCount > 1) {
            for entry in leaves {
                let fields = Self.fields(of: entry, keyedByIcon: isTable, in: root.name)
                let pair = Value.record(Value.Record(fields: fields, origin: entry.key.origin ?? origin))
                append(pair, kind: entry.value.isCollection ? .records : .pairs, root, sections, depth: depth + 1)
            }
            return
        }
        let record = Value.record(Value.Record(entries, origin: origin))
        if depth > 0 { append(record, kind: .records, root, sections, depth: depth) }
        for (key, inner) in entries where inner.isCollection {
            var section: [ModelRecord.Section] = key.declaredType == nil ? [] : [.value(key)]
            if let heading = key.string, !Self.isStructural(heading) {
                section = [.heading(heading, at: key.origin?.location ?? root.location)]
            }
            // The outermost dictionary describes the file, not a section of it.
            walk(inner, root, section + (depth > 0 ? [.value(record)] : []) + sections, depth: depth + 1)
        }
    }

    private mutating func append(
        _ value: Value, kind: RecordSet.Kind, _ root: Root, _ sections: [ModelRecord.Section], depth: Int
    ) {
        // A table of old names is for migration.
        guard kind == .records || !root.name.identifierWords.contains(where: Self.bygone.contains) else { return }
        var identity = Identity.loose(root.location.file, kind, shape: root.source == .data ? "\(depth)" : root.name)
        var set = RecordSet(name: root.name, location: root.location, kind: kind, source: root.source)
        if let type = value.declaredType {
            identity = .declared(ObjectIdentifier(type))
            set = RecordSet(name: type.qualifiedName, location: type.location, type: type)
        } else if case .record(let record) = value, kind == .records, root.source == .swift {
            // Tuples of one shape in several lists are one set, and lists of another shape are not.
            let shape = record.fields.first?.label ?? "\(record.fields.count)"
            identity = record.maker.map(Identity.made) ?? .loose(root.location.file, kind, shape: shape)
            set.name = record.maker ?? root.name
            if record.maker == nil, let owner = root.owner { set.holderNames = [owner.name] }
        }
        if kind == .pairs, case .record(let pair) = value, let keyType = pair.fields.first?.value.declaredType {
            set.holderNames = [keyType.name]
        }
        let position = positions[identity] ?? sets.count
        if position == sets.count { sets.append(set) }
        positions[identity] = position
        touched.sets.insert(position)
        sets[position].records.append(
            ModelRecord(
                value: value, location: value.origin?.location ?? root.location,
                label: depth == 0 && root.place == .member ? root.name : nil, sections: sections, place: root.place,
                root: root.location, isListed: depth > 0))
    }
}
