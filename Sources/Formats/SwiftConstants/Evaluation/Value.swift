/// What an expression comes to. An optional is its content, or `null`.
package indirect enum Value {
    /// With the words that complete "unknown, because …".
    case unknown(String)
    case null
    case bool(Bool)
    case integer(Int)
    case text(Text)
    case array([Value])
    case dictionary([(key: Value, value: Value)])
    case record(Record)
    case enumCase(EnumCase)
    /// `.name` or `.name(…)` where no declared type says what it means.
    case implicit(String, [Labelled<Value>]?, Origin)
    /// A bundled resource by its name, or by the symbol that is generated for it. Only a `Library` makes one.
    case resource(String, isSymbol: Bool)
    case type(Declaration)
    case function(Function)

    package struct Text {
        package var string: String
        /// The literal that spells it; nil if it was put together.
        package var origin: Origin?
        package var isLocalized: Bool = false
        /// For a literal with interpolations, its key in a string table and the values for the placeholders.
        var template: (key: String, arguments: [String])?

        package init(_ string: String, origin: Origin? = nil) {
            self.string = string
            self.origin = origin
        }
    }

    /// A struct or class value, a tuple, or the arguments of a call.
    package struct Record {
        package var type: Declaration?
        /// The name that it was made with, where that names no declared type.
        package var maker: String?
        package var fields: [Labelled<Value>]
        package var origin: Origin
        /// An instance that the app makes at run time, of which only the constants are known.
        package var isOpaque: Bool = false

        package init(type: Declaration? = nil, maker: String? = nil, fields: [Labelled<Value>], origin: Origin) {
            self.type = type
            self.maker = maker
            self.fields = fields
            self.origin = origin
        }

        package subscript(name: String) -> Value? { fields.first { $0.label == name }?.value }
    }

    package struct EnumCase {
        package let type: Declaration
        let position: Int
        package var payload: [Labelled<Value>] = []

        var declared: Declaration.Case { type.cases[position] }
        package var name: String { declared.name }
        package var documentation: String? { declared.documentation }
        package var origin: Origin { type.context.source.origin(at: declared.token) }
    }

    package struct Function {
        /// Its code, for telling what a call may change.
        struct Body {
            var parameters: [String]
            var statements: [Syntax]
            var scope: Scope
            var isMutating: Bool = false
        }

        let call: ([Labelled<Value>]) throws -> Value
        /// One for each overload.
        var bodies: () -> [Body] = { [] }
    }

    package static func string(_ string: String) -> Value { .text(Text(string)) }

    /// The result of `work`, or why there is none.
    static func attempt(_ work: () throws -> Value) -> Value {
        do {
            return try work()
        } catch {
            return .unknown((error as? Unknown)?.reason ?? "\(error)")
        }
    }

    package var string: String? {
        if case .text(let text) = self { text.string } else { nil }
    }

    package var isNull: Bool {
        if case .null = self { true } else { false }
    }

    package var unknownReason: String? {
        if case .unknown(let reason) = self { reason } else { nil }
    }

    package var origin: Origin? {
        switch self {
        case .text(let text): text.origin
        case .record(let record): record.origin
        case .enumCase(let item): item.origin
        case .implicit(_, _, let origin): origin
        case .array(let elements): if case .text(let first) = elements.first { first.origin } else { nil }
        default: nil
        }
    }

    /// The type whose members it has.
    package var declaredType: Declaration? {
        switch self {
        case .record(let record): record.type
        case .enumCase(let item): item.type
        default: nil
        }
    }

    package var isCollection: Bool {
        switch self {
        case .array, .dictionary: true
        default: false
        }
    }

    /// Throws if it is unknown.
    @discardableResult
    package func known() throws -> Value {
        if case .unknown(let reason) = self { throw Unknown(reason: reason) }
        return self
    }

    func asBool() throws -> Bool {
        if case .bool(let bool) = try known() { bool } else { throw Unknown.unsupported("a condition") }
    }

    func asInteger() throws -> Int {
        if case .integer(let number) = try known() { number } else { throw Unknown.unsupported("a number") }
    }

    func asString() throws -> String {
        if case .text(let text) = try known() { text.string } else { throw Unknown.unsupported("a string") }
    }
}

/// Ends an evaluation whose result cannot be told from the source.
struct Unknown: Error {
    var reason: String

    static func runTime(_ name: String) -> Unknown {
        Unknown(reason: "it depends on `\(name)`, which is no constant in this repository")
    }

    static func unsupported(_ what: String) -> Unknown { Unknown(reason: "it uses \(what), which is not evaluated") }
}
