import IconGallery
import IconGalleryDiagnostics

extension Command {
    private static let output = Flag("--output", .folder, help: "Where to write the gallery (default: Output)")

    static let build = Command(
        name: "build", summary: "Write the gallery", operands: [.path],
        flags: [output, .theme, .public, .url, .thumbnailSize, .open, .strict],
        examples: ["build --open", "build ~/Code/MyApp --public --output docs/icons"]
    ) { invocation in
        let console = invocation.console
        let folder = invocation.path(output) ?? invocation.resolve("Output")
        let app = try invocation.readApp(at: invocation.pathOperand(0))
        let outcome = try invocation.galleryBuild(into: folder).run(app)
        console.announce(outcome, isPublic: invocation.has(.public))

        let index = folder / "index.html"
        let hint = outcome.verdict.findings.isEmpty ? "" : " (`\(Tool.name) check` lists them)"
        console.say("Wrote \(console.name(of: index)): \(outcome.summary)\(hint).")
        if invocation.has(.open) { console.openInBrowser(index.string) }
        return invocation.status(after: outcome.verdict.findings)
    }
}
