import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// Turns values into the texts of an entry.
struct FieldReader {
    let strings: StringTables

    /// A string, or the title of a record or an enum case such as an author or a category.
    func text(_ value: Cell, from origin: Located<String>) -> Reading<String> {
        if let reason = value.unknownReason { return .unknown(reason: reason, origin: origin) }
        guard var text = value.string ?? title(of: value, at: origin.location) else { return .absent }
        if text.looksLikeKey { text = strings.text(for: text, near: origin.location.file) ?? text }
        return text.trimmed.nonEmpty.map { .known($0, origin: origin) } ?? .absent
    }

    func text(in columns: [Column], row: Int) -> Reading<String> {
        columns.reduce(.absent) { $0.or(text($1.cells[row], from: $1.origin)) }
    }

    func title(of value: Cell, at location: Location) -> String? {
        let properties = PropertyColumns(value, at: location)
        let roles: [FieldRole] = value.caseName == nil ? [.title, .name, .group] : [.title, .name]
        let columns = roles.flatMap { role in properties.columns { $0 == role } }
        if let column = columns.first(where: { !$0.cells[0].isNull }) { return column.cells[0].string }
        guard let caseName = value.caseName else { return nil }
        let written = value.type == nil ? nil : value.value(of: "rawValue").string
        return written?.first?.isUppercase == true ? written : caseName.asHeading
    }
}

extension Reading {
    var isAbsent: Bool { if case .absent = self { true } else { false } }

    /// This, unless the model has no such field.
    func or(_ other: @autoclosure () -> Reading) -> Reading { isAbsent ? other() : self }
}
