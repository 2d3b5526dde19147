import IconGalleryIconModel
import IconGalleryMustache

extension [Finding] {
    /// The counts, and the findings themselves with errors first; null for none.
    /// - Parameter extra: More fields for a finding, such as a link to its icon.
    func summary(in inventory: IconInventory, extra: (Finding) -> Fields = { _ in [:] }) -> TemplateValue {
        guard !isEmpty else { return .null }
        let errors: [Finding] = filter { $0.severity == .error }
        let warnings: [Finding] = filter { $0.severity == .warning }
        let items: [Fields] = (errors + warnings).map { finding in
            Manifest.fields(of: finding, in: inventory).adding(extra(finding))
                .adding(["severityWords": .words("severity", finding.severity.rawValue)])
        }
        return .object([
            "errors": .count(errors.count),
            "warnings": .count(warnings.count),
            "few": .few(count),
            "items": .objects(items),
        ])
    }
}
