import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// A Markdown, MDX or HTML file with pairs of markers, between which snippets stand.
package struct MarkedDocument: Sendable {
    /// A block whose text was out of date.
    package struct Change: Sendable {
        package let request: EmbedRequest
        /// The lines that go (`-`) and come (`+`), with a few of those around them.
        package let difference: [String]
    }

    private struct Block {
        let request: EmbedRequest
        /// The lines between the markers.
        let content: Range<Int>
    }

    private let format: DocumentFormat
    private let lines: [DocumentLine]
    private var blocks: [Block] = []

    /// - Parameter file: Tells the format, and the place of a bad marker. It is not read.
    package init(text: String, file: Path) throws(Problem) {
        format = DocumentFormat(of: file)
        lines = DocumentLine.lines(of: text)
        var fence = CodeFence()
        var open: (request: EmbedRequest, start: Int)?
        for (index, line) in lines.enumerated() where format == .html || !fence.contains(line, number: index + 1) {
            let location = Location(file, line: index + 1)
            switch (try Marker(line: line, format: format, at: location), open) {
            case (nil, _): break
            case (.begin(let request), nil): open = (request, index + 1)
            case (.begin, let earlier?):
                throw Problem(
                    "This marker is not closed before the next, in line \(index + 1). Add `icon-gallery:end`.",
                    at: earlier.request.location)
            case (.end, nil):
                throw Problem("This marker ends nothing. Add `icon-gallery:begin KIND` above it.", at: location)
            case (.end, let begun?):
                blocks.append(Block(request: begun.request, content: begun.start..<index))
                open = nil
            }
        }
        if let open {
            let remedy = fence.openedAt.map { "Close the code fence of line \($0)." } ?? "Add `icon-gallery:end`."
            throw Problem("This marker is never closed. \(remedy)", at: open.request.location)
        }
    }

    package var requests: [EmbedRequest] { blocks.map(\.request) }

    /// The text with every block made current. All else stays as it is.
    /// - Parameter thumbnails: Each icon's picture within a gallery, by name, for tables that show images.
    package func refreshed(by writer: SnippetWriter, thumbnails: [String: SitePath] = [:]) throws
        -> (text: String, changes: [Change])
    {
        var (result, changes) = ([DocumentLine](), [Change]())
        var position = 0
        for block in blocks {
            let marker = lines[block.content.lowerBound - 1]
            let text = try writer.embedded(block.request, in: format, margin: marker.margin, thumbnails: thumbnails)
            let new = DocumentLine.lines(of: text).map {
                DocumentLine(($0.margin + $0.content)[...], ending: marker.ending)
            }
            let old = Array(lines[block.content])
            // By bytes, since strings in different Unicode forms count as equal.
            if !old.map(\.text).joined().utf8.elementsEqual(new.map(\.text).joined().utf8) {
                changes.append(Change(request: block.request, difference: LineDifference.lines(from: old, to: new)))
            }
            result += lines[position..<block.content.lowerBound] + new
            position = block.content.upperBound
        }
        return ((result + lines[position...]).map(\.text).joined(), changes)
    }
}

extension SnippetWriter {
    /// What stands between the markers.
    fileprivate func embedded(
        _ request: EmbedRequest, in format: DocumentFormat, margin: String, thumbnails: [String: SitePath]
    ) throws -> String {
        let inventory = table.icons.inventory
        let icon = try request.icon.map { try inventory.requireIcon(named: $0, at: request.location) }
        let text: String
        if request.kind == .table {
            let images = request.images.map { address in
                thumbnails.mapValues { address + (address.hasSuffix("/") ? "" : "/") + $0.string }
            }
            let data = table.data(for: icon, format: format, images: images)
            text = try render(format == .html ? "table-html" : "table", with: data)
        } else {
            let code = try snippet(request.kind, for: icon).text.withoutFinalNewlines
            let longestRun = code.utf8.split { $0 != UInt8(ascii: "`") }.map(\.count).max() ?? 0
            text = try render(
                format == .html ? "embed-html" : "embed-markdown",
                with: [
                    "code": .string(code), "language": .string(request.kind.language.rawValue),
                    "fence": .string(String(repeating: "`", count: max(3, longestRun + 1))),
                ])
            // Indentation within <pre> would become part of the snippet.
            if format == .html { return margin + text }
        }
        // Python-Markdown and MDX need a blank line between a marker and a block.
        let lines = DocumentLine.lines(of: format == .html ? text : "\n\(text.withoutFinalNewlines)\n\n")
        let blank = margin.lastIndex(of: ">").map { String(margin[...$0]) } ?? ""
        return lines.map { ($0.text == "\n" ? blank : margin) + $0.text }.joined()
    }
}

extension String {
    fileprivate var withoutFinalNewlines: String { String(dropLast(reversed().prefix { $0 == "\n" }.count)) }
}
