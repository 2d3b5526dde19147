import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySwiftConstants
import IconGalleryText

/// What a picker written in Swift does with a table's records.
struct SwiftPicker: PickerEvidence {
    let routes: SetterRoutes
    private let evaluator: Evaluator
    private let names: KnownNames
    private let locks: ViewLocks
    /// The routes that depend on a variable, and so may take a record.
    private let open: [SetterRoutes.Route]
    private let labels: [Usage]

    /// Each is tried on every table. Those that name a table's type are tried on it whatever their number.
    private static let blindRouteLimit: Int = 24

    init(_ sources: SwiftSources, evaluator: Evaluator, names: KnownNames) {
        self.evaluator = evaluator
        self.names = names
        routes = SetterRoutes(sources, evaluator: evaluator)
        open = routes.all.filter { !$0.start.variables.isEmpty }
        let views = sources.candidates.filter { sources.pickers.contains($0) || $0.stem.mentionsIcons }
        locks = ViewLocks(routes: open, views: views, evaluator: evaluator)
        let words = UserInterfaceLibrary.textViews.union(["text", "Button"])
        let shown = views.flatMap { Usage.all(in: $0, of: sources.program, mentioning: words, used: Self.shownText) }
        labels = shown.filter { (!$0.hasLiteralText && !$0.variables.isEmpty) || !$0.members.isEmpty }
    }

    private static func shownText(in syntax: Syntax) -> Syntax? {
        switch syntax {
        case .call(let callee, let arguments, _) where UserInterfaceLibrary.textViews.contains(callee.lastName ?? ""):
            arguments.first?.value
        case .call(.name("Button"), let arguments, _) where arguments.count == 2 && arguments[0].label == nil:
            if case .closure = arguments[0].value { nil } else { arguments[0].value }
        case .binary("=", .member(_, "text"), let value): value
        default: nil
        }
    }

    /// Each call as it stands, without a record.
    var calls: [SetterCall] {
        routes.all.flatMap { route -> [SetterCall] in
            let values = routes.names(along: route, in: route.start.scope)
            return values.compactMap { value in
                let isKnown = value.string != nil || value.isNull
                // Its callers say what a wrapper gets.
                guard isKnown || route.isOutermost else { return nil }
                let name = isKnown ? value : .unknown(value.unknownReason ?? "it is not text")
                let lock = value.string == nil ? Reading<Tier>.absent : locks.lock(on: route)
                return SetterCall(
                    location: route.start.location, name: SwiftCell(name, evaluator: evaluator), lock: lock)
            }
        }
    }

    func passedNames(for table: CandidateTable) -> [PassedNames] {
        let records = table.records.map(\.swiftValue)
        return open.enumerated().flatMap { position, route -> [PassedNames] in
            let typed = route.start.variables(holding: table).map { columns(along: route, for: records, as: $0) } ?? []
            let certain = typed.map { PassedNames(column: $0, isCertain: true) }
            let isFollowed = typed.first?.cells.allSatisfy { $0.string != nil || $0.isNull } == true
            guard !isFollowed, position < Self.blindRouteLimit else { return certain }
            return certain
                + columns(along: route, for: records, as: nil).map { PassedNames(column: $0, isCertain: false) }
        }
    }

    private func columns(along route: SetterRoutes.Route, for records: [Value], as variables: Set<String>?) -> [Column]
    {
        let outcomes: [[Cell]] = records.enumerated().map { row, record in
            let scope = route.start.scope(for: record, row: row, of: records.count, as: variables)
            let values = record.unknownReason == nil ? routes.names(along: route, in: scope) : [record]
            return values.map { SwiftCell($0, evaluator: evaluator) }
        }
        let origin = Located("the code in \(route.start.member.name)", at: route.start.member.origin.location)
        return Column.passed(outcomes, from: origin, names: names)
    }

    /// The icon that a text from a method channel or a native module comes to; nil unless that is one alternate.
    func icon(bridging text: String, at location: Location) -> String? {
        let given = Value.text(Value.Text(text, origin: Origin(location: location, token: 0)))
        let passed = open.prefix(Self.blindRouteLimit).flatMap { route in
            routes.names(along: route, in: route.start.scope(for: given, row: 0, of: 0, as: nil))
        }
        let icons = Set(passed.compactMap(\.string).filter(names.isAlternate))
        return icons.count == 1 ? icons.first : nil
    }

    /// The labels whose variable is likely to hold a record of this table, rather than a theme or the current choice.
    func shownTexts(for table: CandidateTable) -> [ShownText] {
        let passed = Set(open.flatMap(\.start.variables)).subtracting(["self", "$0"])
        let likely = labels.filter { label in
            if table.isDeclaredType, label.scope.owner?.location == table.location { return true }
            let isOwnList = table.records.first?.holder?.file == label.location.file && !table.isDeclaredType
            if isOwnList, label.variables(holding: table) != nil,
                !label.variables.contains(where: Vocabulary.marksState)
            {
                return true
            }
            return label.variables.contains { variable in
                if variable == "$0" { return label.location.file.stem.mentionsIcons }
                return !Vocabulary.marksState(variable) && variable.first?.isLowercase == true
                    && (variable.mentionsIcons || passed.contains(variable))
            }
        }
        return likely.map { label in
            let origin = Located("the code in \(label.member.name)", at: label.location)
            let column = Column(path: label.members.suffix(1), origin: origin) { texts(shownBy: label, for: table) }
            return ShownText(column: column, members: label.members, variables: label.variables)
        }
    }

    private func texts(shownBy label: Usage, for table: CandidateTable) -> [Cell] {
        let cells: [Cell] = table.records.enumerated().map { row, record in
            let scope = label.scope(for: record.swiftValue, row: row, of: table.records.count, as: nil)
            return SwiftCell(evaluator.value(of: label.slice.code, in: scope), evaluator: evaluator)
        }
        // Text around the value, as in "Current: Red", makes it a sentence.
        return label.hasLiteralText && !cells.allSatisfy(\.isLocalized) ? cells.map { _ in PlainCell(.other) } : cells
    }

    func locks(on table: CandidateTable) -> [Reading<Tier>] { locks.locks(on: table) }

    var checksPurchase: Bool { locks.checksPurchase }

    func reachableCases(of table: CandidateTable) -> Set<String>? {
        guard let type = table.records.first?.swiftValue.declaredType else { return nil }
        let listedByHand = evaluator.staticValues(of: type) { $0 == "allCases" }.first
        if case .array(let items) = listedByHand, items.allSatisfy({ $0.unknownReason == nil }) {
            let places = Set(items.map(\.casePath))
            return Set(table.records.filter { places.contains($0.swiftValue.casePath) }.compactMap(\.label))
        }
        let isWrapper = table.records.contains { !$0.value.parts.isEmpty }
        guard !isWrapper, !evaluator.program.enumerates(type) else { return nil }
        let mentions = evaluator.program.casesMentioned(outside: type)
        // One or two mentions are a default or a special case, unless they stand in a list.
        let listed = Set(table.records.filter(\.isListed).compactMap(\.label))
        let isPicked = mentions.certain.count > 2 || mentions.possible.intersection(listed).count > 1
        return isPicked ? mentions.possible.union(listed) : nil
    }

    func defaultRows(of table: CandidateTable) -> Set<Int> {
        let records = table.records.map(\.swiftValue)
        guard let type = records.first?.declaredType else { return [] }
        let named = evaluator.staticValues(of: type) { $0.hasPrefix("default") || $0.hasPrefix("primary") }
        return Set(records.indices.filter { row in named.contains { evaluator.isSame(records[row], $0) } })
    }
}

extension Value {
    /// The name of a case, and that of the case that it wraps.
    fileprivate var casePath: [String] {
        guard case .enumCase(let item) = self else { return [] }
        return [item.name] + (item.payload.first?.value.casePath ?? [])
    }
}
