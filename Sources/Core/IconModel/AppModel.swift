import IconGalleryDiagnostics

/// The app's own list of icons, from its code, a bundled data file or its Info.plist.
package struct AppModel: Sendable {
    /// In declaration order.
    package var entries: [ModelEntry]
    /// The types or files that it was read from, by name.
    package var declarations: [Located<String>]
    /// False when some record's name could not be evaluated, so that the app may offer more than `entries`.
    package var isComplete: Bool
    /// The icon that the record passed as nil is named after, which tells the primary of an app without a project.
    package var nilIcon: String?

    package init(entries: [ModelEntry], declarations: [Located<String>], isComplete: Bool) {
        self.entries = entries
        self.declarations = declarations
        self.isComplete = isComplete
    }
}

/// One record of the model, such as an enum case.
package struct ModelEntry: Sendable {
    /// The name as the app spells it, which may match no artwork; nil where the record stands for the primary.
    package var name: String?
    /// The line that spells the name.
    package var location: Location
    package var source: TitleSource
    /// The name of the enum case that it is; nil for a record of another shape.
    package var enumCase: String?
    package var isOffered: Bool = true
    package var title: Reading<String> = .absent
    package var description: Reading<String> = .absent
    package var tier: Reading<Tier> = .absent
    package var group: Reading<String> = .absent
    package var author: Reading<String> = .absent
    /// The name of the image that the app's picker shows.
    package var preview: Reading<String> = .absent

    package init(name: String?, location: Location, source: TitleSource) {
        self.name = name
        self.location = location
        self.source = source
    }
}

/// What the model says of one field, and how we know.
package enum Reading<Value: Sendable>: Sendable {
    /// The model has no such field.
    case absent
    /// `origin` names the declaration, such as `AppIcon.title`.
    case known(Value, origin: Located<String>)
    /// `reason` completes "unknown, because …".
    case unknown(reason: String, origin: Located<String>)

    package var value: Value? {
        if case .known(let value, _) = self { value } else { nil }
    }

    package var origin: Located<String>? {
        switch self {
        case .absent: nil
        case .known(_, let origin), .unknown(_, let origin): origin
        }
    }
}

/// A type, list or file that was weighed as the model and lost.
package struct RejectedModel: Hashable, Sendable {
    package var declaration: Located<String>
    /// Completes "rejected, because …".
    package var reason: String

    package init(_ declaration: Located<String>, reason: String) {
        self.declaration = declaration
        self.reason = reason
    }
}
