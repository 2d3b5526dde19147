import IconGalleryDiagnostics
import IconGalleryText

/// Expands `$(NAME)`, `${NAME}`, `$NAME`, `$(A_$(B))` and `$(NAME:operator)`. A setting that needs itself is empty.
final class Expander {
    typealias Value = BuildSettings.Value
    private typealias Scalars = Substring.UnicodeScalarView

    /// Settings that each use the next twice would otherwise fill the memory.
    private static let lengthLimit: Int = 1_000_000
    private static let brackets: [Unicode.Scalar: Unicode.Scalar] = ["(": ")", "{": "}", "[": "]"]

    /// The assignment being expanded.
    private struct Scope {
        var name: String?
        var inherited = Value()
        var location: Location
        var result = Value()
    }

    private let assignments: [String: [Assignment]]
    private let defaults: [String: String]
    private var known: [String: Value] = [:]
    private var depth: Int = 0

    init(assignments: [String: [Assignment]], defaults: [String: String]) {
        self.assignments = assignments
        self.defaults = defaults
    }

    func value(of name: String) throws(Problem) -> Value {
        if let value = known[name] { return value }
        known[name] = Value()
        var value = Value(text: defaults[name] ?? "", written: defaults[name] ?? "")
        for assignment in assignments[name] ?? [] {
            var scope = Scope(name: name, inherited: value, location: assignment.location)
            var rest = assignment.value[...].unicodeScalars
            let text = try expand(&rest, until: nil, in: &scope)
            let references = ["inherited", name].flatMap { ["$(\($0))", "${\($0)}"] }
            let written = references.reduce(assignment.value) { $0.replacing($1, with: value.written) }
            try requireRoom(for: written, at: assignment.location)
            value = Value(
                text: text.trimmed, written: written.trimmed, sources: scope.result.sources + [assignment],
                usesUndefined: scope.result.usesUndefined)
        }
        known[name] = value
        return value
    }

    func expand(_ text: String, at location: Location) throws(Problem) -> String {
        var (rest, scope) = (text[...].unicodeScalars, Scope(location: location))
        return try expand(&rest, until: nil, in: &scope)
    }

    private func expand(_ rest: inout Scalars, until end: Unicode.Scalar?, in scope: inout Scope) throws(Problem)
        -> String
    {
        depth += 1
        defer { depth -= 1 }
        guard depth <= Limits.nesting else {
            let message = "Variables nest past the limit of \(Limits.nesting) levels. Simplify this setting."
            throw Problem(message, at: scope.location, isPastLimit: true)
        }
        var text = ""
        while let scalar = rest.popFirst(), scalar != end {
            guard scalar == "$", let next = rest.first else {
                text.unicodeScalars.append(scalar)
                continue
            }
            if let closing = Self.brackets[next] {
                rest.removeFirst()
                text += try resolve(try expand(&rest, until: closing, in: &scope), in: &scope)
            } else {
                // Without brackets, an unknown name stays as it is.
                let name = String(Substring(rest.prefix { $0 == "_" || $0.isASCII && $0.properties.isXIDContinue }))
                rest.removeFirst(name.utf8.count)
                text += isDefined(name) || name == "inherited" ? try resolve(name, in: &scope) : "$" + name
            }
            try requireRoom(for: text, at: scope.location)
        }
        return text
    }

    private func resolve(_ reference: String, in scope: inout Scope) throws(Problem) -> String {
        let parts = reference.split(separator: ":", omittingEmptySubsequences: false)
        let name = String(parts.first ?? "")
        let isInherited = name == "inherited" || name == scope.name
        let value = isInherited ? scope.inherited : try value(of: name)
        let seen = Set(scope.result.sources.map(\.location))
        scope.result.sources += value.sources.filter { !seen.contains($0.location) }
        scope.result.usesUndefined =
            scope.result.usesUndefined || value.usesUndefined || !(isInherited || isDefined(name))
        return parts.dropFirst().reduce(value.text, Self.apply)
    }

    private func isDefined(_ name: String) -> Bool { assignments[name] != nil || defaults[name] != nil }

    private func requireRoom(for text: String, at location: Location) throws(Problem) {
        guard text.utf8.count > Self.lengthLimit else { return }
        throw Problem("This setting expands past the limit of 1 MB. Simplify it.", at: location, isPastLimit: true)
    }

    private static func apply(to text: String, _ operation: Substring) -> String {
        func identifier(with filler: Character) -> String {
            String(text.map { $0.isLetter || $0.isNumber ? $0 : filler })
        }
        return switch operation {
        case "lower": text.lowercased()
        case "upper": text.uppercased()
        case "identifier", "c99extidentifier": identifier(with: "_")
        case "rfc1034identifier": identifier(with: "-")
        case "quote": text.replacing(" ", with: "\\ ")
        case "file": Path(text).name
        case "base": Path(text).stem
        case _ where operation.hasPrefix("default="): text.nonEmpty ?? String(operation.dropFirst("default=".count))
        default: text
        }
    }
}
