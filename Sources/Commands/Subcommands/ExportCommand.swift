import IconGallery
import IconGalleryText

extension Command {
    private static let output = Flag(
        "--output", .folder, help: "Where to write (default: AlternateIcons, or for previews the app's catalog)")
    private static let previews = Flag("--previews", help: "Write an image set for each missing preview instead")

    static let export = Command(
        name: "export", summary: "Write alternate icons as loose PNGs, or previews for a picker", operands: [.path],
        flags: [output, .icon, previews], examples: ["export --output MyApp/Icons", "export --previews"]
    ) { invocation in
        let console = invocation.console
        let wantsPreviews = invocation.has(previews)
        let export = try AssetExport(
            of: invocation.readApp(at: invocation.pathOperand(0), isQuiet: true), iconName: invocation[.icon],
            into: invocation.path(output) ?? (wantsPreviews ? nil : invocation.resolve("AlternateIcons")))
        let outcome = wantsPreviews ? try export.writePreviews() : try export.writeLooseFiles()
        console.report(outcome.gaps)
        for note in outcome.notes { console.say(note) }

        let noun = wantsPreviews ? "image set" : "file"
        var advice = " Add them to the app target, and paste `\(Tool.name) snippet plist-legacy` into its Info.plist."
        if wantsPreviews {
            let isInCatalog = export.folder.ancestry.contains { $0.extension == "xcassets" }
            advice = isInCatalog ? "" : " Move them into an asset catalog."
        }
        let written = "Wrote \(outcome.count.counting(noun)) to \(console.name(of: export.folder)).\(advice)"
        console.say(outcome.count == 0 ? "There was no \(noun) to write." : written)
        return .done
    }
}
