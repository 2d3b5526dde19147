import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants

/// Records of one shape, such as an enum's cases or the values of one struct. It may or may not be about icons.
struct RecordSet {
    enum Kind {
        case records
        /// The entries of a dictionary whose keys or values are names.
        case pairs
        /// Bare strings.
        case names
    }

    /// Its type, or else the variable or file that holds it.
    var name: String
    var location: Location
    var kind: Kind = .records
    var source: TitleSource = .swift
    var type: Declaration?
    /// The variables that hold its records.
    var holderNames: [String] = []
    var records: [ModelRecord] = []
    /// Some record could not be evaluated at all.
    var hasGaps: Bool = false

    var isEnum: Bool { type?.isEnum == true }
    var isNamedForIcons: Bool { ([name] + holderNames).contains(where: \.mentionsIcons) }
}

struct ModelRecord {
    /// What a record stands inside.
    enum Section {
        /// A record with a collection of records, or a dictionary's key that is an enum case.
        case value(Value)
        case heading(String, at: Location)
    }

    var value: Value
    var location: Location
    /// The name of its case or static member.
    var label: String?
    /// Innermost first.
    var sections: [Section] = []
    /// Nil for an enum's case.
    var place: Constant.Place?
    /// Where the constant that holds it starts.
    var root: Location?
    /// Whether some collection holds it.
    var isListed: Bool = false
}
