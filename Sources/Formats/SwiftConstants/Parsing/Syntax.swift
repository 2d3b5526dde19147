/// An expression, a statement or a pattern. `at` is the index of its first token.
package indirect enum Syntax {
    case null
    case bool(Bool)
    case integer(Int)
    case segment(String)
    /// A string literal: its segments and interpolations.
    case text([Syntax], at: Int)
    case array([Syntax], at: Int)
    case dictionary([(key: Syntax, value: Syntax)], at: Int)
    case tuple([Labelled<Syntax>], at: Int)
    case name(String)
    /// `.name`, whose type comes from where it is used.
    case implicitMember(String, at: Int)
    case member(Syntax, String)
    case call(Syntax, [Labelled<Syntax>], at: Int)
    case subscripted(Syntax, [Labelled<Syntax>])
    case unary(String, Syntax)
    case binary(String, Syntax, Syntax)
    case ternary(Syntax, Syntax, Syntax)
    case cast(Syntax, TypeName)
    /// A key path too, as the closure that it stands for.
    case closure(parameters: [String], body: [Syntax])

    /// `let x` in a pattern.
    case binding(Syntax)
    /// `case pattern = value` in a condition; `let x = value` there is `case let x? = value`.
    case match(pattern: Syntax, value: Syntax)

    case variable(pattern: Syntax, type: TypeName?, value: Syntax?, isMutable: Bool)
    case conditional([Syntax], then: [Syntax], otherwise: [Syntax])
    case selection(Syntax, SwitchCases)
    case guarded([Syntax], otherwise: [Syntax])
    case loop(pattern: Syntax, sequence: Syntax, body: [Syntax])
    case block([Syntax])
    case returned(Syntax?)
    case breakOut, continueLoop
    /// Something that is not evaluated, with whatever could be parsed inside it.
    case unsupported(String, [Syntax])

    package var children: [Syntax] {
        switch self {
        case .null, .bool, .integer, .segment, .name, .implicitMember, .breakOut, .continueLoop: []
        case .text(let parts, _), .array(let parts, _), .closure(_, let parts), .block(let parts),
            .unsupported(_, let parts):
            parts
        case .dictionary(let entries, _): entries.flatMap { [$0.key, $0.value] }
        case .tuple(let elements, _): elements.map(\.value)
        case .member(let inner, _), .unary(_, let inner), .cast(let inner, _), .binding(let inner): [inner]
        case .call(let base, let arguments, _), .subscripted(let base, let arguments): [base] + arguments.map(\.value)
        case .binary(_, let left, let right), .match(let left, let right): [left, right]
        case .ternary(let condition, let first, let second): [condition, first, second]
        case .variable(_, _, let value, _), .returned(let value): value.map { [$0] } ?? []
        case .conditional(let conditions, let then, let otherwise): conditions + then + otherwise
        case .selection(let subject, let cases): [subject] + cases.all.flatMap(\.body)
        case .guarded(let conditions, let otherwise): conditions + otherwise
        case .loop(_, let sequence, let body): [sequence] + body
        }
    }

    /// This node and all below it, in source order.
    package var descendants: [Syntax] {
        var found: [Syntax] = []
        var pending = [self]
        while let node = pending.popLast() {
            found.append(node)
            pending += node.children.reversed()
        }
        return found
    }

    /// The last name of `a`, `.a` or `b.a`.
    package var lastName: String? {
        switch self {
        case .name(let name), .implicitMember(let name, _), .member(_, let name): name
        default: nil
        }
    }

    /// The names of `a.b.c`.
    package var dottedPath: [String]? {
        switch self {
        case .name(let name): [name]
        case .member(let base, let name): base.dottedPath.map { $0 + [name] }
        default: nil
        }
    }

    /// The variable that `a.b[c]` starts from.
    package var rootName: String? {
        switch self {
        case .name(let name): name
        case .member(let base, _), .subscripted(let base, _), .unary(_, let base): base.rootName
        default: nil
        }
    }

    package static var unparsed: Syntax { .unsupported("code that could not be parsed", []) }

    var isUnparsed: Bool {
        if case .unsupported("code that could not be parsed", _) = self { true } else { false }
    }

    /// The content of a string literal without interpolations.
    package var literalText: String? {
        if case .text(let parts, _) = self, parts.count == 1, case .segment(let text) = parts[0] { text } else { nil }
    }
}

/// An argument, a tuple's element or a record's field.
package struct Labelled<Content> {
    package var label: String?
    package var value: Content

    package init(_ label: String?, _ value: Content) {
        self.label = label
        self.value = value
    }
}

package struct SwitchCases {
    package struct Case {
        /// `default` is the one pattern `_`.
        package var patterns: [(pattern: Syntax, condition: Syntax?)]
        package var body: [Syntax]
    }

    package let all: [Case]
    /// Where the leading cases are plain `.name` patterns, their positions, so that a long enum is not quadratic.
    private(set) var positions: [String: Int] = [:]

    package init(_ all: [Case]) {
        self.all = all
        for (position, item) in all.enumerated() {
            for (pattern, condition) in item.patterns {
                guard case .implicitMember(let name, _) = pattern, condition == nil else { return }
                if positions[name] == nil { positions[name] = position }
            }
        }
    }
}

/// A type as it is written.
package indirect enum TypeName {
    case named([String])
    case optional(TypeName)
    /// A set too.
    case array(TypeName)
    case dictionary(key: TypeName, value: TypeName)
    case tuple([Labelled<TypeName>])
    case function

    package var unwrapped: TypeName {
        if case .optional(let wrapped) = self { wrapped.unwrapped } else { self }
    }

    package var lastName: String? {
        if case .named(let path) = unwrapped { path.last } else { nil }
    }

    package var isCollection: Bool {
        switch unwrapped {
        case .array, .dictionary: true
        default: false
        }
    }
}
