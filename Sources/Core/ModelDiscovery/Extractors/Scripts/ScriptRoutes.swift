import IconGalleryDiagnostics
import IconGalleryLiterals
import IconGalleryText

/// The calls in one function that set the icon, or that hand a name to the app's own function that does.
final class ScriptRoute {
    let calls: [Node]
    let usage: ScriptUsage
    /// Whether no known call leads to it.
    fileprivate(set) var isOutermost: Bool = true

    private let setters: [ScriptSetter]
    private let next: (function: Node, route: ScriptRoute)?

    fileprivate init(_ setters: [ScriptSetter]) {
        self.setters = setters
        calls = setters.map(\.call)
        usage = ScriptUsage(setters.flatMap(\.arguments), at: calls)
        next = nil
    }

    fileprivate init(_ calls: [Node], into function: Node, _ route: ScriptRoute) {
        self.calls = calls
        setters = []
        usage = ScriptUsage(calls.flatMap { $0.isElement ? $0.children : Array($0.arguments) }, at: calls)
        next = (function, route)
    }

    var start: Node { calls[0] }
    var isDirect: Bool { next?.route.isDirect ?? setters.allSatisfy(\.isDirect) }
    fileprivate var length: Int { 1 + (next?.route.length ?? 0) }

    var origin: Located<String> {
        let name = start.ancestors.lazy.filter(\.isFunction).compactMap(\.functionName).first
        return Located("the code in \(name ?? start.script.path.name)", at: start.location)
    }

    /// Everything that the system may get; empty if no call is reached.
    /// - Parameter only: One of `calls`.
    func names(by only: Node? = nil, in program: ScriptProgram) -> [Value] {
        let evaluator = program.evaluator
        return calls.enumerated().flatMap { position, call -> [Value] in
            guard only == nil || only === call else { return [] }
            let (scope, isReached) = evaluator.place(of: call)
            guard isReached else { return [] }
            guard let next else { return setters[position].names(in: scope, of: program) }
            let given =
                call.isElement ? [evaluator.evaluate(call, in: scope)] : evaluator.arguments(of: call, in: scope).all
            return evaluator.passing(given, to: next.function) { next.route.names(in: program) }
        }
    }
}

/// Finds the ways in which scripts get a name to the system, and adds the files on the way to the program.
struct ScriptRoutes {
    /// How many of the app's own functions a name is followed through.
    private static let depthLimit: Int = 4
    private static let countLimit: Int = 256

    private(set) var all: [ScriptRoute] = []
    private let sources: ScriptSources
    private let program: ScriptProgram

    init(_ sources: ScriptSources, program: ScriptProgram) {
        self.sources = sources
        self.program = program
        let modules = sources.files.filter(ScriptSetter.mayBeIn).compactMap { program.add($0.path) }
        let functions = Dictionary(grouping: modules.flatMap { $0.root.all(where: \.isFunction) }, by: \.functionName)
        let setters = modules.flatMap { $0.root.all { $0.kind == .call } }.compactMap { call in
            program.ask(about: call.location) {
                ScriptSetter(call, evaluator: program.evaluator) { functions[$0] ?? [] }
            }
        }
        all = Self.byFunction(setters, \.call).map(ScriptRoute.init)
        var next = 0
        while next < all.count, all.count < Self.countLimit {
            addCallers(of: all[next])
            next += 1
        }
    }

    private mutating func addCallers(of route: ScriptRoute) {
        let holders = route.start.ancestors.filter(\.isFunction)
        guard let function = route.usage.functions.first(where: { $0.functionName != nil }),
            let name = function.functionName
        else {
            // The name comes from the app's state, which the code that calls this function is likely to set.
            for name in holders.compactMap(\.functionName) where name.mentionsIcons {
                _ = modules(calling: name, in: route)
            }
            return
        }
        guard route.length <= Self.depthLimit else { return }
        let calls = modules(calling: name, in: route).flatMap { module in
            module.root.all { ($0.kind == .call || $0.isElement) && $0.name == name && !function.contains($0) }
        }
        let known = all.filter { $0.length == 1 }.flatMap(\.calls)
        let outer = calls.filter { call in !known.contains { $0 === call } }
        route.isOutermost = outer.isEmpty
        all += Self.byFunction(outer) { $0 }.map { ScriptRoute($0, into: function, route) }
    }

    /// A name such as `apply` means the function only in its own file, or in one about app icons.
    private func modules(calling name: String, in route: ScriptRoute) -> [Module] {
        let script = route.start.script
        let isTelling = name.mentionsIcons && name.distinctiveWords.count < name.words().count - 1
        let files = sources.files.filter { file in
            guard file.dialect == script.dialect, file.text.containsBytes(of: name) else { return false }
            if file.path == script.path || isTelling { return true }
            let isAboutIcons = file.speaksOfAppIcons || file.path.stem.mentionsIcons
            return name.mentionsIcons
                ? isAboutIcons || file.text.containsBytes(of: script.path.stem)
                : isAboutIcons && file.text.containsBytes(of: script.path.stem)
        }
        return files.compactMap { program.add($0.path) }
    }

    private static func byFunction<Item>(_ items: [Item], _ call: (Item) -> Node) -> [[Item]] {
        func holder(_ item: Item) -> ObjectIdentifier {
            ObjectIdentifier(call(item).ancestors.first(where: \.isFunction) ?? call(item))
        }
        let groups = Dictionary(grouping: items, by: holder)
        return items.map(holder).uniqued().compactMap { groups[$0] }
    }
}
