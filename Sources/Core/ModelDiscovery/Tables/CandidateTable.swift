import IconGalleryDiagnostics
import IconGalleryIconModel

/// Records of one shape, such as an enum's cases or the values of one struct. It may or may not be about icons.
struct CandidateTable {
    enum Shape: Hashable {
        case records
        /// An enum.
        case cases
        /// The entries of a map whose keys or values are names.
        case pairs
        /// Bare strings or numbers.
        case names
    }

    /// The name of the table of controls that each set one icon.
    static let controlsName: String = "the buttons that set the icon"

    /// Its type, or else the variable or file that holds it.
    var name: String
    var location: Location
    var source: TitleSource
    var shape: Shape = .records
    /// Whether `name` is a type that the app declares.
    var isDeclaredType: Bool = false
    /// The variables that hold its records, and the types around them.
    var holderNames: [String] = []
    var records: [CandidateRecord] = []
    /// Where a record could not be read at all, with the words that complete "unknown, because …".
    var unread: Located<String>?
    /// Another build of the app may have further records, or it may be just a part of the picker's list.
    var mayBePartial: Bool = false
    /// It is named like data for previews and tests.
    var isSample: Bool = false
    /// It stands under a key such as `groups`.
    var listsGroups: Bool = false
    var isInTarget: Bool = true
    var picker: (any PickerEvidence)?

    var isEnum: Bool { shape == .cases }
    /// Whether each record has properties of its own.
    var hasFullRecords: Bool { shape == .records || shape == .cases }
    var isNamedForIcons: Bool { ([name] + holderNames).contains(where: \.mentionsIcons) }
    var declaration: Located<String> { Located(name, at: location) }
    /// Without the types around it.
    var simpleName: String { String(name.split(separator: ".").last ?? "") }
}

struct CandidateRecord {
    /// What a record stands inside.
    enum Section {
        /// A record with a collection of records, or a map's key that is an enum case.
        case value(Cell)
        case heading(String, at: Location)
    }

    var value: Cell
    /// What the picker's code takes, if not the value: the key of a pair.
    var subject: Cell?
    var location: Location
    /// The name of its case or static member.
    var label: String?
    var documentation: String?
    /// Innermost first.
    var sections: [Section] = []
    /// Where the constant that holds it starts.
    var holder: Location?
    /// The name of a list such as `premiumIcons` that holds it.
    var tierList: String?
    /// Whether some collection holds it.
    var isListed: Bool = false
    /// It is a call in the middle of other code, such as a row in a view's body.
    var isLoneCall: Bool = false
}
