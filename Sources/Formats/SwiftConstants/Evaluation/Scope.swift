/// The record that code is asked about, and its place in its list.
struct Subject {
    var value: Value
    var row: Int
    var rowCount: Int
}

/// The local variables of a block, and where its other names are looked up.
final class Scope {
    let context: Context
    /// What `Self` means; in a protocol's extension, the conforming type.
    let owner: Declaration?
    /// Stands in for every variable that is not known.
    var subject: Subject?

    private let parent: Scope?
    private var variables: [String: Value] = [:]
    private var types: [String: TypeName] = [:]

    /// - Parameter instance: What `self` is; nil in static code.
    init(context: Context, owner: Declaration?, instance: Value?) {
        self.context = context
        self.owner = owner
        parent = nil
        variables["self"] = instance
    }

    init(inside parent: Scope) {
        context = parent.context
        owner = parent.owner
        subject = parent.subject
        self.parent = parent
    }

    subscript(name: String) -> Value? { holder(of: name)?.variables[name] }

    func declare(_ name: String, _ value: Value, type: TypeName? = nil) {
        variables[name] = value
        types[name] = type
    }

    func declaredType(of name: String) -> TypeName? { holder(of: name)?.types[name] }

    func assign(_ name: String, _ value: Value) {
        holder(of: name)?.variables[name] = value
    }

    func origin(at token: Int) -> Origin { context.source.origin(at: token) }

    private func holder(of name: String) -> Scope? {
        variables[name] == nil ? parent?.holder(of: name) : self
    }
}
