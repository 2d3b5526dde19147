import IconGalleryDiagnostics

/// A value read from a file, with the place where it was written. Every data format is read into this one tree.
package struct Document: Sendable {
    package enum Content: Sendable {
        case null
        case bool(Bool)
        /// As written, so that a version such as 2.10 keeps its last digit.
        case number(String)
        case string(String)
        case array([Document])
        /// In the order written. Of two members with one key, the last counts.
        case object([Member])
        /// What only running the code could tell. `reason` completes "unknown, because …".
        case unknown(reason: String)
    }

    package struct Member: Sendable {
        package var key: String
        package var location: Location
        /// The key's own bytes.
        package var range: Range<Int>?
        package var value: Document

        package init(key: String, location: Location, range: Range<Int>? = nil, value: Document) {
            self.key = key
            self.location = location
            self.range = range
            self.value = value
        }
    }

    package var content: Content
    package var location: Location
    /// Offsets into the UTF-8 form of the file's text, without a byte order mark. Nil where no one stretch spells it.
    package var range: Range<Int>?
    /// For a value that code made, the type or function that it names, such as `Project` or `target`. A property
    /// list's `date` and `data` are strings with that tag.
    package var tag: String?

    package init(_ content: Content, at location: Location, range: Range<Int>? = nil, tag: String? = nil) {
        self.content = content
        self.location = location
        self.range = range
        self.tag = tag
    }

    // Each of these is nil for a value of another kind.
    package var flag: Bool? { if case .bool(let value) = content { value } else { nil } }
    package var text: String? { if case .string(let value) = content { value } else { nil } }
    package var items: [Document]? { if case .array(let value) = content { value } else { nil } }
    package var members: [Member]? { if case .object(let value) = content { value } else { nil } }
    package var isNull: Bool { if case .null = content { true } else { false } }

    /// A string, or a number as written.
    package var scalar: String? { if case .number(let value) = content { value } else { text } }

    /// The strings of an array.
    package var strings: [String] { items?.compactMap(\.text) ?? [] }

    /// The members by key, without those that are null.
    package var fields: [String: Document]? {
        members.map { Dictionary($0.map { ($0.key, $0.value) }) { _, last in last }.filter { !$0.value.isNull } }
    }

    package subscript(key: String) -> Document? { members?.last { $0.key == key }?.value }
}
