/// One icon's difference between two inventories. An icon with new artwork and a new title has two changes.
package struct IconChange: Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case added, removed, renamed, artwork, metadata
    }

    /// A changed field, such as `title`, `tier` or `shipped`; nil where it had or has no value.
    package struct Field: Hashable, Sendable {
        package var name: String
        package var old: String?
        package var new: String?

        package init(name: String, old: String?, new: String?) {
            self.name = name
            self.old = old
            self.new = new
        }
    }

    package var kind: Kind
    /// The icon's name now, or its last name if it was removed.
    package var name: String
    /// Nil for an added icon.
    package var old: Icon?
    /// Nil for a removed icon.
    package var new: Icon?
    /// For `artwork`: the appearances that were redrawn, added or dropped.
    package var appearances: [Appearance] = []
    /// For `artwork`: the images that changed in an appearance whose largest did not.
    package var sizes: [PixelSize] = []
    /// For `metadata` and `renamed`.
    package var fields: [Field] = []

    package init(kind: Kind, name: String, old: Icon?, new: Icon?) {
        self.kind = kind
        self.name = name
        self.old = old
        self.new = new
    }
}
