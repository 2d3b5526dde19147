import IconGallery
import IconGalleryDiagnostics

extension Command {
    private static let template = Operand(
        name: "TEMPLATE", argument: .file, help: "A Mustache file; partials are NAME.mustache beside it")
    private static let data = Flag("--data", .file, help: "Render this JSON file instead of an app")

    static let render = Command(
        name: "render", summary: "Print a Mustache template, filled with the app's icons", operands: [template],
        flags: [.from, data, .public], examples: ["render icons.csv.mustache", "render page.mustache --data page.json"]
    ) { invocation in
        let console = invocation.console
        let template = try TemplateFile(at: invocation.pathOperand(0)) { console.report($0, as: .warning) }
        if let file = invocation.path(data) {
            if let other = ([.from, .public] + Flag.app).first(where: invocation.has) {
                throw Problem("\(other.name) is for an app, and --data renders none. Remove one of the two.")
            }
            try console.print(try template.render(dataAt: file))
        } else {
            let app = try invocation.readApp(at: invocation.path(.from) ?? invocation.resolve("."), isQuiet: true)
            try console.print(try template.render(app, isPublic: invocation.has(.public)))
        }
        return .done
    }
}
