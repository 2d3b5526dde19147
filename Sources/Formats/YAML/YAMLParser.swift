import Foundation
import IconGalleryDiagnostics
import IconGalleryDocuments

/// One YAML document in block or flow style. Keys are scalars, and are kept as written.
struct YAMLParser {
    private enum Frame {
        case sequence(indent: Int)
        case mapping(indent: Int)
        case flow(end: Unicode.Scalar)
        /// `[key: value]`, a map of one member without braces.
        case pair
    }

    private struct Properties {
        var anchor: String?
        var isText: Bool = false
    }

    private var scanner: ByteScanner
    private var tree: YAMLTree = YAMLTree()
    private var frames: [Frame] = []
    private var lineStart: Int = 0
    /// Whether only blanks lie between the start of the line and here.
    private var isFirstOnLine: Bool = true
    /// Where the last value ended, which is where a block that holds it ends.
    private var valueEnd: Int = 0

    init(text: String, file: Path) {
        scanner = ByteScanner(text, file: file)
    }

    mutating func document() throws(Problem) -> Document {
        try skipBlanks()
        while scanner.isAt("%") {
            scanner.skip(.lineContent)
            try skipBlanks()
        }
        if scanner.isAtDocumentMark, scanner.take(text: "---") { isFirstOnLine = false }
        try blockValue(indent: -1)
        while let frame = frames.last {
            try skipBlanks()
            switch frame {
            case .sequence(let indent): try nextItem(indent: indent)
            case .mapping(let indent): try nextMember(indent: indent)
            case .flow(let end): try nextInFlow(until: end)
            case .pair: try end()
            }
        }
        try skipBlanks()
        if scanner.isAtDocumentMark {
            let mark = scanner.offset
            scanner.offset += 3
            try skipBlanks()
            guard scanner.isAtEnd else {
                throw scanner.problem("A second document starts here. Keep one to a file.", at: mark)
            }
        }
        guard scanner.isAtEnd, let root = tree.builder.root else { throw misplaced() }
        return root
    }

    // MARK: Block style

    private var column: Int { scanner.isAtEnd || scanner.isAtDocumentMark ? -1 : scanner.offset - lineStart }

    private mutating func nextItem(indent: Int) throws(Problem) {
        guard try continuesBlock(indent: indent), scanner.isAt(indicator: "-") else { return try end() }
        scanner.offset += 1
        isFirstOnLine = false
        try blockValue(indent: indent, isItem: true)
    }

    private mutating func nextMember(indent: Int) throws(Problem) {
        guard try continuesBlock(indent: indent) else { return try end() }
        guard let key = try key(inFlow: false) else {
            throw scanner.expected("a key with a colon and a space after it")
        }
        tree.builder.addKey(key.text, at: scanner.location(at: key.range.lowerBound), range: key.range)
        isFirstOnLine = false
        try blockValue(indent: indent)
    }

    private mutating func continuesBlock(indent: Int) throws(Problem) -> Bool {
        if tree.builder.isContainerEmpty { return true }
        guard scanner.isAtEnd || isFirstOnLine && column <= indent else { throw misplaced() }
        return column == indent
    }

    /// The value after a dash or a colon. A block may start on the line of a dash, and a list may stand in the column
    /// of its key.
    private mutating func blockValue(indent: Int, isItem: Bool = false) throws(Problem) {
        var properties = Properties()
        var emptyAt = scanner.offset
        while true {
            try skipBlanks()
            let isDash = scanner.isAt(indicator: "-")
            let isOutside = isFirstOnLine && column <= indent && !(isDash && !isItem && column == indent)
            if scanner.isAtEnd || isOutside { return try addEmpty(at: emptyAt, properties) }
            if isFirstOnLine || isItem {
                if isDash { return try begin(.sequence(indent: column), .array, properties) }
                if try startsWithKey(inFlow: false) { return try begin(.mapping(indent: column), .object, properties) }
            }
            guard takeProperty(&properties) else { return try value(indent: indent, inFlow: false, properties) }
            emptyAt = scanner.offset
            isFirstOnLine = false
        }
    }

    // MARK: Flow style

    private mutating func nextInFlow(until last: Unicode.Scalar) throws(Problem) {
        if !scanner.isAt(last), !tree.builder.isContainerEmpty {
            guard scanner.take(",") else { throw scanner.expected("a comma or \"\(last)\"") }
            try skipBlanks()
        }
        if scanner.take(last) {
            valueEnd = scanner.offset
            isFirstOnLine = false
            return try end()
        }
        if last == "]" {
            guard try startsWithKey(inFlow: true) else { return try flowValue(mayBeEmpty: false) }
            try begin(.pair, .object, Properties())
        }
        guard let key = try key(inFlow: true, needsColon: false) else { throw scanner.expected("a key or \"}\"") }
        tree.builder.addKey(key.text, at: scanner.location(at: key.range.lowerBound), range: key.range)
        guard key.hasColon else { return try addEmpty(at: key.range.upperBound, Properties()) }
        try flowValue(mayBeEmpty: true)
    }

    private mutating func flowValue(mayBeEmpty: Bool) throws(Problem) {
        var properties = Properties()
        let start = scanner.offset
        repeat { try skipBlanks() } while takeProperty(&properties)
        if mayBeEmpty, scanner.isAt(",") || scanner.isAt("}") || scanner.isAt("]") {
            return try addEmpty(at: start, properties)
        }
        try value(indent: -1, inFlow: true, properties)
    }

    // MARK: Keys and values

    private mutating func startsWithKey(inFlow: Bool) throws(Problem) -> Bool {
        let start = scanner.offset
        defer { scanner.offset = start }
        return try key(inFlow: inFlow) != nil
    }

    /// Steps over a key and its colon. Nil, with no step, if none stands here.
    private mutating func key(inFlow: Bool, needsColon: Bool = true) throws(Problem)
        -> (text: String, range: Range<Int>, hasColon: Bool)?
    {
        let origin = scanner.offset
        var ignored = Properties()
        for _ in 0..<2 where takeProperty(&ignored) { scanner.skip(.spaces) }
        let start = scanner.offset
        if let text = try scanner.quotedScalar() ?? scanner.plainScalar(indent: nil, inFlow: inFlow) {
            let range = start..<scanner.offset
            scanner.skip(.spaces)
            let hasColon = (inFlow || scanner.isAt(indicator: ":")) && scanner.take(":")
            if hasColon || !needsColon { return (text, range, hasColon) }
        }
        scanner.offset = origin
        return nil
    }

    private mutating func takeProperty(_ properties: inout Properties) -> Bool {
        if scanner.take("&") {
            properties.anchor = scanner.takeText(.anchorName)
        } else if scanner.isAt("!") {
            properties.isText = scanner.takeText(.nonBlank) == "!!str"
        } else {
            return false
        }
        return true
    }

    private mutating func value(indent: Int, inFlow: Bool, _ properties: Properties) throws(Problem) {
        let start = scanner.offset
        isFirstOnLine = false
        if scanner.isAt("[") || scanner.isAt("{") {
            let isList = scanner.isAt("[")
            try begin(.flow(end: isList ? "]" : "}"), isList ? .array : .object, properties)
            scanner.offset += 1
            return
        }
        if scanner.take("*") {
            let name = scanner.takeText(.anchorName)
            try tree.addAlias(name, at: scanner.location(at: start))
        } else {
            let content = try scalar(indent: indent, inFlow: inFlow, isText: properties.isText)
            try tree.add(scanner.value(content, from: start), anchor: properties.anchor)
        }
        valueEnd = scanner.offset
    }

    private mutating func scalar(indent: Int, inFlow: Bool, isText: Bool) throws(Problem) -> Document.Content {
        if let text = try scanner.quotedScalar() { return .string(text) }
        if !inFlow, let text = try scanner.blockScalar(indent: indent) { return .string(text) }
        if let text = scanner.plainScalar(indent: indent, inFlow: inFlow) {
            return isText ? .string(text) : YAMLTree.content(ofPlain: text)
        }
        guard scanner.isAt(indicator: "?") else { throw scanner.expected("a value, or text in quotes") }
        throw scanner.problem("Keys that follow a ? are not read. Write this as key: value.")
    }

    private mutating func addEmpty(at offset: Int, _ properties: Properties) throws(Problem) {
        let empty = Document(
            properties.isText ? .string("") : .null, at: scanner.location(at: offset), range: offset..<offset)
        try tree.add(empty, anchor: properties.anchor)
        valueEnd = offset
    }

    private mutating func begin(_ frame: Frame, _ container: DocumentBuilder.Container, _ properties: Properties)
        throws(Problem)
    {
        let start = scanner.offset
        try tree.begin(container, anchor: properties.anchor, at: scanner.location(at: start), offset: start)
        frames.append(frame)
    }

    private mutating func end() throws(Problem) {
        frames.removeLast()
        try tree.end(at: valueEnd)
    }

    // MARK: Layout

    /// Steps over blanks and comments.
    private mutating func skipBlanks() throws(Problem) {
        while true {
            scanner.skip(.spaces)
            if scanner.isAt("#") { scanner.skip(.lineContent) }
            guard scanner.takeLineBreak() else { return }
            lineStart = scanner.offset
            isFirstOnLine = true
            scanner.skip(.indentation)
            guard !scanner.skip(.spaces).isEmpty, !scanner.isAtLineEnd, !scanner.isAt("#") else { continue }
            if case .flow = frames.last { continue }
            throw scanner.problem("This line is indented with a tab. Use spaces.")
        }
    }

    private mutating func misplaced() -> Problem {
        if isFirstOnLine { return scanner.problem("This line fits none above it. Check its indentation.") }
        guard scanner.isAt(":") else { return scanner.expected("the end of the line") }
        return scanner.problem("A colon cannot stand here. Check the indentation, or put the text in quotes.")
    }
}

extension Document {
    package init(yaml text: String, file: Path) throws(Problem) {
        // Both of these can be valid YAML.
        if let problem = Problem.leftByGit(in: Data(text.utf8), of: file) { throw problem }
        var parser = YAMLParser(text: text, file: file)
        self = try parser.document()
    }
}
