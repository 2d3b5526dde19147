public enum Severity: String, CaseIterable, Sendable {
    case error, warning
}

/// One mistake in the app.
public struct Finding: Hashable, Sendable {
    public var rule: String
    public var severity: Severity
    /// Nil for a finding about the whole app.
    public var icon: String?
    /// The line to change.
    public var location: Location
    /// Plain text: the symptom, and what to change.
    public var message: String

    public init(rule: String, severity: Severity, icon: String?, location: Location, message: String) {
        self.rule = rule
        self.severity = severity
        self.icon = icon
        self.location = location
        self.message = message
    }
}
