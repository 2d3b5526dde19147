import IconGalleryDiagnostics

/// Works out what constant code comes to. Whatever the source does not settle is `Value.unknown`, never a guess.
///
/// Use it inside `withLargeStack`.
package final class Evaluator {
    package let program: Program
    let strings: StringTables
    /// Static and global constants, by member.
    var constants: [ObjectIdentifier: Value] = [:]

    /// For one question, and for all questions until the budget is renewed.
    private static let stepsPerQuestion: Int = 200_000
    private static let stepsInAll: Int = 1_500_000
    /// Keeps a loop from building a value too deep to release.
    static let stepsPerRepetition: Int = 8
    private static let longestText: Int = 20_000

    private var stepsLeft: Int = 0
    private var totalStepsLeft: Int = stepsInAll
    private var depth: Int = 0

    package init(_ program: Program, strings: StringTables = StringTables()) {
        self.program = program
        self.strings = strings
    }

    /// Keeps what one stage of a search wasted from starving the next.
    package func renewBudget() {
        totalStepsLeft = Self.stepsInAll
    }

    var isExhausted: Bool { stepsLeft <= 0 }

    /// Answers one question from outside, with a budget of its own.
    func answer(_ question: () throws -> Value) -> Value {
        stepsLeft = min(Self.stepsPerQuestion, totalStepsLeft)
        return attempt(question)
    }

    func attempt(_ work: () throws -> Value) -> Value {
        do {
            return try work()
        } catch {
            return .unknown((error as? Unknown)?.reason ?? "\(error)")
        }
    }

    func spend(_ steps: Int = 1) throws {
        guard steps < stepsLeft else {
            stepsLeft = 0
            throw Unknown(reason: "it takes too many steps to evaluate")
        }
        stepsLeft -= steps
        totalStepsLeft -= steps
    }

    /// Every recursion passes through here.
    func descend<Result>(_ work: () throws -> Result) throws -> Result {
        try spend()
        guard depth < Limits.nesting else {
            stepsLeft = 0
            throw Unknown(reason: "it refers to itself, or nests more than \(Limits.nesting) levels deep")
        }
        depth += 1
        defer { depth -= 1 }
        return try work()
    }

    /// A string that was put together, within the limit that keeps doubling from exhausting memory.
    func built(_ string: String) throws -> Value {
        try requireRoom(for: string.utf8.count)
        return .string(string)
    }

    func requireRoom(for bytes: Int) throws {
        guard bytes <= Self.longestText else { throw Unknown(reason: "its text is too long") }
        try spend(bytes / 64)
    }

    /// Never returns `unknown`; only what a collection or a record holds can be.
    func evaluate(_ syntax: Syntax, in scope: Scope) throws -> Value {
        try descend { try value(of: syntax, in: scope).known() }
    }

    func lenient(_ syntax: Syntax, in scope: Scope) -> Value { attempt { try evaluate(syntax, in: scope) } }

    func lenient(_ arguments: [Labelled<Syntax>], in scope: Scope) -> [Labelled<Value>] {
        arguments.map { Labelled($0.label, lenient($0.value, in: scope)) }
    }

    private func value(of syntax: Syntax, in scope: Scope) throws -> Value {
        switch syntax {
        case .null: return .null
        case .bool(let bool): return .bool(bool)
        case .integer(let number): return .integer(number)
        case .segment(let string): return .string(string)
        case .text(let parts, let token): return try text(parts, at: scope.origin(at: token), in: scope)
        case .array(let elements, _): return .array(unified(elements.map { lenient($0, in: scope) }))
        case .dictionary(let entries, _):
            let keys = unified(entries.map { lenient($0.key, in: scope) })
            let values = unified(entries.map { lenient($0.value, in: scope) })
            return .dictionary(zip(keys, values).map { (key: $0, value: $1) })
        case .tuple(let elements, let token):
            return .record(Value.Record(fields: lenient(elements, in: scope), origin: scope.origin(at: token)))
        case .name(let name): return try lookUp(name, in: scope)
        case .implicitMember(let name, let token): return .implicit(name, nil, scope.origin(at: token))
        case .member(let base, let name): return try access(name, of: base, in: scope)
        case .call(let callee, let arguments, let token):
            return try call(callee, arguments, at: scope.origin(at: token), in: scope)
        case .subscripted(let base, let arguments):
            let collection = lenient(base, in: scope)
            let found = attempt { try element(of: try collection.known(), at: lenient(arguments, in: scope)) }
            guard found.unknownReason != nil, let subject = scope.subject else { return found }
            return element(of: collection, for: subject) ?? found
        case .unary(let symbol, let operand): return try unary(symbol, try evaluate(operand, in: scope))
        case .binary(let symbol, let left, let right): return try binary(symbol, left, right, in: scope)
        case .ternary(let condition, let first, let second):
            let test = lenient(condition, in: scope)
            // In `row == 0 ? nil : names[row]`, what matters about a record is the name that it would have.
            if scope.subject != nil, test.unknownReason != nil {
                if case .null = first { return try evaluate(second, in: scope) }
                if case .null = second { return try evaluate(first, in: scope) }
            }
            return try evaluate(try test.asBool() ? first : second, in: scope)
        case .cast(let inner, let type): return coerce(try evaluate(inner, in: scope), to: type, in: scope)
        case .closure(let parameters, let body): return closure(parameters, body, in: scope)
        case .conditional, .selection: return try result(of: [syntax], in: scope)
        case .unsupported(let what, _): throw Unknown.unsupported(what)
        default: throw Unknown.unsupported("a statement as a value")
        }
    }

    private func text(_ parts: [Syntax], at origin: Origin, in scope: Scope) throws -> Value {
        if parts.count == 1, case .segment(let string) = parts[0] { return .text(Value.Text(string, origin: origin)) }
        var (string, key, arguments) = ("", "", [String]())
        for part in parts {
            if case .segment(let segment) = part {
                string += segment
                key += segment.replacing("%", with: "%%")
                continue
            }
            let value = try evaluate(part, in: scope)
            let shown = try describe(value)
            // `"\(name)"` is that name.
            if parts.count == 3, parts[0].isEmptySegment, parts[2].isEmptySegment, value.string != nil { return value }
            if case .integer = value { key += "%lld" } else { key += "%@" }
            string += shown
            arguments.append(shown)
            try requireRoom(for: string.utf8.count)
        }
        var text = Value.Text(string)
        text.template = (key, arguments)
        return .text(text)
    }

    /// As interpolation and `String(describing:)` write it.
    func describe(_ value: Value) throws -> String {
        switch try value.known() {
        case .text(let text): return text.string
        case .integer(let number): return String(number)
        case .bool(let bool): return String(bool)
        case .enumCase(let item):
            if program.lineage(of: item.type).contains(where: { $0.name.hasSuffix("StringConvertible") }) {
                return try member("description", of: value).asString()
            }
            if item.payload.isEmpty { return item.name }
        default: break
        }
        throw Unknown.unsupported("the description of a value")
    }

    private func closure(_ parameters: [String], _ body: [Syntax], in outer: Scope) -> Value {
        .function(
            Value.Function { [unowned self] arguments in
                let scope = Scope(inside: outer)
                var values = arguments.map(\.value)
                for (position, value) in values.enumerated() { scope.declare("$\(position)", value) }
                // One tuple fills several parameters, as in `enumerated().map { index, name in … }`.
                if values.count == 1, case .record(let tuple) = values[0], tuple.type == nil, tuple.fields.count > 1 {
                    let usesSecond = body.flatMap(\.descendants).contains { $0.dottedPath == ["$1"] }
                    if parameters.count > 1 || usesSecond { values = tuple.fields.map(\.value) }
                    for (position, value) in values.enumerated() { scope.declare("$\(position)", value) }
                }
                for (name, value) in zip(parameters, values) { scope.declare(name, value) }
                return try descend { try result(of: body, in: scope) }
            })
    }
}

extension Syntax {
    fileprivate var isEmptySegment: Bool {
        if case .segment("") = self { true } else { false }
    }
}
