import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryText

@testable import IconGallerySwiftConstants

/// Parses one Swift source and evaluates all that it declares: the whole module behind one call.
///
/// The keys are `name` for a global, `Type.name` for a static property, and `Type.case.name` for a property of an enum's
/// case. The values are written as Swift writes them, and an unknown one as `?`.
func listConstants(in text: String) throws -> [String: String] {
    try withLargeStack {
        let path = Path("Source.swift")
        let evaluator = Evaluator(Program(sources: [Source(text, at: path)]))
        var listing: [String: String] = [:]
        func note(_ names: [String], _ value: Value) {
            var room = Limits.nesting
            listing[names.joined(separator: ".")] = value.spelling(within: &room)
        }
        for (member, scope) in evaluator.program.scopes(in: path, where: { $0.isStatic && $0.isProperty }) {
            let value = evaluator.answer { try evaluator.resolver.read(member, on: scope.owner.map(Value.type)) }
            note(member.context.path + [member.name], value)
        }
        for type in evaluator.program.types(in: path) {
            for case .enumCase(let item) in evaluator.cases(of: type) {
                for property in evaluator.properties(of: .enumCase(item)) {
                    note(
                        [type.qualifiedName, item.name, property.name],
                        evaluator.value(of: property.name, in: .enumCase(item)))
                }
            }
        }
        if let problem = evaluator.program.problems.first { throw problem }
        return listing
    }
}

extension Value {
    /// - Parameter room: How many values may still be written, since shared parts can make a tree vast.
    fileprivate func spelling(within room: inout Int) -> String {
        guard room > 0 else { return "…" }
        room -= 1
        func list(_ items: [Labelled<Value>]) -> String {
            items.map { ($0.label.map { "\($0): " } ?? "") + $0.value.spelling(within: &room) }.joined(separator: ", ")
        }
        switch self {
        case .unknown: return "?"
        case .null: return "nil"
        case .bool(let bool): return String(bool)
        case .integer(let number): return String(number)
        case .text(let text): return text.string.quoted
        case .array(let elements): return "[\(list(elements.map { Labelled(nil, $0) }))]"
        case .dictionary(let entries):
            let labelled = entries.map { Labelled($0.key.spelling(within: &room), $0.value) }
            return "[\(list(labelled))]"
        case .record(let record): return "\(record.type?.name ?? record.maker ?? "")(\(list(record.fields)))"
        case .enumCase(let item):
            return "\(item.type.name).\(item.name)" + (item.payload.isEmpty ? "" : "(\(list(item.payload)))")
        case .implicit(let name, let arguments, _): return ".\(name)" + (arguments.map { "(\(list($0)))" } ?? "")
        case .resource(let name, _): return "Resource(\(name.quoted))"
        case .type(let type): return "\(type.name).self"
        case .function: return "{…}"
        }
    }
}
