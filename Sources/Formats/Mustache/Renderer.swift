/// One rendering. It keeps a stack of its own, since a worker thread's is too small for deep recursion.
struct Renderer {
    /// The blocks that a parent was given, and those given further out, which win.
    private final class Arguments {
        let blocks: [String: [Node]]
        let file: String
        let outer: Arguments?

        init(blocks: [String: [Node]], file: String, outer: Arguments?) {
            self.blocks = blocks
            self.file = file
            self.outer = outer
        }
    }

    /// What the nodes of one template or argument share.
    private struct Scope {
        var file: String
        var indentation: [UInt8] = []
        var arguments: Arguments?
        var inclusionDepth: Int = 0
    }

    private struct Frame {
        let nodes: [Node]
        var scope: Scope
        /// A section's values, for each of which the nodes are rendered. The first is on top of the context.
        var items: ArraySlice<TemplateValue> = []
        var index: Int = 0
    }

    private let library: TemplateLibrary
    private let data: TemplateValue
    private var context: [TemplateValue]
    private var frame: Frame
    private var suspended: [Frame] = []
    private var output = Output()
    /// Spares most inclusions the library's lock.
    private let templates: [String: Template?]
    private var steps: Int = 0
    private lazy var extraSteps: Int = data.valueCount * TemplateLimits.stepsPerValue

    init(_ template: Template, data: TemplateValue, library: TemplateLibrary) {
        self.library = library
        self.data = data
        templates = library.loaded
        context = [data]
        frame = Frame(nodes: template.nodes, scope: Scope(file: template.file))
    }

    mutating func run() throws -> String {
        while true {
            if frame.index < frame.nodes.count {
                let node = frame.nodes[frame.index]
                frame.index += 1
                let file = frame.scope.file
                try render(node)
                try checkLimits(file: file, line: node.line)
            } else if !repeatFrame() {
                guard let outer = suspended.popLast() else { return String(decoding: output.bytes, as: UTF8.self) }
                frame = outer
            }
        }
    }

    private mutating func render(_ node: Node) throws {
        switch node.kind {
        case .text(let text): output.write(text: text, indentation: frame.scope.indentation)
        case .variable(let name, let isEscaped):
            let text = value(of: name).text
            output.write(value: text, isEscaped: isEscaped, indentation: frame.scope.indentation)
        case .section(let name, let isInverted, let nodes):
            let value = value(of: name)
            guard value.isTruthy != isInverted, !nodes.isEmpty else { return }
            enter(nodes, scope: frame.scope)
            guard !isInverted else { return }
            if case .list(let items) = value { frame.items = items[...] } else { frame.items = [value] }
            context += frame.items.prefix(1)
        case .block(let name, let margin, let nodes): fillBlock(name, margin: margin, default: nodes)
        case .inclusion(let target, let margin, let blocks):
            try include(target, margin: margin, blocks: blocks, line: node.line)
        }
    }

    private mutating func fillBlock(_ name: String, margin: Node.Margin, default nodes: [Node]) {
        var scope = frame.scope
        var content = nodes
        var candidate = frame.scope.arguments
        while let arguments = candidate {
            steps += 1
            candidate = arguments.outer
            guard let block = arguments.blocks[name] else { continue }
            // Blocks within an argument see only what its own template was given, so none can fill itself.
            content = block
            scope.file = arguments.file
            scope.arguments = arguments.outer
            scope.indentation = frame.scope.indentation + margin.indentation
        }
        enter(content, scope: scope)
    }

    private mutating func include(_ target: Node.Target, margin: Node.Margin, blocks: [String: [Node]], line: Int)
        throws
    {
        let name: String =
            switch target {
            case .fixed(let name): name
            case .dynamic(let key): value(of: key).text
            }
        guard !name.isEmpty else { return }
        guard let template = try templates[name] ?? library.template(named: name) else { return }
        let outer = frame.scope
        guard outer.inclusionDepth < TemplateLimits.nesting else {
            throw TemplateError(
                file: outer.file, line: line,
                message: "Including \"\(name)\" passes the limit of \(TemplateLimits.nesting) levels. "
                    + "If templates include each other in a loop, put the tag in a section that ends it.")
        }
        if margin.isStandalone { output.startLine() } else { output.indent(by: outer.indentation) }
        let scope = Scope(
            file: template.file, indentation: margin.isStandalone ? outer.indentation + margin.indentation : [],
            arguments: blocks.isEmpty
                ? outer.arguments : Arguments(blocks: blocks, file: outer.file, outer: outer.arguments),
            inclusionDepth: outer.inclusionDepth + 1)
        enter(template.nodes, scope: scope)
    }

    private mutating func enter(_ nodes: [Node], scope: Scope) {
        // Indentation adds up through inclusions, and copying it is work too.
        steps += scope.indentation.count / 64
        suspended.append(frame)
        frame = Frame(nodes: nodes, scope: scope)
    }

    /// Starts a section over with its next value, if it has one.
    private mutating func repeatFrame() -> Bool {
        guard frame.items.popFirst() != nil else { return false }
        context.removeLast()
        guard let next = frame.items.first else { return false }
        context.append(next)
        frame.index = 0
        return true
    }

    private mutating func value(of name: Name) -> TemplateValue {
        var level = context.count - 1
        guard let first = name.keys.first else { return context[level] }
        while level >= 0 {
            if let found = context[level][first] {
                return name.keys.count == 1 ? found : name.keys.dropFirst().reduce(found) { $0[$1] ?? .null }
            }
            level -= 1
            steps += 1
        }
        return .null
    }

    private mutating func checkLimits(file: String, line: Int) throws(TemplateError) {
        steps += 1
        let limit: String
        if output.isPastLimit {
            limit = "The output is past the limit of \(TemplateLimits.outputMegabytes) MB."
        } else if steps > TemplateLimits.baseSteps, steps > TemplateLimits.baseSteps + extraSteps {
            limit = "Rendering is past the limit of \(TemplateLimits.baseSteps + extraSteps) steps for this data."
        } else {
            return
        }
        throw TemplateError(
            file: file, line: line, message: limit + " Look for sections or partials that repeat each other.")
    }
}
