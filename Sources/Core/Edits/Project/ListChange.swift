import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryText

/// What is to change in one assignment of the list of alternates, and how each language takes it.
struct ListChange {
    var added: [String] = []
    var dropsCommas: Bool = false
    /// The right spelling of each wrong one.
    var respelled: [String: String] = [:]

    var addedText: String { added.map(Quoting.listItem).joined(separator: " ") }

    /// For a string or an array of strings in a project file or a manifest.
    func edits(of value: Document, in editor: DocumentEditor) throws(Problem) -> [Edit] {
        guard let items = value.items else { return try edits(ofText: value, in: editor) }
        var inPlace = self
        inPlace.added = []
        var edits: [Edit] = []
        for item in items { edits += try inPlace.edits(ofText: item, in: editor) }
        return edits + (try editor.add(added.map { (nil, .new(Quoting.listItem($0))) }, to: value))
    }

    /// For the statement that starts on a line of an xcconfig. Its comment and final `;` stay after it.
    func edits(ofLine number: Int?, inConfig source: SourceText) throws(Problem) -> [Edit] {
        var edits: [Edit] = []
        for (index, line) in source.lines.dropFirst(max(0, (number ?? 1) - 1)).enumerated() {
            let comment = source.bytes[line].firstRange(of: Array("//".utf8))?.lowerBound ?? line.upperBound
            let codeEnd = max(line.lowerBound, source.start(from: comment, while: .spaces))
            let start = index == 0 ? Self.valueStart(in: source.bytes[line.lowerBound..<codeEnd]) : line.lowerBound
            guard let start else { break }
            let continues = source.byte(at: codeEnd - 1) == UInt8(ascii: "\\")
            let hasMark = continues || source.byte(at: codeEnd - 1) == UInt8(ascii: ";")
            let end = max(start, source.start(from: hasMark ? codeEnd - 1 : codeEnd, while: .spaces))
            let suffix = continues || added.isEmpty ? "" : " " + Quoting.xcconfig(addedText)
            edits.append(source.replace(start..<end, with: mended(source[start..<end]) + suffix))
            if !continues { return edits }
        }
        throw Problem("This assignment could not be found again.", in: source.file, line: number)
    }

    /// Past the first `=` outside the brackets of a condition.
    static func valueStart(in code: ArraySlice<UInt8>) -> Int? {
        var isInCondition = false
        let sign = code.firstIndex { byte in
            if byte == UInt8(ascii: "[") || byte == UInt8(ascii: "]") { isInCondition = byte == UInt8(ascii: "[") }
            return byte == UInt8(ascii: "=") && !isInCondition
        }
        return sign.map { $0 + 1 }
    }

    private func edits(ofText value: Document, in editor: DocumentEditor) throws(Problem) -> [Edit] {
        let source = editor.source
        guard let range = value.range, value.entries.isEmpty else {
            throw Problem("This list holds something other than text.", at: value.location)
        }
        let spelling = source[range]
        let old = value.scalar ?? ""
        let new = [mended(old), addedText].filter { !$0.isEmpty }.joined(separator: " ")
        guard new != old else { return [] }
        let isYAML = editor.notation.language == .yaml
        // YAML without quotes keeps its layout, as long as the new names need none.
        let isBlock = (spelling.hasPrefix("|") || spelling.hasPrefix(">")) && source.isMultiline(range)
        let isPlain = value.text != nil && spelling.first.map("\"'|>".contains) == false
        if isYAML, isBlock || isPlain && addedText.utf8.allSatisfy(Notation.plainBytes.contains) {
            let text = mended(spelling) + (added.isEmpty ? "" : " " + addedText)
            return [source.replace(range, with: text.replacing("\r\n", with: "\n"))]
        }
        if spelling.hasPrefix("'"), !new.contains(where: { "'\\".contains($0) || $0.isNewline }) {
            return [source.replace(range, with: "'\(new)'")]
        }
        let quoted = spelling.hasPrefix("\"") && isYAML ? Quoting.yaml(new) : editor.notation.string(new)
        return [source.replace(range, with: range.isEmpty ? " " + quoted : quoted)]
    }

    /// The text with its commas and spellings put right, and its spacing as it was.
    private func mended(_ text: String) -> String {
        var text = text
        if dropsCommas {
            let parts = text.split(separator: ",", omittingEmptySubsequences: false)
            text = String(parts[0])
            for part in parts.dropFirst() where !part.isEmpty {
                let isApart = text.last?.isWhitespace != false || part.first?.isWhitespace == true
                text += isApart ? part : " " + part
            }
        }
        guard !respelled.isEmpty else { return text }
        var result = ""
        var word = ""
        var quote: Character?
        for character in text + " " {
            guard character == quote || quote == nil && (character.isWhitespace || "\"'".contains(character)) else {
                word.append(character)
                continue
            }
            result += respelled[word] ?? word
            result.append(character)
            word = ""
            if !character.isWhitespace { quote = quote == nil ? character : nil }
        }
        return String((result + word).dropLast())
    }
}
