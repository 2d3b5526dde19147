package typealias Arguments = [Labelled<Value>]

/// What a client knows of a framework that the code imports. Each function gives nil for what is not the framework's.
package protocol Library {
    /// Whether the type only describes something, so that its static members and initializers are values as written.
    func describes(with typeName: String) -> Bool
    /// The names by which the repository may extend the type of a value that has no declared one.
    func typeNames(of value: Value) -> [String]
    /// An initializer.
    func make(_ typeName: String, _ arguments: Arguments, localize: (Arguments) throws -> Value) throws -> Value?
    /// A static property.
    func constant(_ name: String, of typeName: String) -> Value?
    /// A method, or a property.
    func member(_ name: String, of receiver: Value) -> Value?
}

extension Library {
    package func describes(with typeName: String) -> Bool { false }
    package func typeNames(of value: Value) -> [String] { [] }
    package func make(_ typeName: String, _ arguments: Arguments, localize: (Arguments) throws -> Value) -> Value? {
        nil
    }
    package func constant(_ name: String, of typeName: String) -> Value? { nil }
    package func member(_ name: String, of receiver: Value) -> Value? { nil }
}

/// For code that imports nothing.
package struct NoLibrary: Library {
    package init() {}
}
