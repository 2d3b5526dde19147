/// A record that code is asked about, and its place in its list. It takes the place of variables that are not known.
package struct StandIn {
    var value: Value
    var row: Int
    var rowCount: Int
    /// The variables that it may stand for; nil for all.
    var variables: Set<String>?

    package init(_ value: Value, row: Int, of rowCount: Int, for variables: Set<String>?) {
        self.value = value
        self.row = row
        self.rowCount = rowCount
        self.variables = variables
    }
}

/// The local variables of a block, and where its other names are looked up.
package final class Scope {
    let context: Context
    /// What `Self` means; in a protocol's extension, the conforming type.
    package let owner: Declaration?
    package var standIn: StandIn?
    /// Whether `self` is still being made, so that nothing else holds it.
    var isInitializer: Bool = false

    private let parent: Scope?
    private var variables: [String: Value] = [:]
    private var types: [String: TypeName] = [:]
    private var mutables: Set<String> = []

    /// - Parameter instance: What `self` is; nil in static code.
    init(context: Context, owner: Declaration?, instance: Value?) {
        self.context = context
        self.owner = owner
        parent = nil
        variables["self"] = instance
    }

    package init(inside parent: Scope) {
        context = parent.context
        owner = parent.owner
        standIn = parent.standIn
        isInitializer = parent.isInitializer
        self.parent = parent
    }

    subscript(name: String) -> Value? { holder(of: name)?.variables[name] }

    package func declare(_ name: String, _ value: Value, type: TypeName? = nil) {
        variables[name] = value
        types[name] = type
    }

    func markMutable(_ name: String) {
        mutables.insert(name)
    }

    func isMutable(_ name: String) -> Bool { holder(of: name)?.mutables.contains(name) == true }

    /// After code that could not be parsed, no variable can be trusted.
    func forgetMutables(because reason: String) {
        for name in mutables { variables[name] = .unknown(reason) }
    }

    func declaredType(of name: String) -> TypeName? { holder(of: name)?.types[name] }

    func assign(_ name: String, _ value: Value) {
        holder(of: name)?.variables[name] = value
    }

    package func origin(at token: Int) -> Origin { context.source.origin(at: token) }

    private func holder(of name: String) -> Scope? {
        variables[name] == nil ? parent?.holder(of: name) : self
    }
}
