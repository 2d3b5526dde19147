import IconGallery
import IconGallerySite
import IconGalleryText

extension Command {
    private static let format = Flag.format(["text", "json", "github", "sarif"])
    private static let noGaps = Flag("--no-gaps", help: "Exit with 1 if anything could not be read")

    static let check = Command(
        name: "check", summary: "Find icons that would fail on a device or in App Store Connect", operands: [.path],
        flags: [format, .strict, noGaps], examples: ["check", "check --format github --strict"]
    ) { invocation in
        let console = invocation.console
        let app = try invocation.readApp(at: invocation.pathOperand(0))
        let verdict = try app.verdict()
        let findings = verdict.findings
        console.report(verdict.gaps)
        let report = FindingReport(findings: findings, gaps: verdict.gaps, inventory: app.inventory)
        switch invocation[format] {
        case "json": try console.print(try Manifest.json(.object(report.json)))
        case "github": try console.print(lines: report.githubCommands)
        case "sarif": try console.print(try Manifest.json(report.sarif))
        default: try console.print(lines: findings.map(console.line(for:)))
        }
        console.say("Checked \(app.inventory.icons.count.counting("icon")): \(verdict.tally).")
        if invocation.has(noGaps), !verdict.gaps.isEmpty { return .foundFault }
        return findings.contains { $0.severity == .error } ? .foundFault : invocation.status(after: findings)
    }
}
