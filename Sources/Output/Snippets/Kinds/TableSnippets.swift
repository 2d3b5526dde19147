import IconGalleryIconModel
import IconGalleryMustache

/// The table as a snippet to paste, which is Markdown without pictures.
struct TableSnippets: Sendable {
    let icons: IntendedIcons

    func data(for icon: Icon?) -> TemplateValue { IconRows(icons: icon.map { [$0] } ?? icons.all).table }
}

/// Icons as the templates of tables and galleries take them. Text is already quoted for the format.
struct IconRows {
    let icons: [Icon]
    var format: DocumentFormat = .markdown
    /// The address of each icon's picture, by name.
    var images: [String: String]?
    var size: Int?

    /// It has no column that would be empty.
    var table: TemplateValue {
        let rows: [TemplateValue] = icons.map { icon in
            [
                "title": .string(format.cell(icon.title)), "name": .string(format.code(icon.name)),
                "tier": TemplateValue(icon.tier.map(format.cell)),
                "description": TemplateValue(icon.description.map(format.cell)),
                "image": TemplateValue(images?[icon.name]),
            ]
        }
        return [
            "icons": .list(rows), "hasImages": .bool(images != nil), "isDocC": .bool(format == .docC),
            "hasIcons": .bool(!icons.isEmpty), "hasTiers": .bool(icons.contains { $0.tier != nil }),
            "hasDescriptions": .bool(icons.contains { $0.description != nil }), "size": TemplateValue(size),
        ]
    }

    /// `blanks` fills the last row, for formats whose rows must be equally long.
    func gallery(columns: Int) -> TemplateValue {
        let width = min(columns, icons.count)
        let rows: [TemplateValue] = stride(from: 0, to: icons.count, by: columns).map { start in
            let cells: [TemplateValue] = icons[start...].prefix(columns).enumerated().map { index, icon in
                [
                    "title": .string(format.caption(icon.title)), "image": TemplateValue(images?[icon.name]),
                    "isFirst": .bool(index == 0),
                ]
            }
            let blanks = [TemplateValue](repeating: true, count: width - cells.count)
            return ["icons": .list(cells), "blanks": .list(blanks), "isFirstRow": .bool(start == 0)]
        }
        return ["rows": .list(rows), "hasIcons": .bool(!icons.isEmpty), "size": TemplateValue(size)]
    }
}
