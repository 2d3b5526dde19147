import IconGalleryDiagnostics
import IconGallerySwiftConstants
import IconGalleryText

/// The ways in which Swift code gets a name to the system: directly, or through the app's own functions.
struct SetterRoutes {
    /// A call, then the calls that hand its argument on. The last is the system's.
    struct Route {
        var steps: [Usage]
        /// Whether no known call leads to its start.
        var isOutermost: Bool = true

        var start: Usage { steps[0] }
    }

    /// One of the app's functions that hands a parameter on to the system.
    private struct Wrapper {
        var member: Member
        var position: Int

        func argument(in syntax: Syntax) -> Syntax? {
            guard case .call(let callee, let arguments, _) = syntax, callee.lastName == member.name else { return nil }
            let labels = member.parameters.map(\.label)
            guard arguments.count <= labels.count,
                arguments.allSatisfy({ $0.label == nil || labels.contains($0.label) })
            else { return nil }
            if let label = labels[position] { return arguments.first { $0.label == label }?.value }
            return position < arguments.count && arguments[position].label == nil ? arguments[position].value : nil
        }
    }

    static let setter: String = "setAlternateIconName"
    /// How many of the app's own functions a name is followed through.
    private static let depthLimit: Int = 3

    private(set) var all: [Route] = []
    private var wrappers: [(wrapper: Wrapper, steps: [Usage])] = []
    private let evaluator: Evaluator

    init(_ sources: SwiftSources, evaluator: Evaluator) {
        self.evaluator = evaluator
        let direct = sources.pickers.flatMap {
            Usage.all(in: $0, of: sources.program, mentioning: [Self.setter], used: Self.systemArgument)
        }
        all = direct.map { Route(steps: [$0]) }
        var next = 0
        while next < all.count, all.count < Slicer.limit {
            defer { next += 1 }
            let route = all[next]
            let member = route.start.member
            guard route.steps.count <= Self.depthLimit, member.kind == .function, let position = route.start.parameter,
                !route.steps.dropFirst().contains(where: { $0.member === member })
            else { continue }
            let wrapper = Wrapper(member: member, position: position)
            wrappers.append((wrapper, route.steps))
            let callers = sources.files(calling: member).flatMap {
                Usage.all(in: $0, of: sources.program, mentioning: [member.name], used: wrapper.argument)
            }
            // A wrapper with the system's own name would find the call inside it.
            let outer = callers.filter { $0.member !== member }
            all[next].isOutermost = outer.isEmpty
            all += outer.map { Route(steps: [$0] + route.steps) }
        }
    }

    private static func systemArgument(in syntax: Syntax) -> Syntax? {
        guard case .call(let callee, let arguments, _) = syntax, callee.lastName == setter else { return nil }
        return arguments.first?.value
    }

    /// Everything that the system may get when a route starts in this scope.
    func names(along route: Route, in scope: Scope) -> [Value] {
        handOn(evaluator.outcomes(of: route.start.slice.code, in: scope), through: route.steps.dropFirst())
    }

    /// What the system gets from a call; nil if the call does not set the icon.
    func name(setBy call: Syntax, in scope: Scope) -> Value? {
        if let argument = Self.systemArgument(in: call) { return evaluator.value(of: [argument], in: scope) }
        for (wrapper, steps) in wrappers {
            guard let argument = wrapper.argument(in: call) else { continue }
            return handOn([evaluator.value(of: [argument], in: scope)], through: steps[...]).first
        }
        return nil
    }

    private func handOn(_ values: [Value], through steps: ArraySlice<Usage>) -> [Value] {
        steps.reduce(values) { given, step in
            guard let parameter = step.parameter.map({ step.member.parameters[$0] }) else { return given }
            return given.flatMap { value -> [Value] in
                guard value.unknownReason == nil else { return [value] }
                let scope = Scope(inside: step.scope)
                scope.declare(parameter.name, evaluator.value(value, as: parameter.type, in: scope))
                return evaluator.outcomes(of: step.slice.code, in: scope)
            }
        }
    }
}
