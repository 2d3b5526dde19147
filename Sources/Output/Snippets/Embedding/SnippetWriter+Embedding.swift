import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryMustache
import IconGalleryText

extension SnippetWriter {
    /// The icons that a table or a gallery lists.
    package func icons(for request: EmbedRequest) throws(Problem) -> [Icon] {
        var icons = try icon(of: request).map { [$0] } ?? table.icons.all
        let filters: [(noun: String, wanted: String?, value: (Icon) -> String?)] = [
            ("tier", request.tier, { $0.tier }), ("group", request.group, { $0.group }),
        ]
        for filter in filters {
            guard let wanted = filter.wanted else { continue }
            let advice = icons.compactMap(filter.value).uniqued().advice(forUnknown: wanted)
            icons = icons.filter { filter.value($0)?.caseless == wanted.caseless }
            guard !icons.isEmpty else {
                throw request.fault("No icon here is in the \(filter.noun) \(wanted.quoted). \(advice)")
            }
        }
        return icons
    }

    /// What stands between the markers.
    /// - Parameter images: The address of each icon's picture, by name.
    func embedded(_ request: EmbedRequest, in format: DocumentFormat, margin: String, images: [String: String]?) throws
        -> String
    {
        let text: String
        if case .snippet(let kind) = request.kind, !request.isListing {
            text = try codeBlock(try snippet(kind, for: try icon(of: request)), in: format)
            // Indentation within <pre> would become part of the snippet.
            if format == .html { return margin + text }
        } else {
            let listing = IconRows(icons: try icons(for: request), format: format, images: images, size: request.size)
            let isGallery = request.kind == .gallery
            let data = isGallery ? listing.gallery(columns: request.columns) : listing.table
            text = try render(isGallery ? format.galleryTemplate : format.tableTemplate, with: data)
        }
        // Python-Markdown, MDX and reStructuredText need a blank line between a marker and a block.
        let lines = DocumentLine.lines(of: format == .html ? text : "\n\(text.withoutFinalNewlines)\n\n")
        let blank = margin.lastIndex(of: ">").map { String(margin[...$0]) } ?? ""
        return lines.map { ($0.text == "\n" ? blank : margin) + $0.text }.joined()
    }

    private func icon(of request: EmbedRequest) throws(Problem) -> Icon? {
        guard let name = request.icon else { return nil }
        return try table.icons.inventory.requireIcon(named: name, at: request.location)
    }

    private func codeBlock(_ snippet: Snippet, in format: DocumentFormat) throws -> String {
        let code = snippet.text.withoutFinalNewlines
        let language = snippet.kind.language
        guard format != .reStructuredText else {
            // Pygments has no lexer for these two, and a directive that asks for one is a warning.
            let lexer = language == .xcconfig || language == .pbxproj ? "text" : language.rawValue
            let indented = DocumentLine.lines(of: code).map { ($0.text == "\n" ? "" : "   ") + $0.text }.joined()
            return try render("embed-rst", with: ["code": .string(indented), "language": .string(lexer)])
        }
        let longestRun = code.utf8.split { $0 != UInt8(ascii: "`") }.map(\.count).max() ?? 0
        let fence = String(repeating: "`", count: max(3, longestRun + 1))
        return try render(
            format == .html ? "embed-html" : "embed-markdown",
            with: ["code": .string(code), "language": .string(language.rawValue), "fence": .string(fence)])
    }
}

extension String {
    fileprivate var withoutFinalNewlines: String { String(dropLast(reversed().prefix { $0 == "\n" }.count)) }
}
