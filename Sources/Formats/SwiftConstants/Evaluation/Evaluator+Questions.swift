import IconGalleryDiagnostics
import IconGalleryText

/// A value that a record can be asked for: a field, a property, or a method that needs no arguments.
package struct Property {
    package let name: String
    /// Nil for a field of a tuple or of a call.
    package let location: Location?
    /// False when its declared type rules out a string.
    package let mayBeText: Bool
    /// Whether it is declared as an array or a dictionary.
    package var isCollection: Bool = false
}

// What clients ask. Each question has a budget of its own, and none throws.
extension Evaluator {
    /// More ways than this through unknown conditions are not tried.
    private static let outcomeLimit: Int = 32

    /// Keeps what one stage of a search wasted from starving the next.
    package func renewBudget() {
        budget.renew()
    }

    func answer(_ question: () throws -> Value) -> Value {
        budget.startQuestion()
        return .attempt(question)
    }

    /// What the statements return.
    /// - Parameter answers: Gives a value to a condition that is otherwise unknown.
    package func value(
        of code: [Syntax], as type: TypeName? = nil, in scope: Scope, supposing answers: ((Syntax) -> Bool?)? = nil
    ) -> Value {
        if let answers {
            supposition = Supposition()
            supposition?.answer = answers
        }
        defer { supposition = nil }
        let inner = Scope(inside: scope)
        return answer { coercer.coerce(try runner.result(of: code, in: inner), to: type, in: inner) }
    }

    /// What the statements return for each way that their unknown conditions can go.
    package func outcomes(of code: [Syntax], in scope: Scope) -> [Value] {
        let branches = Supposition()
        branches.triesBranches = true
        supposition = branches
        defer { supposition = nil }
        var results: [Value] = []
        repeat {
            guard results.count < Self.outcomeLimit else { return results + [.unknown("it can go too many ways")] }
            results.append(answer { try runner.result(of: code, in: Scope(inside: scope)) })
        } while branches.advance()
        return results
    }

    /// The value where a declaration gives it this type, which settles what `.name` means.
    package func value(_ value: Value, as type: TypeName?, in scope: Scope) -> Value {
        answer { coercer.coerce(value, to: type, in: scope) }
    }

    /// The arguments of a call to a method of the scope's type, with defaults, under the names of its parameters.
    package func parameters(of method: String, given arguments: Arguments, in scope: Scope) -> Arguments? {
        let overloads = scope.owner.map { program.members(named: method, of: $0) } ?? []
        guard let (function, values) = caller.choose(from: overloads, arguments) else { return nil }
        return zip(function.parameters, values).map { parameter, given in
            let plain = given ?? parameter.defaultValue.map { value(of: [$0], in: scope) } ?? .null
            return Labelled(parameter.name, value(plain, as: parameter.type, in: scope))
        }
    }

    /// In the order of declaration. Records of one declared type have the same properties; a type has its static ones.
    package func properties(of value: Value) -> [Property] {
        var found: [Property] = []
        if case .type(let type) = value { return properties(of: type, isStatic: true) }
        if let type = value.declaredType {
            found = properties(of: type, isStatic: false)
            if type.hasTextRawValues {
                found.append(Property(name: "rawValue", location: type.location, mayBeText: true))
            }
        }
        if case .record(let record) = value {
            found += record.fields.enumerated().map {
                Property(name: $1.label ?? "\($0)", location: nil, mayBeText: true)
            }
        }
        return found.uniqued(by: \.name)
    }

    private func properties(of type: Declaration, isStatic: Bool) -> [Property] {
        program.members(named: nil, of: type).compactMap { member in
            let isGetter =
                member.kind == .function && member.type != nil
                && member.parameters.allSatisfy { $0.defaultValue != nil }
            guard member.isStatic == isStatic, member.isProperty || isGetter else { return nil }
            let mayBeText = member.type.map { $0.lastName == "String" || $0.lastName == "ID" } ?? true
            return Property(
                name: member.name, location: member.origin.location, mayBeText: mayBeText,
                isCollection: member.type?.isCollection == true)
        }
    }

    /// What an initializer without arguments makes, taken as a record rather than as a store of state.
    package func instance(of type: Declaration) -> Value {
        let blank = Value.Record(type: type, fields: [], origin: type.origin)
        return answer { try constructor.initialize(blank, as: type, [], ignoringLabels: false) }
    }

    /// A field that a record without a declared type lacks is nil, as a decoder would leave it.
    package func value(of property: String, in record: Value) -> Value {
        answer {
            if case .record(let loose) = record, loose.type == nil, Int(property) == nil {
                return loose[property] ?? .null
            }
            let found = try resolver.member(property, of: record)
            if case .function = found { return try caller.apply(found, []) }
            return found
        }
    }

    /// An enum's values. A case that wraps another enum gives one for each of that enum's; other payloads are unknown.
    package func cases(of type: Declaration) -> [Value] {
        type.unparsedCases
            + type.cases.enumerated().flatMap { position, item -> [Value] in
                guard let wrapped = item.payload.first else {
                    return [.enumCase(.init(type: type, position: position))]
                }
                guard item.payload.count == 1, let inner = program.type(wrapped.value, from: type.context),
                    inner.isEnum,
                    inner.cases.allSatisfy(\.payload.isEmpty), inner.cases.count * type.cases.count <= Limits.icons
                else { return [.unknown("the case `\(item.name)` has associated values")] }
                return cases(of: inner).map {
                    .enumCase(.init(type: type, position: position, payload: [Labelled(nil, $0)]))
                }
            }
    }

    /// The static properties whose names pass `isWanted`, each with the value that it starts with.
    package func staticValues(of type: Declaration, where isWanted: (String) -> Bool) -> [Value] {
        program.members(named: nil, of: type).filter { $0.isStatic && $0.isProperty && isWanted($0.name) }.map {
            member in
            answer { coercer.coerce(try resolver.initialValue(of: member, on: .type(type)), to: type) }
        }
    }

    /// Where equality cannot be told, whether both were written at one place.
    package func isSame(_ left: Value, _ right: Value) -> Bool {
        if case .bool(let isEqual) = answer({ .bool(try operators.areEqual(left, right)) }) { return isEqual }
        return left.origin != nil && left.origin == right.origin
    }
}
