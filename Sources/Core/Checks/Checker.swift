import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// Runs rules, with the severities and exceptions of the description file.
package enum Checker {
    /// Errors first, then the gallery's order of icons.
    package static func findings(in pictured: PicturedInventory) -> [Finding] {
        findings(of: Rule.all, in: RuleContext(pictured))
    }

    /// What a change costs the people who chose an icon.
    package static func findings(in changes: [IconChange], old: PicturedInventory, new: PicturedInventory) -> [Finding]
    {
        var context = RuleContext(new)
        context.history = RuleContext.History(changes: changes, oldFolder: old.inventory.folder)
        return findings(of: [.nameChanged, .iconRemoved], in: context)
    }

    /// A warning for each rule id in the description file that no rule has.
    package static func unknownRules(in preferences: Preferences) -> [Problem] {
        let ids = Rule.all.map(\.id)
        return preferences.mentionedRules.filter { !ids.contains($0.value) }.map {
            Problem("Unknown rule \($0.value.quoted). \(ids.advice(forUnknown: $0.value))", at: $0.location)
        }
    }

    private static func findings(of rules: [Rule], in context: RuleContext) -> [Finding] {
        let all = rules.flatMap { rule -> [Finding] in
            guard let severity = context.inventory.preferences.severities[rule.id] ?? rule.severity else { return [] }
            return rule.violations(context)
                .filter { $0.icon.flatMap(context.icon)?.ignoredRules.contains(rule.id) != true }
                .map {
                    Finding(
                        rule: rule.id, severity: severity, icon: $0.icon, location: $0.location, message: $0.message)
                }
        }
        func rank(_ finding: Finding) -> (Int, Int) {
            (finding.severity == .error ? 0 : 1, finding.icon.flatMap { context.positions[$0] } ?? -1)
        }
        return all.sorted { rank($0) < rank($1) }
    }
}
