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

extension Evaluator {
    /// In the order of declaration. Records of one declared type have the same properties.
    package func properties(of value: Value) -> [Property] {
        var found: [Property] = []
        if let type = value.declaredType {
            found = program.members(named: nil, of: type).compactMap { member in
                let isGetter =
                    member.kind == .function && member.type != nil
                    && member.parameters.allSatisfy { $0.defaultValue != nil }
                guard !member.isStatic, member.isProperty || isGetter else { return nil }
                let mayBeText = member.type.map { $0.lastName == "String" || $0.lastName == "ID" } ?? true
                return Property(
                    name: member.name, location: member.origin.location, mayBeText: mayBeText,
                    isCollection: member.type?.isCollection == true)
            }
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

    /// A field that a record without a declared type lacks is nil, as a decoder would leave it.
    package func value(of property: String, in record: Value) -> Value {
        answer {
            if case .record(let loose) = record, loose.type == nil, Int(property) == nil {
                return loose[property] ?? .null
            }
            let found = try member(property, of: record)
            if case .function = found { return try apply(found, []) }
            return found
        }
    }

    /// An enum's values. A case that wraps another enum gives one for each of that enum's; other payloads are unknown.
    package func cases(of type: Declaration) -> [Value] {
        type.cases.enumerated().flatMap { position, item -> [Value] in
            guard let wrapped = item.payload.first else { return [.enumCase(.init(type: type, position: position))] }
            guard item.payload.count == 1, let inner = program.type(wrapped.value, from: type.context), inner.isEnum,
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
            answer { coerce(try initialValue(of: member, on: .type(type)), to: type) }
        }
    }

    /// Where equality cannot be told, whether both were written at one place.
    package func isSame(_ left: Value, _ right: Value) -> Bool {
        if case .bool(let isEqual) = answer({ .bool(try areEqual(left, right)) }) { return isEqual }
        return left.origin != nil && left.origin == right.origin
    }
}
