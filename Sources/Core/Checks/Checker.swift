import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// Runs rules, with the severities and exceptions of the description file.
package enum Checker {
    /// Errors first, then the gallery's order of icons.
    /// - Parameter earlier: A version whose findings are left out.
    package static func findings(in pictured: PicturedInventory, since earlier: PicturedInventory? = nil) -> [Finding] {
        findings(of: Rule.all, in: RuleContext(pictured), since: earlier.map(RuleContext.init))
    }

    /// What a change costs the people who chose an icon.
    package static func findings(in changes: [IconChange], old: PicturedInventory, new: PicturedInventory) -> [Finding]
    {
        var context = RuleContext(new)
        context.history = RuleContext.History(changes: changes, oldFolder: old.inventory.folder)
        return findings(of: [.nameChanged, .iconRemoved], in: context, since: nil)
    }

    /// A warning for each rule id in the description file that no rule has.
    package static func unknownRules(in preferences: Preferences) -> [Problem] {
        let ids = Rule.all.map(\.id)
        return preferences.mentionedRules.filter { !ids.contains($0.value) }.map {
            Problem("Unknown rule \($0.value.quoted). \(ids.advice(forUnknown: $0.value))", at: $0.location)
        }
    }

    private static func findings(of rules: [Rule], in context: RuleContext, since earlier: RuleContext?) -> [Finding] {
        let all = rules.concurrentMap { rule -> [Finding] in
            guard let severity = context.inventory.preferences.severities[rule.id] ?? rule.severity else { return [] }
            let known = Set(earlier.map(rule.violations)?.flatMap(\.subjects) ?? [])
            return rule.violations(context).compactMap { violation in
                let icon = violation.icon.flatMap(context.icon)
                guard icon?.ignoredRules.contains(rule.id) != true, !known.isSuperset(of: violation.subjects) else {
                    return nil
                }
                return Finding(
                    rule: rule.id, severity: icon?.isCandidate == true ? .warning : severity, icon: violation.icon,
                    location: violation.location, message: violation.message)
            }
        }
        func rank(_ finding: Finding) -> (Int, Int) {
            (finding.severity == .error ? 0 : 1, finding.icon.flatMap { context.positions[$0] } ?? -1)
        }
        return all.joined().sorted { rank($0) < rank($1) }
    }
}
