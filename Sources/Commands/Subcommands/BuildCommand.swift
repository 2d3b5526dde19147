import IconGallery
import IconGalleryDiagnostics
import IconGalleryText

extension Command {
    private static let output = Flag("--output", .folder, help: "Where to write the gallery (default: Output)")

    static let build = Command(
        name: "build", summary: "Write the gallery", operands: [.path],
        flags: [output, .theme, .public, .url, .thumbnailSize, .allTargets, .open, .strict],
        examples: ["build --open", "build ~/Code/MyApp --public --output docs/icons"]
    ) { invocation in
        let console = invocation.console
        let build = invocation.galleryBuild(into: invocation.path(output) ?? invocation.resolve("Output"))
        let apps = try invocation.readApps(at: invocation.pathOperand(0))
        let outcomes = invocation.has(.allTargets) ? try build.run(each: apps) : try apps.map(build.run)
        for outcome in outcomes { console.announce(outcome, isPublic: build.isPublic) }

        let index = build.output / "index.html"
        let findings = outcomes.flatMap(\.verdict.findings)
        let summaries = outcomes.map { outcome in
            (outcomes.count > 1 ? "\(outcome.shown.inventory.targetName) with " : "") + outcome.summary
        }
        let hint = findings.isEmpty ? "" : " (`\(Tool.name) check` lists them)"
        console.say("Wrote \(console.name(of: index)): \(summaries.joined(separator: "; "))\(hint).")
        if invocation.has(.open) { console.openInBrowser(index.string) }
        return invocation.status(after: findings)
    }
}
