import IconGallery
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryInventory
import IconGalleryJSON5
import IconGalleryMustache
import IconGallerySite
import IconGalleryText

extension Command {
    private static let template = Operand(
        name: "TEMPLATE", argument: .file, help: "A Mustache file; partials are NAME.mustache beside it")
    private static let data = Flag("--data", .file, help: "Render this JSON file instead of an app")

    static let render = Command(
        name: "render", summary: "Print a Mustache template, filled with the app's icons", operands: [template],
        flags: [.from, data, .public], examples: ["render icons.csv.mustache", "render page.mustache --data page.json"]
    ) { invocation in
        let (console, file) = (invocation.console, invocation.pathOperand(0))
        let source = TemplateSource(text: try file.readText(), file: file.string)
        let folder = FileTree(root: file.parent)
        // No tag can ask for the empty name, so it is free for the template itself.
        let library = TemplateLibrary { name in
            guard !name.isEmpty else { return source }
            guard let partial = folder.find(file.parent / "\(name).mustache") else {
                let message = "There is no \(name).mustache beside this, so the partial \(name.quoted) is empty."
                console.report(Problem(message, in: file), as: .warning)
                return nil
            }
            return TemplateSource(text: try folder.text(at: partial), file: partial.string)
        }
        try console.print(try library.render("", with: try value(for: invocation)))
        return .done
    }

    private static func value(for invocation: Invocation) throws -> TemplateValue {
        guard let file = invocation.path(data) else {
            let inventory = try invocation.readApp(at: invocation.path(.from) ?? invocation.resolve("."), isQuiet: true)
                .inventory
            let isPublic = invocation.has(.public)
            return Manifest.listing(isPublic ? inventory.showcase : inventory, isPublic: isPublic)
        }
        if let other = ([.from, .public] + Flag.app).first(where: invocation.has) {
            throw Problem("\(other.name) is for an app, and --data renders none. Remove one of the two.")
        }
        do {
            return try TemplateValue(Document(json5: file.readText(), file: file))
        } catch {
            throw Problem.leftByGit(in: try file.readData(), of: file) ?? error
        }
    }
}

extension TemplateValue: DocumentValue {}
