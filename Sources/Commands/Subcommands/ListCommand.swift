import IconGallery
import IconGallerySite

extension Command {
    private static let format = Flag.format(["text", "json"])
    private static let explain = Flag(
        "--explain", help: "Say where each title and tier came from, or why it is unknown")

    static let list = Command(
        name: "list", summary: "Print the app's icons", operands: [.path], flags: [format, explain],
        examples: ["list", "list --explain --locale ja", "list --format json"]
    ) { invocation in
        let inventory = try invocation.readApp(at: invocation.pathOperand(0)).inventory
        // `check` and `build` report these as findings. Here they explain what the list lacks.
        for defect in inventory.icons.compactMap(\.artwork?.defect) + inventory.plist.defects {
            invocation.console.report(defect, as: .warning)
        }
        if invocation[format] == "json" {
            try invocation.console.print(try Manifest.json(Manifest.listing(inventory, isPublic: false)))
        } else {
            let listing = IconListing(inventory: inventory, console: invocation.console)
            try invocation.console.print(lines: invocation.has(explain) ? listing.explanation : listing.table)
        }
        return .done
    }
}
