import IconGalleryChecks
import IconGalleryIconModel

extension Command {
    static let rules = Command(
        name: "rules", summary: "Print the reference of check's rules, as Markdown", readsApp: false
    ) {
        let rows = Rule.all.map { "| [`\($0.id)`](#\($0.id)) | \($0.severity.rawValue) | \($0.summary) |" }
        let sections = Rule.all.flatMap { ["", "## \($0.id)", "", "\($0.summary) \($0.explanation)"] }
        let heading = [
            "# Rules", "", "<!-- Printed by `\(Tool.name) rules`. Edit the files in Sources/Core/Checks/Rules. -->",
            "",
            "| Rule | Severity | Reported when |", "|---|---|---|",
        ]
        try $0.console.print(lines: heading + rows + sections)
        return .done
    }
}
