import IconGallery
import IconGalleryIconModel
import IconGalleryMustache
import IconGallerySnippets
import IconGalleryText

/// What `diff` prints.
struct ChangeReport {
    let changes: [IconChange]
    let findings: [Finding]
    let gaps: [Gap]
    let inventory: IconInventory
    let baseName: String

    /// Such as "Since main: 1 added and 2 redrawn."
    var summary: String { summary(since: baseName) }

    var table: [String] {
        TextTable.lines(changes.map { [$0.kind.rawValue, $0.name, Self.details(of: $0).joined(separator: "; ")] })
    }

    var markdown: [String] {
        let rows = changes.map { change in
            let details = Self.details(of: change).map(Quoting.markdown).joined(separator: "<br>")
            return "| \(Quoting.markdown(change.name)) | \(change.kind.rawValue) | \(details) |"
        }
        let table = rows.isEmpty ? [] : ["", "| Icon | Change | Details |", "|---|---|---|"] + rows
        var notes = findings.map { "- **\($0.severity.rawValue):** \(Quoting.markdown($0.message)) (`\($0.rule)`)" }
        notes += gaps.map { gap in
            let place = gap.location.text(relativeTo: inventory.folder)
            return "- **gap:** \(Quoting.markdown(gap.message)) (\(Quoting.markdown(place)))"
        }
        return ["### App icons", "", summary(since: Quoting.markdown(baseName))] + table
            + (notes.isEmpty ? [] : [""] + notes)
    }

    var json: TemplateValue {
        let entries: [TemplateValue] = changes.map { change in
            let fields: [TemplateValue] = change.fields.map {
                ["field": .string($0.name), "old": Self.value($0.old, of: $0), "new": Self.value($0.new, of: $0)]
            }
            return [
                "name": .string(change.name), "kind": .string(change.kind.rawValue),
                "from": TemplateValue(change.kind == .renamed ? change.old?.name : nil),
                "appearances": .list(change.appearances.map { .string($0.rawValue) }), "fields": .list(fields),
                "sizes": .list(change.sizes.map { .string("\($0.width)x\($0.height)") }),
            ]
        }
        let report = FindingReport(verdicts: [Verdict(findings: findings, gaps: gaps, inventory: inventory)])
        return .object(report.json.merging(["changes": .list(entries)]) { $1 })
    }

    private func summary(since base: String) -> String {
        let words: KeyValuePairs<IconChange.Kind, String> = [
            .added: "added", .removed: "removed", .renamed: "renamed", .artwork: "redrawn",
            .metadata: "with new details",
        ]
        let counts = words.map { kind, word in (count: changes.count { $0.kind == kind }, word: word) }
        let parts = counts.filter { $0.count > 0 }.map { "\($0.count) \($0.word)" }
        return parts.isEmpty ? "No icon has changed since \(base)." : "Since \(base): \(parts.inWords())."
    }

    private static func details(of change: IconChange) -> [String] {
        func shown(_ value: String?, of field: IconChange.Field) -> String {
            value.map { field.isFlag ? $0 : $0.quoted } ?? "none"
        }
        let formerName = change.kind == .renamed ? change.old.map { "was \($0.name.quoted)" } : nil
        let sizes = change.sizes.map(\.description).inWords().nonEmpty.map { "at \($0) px" }
        return [formerName, change.appearances.map(\.rawValue).inWords().nonEmpty, sizes].compactMap { $0 }
            + change.fields.map { "\($0.name): \(shown($0.old, of: $0)) → \(shown($0.new, of: $0))" }
    }

    private static func value(_ text: String?, of field: IconChange.Field) -> TemplateValue {
        field.isFlag ? TemplateValue(text.flatMap { Bool($0) }) : TemplateValue(text)
    }
}

extension IconChange.Field {
    fileprivate var isFlag: Bool { ["paid", "shipped", "primary", "hidden", "offered"].contains(name) }
}
