import IconGalleryIconModel
import IconGalleryMustache
import IconGalleryText

/// A table of icons, without the columns that would be empty.
struct TableSnippets: Sendable {
    let icons: IntendedIcons

    /// - Parameter images: The address of each icon's picture, by name.
    func data(for icon: Icon?, format: DocumentFormat = .markdown, images: [String: String]? = nil) -> TemplateValue {
        let rows = icon.map { [$0] } ?? icons.all
        // The HTML template escapes its values itself.
        func text(_ value: String) -> String { format == .html ? value : Quoting.markdown(value) }
        func code(_ value: String) -> String { format == .html ? value : Quoting.markdownCode(value) }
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
