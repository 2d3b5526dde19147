/// One icon's difference between two inventories. An icon with new artwork and a new title has two changes.
public struct IconChange: Sendable {
    public enum Kind: String, CaseIterable, Sendable {
        case added, removed, renamed, artwork, metadata
    }

    /// A changed field, such as `title`, `tier` or `shipped`; nil where it had or has no value.
    public struct Field: Hashable, Sendable {
        public var name: String
        public var old: String?
        public var new: String?

        public init(name: String, old: String?, new: String?) {
            self.name = name
            self.old = old
            self.new = new
        }
    }

    public var kind: Kind
    /// The icon's name now, or its last name if it was removed.
    public var name: String
    /// Nil for an added icon.
    public var old: Icon?
    /// Nil for a removed icon.
    public var new: Icon?
    /// For `artwork`: the appearances that were redrawn, added or dropped.
    public var appearances: [Appearance] = []
    /// For `metadata` and `renamed`.
    public var fields: [Field] = []

    public init(kind: Kind, name: String, old: Icon?, new: Icon?) {
        self.kind = kind
        self.name = name
        self.old = old
        self.new = new
    }
}

/// An inventory with its pictures: what rules judge, pages show and `diff` compares.
public struct Survey: Sendable {
    public var inventory: IconInventory
    public var pictures: PictureSet

    public init(inventory: IconInventory, pictures: PictureSet) {
        self.inventory = inventory
        self.pictures = pictures
    }
}
