/// Works out what constant code comes to. Whatever the source does not settle is `Value.unknown`, never a guess.
///
/// This type evaluates expressions, and leaves the other jobs to its parts. Use it inside `withLargeStack`.
package final class Evaluator: EvaluatorPart {
    package let program: Program
    let strings: StringTables
    let library: any Library
    let budget: Budget = Budget()
    /// Static and global constants, by member.
    var constants: [ObjectIdentifier: Value] = [:]
    /// The variables of a file whose top-level code has been run.
    var script: Scope?
    /// The names of shared variables that the script may have changed.
    var changedNames: Set<String> = []
    /// A statement of the script ran out of steps, so it may have changed any shared variable.
    var wasCutShort: Bool = false
    /// The functions whose changes are being forgotten.
    var forgottenFunctions: Set<[String]> = []
    var supposition: Supposition?
    /// Lists of bare cases, which a long enum would otherwise build once for each of its own.
    private var caseLists: [Origin: Value] = [:]

    package init(_ program: Program, strings: StringTables = StringTables(), library: any Library = NoLibrary()) {
        self.program = program
        self.strings = strings
        self.library = library
    }

    var evaluator: Evaluator { self }

    /// Never returns `unknown`; only what a collection or a record holds can be.
    func evaluate(_ syntax: Syntax, in scope: Scope) throws -> Value {
        do {
            return try budget.descend { try value(of: syntax, in: scope).known() }
        } catch {
            guard let supposed = supposition?.answer(syntax) else { throw error }
            return .bool(supposed)
        }
    }

    func lenient(_ syntax: Syntax, in scope: Scope) -> Value { .attempt { try evaluate(syntax, in: scope) } }

    func lenient(_ arguments: [Labelled<Syntax>], in scope: Scope) -> Arguments {
        arguments.map { Labelled($0.label, lenient($0.value, in: scope)) }
    }

    /// The outcome of a test or, where that is unknown, of the branch that is being tried.
    func decide(_ test: () throws -> Bool) throws -> Bool {
        do {
            return try test()
        } catch {
            guard !budget.isExhausted, let choice = supposition?.branch(among: 2) else { throw error }
            return choice == 0
        }
    }

    private func value(of syntax: Syntax, in scope: Scope) throws -> Value {
        switch syntax {
        case .null: return .null
        case .bool(let bool): return .bool(bool)
        case .integer(let number): return .integer(number)
        case .segment(let string): return .string(string)
        case .text(let parts, let token): return try text(parts, at: scope.origin(at: token), in: scope)
        case .array(let elements, let token): return array(elements, at: scope.origin(at: token), in: scope)
        case .dictionary(let entries, _):
            let keys = coercer.unified(entries.map { lenient($0.key, in: scope) })
            let values = coercer.unified(entries.map { lenient($0.value, in: scope) })
            return .dictionary(zip(keys, values).map { (key: $0, value: $1) })
        case .tuple(let elements, let token):
            return .record(Value.Record(fields: lenient(elements, in: scope), origin: scope.origin(at: token)))
        case .name(let name): return try resolver.lookUp(name, in: scope)
        case .implicitMember(let name, let token): return .implicit(name, nil, scope.origin(at: token))
        case .member(let base, let name): return try resolver.access(name, of: base, in: scope)
        case .call(let callee, let arguments, let token):
            return caller.call(callee, arguments, at: scope.origin(at: token), in: scope)
        case .subscripted(let base, let arguments):
            let collection = lenient(base, in: scope)
            let found = Value.attempt {
                try collections.element(of: try collection.known(), at: lenient(arguments, in: scope))
            }
            guard found.unknownReason != nil, let standIn = scope.standIn else { return found }
            return collections.element(of: collection, for: standIn) ?? found
        case .unary(let symbol, let operand): return try operators.unary(symbol, try evaluate(operand, in: scope))
        case .binary(let symbol, let left, let right): return try operators.binary(symbol, left, right, in: scope)
        case .ternary(let condition, let first, let second):
            return try evaluate(try decide { try evaluate(condition, in: scope).asBool() } ? first : second, in: scope)
        case .cast(let inner, let type): return coercer.coerce(try evaluate(inner, in: scope), to: type, in: scope)
        case .closure(let parameters, let body): return closure(parameters, body, in: scope)
        case .conditional, .selection: return try runner.result(of: [syntax], in: scope)
        case .unsupported(let what, _): throw Unknown.unsupported(what)
        default: throw Unknown.unsupported("a statement as a value")
        }
    }

    private func array(_ elements: [Syntax], at origin: Origin, in scope: Scope) -> Value {
        if let known = caseLists[origin] { return known }
        let list = Value.array(coercer.unified(elements.map { lenient($0, in: scope) }))
        let isOfCases = elements.allSatisfy { if case .implicitMember = $0 { true } else { false } }
        if isOfCases, !budget.isExhausted { caseLists[origin] = list }
        return list
    }

    private func text(_ parts: [Syntax], at origin: Origin, in scope: Scope) throws -> Value {
        if parts.count == 1, case .segment(let string) = parts[0] { return .text(Value.Text(string, origin: origin)) }
        var string = ""
        var key = ""
        var arguments: [String] = []
        for part in parts {
            if case .segment(let segment) = part {
                string += segment
                key += segment.replacing("%", with: "%%")
                continue
            }
            let value = try evaluate(part, in: scope)
            let shown = try texts.describe(value)
            // `"\(name)"` is that name.
            if parts.count == 3, parts[0].isEmptySegment, parts[2].isEmptySegment, value.string != nil { return value }
            if case .integer = value { key += "%lld" } else { key += "%@" }
            string += shown
            arguments.append(shown)
            try budget.requireRoom(for: string.utf8.count)
        }
        var text = Value.Text(string)
        text.template = (key, arguments)
        return .text(text)
    }

    private func closure(_ parameters: [String], _ body: [Syntax], in outer: Scope) -> Value {
        var function = Value.Function { [unowned self] arguments in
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
            return try budget.descend { try runner.result(of: body, in: scope) }
        }
        function.bodies = { [.init(parameters: parameters, statements: body, scope: outer)] }
        return .function(function)
    }
}

extension Syntax {
    fileprivate var isEmptySegment: Bool {
        if case .segment("") = self { true } else { false }
    }
}
