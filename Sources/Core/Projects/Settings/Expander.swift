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
        var sourcePlaces: Set<Location> = []
    }

    /// Settings that each use the next twice would otherwise fill the memory.
    private static let lengthLimit: Int = 1_000_000
    private static let brackets: [Unicode.Scalar: Unicode.Scalar] = ["(": ")", "{": "}", "[": "]"]
    /// Those that have a default are strings too.
    private static let stringPrefixes: [String] = [
        "ASSETCATALOG_COMPILER_APPICON_NAME", "INFOPLIST_KEY_", "PRODUCT_BUNDLE_IDENTIFIER", "MARKETING_VERSION",
    ]
    /// What only the machine that builds knows.
    private static let machinePrefixes: [String] = [
        "XCODE_VERSION_", "XCODE_PRODUCT_BUILD_VERSION", "SDK_VERSION", "SDK_NAME", "SDK_PRODUCT_BUILD_VERSION",
        "MAC_OS_X_VERSION_",
    ]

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
        if let value = known[name] { return value }
        known[name] = Value()
        var value = try defaults[name].map { text throws(Problem) in try expand(text, at: Location(.root)) } ?? Value()
        value.sources = []
        value.written = value.text
        var pendingDoubt = unknown
        for rank in ranks[name] ?? [] {
            if let layer = pendingDoubt, rank >= layer.rank {
                value.doubt = layer.doubt
                pendingDoubt = nil
            }
            value = try applying(assignments[rank], over: value)
        }
        value.doubt = value.doubt ?? pendingDoubt?.doubt
        known[name] = value
        return value
    }

    func expand(_ text: String, at location: Location) throws(Problem) -> Value {
        try expand(text, in: Scope(location: location))
    }

    private func applying(_ assignment: Assignment, over inherited: Value) throws(Problem) -> Value {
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
            value.sources.append(assignment)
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
        // Each level takes several frames, and a worker thread's stack is small.
        guard depth <= Limits.nesting / 4 else {
            let message = "Variables nest past the limit of \(Limits.nesting / 4) levels. Simplify this setting."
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
        var value = isInherited ? scope.inherited : try value(of: name)
        for source in value.sources where scope.sourcePlaces.insert(source.location).inserted {
            scope.result.sources.append(source)
        }
        let isUndefined = !(isInherited || name.isEmpty || isDefined(name))
        if isUndefined, Self.machinePrefixes.contains(where: name.hasPrefix) {
            value.doubt = Located("it depends on $(\(name)), which differs between Macs", at: scope.location)
        }
        scope.result.usesUndefined = scope.result.usesUndefined || value.usesUndefined || isUndefined
        scope.result.doubt = scope.result.doubt ?? value.doubt

        let isString = defaults[name] != nil || Self.stringPrefixes.contains(where: name.hasPrefix)
        guard isString || parts.count > 1 else { return value }
        let words = isString ? [value.text] : value.list
        let operations = parts.dropFirst().map(String.init)
        let changed = words.isEmpty ? [""] : words
        return Value(
            text: operations.reduce(value.text, SettingOperator.apply),
            listText: changed.map { word in
                let result = operations.reduce(word, SettingOperator.apply)
                // What `default=` supplies is a list of its own.
                return word.isEmpty ? result : WordList.escaping(result)
            }.joined(separator: " "))
    }

    private func isDefined(_ name: String) -> Bool { ranks[name] != nil || defaults[name] != nil }

    private func requireRoom(for text: String, at location: Location) throws(Problem) {
        guard text.utf8.count > Self.lengthLimit else { return }
        throw Problem("This setting expands past the limit of 1 MB. Simplify it.", at: location, isPastLimit: true)
    }
}
