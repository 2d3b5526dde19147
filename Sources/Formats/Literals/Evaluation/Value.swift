import IconGalleryDiagnostics

/// What an expression gives. It is a reference, since code changes lists and objects through any of their names. A
/// value is good only as long as its evaluator lives.
package final class Value {
    package enum Content {
        case null
        case bool(Bool)
        case number(Double)
        case string(String)
        case list([Value])
        case record(Record)
        case function(Node, Scope)
        /// A class or an enum, with the scope of its members.
        case type(Node, Scope)
        case module(Module)
        case unknown(Doubt)
    }

    package struct Record {
        package private(set) var keys: [String] = []
        private(set) var values: [String: Value] = [:]
        /// An unknown object that was spread into this one, and may hold any other key.
        package internal(set) var rest: Value?
        /// The class of an instance.
        package internal(set) var type: Value?
        /// The name of an enum's case.
        package internal(set) var label: String?

        package init() {}

        package subscript(key: String) -> Value? { values[key] }

        package var entries: [(key: String, value: Value)] { keys.compactMap { key in values[key].map { (key, $0) } } }

        package mutating func set(_ key: String, to value: Value) {
            if values.updateValue(value, forKey: key) == nil { keys.append(key) }
        }
    }

    package struct Doubt {
        /// Completes "unknown, because …".
        package var reason: String
        /// Where a condition chose among values, those values.
        package var options: [Value] = []
        /// For what is declared out of reach, how the code gets to it, as in `some-package`, `Icons`, `set`.
        package var path: [String] = []
        /// In a list, this stands for any number of items, among them its options.
        package var isSpread: Bool = false
    }

    package internal(set) var content: Content
    package let location: Location
    /// The bytes of the literal that spells it, if one does.
    package internal(set) var range: Range<Int>?
    /// The constructor or the JSX element that made it.
    package internal(set) var tag: String?
    /// When a container was made, by its evaluator's clock.
    var birth: Int = 0

    package init(_ content: Content, at location: Location, range: Range<Int>? = nil, tag: String? = nil) {
        self.content = content
        self.location = location
        self.range = range
        self.tag = tag
    }

    package static func unknown(_ reason: String, at location: Location) -> Value {
        Value(.unknown(Doubt(reason: reason)), at: location)
    }

    // Each of these is nil for a value of another kind.
    package var text: String? { if case .string(let text) = content { text } else { nil } }
    package var number: Double? { if case .number(let number) = content { number } else { nil } }
    package var items: [Value]? { if case .list(let items) = content { items } else { nil } }
    package var record: Record? { if case .record(let record) = content { record } else { nil } }
    package var doubt: Doubt? { if case .unknown(let doubt) = content { doubt } else { nil } }
    package var isNull: Bool { if case .null = content { true } else { false } }
    package var function: Node? { if case .function(let node, _) = content { node } else { nil } }

    /// A record's member. One that is absent is nil, unless an unknown spread may hold it.
    package subscript(key: String) -> Value? { record.flatMap { $0[key] ?? $0.rest }.flatMap { $0.isNull ? nil : $0 } }

    /// The values that it may be: itself, unless a condition chose.
    package var possibilities: [Value] { doubt.flatMap { $0.options.isEmpty ? nil : $0.options } ?? [self] }

    /// Nil if it is unknown.
    package var isTrue: Bool? {
        switch content {
        case .null: false
        case .bool(let flag): flag
        case .number(let number): number != 0
        case .string(let text): !text.isEmpty
        case .unknown: nil
        default: true
        }
    }

    /// How a template or a key spells it; nil unless it is a known scalar.
    package var spelling: String? {
        switch content {
        case .bool(let flag): String(flag)
        case .number(let number): Int(exactly: number).map(String.init) ?? String(number)
        case .string(let text): text
        case .record(let record): record.label.map { "\(tag ?? "").\($0)" }
        default: nil
        }
    }

    var integer: Int? { number.flatMap(Int32.init(exactly:)).map(Int.init) }
    package var isContainer: Bool { items != nil || record != nil }
    package var isSpread: Bool { doubt?.isSpread == true }

    /// Nil if that cannot be told.
    func equals(_ other: Value) -> Bool? {
        switch (content, other.content) {
        case (.unknown, _), (_, .unknown), (.type, _), (_, .type): nil
        case (.null, .null): true
        case (.bool(let left), .bool(let right)): left == right
        case (.number(let left), .number(let right)): left == right
        case (.string(let left), .string(let right)): left.utf8.elementsEqual(right.utf8)
        default: self === other
        }
    }
}

/// The variables of a file, a type, a call or a block.
package final class Scope {
    final class Variable {
        /// Nil until `pending` has run.
        var value: Value?
        var pending: (() -> Value)?
    }

    let parent: Scope?
    var variables: [String: Variable] = [:]
    /// What `this` means: an instance or, where none is known, its type.
    var owner: Value?

    init(in parent: Scope?) {
        self.parent = parent
        owner = parent?.owner
    }

    func variable(named name: String) -> Variable? {
        var scope: Scope? = self
        while let current = scope {
            if let found = current.variables[name] { return found }
            scope = current.parent
        }
        return nil
    }

    func define(_ name: String, as value: Value) {
        let variable = Variable()
        variable.value = value
        variables[name] = variable
    }

    func define(_ name: String, whenNeeded make: @escaping () -> Value) {
        let variable = Variable()
        variable.pending = make
        variables[name] = variable
    }
}
