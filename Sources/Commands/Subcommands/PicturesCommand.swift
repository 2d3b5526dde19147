import IconGallery
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

extension Command {
    private static let output = Flag("--output", .folder, help: "Where to write the pictures")
    private static let icon = Flag("--icon", .text("NAME"), help: "Just this icon; may be repeated")
    private static let size = Flag(
        "--size", .number("PX", PictureExport.sides), help: "The longer side (default: 1024); may be repeated")
    private static let look = Flag(
        "--look", .choice(Look.allCases.map(\.rawValue) + ["all"]),
        help: "Which look (default: default); may be repeated")
    private static let mask = Flag(
        "--mask", .choice(IconMask.allCases.map(\.rawValue)), help: "The outline (default: ios, that of iOS 26)")
    private static let tint = Flag(
        "--tint", .text("COLOR"), help: "The colour of the tinted looks (default: \(Tint.violet.hex))")
    private static let sheet = Flag("--sheet", help: "Also write sheet.png, a grid of all the pictures")
    private static let overwrite = Flag("--overwrite", help: "Replace files that differ")
    private static let showcase = Flag("--public", help: "Leave out hidden and unshipped icons")

    static let pictures = Command(
        name: "pictures", summary: "Write icons as PNGs, in any look, size and shape", operands: [.path],
        flags: [output, icon, size, look, mask, tint, sheet, overwrite, showcase],
        examples: ["pictures --output Press --public", "pictures --output Looks --look all --size 256 --sheet"]
    ) { invocation in
        guard let folder = invocation.path(output) else {
            throw Problem("pictures needs \(output.usage), the folder to write them to.")
        }
        var export = PictureExport(output: folder, styles: try styles(of: invocation))
        export.iconNames = invocation.values(icon)
        export.hasSheet = invocation.has(sheet)
        export.isPublic = invocation.has(showcase)
        export.overwrites = invocation.has(overwrite)
        let outcome = try export.run(invocation.readApp(at: invocation.pathOperand(0), isQuiet: true))

        let console = invocation.console
        console.report(outcome.gaps)
        let kept = outcome.count - outcome.newCount
        let rest = kept == 0 ? "" : ", where \(kept) \(kept == 1 ? "was" : "were") up to date"
        console.say("Wrote \(outcome.newCount.counting("picture")) to \(console.name(of: folder))\(rest).")
        return .done
    }

    private static func styles(of invocation: Invocation) throws(Problem) -> [PictureStyle] {
        var style = PictureStyle()
        style.mask = invocation[mask].flatMap(IconMask.init) ?? style.mask
        if let text = invocation[tint] {
            guard let color = Tint(hex: text) else {
                throw Problem("\(tint.name) takes a colour such as '#0a7ea4', not \(text.quoted).")
            }
            style.tint = color
        }
        let looks: [Look] = invocation.values(look).flatMap { name in Look(rawValue: name).map { [$0] } ?? Look.allCases
        }
        let sides: [Int] = invocation.values(size).compactMap { Int($0) }
        return (sides.isEmpty ? [style.side] : sides).flatMap { side in
            (looks.isEmpty ? [style.look] : looks).map {
                PictureStyle(look: $0, side: side, mask: style.mask, tint: style.tint)
            }
        }
    }
}
