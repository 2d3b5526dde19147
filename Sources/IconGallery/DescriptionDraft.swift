import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryInventory
import IconGalleryText

/// A description file that lists every icon and changes no result: all else stands in comments.
struct DescriptionDraft {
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
