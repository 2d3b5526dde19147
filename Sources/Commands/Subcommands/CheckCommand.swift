import IconGallery
import IconGalleryDiagnostics
import IconGallerySite
import IconGalleryText

extension Command {
    private static let format = Flag.format(["text", "json", "github", "sarif"])
    private static let noGaps = Flag("--no-gaps", help: "Exit with 1 if anything could not be read")
    private static let since = Flag(
        "--since", .text("REV"), help: "Report only findings that the merge base with this revision did not have")
    private static let fix = Flag("--fix", help: "Mend the findings that have one safe remedy, then report the rest")

    static let check = Command(
        name: "check", summary: "Find icons that would fail on a device or in App Store Connect", operands: [.path],
        flags: [format, .strict, noGaps, since, .allTargets, fix, .dryRun],
        examples: ["check", "check --fix --dry-run", "check --since origin/main --strict --format github"]
    ) { invocation in
        let console = invocation.console
        guard invocation.has(fix) || !invocation.has(.dryRun) else { throw Problem("--dry-run goes with --fix.") }
        if invocation.has(fix) { try invocation.recover(at: invocation.pathOperand(0)) }
        var apps = try invocation.readApps(at: invocation.pathOperand(0))
        if invocation.has(fix) { apps = try invocation.fix(apps) }
        let revision = invocation[since].map { (name: $0, path: invocation.resolve($0)) }
        let report = FindingReport(
            verdicts: try apps.map { try Verdict(on: $0, since: revision) }, namesTargets: invocation.has(.allTargets))
        console.report(report.gaps)
        switch invocation[format] {
        case _ where invocation.has(.dryRun): break
        case "json": try console.print(try Manifest.json(.object(report.json)))
        case "github": try console.print(lines: report.githubCommands)
        case "sarif": try console.print(try Manifest.json(report.sarif))
        default: try console.print(lines: report.folded.map(console.line(for:)))
        }
        let icons = apps.map(\.inventory.icons.count).reduce(0, +).counting("icon")
        let scope = report.namesTargets ? " in \(apps.count.counting("target"))" : ""
        let age = revision.map { " for what is new since \($0.name)" } ?? ""
        console.say("Checked \(icons)\(scope)\(age): \(report.tally).")
        let hasFailed =
            report.findings.contains { $0.severity == .error } || (invocation.has(noGaps) && !report.gaps.isEmpty)
        return hasFailed ? .foundFault : invocation.status(after: report.findings)
    }
}
