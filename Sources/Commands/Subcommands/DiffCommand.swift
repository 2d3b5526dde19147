import IconGallery
import IconGalleryDiagnostics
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
        var source = try invocation.source(at: invocation.pathOperand(1))
        source.options.allowsNoIcons = true
        let baseline = try Baseline(named: invocation.operands.first ?? "", orAt: invocation.pathOperand(0), of: source)
        let folder = invocation.path(output)
        let comparison = try VersionComparison(with: baseline, output: folder)
        let app = comparison.app
        console.announce(app)
        console.report(comparison.gaps)
        let report = ChangeReport(
            changes: comparison.changes, findings: comparison.findings, gaps: comparison.gaps, inventory: app.inventory,
            baseName: baseline.name)

        switch invocation[format] {
        case "json": try console.print(try Manifest.json(report.json))
        case "markdown": try console.print(lines: report.markdown)
        default: try console.print(lines: report.table + report.findings.map(console.line(for:)))
        }
        console.say(report.summary + (folder.map { " Wrote \(console.name(of: $0 / "index.html"))." } ?? ""))
        return invocation.status(after: report.findings)
    }
}
