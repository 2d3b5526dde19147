import Foundation
import IconGalleryDiagnostics

/// A document with pairs of markers, between which snippets stand.
package struct MarkedDocument: Sendable {
    private struct Block {
        let request: EmbedRequest
        /// The lines between the markers.
        let content: Range<Int>
    }

    package let format: DocumentFormat
    private let lines: [DocumentLine]
    private var blocks: [Block] = []

    /// - Parameter file: Tells the format, and the place of a bad marker. It is not read.
    package init(text: String, file: Path) throws(Problem) {
        format = DocumentFormat(of: file)
        lines = DocumentLine.lines(of: text)
        var fence = CodeFence()
        var literal = LiteralBlock()
        var open: (request: EmbedRequest, start: Int)?
        for (index, line) in lines.enumerated() {
            let isExample =
                switch format {
                case .markdown, .docC: fence.contains(line, number: index + 1)
                case .reStructuredText: literal.contains(line)
                case .html: false
                }
            if isExample { continue }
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

    /// The PNG files that the blocks show now, by their paths from the document's folder.
    package var shownPictures: [String] {
        let words = blocks.flatMap { lines[$0.content] }.flatMap { $0.content.split { " \"()".contains($0) } }
        return words.filter { $0.hasSuffix(".png") && !$0.contains(":") }.compactMap(\.removingPercentEncoding)
    }

    /// The text with every block made current. All else stays as it is, and so does a block that is only re-padded.
    /// - Parameter images: For a table or a gallery with pictures, the address of each icon's, by name.
    package func refreshed(by writer: SnippetWriter, images: (EmbedRequest) throws -> [String: String]? = { _ in nil })
        throws -> (text: String, staleBlocks: [EmbedRequest])
    {
        var result: [DocumentLine] = []
        var staleBlocks: [EmbedRequest] = []
        var position = 0
        for block in blocks {
            let request = block.request
            let marker = lines[block.content.lowerBound - 1]
            let text = try writer.embedded(request, in: format, margin: marker.margin, images: try images(request))
            let new = DocumentLine.lines(of: text).map {
                DocumentLine(($0.margin + $0.content)[...], ending: marker.ending)
            }
            let old = Array(lines[block.content])
            // By bytes, since strings in different Unicode forms count as equal.
            let isFresh =
                old.map(\.text).joined().utf8.elementsEqual(new.map(\.text).joined().utf8)
                || Padding.isOnlyDifference(
                    between: old, and: new, isListing: request.isListing, under: marker, in: format)
            guard !isFresh else { continue }
            staleBlocks.append(request)
            result += lines[position..<block.content.lowerBound] + new
            position = block.content.upperBound
        }
        return ((result + lines[position...]).map(\.text).joined(), staleBlocks)
    }
}
