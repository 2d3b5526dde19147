import IconGallery
import IconGalleryText

extension Command {
    private static let themeFolder = Flag("--theme", .folder, help: "Copy the default theme to this folder instead")

    static let initialize = Command(
        name: "init", summary: "Write an icon-gallery.json to fill in, or a copy of the theme", operands: [.path],
        flags: [themeFolder], examples: ["init", "init --theme MyTheme"]
    ) { invocation in
        let console = invocation.console
        if let folder = invocation.path(themeFolder) {
            try StarterFiles.copyTheme(to: folder)
            console.say("Copied the theme to \(console.name(of: folder)). Delete the files that you do not change.")
            return .done
        }
        let (app, file) = try StarterFiles.describe(try invocation.source(at: invocation.pathOperand(0)))
        console.announce(app)
        console.say("Wrote \(console.name(of: file)) with \(app.inventory.icons.count.counting("icon")).")
        return .done
    }
}
