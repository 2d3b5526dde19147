import Foundation
import IconGallery
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryInventory
import IconGalleryText
import IconGalleryThemes

extension Command {
    private static let themeFolder = Flag("--theme", .folder, help: "Copy the default theme to this folder instead")

    static let initialize = Command(
        name: "init", summary: "Write an icon-gallery.json to fill in, or a copy of the theme", operands: [.path],
        flags: [themeFolder], examples: ["init", "init --theme MyTheme"]
    ) { invocation in
        let console = invocation.console
        if let folder = invocation.path(themeFolder) {
            try writeNew(Theme.standard.files.map { (folder / $0.key, $0.value.data) }.sorted { $0.0 < $1.0 })
            console.say("Copied the theme to \(console.name(of: folder)). Delete the files that you do not change.")
            return .done
        }
        var source = try invocation.source(at: invocation.pathOperand(0))
        let usual = source.folder / "icon-gallery.json"
        let file = source.options.config ?? FileTree(root: source.folder).find(usual) ?? usual
        try requireAbsent(file)
        source.options.config = nil
        let app = try source.read()
        console.announce(app)
        let draft = DescriptionDraft(inventory: app.inventory, options: source.options, folder: file.parent)
        try writeNew([(file, Data(draft.text.utf8))])
        console.say("Wrote \(console.name(of: file)) with \(app.inventory.icons.count.counting("icon")).")
        return .done
    }

    private static func writeNew(_ files: [(Path, Data)]) throws {
        for (path, _) in files { try requireAbsent(path) }
        for (path, data) in files { try path.write(data) }
    }

    private static func requireAbsent(_ path: Path) throws(Problem) {
        guard path.kind != nil || path.isSymbolicLink else { return }
        throw Problem("This file exists, and init never overwrites. Edit it, or move it away.", in: path)
    }
}

/// A description file that lists every icon and changes no result: all else stands in comments.
private struct DescriptionDraft {
    let inventory: IconInventory
    let options: ReadOptions
    let folder: Path

    var text: String {
        let lines =
            [
                "// What icon-gallery should say about this app's icons. It wins over what is read from the app.",
                "// Remove the slashes from a line to use it. Any text may be { \"en\": \"…\", \"ja\": \"…\" }.",
                "{",
                "  // \"title\": \(literal(inventory.app.name + " icons")),",
            ] + choices + [
                "  // \"tiers\": [{ \"name\": \"Free\" }, { \"name\": \"Plus\", \"paid\": true, \"description\": \"For members\" }],",
                "  // \"rules\": { \"preview-missing\": \"off\" },",
                "  \"icons\": [",
                "    // A name may be a pattern such as \"*\". Later entries refine earlier ones.",
                "    // Further keys: group, author, tags, since, hidden, ignore.",
            ] + inventory.icons.flatMap(entry) + ["  ]", "}", ""]
        return lines.joined(separator: "\n")
    }

    /// What flags chose is kept, since the icons listed belong to that choice.
    private var choices: [String] {
        let catalogs = options.catalogs.map { literal($0.relative(to: folder)) }.joined(separator: ", ")
        let model = options.model.map { $0.file.relative(to: folder) + ($0.typeName.map { ":" + $0 } ?? "") }
        let values: KeyValuePairs<String, String?> = [
            "project": options.project.map { literal($0.relative(to: folder)) }, "target": options.target.map(literal),
            "configuration": options.configuration.map(literal), "catalogs": catalogs.nonEmpty.map { "[\($0)]" },
            "enum": model.map(literal), "locale": options.locale.map(literal),
        ]
        return values.compactMap { key, value in value.map { "  \(literal(key)): \($0)," } }
    }

    private func entry(for icon: Icon) -> [String] {
        let fields = [("title", icon.title), ("description", icon.description ?? ""), ("tier", icon.tier ?? "")]
        let comments = fields.map { "      // \(literal($0)): \(literal($1))," }
        return ["    {", "      \"name\": \(literal(icon.name)),"] + comments + ["    },"]
    }

    private func literal(_ text: String) -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .withoutEscapingSlashes
        return String(decoding: (try? encoder.encode(text)) ?? Data(), as: UTF8.self)
    }
}
