/// Builds a template's tree, and settles which whitespace is layout of the template rather than output.
struct Parser {
    /// A tag that awaits its end.
    private struct Open {
        let tag: Tag
        /// A block directly inside a parent, which fills a place rather than making one.
        let isArgument: Bool
        let margin: Node.Margin
        /// Where its content starts in `nodes`.
        let start: Int
        let outerOffset: ArraySlice<UInt8>
        var arguments: [String: [Node]] = [:]
    }

    private var scanner: TagScanner
    private var open: [Open] = []
    private var nodes: [Node] = []
    /// Where the text that is not yet in a node starts.
    private var position: Int = 0
    private var line: Int = 1
    /// The indentation of the enclosing argument, which its lines lose so as to take that of the place they fill.
    private var offset: ArraySlice<UInt8> = []

    static func parse(_ source: TemplateSource) throws(TemplateError) -> Template {
        var parser = Parser(scanner: TagScanner(source))
        while let tag = try parser.scanner.next() { try parser.read(tag) }
        if let tag = parser.open.last?.tag {
            throw parser.error("\"\(tag.name)\" is never closed. Add {{/\(tag.name)}}.", at: tag)
        }
        parser.takeText(upTo: parser.scanner.bytes.count)
        return Template(file: source.file, nodes: parser.nodes)
    }

    private init(scanner: TagScanner) {
        self.scanner = scanner
    }

    private mutating func read(_ tag: Tag) throws(TemplateError) {
        line = tag.line
        switch tag.kind {
        case .variable, .raw, .tripleRaw:
            pass(tag)
            add(.variable(Name(tag.name), isEscaped: tag.kind == .variable))
        case .comment, .delimiters: passLine(of: tag)
        case .partial: add(.inclusion(Self.target(tag.name), passLine(of: tag), arguments: [:]))
        case .section, .inverted: try begin(tag, margin: passLine(of: tag))
        case .parent:
            // Whether it stands alone is known only at its end, so its indentation is held back.
            let before = scanner.indentation(before: tag.range.lowerBound)
            pass(tag, from: before?.lowerBound)
            try begin(tag, margin: Node.Margin(indentation: indentation(before), isStandalone: before != nil))
        case .block: try beginBlock(tag)
        case .end: try end(tag)
        }
    }

    private mutating func beginBlock(_ tag: Tag) throws(TemplateError) {
        if open.last?.tag.kind == .parent {
            let nextLine = scanner.nextLine(after: tag.range.upperBound)
            pass(tag, to: nextLine)
            try begin(tag, margin: Node.Margin(), isArgument: true)
            if let nextLine { offset = scanner.firstIndentation(from: nextLine) }
        } else {
            var margin = passLine(of: tag)
            margin.indentation =
                margin.isStandalone
                ? Array(withoutOffset(scanner.firstIndentation(from: position)))
                : indentation(scanner.indentation(before: tag.range.lowerBound))
            try begin(tag, margin: margin)
        }
    }

    private mutating func begin(_ tag: Tag, margin: Node.Margin, isArgument: Bool = false) throws(TemplateError) {
        guard open.count < TemplateLimits.nesting else {
            throw error("Sections are nested past the limit of \(TemplateLimits.nesting) levels.", at: tag)
        }
        open.append(Open(tag: tag, isArgument: isArgument, margin: margin, start: nodes.count, outerOffset: offset))
    }

    private mutating func end(_ tag: Tag) throws(TemplateError) {
        guard let opened = open.popLast() else {
            throw error("{{/\(tag.name)}} closes nothing. Remove it, or open the section above it.", at: tag)
        }
        let name = opened.tag.name
        guard name == tag.name else {
            throw error(
                "{{/\(tag.name)}} does not close \"\(name)\" of line \(opened.tag.line). Write {{/\(name)}}.", at: tag)
        }
        let nextLine = opened.margin.isStandalone ? scanner.nextLine(after: tag.range.upperBound) : nil
        if opened.isArgument {
            pass(tag, from: scanner.indentation(before: tag.range.lowerBound)?.lowerBound)
        } else if opened.tag.kind == .parent {
            pass(tag, to: nextLine)
        } else {
            passLine(of: tag)
        }
        let content = Array(nodes[opened.start...])
        nodes.removeSubrange(opened.start...)
        offset = opened.outerOffset
        line = opened.tag.line

        switch opened.tag.kind {
        case .block where opened.isArgument: open[open.count - 1].arguments[name] = content
        case .block: add(.block(name, opened.margin, content))
        case .parent:
            if nextLine == nil { add(.text(opened.margin.indentation)) }
            add(.inclusion(Self.target(name), nextLine == nil ? .init() : opened.margin, arguments: opened.arguments))
        default: add(.section(Name(name), isInverted: opened.tag.kind == .inverted, content))
        }
    }

    private static func target(_ name: String) -> Node.Target {
        guard name.utf8.first == UInt8(ascii: "*") else { return .fixed(name) }
        return .dynamic(Name(String(decoding: name.utf8.dropFirst().drop(while: \.isBlank), as: UTF8.self)))
    }

    // MARK: Text

    /// Moves past a tag, and past its whole line if it has that to itself.
    @discardableResult
    private mutating func passLine(of tag: Tag) -> Node.Margin {
        guard let before = scanner.indentation(before: tag.range.lowerBound),
            let nextLine = scanner.nextLine(after: tag.range.upperBound)
        else {
            pass(tag)
            return Node.Margin()
        }
        pass(tag, from: before.lowerBound, to: nextLine)
        return Node.Margin(indentation: indentation(before), isStandalone: true)
    }

    private mutating func pass(_ tag: Tag, from start: Int? = nil, to end: Int? = nil) {
        takeText(upTo: start ?? tag.range.lowerBound)
        position = end ?? tag.range.upperBound
    }

    private mutating func takeText(upTo end: Int) {
        guard position < end else { return }
        let text = scanner.bytes[position..<end]
        guard !offset.isEmpty else { return add(.text(Array(text))) }
        let lines = text.split(separator: .newline, omittingEmptySubsequences: false).map { line in
            line.startIndex > 0 && scanner.bytes[line.startIndex - 1] == .newline ? withoutOffset(line) : line
        }
        add(.text(Array(lines.joined(separator: [.newline]))))
    }

    private func indentation(_ range: Range<Int>?) -> [UInt8] {
        range.map { Array(withoutOffset(scanner.bytes[$0])) } ?? []
    }

    private func withoutOffset(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        line.dropFirst(zip(line, offset).prefix { $0 == $1 }.count)
    }

    private mutating func add(_ kind: Node.Kind) {
        nodes.append(Node(kind: kind, line: line))
    }

    private func error(_ message: String, at tag: Tag) -> TemplateError {
        TemplateError(file: scanner.file, line: tag.line, message: message)
    }
}
