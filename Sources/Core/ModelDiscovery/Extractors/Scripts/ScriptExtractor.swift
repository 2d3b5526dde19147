import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryLiterals
import IconGalleryText

import class IconGallerySwiftConstants.StringTables

/// Finds tables in Objective-C, Dart, TypeScript and JavaScript: constants, enums, and rows of views.
struct ScriptExtractor {
    /// Each costs a parse, besides the files on the way to the call that sets the icon.
    private static let candidateLimit: Int = 24

    private let names: KnownNames
    private let sources: ScriptSources
    private let program: ScriptProgram
    private let routes: [ScriptRoute]
    private let isPinned: Bool

    init(_ request: ModelRequest, names: KnownNames, strings: StringTables, bridge: @escaping ScriptProgram.Bridge)
        throws
    {
        self.names = names
        isPinned = request.pin != nil
        sources = ScriptSources(request)
        let messages = MessageFiles(request, paths: sources.textFiles)
        let evaluator = Evaluator(files: request.files, sources: sources.paths)
        let texts = ScriptTexts(messages: messages, strings: strings)
        evaluator.meaning = { [unowned evaluator] node, scope in
            ScriptPlatform.value(of: node, in: scope, evaluator: evaluator)
                ?? texts.value(of: node, in: scope, evaluator: evaluator)
        }
        program = ScriptProgram(evaluator, messages: messages, names: names, bridge: bridge)
        if let file = request.pin?.file, Dialect(of: file) != nil {
            _ = try evaluator.module(at: file)
            program.add(file)
        }
        routes = ScriptRoutes(sources, program: program).all
        // Scripts that set no icon are a website's or a tool's, while Swift may set one from a list in Objective-C.
        let unread = program.problems.compactMap { $0.location.flatMap { Dialect(of: $0.file) } }
        let dialects = Set(routes.map(\.start.script.dialect) + unread + [.objectiveC])
        for path in sources.promising(in: dialects, names: names).prefix(Self.candidateLimit) { program.add(path) }
    }

    /// Why files that the search has led to so far were skipped.
    var problems: [Problem] { sources.problems + program.problems + program.messages.problems }

    func extract() -> Extraction {
        let collected = ScriptConstants(program, routes: routes).collector.tables
        let picker = ScriptPicker(routes, program: program)
        let setterFiles = Set(routes.map(\.start.script.path))
        let tables = collected.compactMap { table -> CandidateTable? in
            let isDrawn = picker.draws(on: table)
            // A bare list of names counts only beside the code that sets the icon.
            guard table.shape != .names || isDrawn || isPinned || setterFiles.contains(table.location.file) else {
                return nil
            }
            var table = table
            table.picker = picker
            table.mayBePartial = table.shape == .names && !isDrawn
            return table
        }
        let calls = routes.flatMap { route in route.calls.map { (node: $0, calls: setterCalls(by: $0, of: route)) } }
        return Extraction(tables: tables + controls(among: calls), calls: calls.flatMap(\.calls))
    }

    /// A call as it stands, without a record.
    private func setterCalls(by call: Node, of route: ScriptRoute) -> [SetterCall] {
        let values = program.ask(about: call.location) {
            route.names(by: call, in: program)
        }
        return values.compactMap { value in
            // A bridge may make an icon's name of a text that is none.
            let isName = value.text.map { route.isDirect || names.icon(named: $0) != nil } ?? value.isNull
            // Its callers say what a wrapper gets.
            guard isName || route.isOutermost else { return nil }
            let name = isName ? value : .unknown(value.doubt?.reason ?? "it names no icon", at: value.location)
            return SetterCall(
                location: call.location, name: ScriptCell(name, in: program),
                isBridged: call.script.dialect != .objectiveC)
        }
    }

    /// The table of the controls that each set one icon, with the titles that they show.
    private func controls(among calls: [(node: Node, calls: [SetterCall])]) -> [CandidateTable] {
        let fixed = calls.filter { $0.calls.count == 1 && $0.calls[0].name.unknownReason == nil }
        guard fixed.count > 1 else { return [] }
        let records = fixed.compactMap { node, own -> CandidateRecord? in
            let name = own[0].name
            let others = calls.filter { $0.calls.contains { $0.name.kind != name.kind } }.map(\.node)
            let around = node.ancestors.prefix { holder in !others.contains(where: holder.contains) }
            let titles = around.filter { $0.isElement || $0.kind == .call }.prefix(3).lazy.compactMap { control in
                program.ask(about: control.location) { program.evaluator.value(of: control).shownText }
            }
            guard let title = titles.first, title.text.map(Vocabulary.isCommand) != true else { return nil }
            let row = PlainCell(
                fields: [("iconName", name), ("title", ScriptCell(title, in: program))], at: name.place)
            return CandidateRecord(value: row, location: node.location, isListed: true, isLoneCall: true)
        }
        // One title for several icons is that of a dialog's button.
        guard let first = records.first, Set(records.map { $0.value.value(of: "title").kind }).count == records.count
        else { return [] }
        var table = CandidateTable(name: CandidateTable.controlsName, location: first.location, source: .code)
        table.records = records
        table.mayBePartial = calls.contains { $0.calls.contains { $0.name.unknownReason != nil } }
        return [table]
    }
}
