import IconGalleryDiagnostics

/// A type, a protocol, an extension or a type alias.
package final class Declaration {
    enum Kind: String {
        case enumeration = "enum"
        case structure = "struct"
        case classType = "class"
        case actor
        case protocolType = "protocol"
        case extensionBlock = "extension"
        case alias = "typealias"
        /// Declared outside the repository, as `String` is; only its extensions are known.
        case external = ""
    }

    struct Case {
        var name: String
        var token: Int
        var documentation: String?
        var rawValue: Syntax?
        /// Its raw value, if the enum's are integers.
        var number: Int?
        var payload: [Labelled<TypeName>]
    }

    let kind: Kind
    /// Where names inside it are looked up. Its path ends in its own name.
    let context: Context
    var tokens: Range<Int>
    var isPrivate: Bool = false
    /// For an alias, the type that it stands for.
    var inherited: [TypeName] = []
    private(set) var cases: [Case] = []
    private(set) var casePositions: [String: Int] = [:]
    var hasUnparsedCase: Bool = false
    var members: [Member] = []
    package private(set) lazy var membersByName: [String: [Member]] = Dictionary(grouping: members, by: \.name)

    init(_ kind: Kind, context: Context, at token: Int) {
        self.kind = kind
        self.context = context
        tokens = token..<token
    }

    package var name: String { context.path.last ?? "" }
    package var qualifiedName: String { context.path.joined(separator: ".") }
    package var location: Location { origin.location }
    package var origin: Origin { context.source.origin(at: tokens.lowerBound) }
    /// The last names of what it inherits from or conforms to.
    package var parentNames: [String] { inherited.compactMap(\.lastName) }
    package var caseCount: Int { cases.count }
    package var isEnum: Bool { kind == .enumeration }
    package var hasIntegerRawValues: Bool { isEnum && inherited.first?.lastName?.contains("Int") == true }
    var hasTextRawValues: Bool { isEnum && inherited.first?.lastName == "String" }
    package var isInstantiable: Bool { kind == .structure || kind == .classType || kind == .actor }

    /// Whether an `#if` left out code that some build of the app may compile.
    package var hasOptionalCode: Bool {
        context.source.tokens[tokens].dropFirst().contains(where: \.followsOptionalCode)
    }

    func add(_ newCase: Case) {
        guard casePositions[newCase.name] == nil else { return }
        casePositions[newCase.name] = cases.count
        cases.append(newCase)
    }
}

/// A place in the code: a file and the types around it, outermost first.
struct Context {
    let source: SourceFile
    var path: [String] = []
}

/// A property, a function or an initializer, of a type or of a file.
package final class Member {
    package enum Kind {
        case stored, computed, function, initializer
    }

    package struct Parameter {
        package var label: String?
        package var name: String
        package var type: TypeName?
        var defaultValue: Syntax?
        var isVariadic: Bool = false
    }

    package let name: String
    let context: Context
    package let token: Int
    package var kind: Kind
    package var isStatic: Bool = false
    var isMutable: Bool = false
    var hasObservers: Bool = false
    var isMutating: Bool = false
    /// A property wrapper such as `@AppStorage` decides its value.
    var isWrapped: Bool = false
    package var type: TypeName?
    package var parameters: [Parameter] = []
    package var initialValue: Syntax?
    /// The tokens between its braces.
    var code: Range<Int>?

    /// Parsed on first use, since most bodies never matter.
    package private(set) lazy var body: [Syntax] = {
        guard let code else { return initialValue.map { [$0] } ?? [] }
        return Parser(context.source, range: code).statements()
    }()

    init(_ kind: Kind, name: String, context: Context, at token: Int) {
        self.kind = kind
        self.name = name
        self.context = context
        self.token = token
    }

    package var origin: Origin { context.source.origin(at: token) }
    package var isProperty: Bool { kind == .stored || kind == .computed }

    /// Whether its code may hold such a word or string. Looking at the tokens saves parsing most bodies.
    package func mayMention(where isWanted: (String) -> Bool) -> Bool {
        code.map { context.source.tokens[$0].contains { isWanted($0.text) } } ?? (initialValue != nil)
    }
}

/// What one file declares.
struct Outline {
    let source: SourceFile
    /// Nested ones too, in source order.
    var declarations: [Declaration] = []
    var globals: [Member] = []
}
