import IconGalleryDiagnostics
import IconGallerySwiftConstants

/// What the app's picker does with a record: the name that it passes to the system, and the text that it shows.
struct PickerCode {
    /// `setAlternateIconName` and the app's functions that hand their argument on to it.
    private(set) var setters: Set<String> = [ModelSources.setter]
    /// Each is a call to the system, after the call to the app's own function that leads there, if there is one.
    private(set) var routes: [[Usage]] = []
    private(set) var labels: [Usage] = []

    private let evaluator: Evaluator
    private static let routeLimit: Int = 24

    init(_ sources: ModelSources, evaluator: Evaluator) {
        self.evaluator = evaluator
        let direct = sources.pickers.flatMap { evaluator.usages(of: setters, in: $0) }
        routes = direct.map { [$0] }
        func files(containing text: String) -> [Path] {
            sources.candidates.filter { sources.program.source(at: $0)?.contains(text) == true }
        }
        for inner in direct.prefix(Self.routeLimit) where inner.function != "init" {
            guard let position = inner.parameter else { continue }
            if position == 0 { setters.insert(inner.function) }
            let callers = files(containing: inner.function + "(")
            routes += callers.flatMap { evaluator.usages(of: [inner.function], position: position, in: $0) }.map {
                [$0, inner]
            }
        }
        routes = Array(routes.filter { !$0[0].variables.isEmpty }.prefix(Self.routeLimit))
        let views = sources.candidates.filter { sources.pickers.contains($0) || $0.stem.mentionsIcons }
        labels = views.flatMap { evaluator.usages(of: ["Text", "Label"], property: "text", in: $0) }
            .filter { !$0.hasLiteralText || !$0.members.isEmpty }
    }

    func column(of route: [Usage], for records: [Value]) -> Column {
        let values = route.reduce(records) { evaluator.values(of: $1, for: $0) }
        return Column(
            path: [], origin: .init("the code in \(route[0].function)", at: route[0].location), values: values)
    }

    /// The labels whose variable is likely to hold a record of this set, rather than a theme or the current choice.
    func labels(for set: RecordSet) -> [Usage] {
        let passed = Set(routes.flatMap { $0[0].variables }).subtracting(["self", "$0"])
        return labels.filter { label in
            if let owner = label.owner, owner === set.type { return true }
            return label.variables.contains { variable in
                if variable == "$0" { return label.location.file.stem.mentionsIcons }
                let isState = variable.identifierWords.contains { $0 == "current" || $0 == "selected" }
                return !isState && variable.first?.isLowercase == true
                    && (variable.mentionsIcons || passed.contains(variable))
            }
        }
    }
}
