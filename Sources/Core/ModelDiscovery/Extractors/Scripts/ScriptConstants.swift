import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryLiterals
import IconGalleryText

/// Gathers the lists, maps, enums and hand-written rows of scripts that have to do with the app's icons.
struct ScriptConstants {
    private(set) var collector: TableCollector

    private let program: ScriptProgram
    private let mayBecomeName: (String) -> Bool
    private var added: Set<Place?> = []
    private var evaluator: Evaluator { program.evaluator }

    init(_ program: ScriptProgram, routes: [ScriptRoute]) {
        self.program = program
        let names = program.names
        // A key is a part of its icon's name, or else the code on the way to the call spells it.
        let holders = routes.compactMap { $0.start.ancestors.first(where: \.isFunction) }
        let patterns = holders.flatMap { $0.all { $0.kind == .arm } }.flatMap { $0.children[0].children.map(\.name) }
        let spelled = Set(patterns)
        mayBecomeName = { names.isPartOfAlternate($0) || spelled.contains($0) }
        collector = TableCollector(names: names)
        collector.mayBecomeName = mayBecomeName
        collector.enumTable = { ($0 as? ScriptCell)?.value.record?.type.flatMap(program.table(ofEnum:)) }
        let modules = program.modules.sorted { $0.script.path < $1.script.path }
        for node in modules.flatMap(\.root.children) where node.kind == .type { addEnum(node) }
        for module in modules {
            visit(module.root)
            addRows(in: module)
        }
        // The picker's own list counts whatever it holds, and wherever it is declared.
        for source in routes.flatMap(\.usage.sources) {
            add(
                program.ask(about: source.location) { evaluator.value(of: source) }, named: source.name, at: source,
                .literal)
        }
    }

    private mutating func addEnum(_ node: Node) {
        guard node.children.first?.kind == .enumCase, matters(node, named: node.text) else { return }
        let type: Value = program.ask(about: node.location) {
            evaluator.declared(node.text, beside: node)
        }
        guard let table = program.table(ofEnum: type) else { return }
        collector.add(RecordType(name: table.name, location: table.location, isEnum: true)) { table }
    }

    private mutating func visit(_ node: Node) {
        let name = node.isFunction ? node.functionName ?? "" : node.name
        switch node.kind {
        case .constant, .variable:
            guard let written = node.children.dropFirst().first, !written.isFunction, !written.isElement,
                matters(written, named: name + " " + (node.parent?.name ?? ""))
            else { break }
            let value = program.ask(about: node.location) { evaluator.finalValue(of: node) }
            if add(value, named: name, at: node, .member) { return }
        case .list, .record:
            let isContent = node.parent?.kind == .pair && node.parent?.name == "children"
            let holder = node.ancestors.lazy.compactMap(\.holderName).first ?? node.script.path.stem
            guard !node.isElement, !isContent, node.parent?.kind != .arm,
                node.parent?.isFunction != true || node.parent?.children[0] !== node,
                matters(node, named: "")
            else { break }
            if add(program.ask(about: node.location) { evaluator.value(of: node) }, named: holder, at: node, .literal) {
                return
            }
        default: break
        }
        for child in node.children { visit(child) }
    }

    private func matters(_ node: Node, named name: String) -> Bool {
        if name.mentionsIcons { return true }
        var keys: Set<String> = []
        node.walk { part in
            let isConstant = part.kind == .member || part.kind == .name && node.script.dialect == .objectiveC
            guard part.kind == .string || part.kind == .enumCase || isConstant else { return keys.count < 2 }
            if mayBecomeName(part.text) || (isConstant && part.spelling.identifierWords.starts(with: ["app", "icon"])) {
                keys.insert(part.text)
            }
            return keys.count < 2
        }
        return keys.count > 1
            || (node.kind == .list && node.ancestors.lazy.compactMap(\.holderName).first?.mentionsIcons == true)
    }

    /// False if the value is no data.
    @discardableResult
    private mutating func add(_ value: Value, named name: String, at node: Node, _ form: TableCollector.Root.Form)
        -> Bool
    {
        let cell = ScriptCell(value, in: program)
        guard cell.isCollection || cell.type != nil else { return false }
        let places = cell.isCollection ? cell.parts.map(\.value.place) : []
        guard form == .member || !added.isSuperset(of: places) else { return true }
        added.formUnion(places + cell.parts.flatMap { $0.value.parts.map(\.value.place) })
        let root = TableCollector.Root(name: name, location: node.location, source: .code, form: form)
        collector.add(cell, from: root)
        return true
    }

    /// Calls and elements of one name that each spell out an icon and its title.
    private mutating func addRows(in module: Module) {
        let calls = module.root.all { $0.kind == .call || $0.isElement }
        let spelling = calls.filter { call in
            let given = call.isElement ? call.children : Array(call.arguments)
            return given.count > 1
                && given.contains { ($0.kind == .pair ? $0.children[1] : $0).isString(where: mayBecomeName) }
        }
        let groups = Dictionary(grouping: spelling, by: \.name).filter { $1.count > 1 }
        for call in calls {
            guard let group = groups[call.name], group.contains(where: { $0.parent === call.parent || $0 === call })
            else { continue }
            let row = program.ask(about: call.location) { ScriptCell(fields(of: call, in: module), in: program) }
            guard !added.contains(row.place), row.properties.contains(where: { Vocabulary.namesTitle($0.name) }) else {
                continue
            }
            collector.add(row, from: .init(name: call.name, location: call.location, source: .code, form: .call))
        }
    }

    /// What a call is given, under the names of its parameters.
    private func fields(of call: Node, in module: Module) -> Value {
        let function = module.root.all { $0.kind == .function && $0.functionName == call.name }.first
        guard call.kind == .call, let function else { return evaluator.value(of: call) }
        let given = evaluator.arguments(of: call, in: evaluator.place(of: call).scope)
        var record = given.labelled?.record ?? Value.Record()
        for (parameter, value) in zip(function.children[0].children, given.positional) {
            record.set(parameter.name, to: value)
        }
        return evaluator.instance(record, of: call)
    }
}

extension ScriptProgram {
    /// Nil unless the type is a Dart enum.
    fileprivate func table(ofEnum type: Value) -> CandidateTable? {
        guard let cases = ask(about: type.location, { evaluator.cases(of: type) }), let name = type.tag else {
            return nil
        }
        var table = CandidateTable(
            name: name, location: type.location, source: .code, shape: .cases, isDeclaredType: true)
        for item in cases {
            if let spelling = item.spelling { enumCases[spelling] = item }
            let cell = ScriptCell(item, in: self)
            table.records.append(CandidateRecord(value: cell, location: item.location, label: cell.caseName))
        }
        return table
    }
}

extension Node {
    /// The name under which this keeps the literals inside it.
    fileprivate var holderName: String? {
        isFunction
            ? (parent?.kind == .pair ? nil : functionName)
            : [.constant, .variable, .assignment].contains(kind) ? name.nonEmpty : nil
    }

    fileprivate func isString(where isWanted: (String) -> Bool) -> Bool { kind == .string && isWanted(text) }
}
