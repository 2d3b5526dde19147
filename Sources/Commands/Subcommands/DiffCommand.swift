import IconGalleryChecks
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySite

extension Command {
    private static let format = Flag.format(["text", "json", "markdown"])
    private static let output = Flag("--output", .folder, help: "Also write a review page to this folder")
    private static let base = Operand(
        name: "BASE", argument: .text("BASE"), help: "A git revision, or a folder with the earlier version")

    static let diff = Command(
        name: "diff", summary: "Show how the icons differ from a git revision or a folder", operands: [base, .path],
        flags: [format, output, .strict], examples: ["diff main", "diff origin/main --format markdown --output Review"]
    ) { invocation in
        let console = invocation.console
        var source = try AppSource(at: invocation.pathOperand(1), invocation)
        source.options.allowsNoIcons = true
        let new = try source.read()
        new.announce(on: console)
        let baseline = try Baseline(invocation, of: source)
        let old = try baseline.read()
        guard !(old.inventory.icons + new.inventory.icons).isEmpty else {
            throw Problem("Neither version has app icons. Name the folder of the app's repository.", in: source.folder)
        }

        func compare(store: (any SiteStore)?) throws -> ChangeReport {
            let versions = (
                old: try old.pictured(store: store, console: console),
                new: try new.pictured(store: store, console: console)
            )
            let changes = Comparison(old: versions.old, new: versions.new).changes
            let findings = Checker.findings(in: changes, old: versions.old, new: versions.new)
            if let store {
                try ReviewPage(theme: try new.theme()).write(
                    changes: changes, old: versions.old, new: versions.new, baseName: baseline.name, findings: findings,
                    to: store)
            }
            return ChangeReport(changes: changes, findings: findings, inventory: new.inventory, baseName: baseline.name)
        }
        let folder = invocation.path(output)
        let report = try folder.map { try OutputFolder.update($0, with: compare).result } ?? compare(store: nil)

        switch invocation[format] {
        case "json": try console.print(try Manifest.json(report.json))
        case "markdown": try console.print(lines: report.markdown)
        default: try console.print(lines: report.table + report.findings.map(console.line(for:)))
        }
        console.say(report.summary + (folder.map { " Wrote \(console.name(of: $0 / "index.html"))." } ?? ""))
        return invocation.status(after: report.findings)
    }
}
