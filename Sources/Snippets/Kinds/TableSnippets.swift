import IconModel
import Mustache

/// A table of icons, without the columns that would be empty.
struct TableSnippets: Sendable {
    let icons: IntendedIcons

    /// - Parameter images: The address of each icon's picture, by name.
    func data(for icon: Icon?, format: DocumentFormat = .markdown, images: [String: String]? = nil) -> TemplateValue {
        let rows = icon.map { [$0] } ?? icons.all
        // The HTML template escapes its values itself.
        let text: (String) -> String = format == .html ? { $0 } : Quoting.markdown
        let code: (String) -> String = format == .html ? { $0 } : Quoting.markdownCode
        let values: [TemplateValue] = rows.map { icon in
            [
                "title": .string(text(icon.title)), "name": .string(code(icon.name)),
                "tier": TemplateValue(icon.tier.map(text)), "description": TemplateValue(icon.description.map(text)),
                "image": TemplateValue(images?[icon.name].map(Quoting.url)),
            ]
        }
        return [
            "icons": .list(values), "hasImages": .bool(images != nil), "isDocC": .bool(format == .docC),
            "hasTiers": .bool(rows.contains { $0.tier != nil }),
            "hasDescriptions": .bool(rows.contains { $0.description != nil }),
        ]
    }
}
