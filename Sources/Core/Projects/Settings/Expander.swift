import IconGalleryDiagnostics
import IconGalleryText

/// Expands `$(NAME)`, `${NAME}`, `$NAME`, `$(A_$(B))` and `$(NAME:operator)`; `$$` is a dollar sign. A setting that
/// needs itself is empty.
///
/// A list is split before its variables expand. A variable in quotes, or one that Xcode knows as a string, so stays
/// within its word, while any other is split in turn.
final class Expander {
    typealias Value = BuildSettings.Value
    private typealias Scalars = Substring.UnicodeScalarView

    /// Settings that could not be read, and that may replace any of the first `rank` assignments.
    struct UnknownLayer {
        let rank: Int
        let doubt: Located<String>
    }

    /// The assignment being expanded.
    private struct Scope {
        var name: String?
        var inherited = Value()
        var location: Location
        var result = Value()
    }

    /// Settings that each use the next twice would otherwise fill the memory.
    private static let lengthLimit: Int = 1_000_000
    private static let brackets: [Unicode.Scalar: Unicode.Scalar] = ["(": ")", "{": "}", "[": "]"]
    /// Each level takes some 10 KB of stack in a debug build, and a worker thread on macOS has 512 KB.
    private static let bracketLimit: Int = 16
    private static let chainDepth: Int = 8

    private let assignments: [Assignment]
    /// The positions in `assignments` of each name.
    private let ranks: [String: [Int]]
    private let unknown: UnknownLayer?
    private let defaults: [String: String]
    private let sdk: SDK
    /// The values that each condition may match. A condition on anything else matches only `*`.
    private let context: [String: [String]]
    private var known: [String: Value] = [:]
    private var depth: Int = 0
    /// A setting that was needed too deep in a chain, and is to be worked out first.
    private var deferred: String?

    /// - Parameter assignments: From the lowest level to the highest.
    init(assignments: [Assignment], unknown: UnknownLayer?, defaults: [String: String], sdk: SDK, configuration: String)
    {
        self.assignments = assignments
        self.unknown = unknown
        self.defaults = defaults
        self.sdk = sdk
        ranks = Dictionary(grouping: assignments.indices) { assignments[$0].name }
        context = [
            "sdk": [sdk.rawValue, sdk.rawValue + "26.0"], "config": [configuration], "arch": ["arm64"],
            "variant": ["normal"],
        ]
    }

    func value(of name: String) throws(Problem) -> Value {
        try settling { () throws(Problem) in try lookUp(name) }
    }

    func expand(_ text: String, at location: Location) throws(Problem) -> Value {
        try settling { () throws(Problem) in try expand(text, in: Scope(location: location)) }
    }

    /// Repeats `work` until nothing is deferred, so that a chain of any length needs only a short stack.
    private func settling(_ work: () throws(Problem) -> Value) throws(Problem) -> Value {
        var waiting: [String] = []
        while true {
            deferred = nil
            let value: Value
            if let name = waiting.last { value = try lookUp(name) } else { value = try work() }
            if let deferred {
                if let name = waiting.last { known[name] = Value() }
                waiting.append(deferred)
            } else if waiting.popLast() == nil {
                return value
            } else if let name = waiting.last {
                known[name] = nil
            }
        }
    }

    private func lookUp(_ name: String) throws(Problem) -> Value {
        if let value = known[name] { return value }
        guard deferred == nil, depth < Self.chainDepth else {
            deferred = deferred ?? name
            return Value()
        }
        known[name] = Value()
        var value =
            try defaults[name].map { text throws(Problem) in try expand(text, in: Scope(location: Location(.root))) }
            ?? Value()
        value.ranks = []
        value.written = value.text
        var pendingDoubt = unknown
        for rank in ranks[name] ?? [] {
            if let layer = pendingDoubt, rank >= layer.rank {
                value.doubt = layer.doubt
                pendingDoubt = nil
            }
            value = try applying(rank, over: value)
        }
        value.doubt = value.doubt ?? pendingDoubt?.doubt
        value.sources = value.ranks.map { assignments[$0] }
        known[name] = deferred == nil ? value : nil
        return value
    }

    private func applying(_ rank: Int, over inherited: Value) throws(Problem) -> Value {
        let assignment = assignments[rank]
        let tests = assignment.tests
        let failed = tests.filter { !(context[$0.subject] ?? [""]).contains(where: Glob($0.pattern).matches) }
        guard failed.allSatisfy(isOnVersion) else { return inherited }
        var value = inherited
        if failed.isEmpty {
            let scope = Scope(name: assignment.name, inherited: inherited, location: assignment.location)
            value = try expand(assignment.value, in: scope)
            let references = ["inherited", assignment.name].flatMap { ["$(\($0))", "${\($0)}"] }
            let written = references.reduce(assignment.value) { $0.replacing($1, with: inherited.written) }
            try requireRoom(for: written, at: assignment.location)
            value.text = value.text.trimmed
            value.written = written.trimmed
            value.ranks.append(rank)
            value.doubt = assignment.doubt ?? value.doubt
            // XcodeGen fills these in from its environment.
            if assignment.place.syntax == .yaml, value.usesUndefined, assignment.value.contains("${") {
                value.doubt = value.doubt ?? Located("it depends on an environment variable", at: assignment.location)
            }
        }
        if tests.contains(where: isOnVersion) {
            value.doubt = Located("it depends on the version of the SDK", at: assignment.location)
        }
        return value
    }

    /// Whether the condition is such as `[sdk=iphoneos27*]`.
    private func isOnVersion(_ test: (subject: String, pattern: String)) -> Bool {
        test.subject == "sdk" && test.pattern.hasPrefix(sdk.rawValue)
            && test.pattern.dropFirst(sdk.rawValue.count).contains(where: \.isNumber)
    }

    private func expand(_ text: String, in scope: Scope) throws(Problem) -> Value {
        var scope = scope
        var rest = text[...].unicodeScalars
        let forms = try expand(&rest, until: nil, in: &scope)
        scope.result.text = forms.text
        scope.result.listText = forms.listText
        return scope.result
    }

    private func expand(_ rest: inout Scalars, until end: Unicode.Scalar?, in scope: inout Scope) throws(Problem)
        -> Value
    {
        depth += 1
        defer { depth -= 1 }
        guard depth <= Self.chainDepth + Self.bracketLimit else {
            let message = "Variables nest past the limit of \(Self.bracketLimit) levels. Simplify this setting."
            throw Problem(message, at: scope.location, isPastLimit: true)
        }
        var forms = Value()
        var quoting = WordList.Quoting()
        while let scalar = rest.popFirst(), scalar != end {
            guard scalar == "$", let reference = try reference(in: &rest, scope: &scope) else {
                forms.text.unicodeScalars.append(scalar)
                forms.listText.unicodeScalars.append(scalar)
                _ = quoting.role(of: scalar)
                continue
            }
            let part = try resolve(reference, in: &scope)
            forms.text += part.text
            forms.listText += quoting.isInQuotes ? WordList.escaping(part.text) : part.listText
            try requireRoom(for: forms.text, at: scope.location)
            try requireRoom(for: forms.listText, at: scope.location)
        }
        return forms
    }

    /// What follows a dollar sign; nil where the sign stands for itself.
    private func reference(in rest: inout Scalars, scope: inout Scope) throws(Problem) -> String? {
        if let closing = rest.first.flatMap({ Self.brackets[$0] }) {
            rest.removeFirst()
            return try expand(&rest, until: closing, in: &scope).text
        }
        if rest.first == "$" {
            rest.removeFirst()
            return nil
        }
        // Without brackets, an unknown name stays as it is.
        let name = String(Substring(rest.prefix { $0 == "_" || $0.isASCII && $0.properties.isXIDContinue }))
        guard isDefined(name) || name == "inherited" else { return nil }
        rest.removeFirst(name.utf8.count)
        return name
    }

    private func resolve(_ reference: String, in scope: inout Scope) throws(Problem) -> Value {
        let parts = reference.split(separator: ":", omittingEmptySubsequences: false)
        let name = String(parts.first ?? "")
        let isInherited = name == "inherited" || name == scope.name
        var value = isInherited ? scope.inherited : try lookUp(name)
        if !value.ranks.isEmpty {
            scope.result.ranks = scope.result.ranks.isEmpty ? value.ranks : (scope.result.ranks + value.ranks).uniqued()
        }
        let isUndefined = !(isInherited || name.isEmpty || isDefined(name))
        if isUndefined, KnownSettings.differsBetweenMacs(name) {
            value.doubt = Located("it depends on $(\(name)), which differs between Macs", at: scope.location)
        }
        scope.result.usesUndefined = scope.result.usesUndefined || value.usesUndefined || isUndefined
        scope.result.doubt = scope.result.doubt ?? value.doubt

        let isString = defaults[name] != nil || KnownSettings.isString(name)
        guard isString || parts.count > 1 else { return value }
        return SettingOperator.apply(parts.dropFirst().map(String.init), to: value, isString: isString)
    }

    private func isDefined(_ name: String) -> Bool { ranks[name] != nil || defaults[name] != nil }

    private func requireRoom(for text: String, at location: Location) throws(Problem) {
        guard text.utf8.count > Self.lengthLimit else { return }
        throw Problem("This setting expands past the limit of 1 MB. Simplify it.", at: location, isPastLimit: true)
    }
}
