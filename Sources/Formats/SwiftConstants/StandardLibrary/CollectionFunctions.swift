/// What arrays, sets and dictionaries can do.
struct CollectionFunctions: EvaluatorPart {
    unowned let evaluator: Evaluator

    func elements(of value: Value) throws -> [Value] {
        switch try value.known() {
        case .array(let elements):
            try budget.spend(elements.count / 8)
            return elements
        case .dictionary(let entries):
            try budget.spend(entries.count)
            return try entries.map { entry in
                guard let origin = entry.key.origin ?? entry.value.origin else {
                    throw Unknown.unsupported("a dictionary")
                }
                return pair(Labelled("key", entry.key), Labelled("value", entry.value), near: origin)
            }
        default:
            throw Unknown.unsupported("a sequence")
        }
    }

    func pair(_ first: Labelled<Value>, _ second: Labelled<Value>, near origin: Origin) -> Value {
        .record(Value.Record(fields: [first, second], origin: first.value.origin ?? second.value.origin ?? origin))
    }

    func element(of collection: Value, at arguments: Arguments) throws -> Value {
        guard let key = arguments.first?.value else { throw Unknown.unsupported("a subscript") }
        switch collection {
        case .null: return .null
        case .dictionary(let entries):
            return try entries.first { try operators.areEqual($0.key, key) }?.value ?? arguments.dropFirst().first?
                .value ?? .null
        case .array(let elements) where elements.indices.contains(try key.asInteger()):
            return elements[try key.asInteger()]
        default: throw Unknown.unsupported("a subscript")
        }
    }

    /// What an unknown index picks for a record: the record from its own list, and its row from a list as long.
    func element(of collection: Value, for standIn: StandIn) -> Value? {
        guard case .array(let elements) = collection else {
            // The record may itself have stood in for its list.
            let isRecord = collection.origin != nil && collection.origin == standIn.value.origin
            return isRecord || (collection.unknownReason != nil && standIn.variables == nil) ? standIn.value : nil
        }
        let isOwnList = try? elements.contains { element in
            try budget.spend()
            return element.origin == standIn.value.origin
        }
        if isOwnList == true, standIn.value.origin != nil { return standIn.value }
        return elements.count == standIn.rowCount ? elements[standIn.row] : nil
    }

    func property(_ name: String, of elements: [Value]) -> Value? {
        switch name {
        case "count": .integer(elements.count)
        case "isEmpty": .bool(elements.isEmpty)
        case "first": elements.first ?? .null
        case "last": elements.last ?? .null
        case "lazy": .array(elements)
        case "indices": Value.attempt { try operators.combine("..<", .integer(0), .integer(elements.count)) }
        default: nil
        }
    }

    func method(_ name: String, of elements: [Value], _ arguments: Arguments, at origin: Origin) throws -> Value {
        if let part = try slice(elements[...], by: name, arguments) { return .array(Array(part)) }
        let argument = arguments.first?.value
        if let argument, case .function = argument, let result = try method(name, of: elements, calling: argument) {
            return result
        }
        switch (name, argument) {
        case ("reduce", let start?) where arguments.count == 2 && arguments[0].label == nil:
            return try elements.reduce(start) {
                try caller.apply(arguments[1].value, [Labelled(nil, $0), Labelled(nil, $1)])
            }
        case ("contains", let wanted?): return .bool(try operators.contains(elements, wanted))
        case ("firstIndex", let wanted?):
            return try elements.firstIndex { try operators.areEqual($0, wanted) }.map(Value.integer) ?? .null
        case ("reversed", nil): return .array(elements.reversed())
        case ("sorted", nil): return .array(try elements.sorted(by: operators.isLess))
        case ("joined", _):
            return try texts.joined(try elements.map { try $0.asString() }, by: try argument?.asString() ?? "")
        case ("enumerated", nil):
            try budget.spend(elements.count)
            return .array(
                elements.enumerated().map {
                    pair(Labelled("offset", .integer($0)), Labelled("element", $1), near: origin)
                })
        default: throw Unknown.unsupported("`\(name)`")
        }
    }

    private func method(_ name: String, of elements: [Value], calling function: Value) throws -> Value? {
        func transform(_ values: Value...) throws -> Value {
            try caller.apply(function, values.map { Labelled(nil, $0) })
        }
        func test(_ element: Value) throws -> Bool { try transform(element).asBool() }
        switch name {
        case "map", "compactMap":
            let results = elements.map { element in Value.attempt { try transform(element) } }
            return .array(results.filter { name == "map" || !$0.isNull })
        case "flatMap": return .array(try elements.flatMap { try self.elements(of: try transform($0)) })
        case "filter": return .array(try elements.filter(test))
        case "first": return try elements.first(where: test) ?? .null
        case "firstIndex": return try elements.firstIndex(where: test).map(Value.integer) ?? .null
        case "contains": return .bool(try elements.contains(where: test))
        case "sorted": return .array(try elements.sorted { try transform($0, $1).asBool() })
        case "forEach":
            for element in elements { _ = try transform(element) }
            return .null
        default: return nil
        }
    }

    /// `merging(_:)`, where the other dictionary wins unless a closure decides; nil if the receiver is no dictionary.
    func merged(_ receiver: Value, _ arguments: Arguments) throws -> Value? {
        guard case .dictionary(var entries) = receiver else { return nil }
        guard case .dictionary(let others)? = try arguments.first?.value.known() else {
            throw Unknown.unsupported("`merging`")
        }
        for other in others {
            guard let position = try entries.firstIndex(where: { try operators.areEqual($0.key, other.key) }) else {
                entries.append(other)
                continue
            }
            let both = [Labelled(nil, entries[position].value), Labelled(nil, other.value)]
            let rule = arguments.dropFirst().first?.value
            entries[position].value = rule.map { rule in Value.attempt { try caller.apply(rule, both) } } ?? other.value
        }
        return .dictionary(entries)
    }

    /// What a mutating method leaves; nil if it is none.
    func mutated(_ receiver: Value, by name: String, _ arguments: Arguments) throws -> Value? {
        if name == "merge" { return try merged(receiver, arguments) }
        guard name == "append" || name == "insert", let first = arguments.first else { return nil }
        guard case .array(var elements) = receiver else {
            return receiver.string == nil ? nil : try operators.combine("+", receiver, first.value)
        }
        let position = try arguments.dropFirst().first?.value.asInteger() ?? elements.count
        guard (0...elements.count).contains(position) else { throw Unknown.unsupported("an index out of range") }
        try budget.spend(elements.count / 8)
        let added =
            first.label == "contentsOf" && first.value.unknownReason == nil
            ? try self.elements(of: first.value) : [first.value]
        elements.insert(contentsOf: added, at: position)
        return .array(coercer.unified(elements))
    }

    /// The methods that strings and arrays share; nil for any other.
    func slice<Part: BidirectionalCollection>(_ whole: Part, by name: String, _ arguments: Arguments) throws -> Part?
    where Part.SubSequence == Part {
        guard ["dropFirst", "dropLast", "prefix", "suffix"].contains(name) else { return nil }
        let count = max(0, try arguments.first?.value.asInteger() ?? 1)
        switch name {
        case "dropFirst": return whole.dropFirst(count)
        case "dropLast": return whole.dropLast(count)
        case "prefix": return whole.prefix(count)
        default: return whole.suffix(count)
        }
    }
}
