import IconGalleryDiagnostics

typealias Cell = any CellValue

/// A value in any language. Its parts and properties are worked out only when asked for.
protocol CellValue {
    var kind: CellKind { get }
    var place: Place? { get }
    /// Whether its text came out of a string table.
    var isLocalized: Bool { get }
    var caseName: String? { get }
    var type: RecordType? { get }
    /// A list's elements, a map's entries, or the fields that an object was made with.
    var parts: [CellPart] { get }
    var properties: [RecordProperty] { get }
    func value(of property: String) -> Cell
}

enum CellKind: Hashable {
    case null
    case flag(Bool)
    case number
    case text(String)
    /// By its name, or by the symbol that Xcode generates for it.
    case image(String, isSymbol: Bool)
    case list, map, object
    /// With the words that complete "unknown, because …".
    case unknown(String)
    /// The name of a record that sets no icon of its own, such as a row "Automatic".
    case skipped
    case other
}

/// Tells two values on one line apart.
struct Place: Hashable {
    var location: Location
    var offset: Int
}

struct CellPart {
    /// Nil in a list, and for a field without a label.
    var key: Cell?
    var value: Cell
}

struct RecordType: Hashable {
    /// With the types around it.
    var name: String
    /// Nil if the app does not declare it.
    var location: Location?
    var isEnum: Bool = false
}

struct RecordProperty {
    var name: String
    /// Nil unless a type declares it.
    var location: Location?
    /// False when its declared type rules out a string.
    var mayBeText: Bool = true
}

extension CellValue {
    var isLocalized: Bool { false }
    var caseName: String? { nil }
    var type: RecordType? { nil }

    var properties: [RecordProperty] { namedProperties }

    /// A field that a record lacks is nil, as a decoder would leave it.
    func value(of property: String) -> Cell { part(named: property) }

    /// One for each part: its key, or else its position.
    var namedProperties: [RecordProperty] {
        parts.enumerated().map { RecordProperty(name: $1.key?.string ?? "\($0)") }
    }

    func part(named name: String) -> Cell {
        parts.enumerated().last { ($1.key?.string ?? "\($0)") == name }?.element.value ?? PlainCell(.null)
    }

    var string: String? { if case .text(let text) = kind { text } else { nil } }
    var flag: Bool? { if case .flag(let isSet) = kind { isSet } else { nil } }
    var unknownReason: String? { if case .unknown(let reason) = kind { reason } else { nil } }
    var isNull: Bool { kind == .null }
    var isCollection: Bool { kind == .list || kind == .map }
}

extension Sequence {
    fileprivate func last(where isWanted: (Element) -> Bool) -> Element? { filter(isWanted).last }
}

/// A value that was put together here, rather than read.
struct PlainCell: CellValue {
    var kind: CellKind
    var place: Place?
    var parts: [CellPart] = []

    init(_ kind: CellKind, at place: Place? = nil) {
        self.kind = kind
        self.place = place
    }

    /// An object. A field without a name is known by its position.
    init(fields: [(name: String?, value: Cell)], at place: Place?) {
        self.init(.object, at: place)
        parts = fields.map { field in CellPart(key: field.name.map { PlainCell(.text($0)) }, value: field.value) }
    }
}
