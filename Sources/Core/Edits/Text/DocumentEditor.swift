import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryJSON5
import IconGalleryPropertyLists
import IconGalleryText
import IconGalleryYAML

/// Adds and removes the entries of arrays and objects in any data format, laid out like their neighbours. No other byte
/// changes. Each array or object takes one call, since all edits count their bytes in the file as it was read.
struct DocumentEditor {
    let source: SourceText
    let root: Document
    let notation: Notation

    /// - Parameter literal: For a file of code, the bytes of the one literal to read, which must be plain data.
    init(_ source: SourceText, language: Notation.Language, literal: Range<Int>? = nil) throws(Problem) {
        self.source = source
        switch language {
        case .json, .swift:
            let outside = literal.map { [0..<$0.lowerBound, $0.upperBound..<max($0.upperBound, source.bytes.count)] }
            root = try Document(json5: source.blanking(outside ?? []), file: source.file)
        case .yaml:
            root = try Document(yaml: source.text, file: source.file)
        case .openStep:
            root = try Document(propertyList: source.text, file: source.file)
        case .xml:
            let directives = source.lines.filter { Self.isDirective(source[$0]) }
            root = try Document(propertyList: source.blanking(directives), file: source.file)
        }
        notation = Notation(language: language, unit: source.indentUnit)
    }

    /// A line for the preprocessor, which an Info.plist may have.
    static func isDirective(_ line: String) -> Bool {
        let words = line.drop(while: \.isWhitespace)
        return ["#if", "#el", "#endif", "#define", "#undef", "#include", "#import"].contains(where: words.hasPrefix)
    }

    func value(at range: Range<Int>?) -> Document? { range.flatMap { range in root.first { $0.range == range } } }

    /// Adds entries below a chain of keys, making the objects that are missing on the way.
    func add(_ new: Document, under keys: [String], in container: Document) throws(Problem) -> [Edit] {
        guard let key = keys.first else {
            guard (container.items == nil) == (new.items == nil) else { throw unsuitable(container) }
            return try add(new.entries, to: container)
        }
        if let inner = container[key] { return try add(new, under: Array(keys.dropFirst()), in: inner) }
        return try add(keys.reversed().reduce(new) { .new(members: [($1, $0)]) }, under: [], in: container)
    }

    /// - Parameter position: How many of the present entries come before the new ones; by default all.
    func add(_ entries: [Document.Entry], to container: Document, at position: Int? = nil) throws(Problem) -> [Edit] {
        guard let range = container.range, container.items != nil || container.members != nil else {
            throw unsuitable(container)
        }
        guard !entries.isEmpty else { return [] }
        if notation.language == .yaml, !Self.flowOpeners.contains(source.byte(at: range.lowerBound)) {
            let indent = String(repeating: " ", count: range.lowerBound - source.line(at: range.lowerBound).lowerBound)
            let lines = entries.map { "\n" + indent + notation.entry($0.key, $0.value, indent: indent) }
            return [source.insert(lines.joined(), at: source.endOfLine(after: range.upperBound))]
        }
        let spans = try spans(of: container)
        guard !spans.isEmpty else { return [fill(range, isObject: container.members != nil, with: entries)] }

        let position = min(position ?? spans.count, spans.count)
        let neighbour = spans[max(0, position - 1)]
        let style = style(like: neighbour, in: container, hasComma: afterSeparator(spans[spans.count - 1]) != nil)
        let separator = style.separator(inObject: container.members != nil)
        let indent = source.indent(at: neighbour.lowerBound)
        let startsLine = source.startsLine(neighbour.lowerBound)
        let gap = startsLine ? "\n" + indent : " "
        let text = entries.map { style.entry($0.key, $0.value, indent: indent) }.joined(separator: separator + gap)
        if position == 0 { return [source.insert(text + separator + gap, at: neighbour.lowerBound)] }

        let separated = separator.isEmpty ? neighbour.upperBound : afterSeparator(neighbour)
        let end = separated ?? neighbour.upperBound
        let place = startsLine ? source.endOfLine(after: end) : end
        guard separated == nil else { return [source.insert(gap + text + separator, at: place)] }
        return [source.insert(separator, at: end), source.insert(gap + text, at: place)]
    }

    /// Removes a member of a property list or a YAML block, with its lines if it has them to itself.
    func remove(_ member: Document.Member, from container: Document) throws(Problem) -> Edit {
        let isFlow = Self.flowOpeners.contains(container.range.flatMap { source.byte(at: $0.lowerBound) })
        guard let key = member.range, let value = member.value.range, key.lowerBound < value.upperBound,
            notation.language != .yaml || !isFlow && container.entries.count > 1
        else { throw unsuitable(container) }
        let end = notation.language == .openStep ? afterSeparator(value) ?? value.upperBound : value.upperBound
        let lineEnd = source.end(from: end, while: .spaces)
        guard source.startsLine(key.lowerBound), lineEnd == source.line(at: end).upperBound else {
            return source.replace(key.lowerBound..<end, with: "")
        }
        let ending = source[lineEnd..<lineEnd + 2] == "\r\n" ? 2 : min(1, source.bytes.count - lineEnd)
        return source.replace(source.line(at: key.lowerBound).lowerBound..<lineEnd + ending, with: "")
    }

    private static let flowOpeners: ByteSet = ByteSet("[{")
    private static let separators: ByteSet = ByteSet(",;")

    private func unsuitable(_ value: Document) -> Problem {
        Problem("This is not written in a way that can be changed safely.", at: value.location)
    }

    private func spans(of container: Document) throws(Problem) -> [Range<Int>] {
        let keys = container.members?.map(\.range) ?? container.items?.map(\.range) ?? []
        var spans: [Range<Int>] = []
        for (key, entry) in zip(keys, container.entries) {
            // An alias stands for bytes elsewhere.
            guard let start = key?.lowerBound, let end = entry.value.range?.upperBound, start <= end,
                container.range?.contains(start) == true
            else { throw unsuitable(container) }
            spans.append(start..<end)
        }
        return spans
    }

    /// The offset past the comma or semicolon that follows an entry.
    private func afterSeparator(_ span: Range<Int>) -> Int? {
        var scanner = ByteScanner(source[span.upperBound..<source.bytes.count], file: source.file)
        try? scanner.skipBlanksAndComments()
        return Self.separators.contains(scanner.current) ? span.upperBound + scanner.offset + 1 : nil
    }

    private func style(like span: Range<Int>, in container: Document, hasComma: Bool) -> Notation {
        var result = notation
        let neighbour = container.entries.last?.value
        let isOneLine =
            !source.isMultiline(span) && (neighbour?.entries.isEmpty == false || !source.startsLine(span.lowerBound))
        result.isInline = notation.language == .yaml || isOneLine && notation.language != .xml
        guard notation.language == .json else { return result }
        let key = (container.members?.first ?? root.first { $0.members?.isEmpty == false }?.members?.first)?.range
        let text = root.first { $0.text != nil }?.range
        result.hasBareKeys = key.map { !"\"'".contains(source[$0].prefix(1)) } ?? false
        result.hasSingleQuotes = text.map { source[$0].hasPrefix("'") } ?? false
        result.hasTrailingCommas = hasComma
        return result
    }

    /// The first entries of an empty array or object.
    private func fill(_ range: Range<Int>, isObject: Bool, with entries: [Document.Entry]) -> Edit {
        var notation = notation
        notation.isInline = notation.language == .yaml || notation.language == .swift
        let members = entries.map { ($0.key ?? "", $0.value) }
        let whole: Document = isObject ? .new(members: members) : .new(items: entries.map(\.value))
        let text = notation.text(of: whole, indent: source.indent(at: range.lowerBound))
        let opener = notation.language == .xml ? (isObject ? "<dict>" : "<array>").utf8.count : 1
        let closer = notation.language == .xml ? opener + 1 : 1
        let inside = range.dropFirst(opener).dropLast(closer)
        // What is inside can only be a comment, which stays.
        guard !source[inside].trimmed.isEmpty else { return source.replace(range, with: text) }
        return source.insert(String(text.dropFirst(opener).dropLast(closer)), at: inside.lowerBound)
    }
}

extension SourceText {
    /// Puts an entry first in a bracketed literal of code, which is safe whatever else the literal holds.
    func prepend(_ entry: (_ indent: String) -> String, inside range: Range<Int>) -> Edit {
        let inside = range.dropFirst().dropLast()
        guard !["", ":"].contains(self[inside].trimmed) else {
            return replace(inside, with: entry(indent(at: range.lowerBound)))
        }
        let first = end(from: inside.lowerBound, while: .blanks)
        return insert(entry(indent(at: first)) + "," + gap(before: first), at: first)
    }
}
