/// The app's own list of icons, from its Swift source or a bundled data file.
public struct AppModel: Sendable {
    /// In declaration order.
    public var entries: [ModelEntry]
    /// The types or files that it was read from, by name.
    public var declarations: [Located<String>]
    /// False when some record's name could not be evaluated, so that the app may offer more than `entries`.
    public var isComplete: Bool
    /// The icon that the record passed as nil is named after, which tells the primary of an app without a project.
    public var nilIcon: String?

    public init(entries: [ModelEntry], declarations: [Located<String>], isComplete: Bool) {
        self.entries = entries
        self.declarations = declarations
        self.isComplete = isComplete
    }
}

/// One record of the model, such as an enum case.
public struct ModelEntry: Sendable {
    /// The name as the app spells it, which may match no artwork; nil where the record stands for the primary.
    public var name: String?
    /// The line that spells the name.
    public var location: Location
    /// `.swift` or `.data`.
    public var source: TitleSource
    public var isOffered: Bool = true
    public var title: Reading<String> = .absent
    public var description: Reading<String> = .absent
    public var tier: Reading<Tier> = .absent
    public var group: Reading<String> = .absent
    public var author: Reading<String> = .absent
    /// The name of the image that the app's picker shows.
    public var preview: Reading<String> = .absent

    public init(name: String?, location: Location, source: TitleSource) {
        self.name = name
        self.location = location
        self.source = source
    }
}

/// What the model says of one field, and how we know.
public enum Reading<Value: Sendable>: Sendable {
    /// The model has no such field.
    case absent
    /// `origin` names the declaration, such as `AppIcon.title`.
    case known(Value, origin: Located<String>)
    /// `reason` completes "unknown, because …".
    case unknown(reason: String, origin: Located<String>)

    public var value: Value? {
        if case .known(let value, _) = self { value } else { nil }
    }

    public var origin: Located<String>? {
        switch self {
        case .absent: nil
        case .known(_, let origin), .unknown(_, let origin): origin
        }
    }
}
