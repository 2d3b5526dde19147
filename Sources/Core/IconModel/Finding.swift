import IconGalleryDiagnostics

package enum Severity: String, CaseIterable, Sendable {
    case error, warning
}

/// One mistake in the app.
package struct Finding: Hashable, Sendable {
    package var rule: String
    package var severity: Severity
    /// Nil for a finding about the whole app.
    package var icon: String?
    /// The line to change.
    package var location: Location
    /// Plain text: the symptom, and what to change.
    package var message: String
    /// Whether `check --fix` mends it.
    package var isFixable: Bool = false

    package init(rule: String, severity: Severity, icon: String?, location: Location, message: String) {
        self.rule = rule
        self.severity = severity
        self.icon = icon
        self.location = location
        self.message = message
    }
}
