import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem

/// A file's text by UTF-8 offsets, with what an edit needs to know of its layout.
struct SourceText {
    let file: Path
    let text: String
    let bytes: [UInt8]

    init(at file: Path, files: FileTree) throws(Problem) {
        self.file = file
        text = try SavedText(at: file, files: files).text
        bytes = Array(text.utf8)
    }

    subscript(range: Range<Int>) -> String { String(decoding: bytes[range.clamped(to: bytes.indices)], as: UTF8.self) }

    func byte(at offset: Int) -> UInt8? { bytes.indices.contains(offset) ? bytes[offset] : nil }

    func insert(_ text: String, at offset: Int) -> Edit { replace(offset..<offset, with: text) }

    func replace(_ range: Range<Int>, with text: String) -> Edit { Edit(file, .replace(range, with: text)) }

    func end(from start: Int, while set: ByteSet) -> Int {
        var end = start
        while set.contains(byte(at: end)) { end += 1 }
        return end
    }

    func start(from end: Int, while set: ByteSet) -> Int {
        var start = end
        while set.contains(byte(at: start - 1)) { start -= 1 }
        return start
    }

    /// The bytes of the line that holds `offset`, without its ending.
    func line(at offset: Int) -> Range<Int> {
        start(from: offset, while: .lineContent)..<end(from: offset, while: .lineContent)
    }

    /// The bytes of every line.
    var lines: [Range<Int>] {
        var scanner = ByteScanner(text, file: file)
        var lines = [scanner.skip(.lineContent)]
        while scanner.takeLineBreak() { lines.append(scanner.skip(.lineContent)) }
        return lines
    }

    func indent(at offset: Int) -> String {
        let start = start(from: offset, while: .lineContent)
        return self[start..<end(from: start, while: .spaces)]
    }

    func startsLine(_ offset: Int) -> Bool {
        !ByteSet.lineContent.contains(byte(at: start(from: offset, while: .spaces) - 1))
    }

    /// What goes before a new entry, for it to stand as the one at `offset` does.
    func gap(before offset: Int) -> String { startsLine(offset) ? "\n" + indent(at: offset) : " " }

    func isMultiline(_ range: Range<Int>) -> Bool {
        end(from: range.lowerBound, while: .lineContent) < range.upperBound
    }

    /// Where a new line goes after `offset`: past a comment that ends the line, which belongs to what precedes it.
    func endOfLine(after offset: Int) -> Int {
        let next = end(from: offset, while: .spaces)
        let last = end(from: next, while: .lineContent)
        let rest = self[next..<last]
        let isComment =
            rest.hasPrefix("//") || rest.hasPrefix("#") || rest.hasPrefix("/*") && rest.hasSuffix("*/")
            || rest.hasPrefix("<!--") && rest.hasSuffix("-->")
        return rest.isEmpty || isComment ? last : offset
    }

    /// One level of indentation, as the first indented line has it.
    var indentUnit: String {
        let indents = lines.lazy.filter { !$0.isEmpty }.map { self.indent(at: $0.lowerBound) }
        return indents.first { $0 == "\t" || $0.count > 1 } ?? "  "
    }

    /// The text with spaces in place of some bytes. Offsets and lines stay as they are.
    func blanking(_ ranges: [Range<Int>]) -> String {
        var result = bytes
        for index in ranges.flatMap({ $0.clamped(to: bytes.indices) }) where ByteSet.lineContent.contains(bytes[index])
        {
            result[index] = UInt8(ascii: " ")
        }
        return String(decoding: result, as: UTF8.self)
    }
}
