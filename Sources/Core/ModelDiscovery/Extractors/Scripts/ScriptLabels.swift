import IconGalleryDiagnostics
import IconGalleryLiterals
import IconGalleryText

/// The texts that a picker's views show for a record, and the functions that describe one.
struct ScriptLabels {
    private struct Label {
        var node: Node
        var usage: ScriptUsage
    }

    /// Parameters that only lead to the app's texts.
    private static let contexts: Set<String> = ["context", "ctx", "ref"]

    private let program: ScriptProgram
    private let routes: [ScriptRoute]
    private let labels: [Label]
    private let functions: [Node]

    init(_ routes: [ScriptRoute], program: ScriptProgram) {
        self.program = program
        self.routes = routes
        let pickers = Set(routes.map(\.start.script.path))
        let views = program.modules.filter { pickers.contains($0.script.path) || $0.script.path.stem.mentionsIcons }
        let shown = views.flatMap { $0.root.all(where: Self.isShown) }
        labels = shown.map { Label(node: $0, usage: ScriptUsage([$0], at: [$0])) }
        functions = program.modules.flatMap { $0.root.all(where: Self.describesIcon) }
    }

    /// Whether a view shows this expression, and it is no fixed text.
    private static func isShown(_ node: Node) -> Bool {
        guard [.name, .member, .index, .call, .binary, .conditional, .choice].contains(node.kind),
            let parent = node.parent
        else { return false }
        switch parent.kind {
        case .list:
            guard parent.parent?.name == "children", parent.parent?.parent?.isElement == true else { return false }
            // Text around the value, as in "Current: Red", makes it a sentence.
            return !parent.children.contains { $0.kind == .string && !$0.text.trimmed.isEmpty }
                && node.all(where: \.isElement).isEmpty
        case .pair:
            let isAttribute = parent.parent?.isElement == true || parent.parent?.kind == .call
            return isAttribute && (parent.name == "text" || Vocabulary.role(of: parent.name) == .title)
        case .call: return parent.arguments.first === node && parent.name.hasSuffix("Text")
        case .assignment: return parent.children[1] === node && parent.name == "text"
        default: return false
        }
    }

    /// Such as `getIconName(icon)` or `isPremiumIcon(id)`.
    private static func describesIcon(_ node: Node) -> Bool {
        guard node.kind == .function, let name = node.functionName, node.parent?.kind != .pair,
            name.mentionsIcons || node.script.path.stem.mentionsIcons
        else { return false }
        return Vocabulary.role(of: name) != nil && node.children[0].children.count { !isContext($0) } == 1
    }

    private static func isContext(_ parameter: Node) -> Bool {
        contexts.contains(parameter.name) || parameter.name.soundsLocalizing
            || (parameter.kind == .record && parameter.children.isEmpty)
    }

    func properties(of table: CandidateTable) -> [Column] {
        functions.compactMap { function in
            let cells: [Cell] = table.records.map { result(of: function, for: $0) }
            // A function that makes the same of every record is about something else.
            guard Set(cells.filter { $0.string != nil || $0.flag != nil }.map(\.kind)).count > 1,
                let name = function.functionName
            else { return nil }
            return Column(path: [name], origin: Located(name, at: function.location)) { cells }
        }
    }

    private func result(of function: Node, for record: CandidateRecord) -> ScriptCell {
        let location = function.location
        let value: Value = program.ask(about: location) {
            let subject = program.value(of: record.subject ?? record.value, at: record.location)
            let given = function.children[0].children.map {
                Self.isContext($0) ? Value.unknown("it is a parameter", at: location) : subject
            }
            return program.evaluator.apply(program.evaluator.value(of: function), to: given, at: location)
        }
        return ScriptCell(value, in: program)
    }

    func shownTexts(for table: CandidateTable) -> [ShownText] {
        labels.compactMap { label in
            guard let cells = parallelList(in: label, to: table) ?? cells(shownBy: label, for: table) else {
                return nil
            }
            let members = label.node.all { $0.kind == .member || ($0.parent?.kind == .index && $0.kind == .string) }
                .map(\.name)
            let origin = Located("the label in \(label.node.script.path.name)", at: label.node.location)
            let column = Column(path: members.suffix(1), origin: origin) { cells }
            return ShownText(column: column, members: members, variables: Array(label.usage.variables))
        }
    }

    /// The label's variables that are likely to hold a record of this table, rather than a theme or the current choice.
    private func variables(of label: Label, holding table: CandidateTable) -> Set<String> {
        let usage = label.usage
        let isDrawn = usage.draws(on: table) || routes.contains { $0.usage.sharesSource(with: usage) }
        return usage.variables.filter { variable in
            let isPassed = usage.sources.isEmpty && routes.contains { $0.usage.variables.contains(variable) }
            return !Vocabulary.marksState(variable)
                && (isDrawn || isPassed || variable.mentionsIcons || variable == "widget")
        }
    }

    /// Nil if the label shows nothing of these records.
    private func cells(shownBy label: Label, for table: CandidateTable) -> [Cell]? {
        let evaluator = program.evaluator
        let variables = variables(of: label, holding: table)
        guard !variables.isEmpty else { return nil }
        let holes = program.ask(about: label.node.location) {
            ScriptStandIn.holes(among: variables, evaluator: evaluator) { _ = evaluator.value(of: label.node) }
        }
        for hole in holes {
            guard let part = part(of: table, for: hole, in: label) else { continue }
            let standIn = ScriptStandIn(hole: hole, part: part)
            func cell(_ record: CandidateRecord) -> Cell {
                ScriptCell(standIn.run(for: record, in: program) { evaluator.value(of: label.node) }, in: program)
            }
            let samples = table.records.prefix(3).map(cell)
            // A look-up that fails differently for each record is their title all the same.
            let reasons = Set(samples.compactMap(\.unknownReason))
            if samples.contains(where: { $0.string != nil }) || (reasons.count > 1 && label.node.name.soundsLocalizing)
            {
                return table.records.map(cell)
            }
        }
        return nil
    }

    /// The part of a record that an unknown expression stands for; nil for none.
    private func part(of table: CandidateTable, for hole: Node, in label: Label) -> ScriptStandIn.Part? {
        let properties = table.records.first?.value.properties.map(\.name) ?? []
        if table.shape == .pairs, let other = properties.last {
            // A loop over a map has both halves of each entry at hand, and the title is the one that is not passed.
            let isIndex = routes.contains { $0.usage.indexes.contains(hole.spelling) }
            let isPassed = routes.contains { $0.usage.variables.contains(hole.spelling) }
            let isBeside = routes.contains { $0.usage.sharesSource(with: label.usage) }
            let isOther =
                properties.first == "key"
                ? hole.name == "value" || (hole.kind == .name && !isPassed)
                : hole.name == "key" || (hole.kind == .name && (isIndex || !isPassed))
            if isBeside, isOther { return .property(other) }
        } else if hole.kind == .name, properties.contains(hole.text) {
            // A pattern has taken the record apart.
            return .property(hole.text)
        }
        // One member of a record is never the whole of another table's.
        let isWhole = hole.kind != .member || hole.rootName == "widget" || hole.name.mentionsIcons || hole.name == "key"
        return isWhole ? .subject : nil
    }

    /// A list of titles that takes the same index as the list of names.
    private func parallelList(in label: Label, to table: CandidateTable) -> [Cell]? {
        let isIndexed = routes.contains {
            $0.start.script === label.node.script && $0.usage.draws(on: table)
                && !$0.usage.indexes.isDisjoint(with: label.usage.indexes)
        }
        guard isIndexed, label.node.kind == .index, Set(table.records.map(\.holder)).count == 1 else { return nil }
        let list = program.ask(about: label.node.location) { program.evaluator.value(of: label.node.children[0]) }
        guard let items = list.items, items.count == table.records.count else { return nil }
        return items.map { ScriptCell($0, in: program) }
    }
}
