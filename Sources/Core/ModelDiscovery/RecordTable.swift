import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// One value for each record of a set.
struct Column {
    /// The property, or the property of a property.
    var path: [String]
    var origin: Located<String>
    var values: [Value]

    var name: String { path.last ?? "" }
}

/// A set of records seen as columns, which are evaluated only when asked for.
struct RecordTable {
    struct Field {
        var path: [String]
        var role: FieldRole?
        var mayBeText: Bool
        var origin: Located<String>
    }

    let values: [Value]
    private(set) var fields: [Field] = []
    private let evaluator: Evaluator

    /// - Parameter looksInside: Also lists the properties of properties that hold a record, as in `option.icon.name`.
    init(_ values: [Value], named name: String, at location: Location, evaluator: Evaluator, looksInside: Bool = false)
    {
        self.values = values
        self.evaluator = evaluator
        fields = fields(of: values, under: [], named: name, at: location)
        for outer in fields where looksInside && (outer.role == nil || outer.role == .details) {
            guard values.prefix(2).contains(where: { Self.hasFields(evaluator.value(of: outer.path[0], in: $0)) })
            else { continue }
            let inner = column(outer).values.filter(Self.hasFields)
            fields += fields(of: inner, under: outer.path, named: outer.origin.value, at: outer.origin.location)
        }
    }

    /// The properties of a single value, such as a section or a tier.
    init(_ value: Value, at location: Location, evaluator: Evaluator) {
        let name = value.declaredType?.qualifiedName ?? "section"
        self.init([value], named: name, at: value.origin?.location ?? location, evaluator: evaluator)
    }

    func column(_ field: Field) -> Column {
        let cells = values.map { record in
            field.path.reduce(record) { $0.isNull ? $0 : evaluator.value(of: $1, in: $0) }
        }
        return Column(path: field.path, origin: field.origin, values: cells)
    }

    /// The columns of a role. Of the inner records, only the details and the one that holds the key describe the icon:
    /// `category.title` is not its title.
    func columns(keyPath: [String] = [], where isWanted: (FieldRole) -> Bool) -> [Column] {
        fields.filter { field in
            guard let role = field.role, isWanted(role), let outer = field.path.first else { return false }
            return field.path.count == 1 || outer == keyPath.first || FieldRole(ofProperty: outer) == .details
        }.map(column)
    }

    private static func hasFields(_ value: Value) -> Bool {
        if case .record = value { true } else { value.declaredType != nil }
    }

    private func fields(of records: [Value], under path: [String], named name: String, at location: Location) -> [Field]
    {
        let samples = records.first?.declaredType == nil ? records[...] : records.prefix(1)
        return samples.flatMap(evaluator.properties).uniqued(by: \.name).map { property in
            Field(
                path: path + [property.name], role: FieldRole(ofProperty: property.name), mayBeText: property.mayBeText,
                origin: Located("\(name).\(property.name)", at: property.location ?? location))
        }
    }
}
