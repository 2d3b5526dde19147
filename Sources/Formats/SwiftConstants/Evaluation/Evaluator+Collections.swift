extension Evaluator {
    func elements(of value: Value) throws -> [Value] {
        switch try value.known() {
        case .array(let elements):
            try spend(elements.count / 8)
            return elements
        case .dictionary(let entries):
            try spend(entries.count)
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
        case .record(let row) where row.type == nil: return try member(String(try key.asInteger()), of: collection)
        case .dictionary(let entries):
            return try entries.first { try areEqual($0.key, key) }?.value ?? arguments.dropFirst().first?.value ?? .null
        case .array(let elements) where elements.indices.contains(try key.asInteger()):
            return elements[try key.asInteger()]
        default: throw Unknown.unsupported("a subscript")
        }
    }

    /// What an unknown index picks for a record: the record from its own list, and its row from a list as long.
    func element(of collection: Value, for subject: Subject) -> Value? {
        guard case .array(let elements) = collection else {
            return collection.unknownReason == nil ? nil : subject.value
        }
        let isOwnList = try? elements.contains { element in
            try spend()
            return element.origin == subject.value.origin
        }
        if isOwnList == true, subject.value.origin != nil { return subject.value }
        return elements.count == subject.rowCount ? elements[subject.row] : nil
    }

    func property(_ name: String, of elements: [Value]) -> Value? {
        switch name {
        case "count": .integer(elements.count)
        case "isEmpty": .bool(elements.isEmpty)
        case "first": elements.first ?? .null
        case "last": elements.last ?? .null
        case "lazy": .array(elements)
        case "indices": attempt { try combine("..<", .integer(0), .integer(elements.count)) }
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
        case ("contains", let wanted?): return .bool(try contains(elements, wanted))
        case ("firstIndex", let wanted?):
            return try elements.firstIndex { try areEqual($0, wanted) }.map(Value.integer) ?? .null
        case ("reversed", nil): return .array(elements.reversed())
        case ("sorted", nil): return .array(try elements.sorted(by: isLess))
        case ("joined", _):
            return try joined(try elements.map { try $0.asString() }, by: try argument?.asString() ?? "")
        case ("enumerated", nil):
            try spend(elements.count)
            return .array(
                elements.enumerated().map {
                    pair(Labelled("offset", .integer($0)), Labelled("element", $1), near: origin)
                })
        default: throw Unknown.unsupported("`\(name)`")
        }
    }

    private func method(_ name: String, of elements: [Value], calling function: Value) throws -> Value? {
        func transform(_ values: Value...) throws -> Value { try apply(function, values.map { Labelled(nil, $0) }) }
        func test(_ element: Value) throws -> Bool { try transform(element).asBool() }
        switch name {
        case "map", "compactMap":
            let results = elements.map { element in attempt { try transform(element) } }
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

    /// What a mutating method leaves; nil if it is none.
    func mutated(_ receiver: Value, by name: String, _ arguments: Arguments) throws -> Value? {
        guard name == "append" || name == "insert", let first = arguments.first else { return nil }
        guard case .array(var elements) = receiver else {
            return receiver.string == nil ? nil : try combine("+", receiver, first.value)
        }
        let position = try arguments.dropFirst().first?.value.asInteger() ?? elements.count
        guard (0...elements.count).contains(position) else { throw Unknown.unsupported("an index out of range") }
        try spend(elements.count / 8)
        let added = first.label == "contentsOf" ? try self.elements(of: first.value) : [first.value]
        elements.insert(contentsOf: added, at: position)
        return .array(unified(elements))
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
