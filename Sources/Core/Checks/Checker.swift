import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// Runs rules, with the severities and exceptions of the description file.
package enum Checker {
    /// Errors first, then the gallery's order of icons.
    package static func findings(in survey: Survey) -> [Finding] {
        findings(of: Rule.all, in: Subject(survey))
    }

    /// What a change costs the people who chose an icon.
    package static func findings(in changes: [IconChange], old: Survey, new: Survey) -> [Finding] {
        var subject = Subject(new)
        subject.history = Subject.History(changes: changes, oldFolder: old.inventory.folder)
        return findings(of: [.nameChanged, .iconRemoved], in: subject)
    }

    /// A warning for each rule id in the description file that no rule has.
    package static func unknownRules(in preferences: Preferences) -> [Problem] {
        let ids = Rule.all.map(\.id)
        return preferences.mentionedRules.filter { !ids.contains($0.value) }.map {
            Problem("Unknown rule \($0.value.quoted). \(ids.advice(forUnknown: $0.value))", at: $0.location)
        }
    }

    private static func findings(of rules: [Rule], in subject: Subject) -> [Finding] {
        let all = rules.flatMap { rule -> [Finding] in
            guard let severity = subject.inventory.preferences.severities[rule.id] ?? rule.severity else { return [] }
            return rule.violations(subject)
                .filter { $0.icon.flatMap(subject.icon)?.ignoredRules.contains(rule.id) != true }
                .map {
                    Finding(
                        rule: rule.id, severity: severity, icon: $0.icon, location: $0.location, message: $0.message)
                }
        }
        func rank(_ finding: Finding) -> (Int, Int) {
            (finding.severity == .error ? 0 : 1, finding.icon.flatMap { subject.positions[$0] } ?? -1)
        }
        return all.sorted { rank($0) < rank($1) }
    }
}
