package struct TemplateSource: Sendable {
    package let text: String
    /// What an error calls the template.
    package let file: String

    package init(text: String, file: String) {
        self.text = text
        self.file = file
    }
}

package struct TemplateError: Error, Equatable, Sendable, CustomStringConvertible {
    package let file: String
    /// Counted from 1.
    package let line: Int
    /// The cause, then the remedy.
    package let message: String

    package var description: String { "\(file):\(line): \(message)" }
}

enum TemplateLimits {
    /// Of sections within a template, of templates within each other, and of data.
    static let nesting: Int = 256
    static let outputMegabytes: Int = 100
    /// The work that any rendering may do, and how much more each value of its data earns it.
    static let baseSteps: Int = 500_000
    static let stepsPerValue: Int = 200
}

/// A parsed template.
struct Template: Sendable {
    let file: String
    let nodes: [Node]
}

/// A class, so that rendering takes one reference to it and not one to each of its parts.
final class Node: Sendable {
    enum Kind: Sendable {
        case text([UInt8])
        case variable(Name, isEscaped: Bool)
        case section(Name, isInverted: Bool, [Node])
        /// A place that an inheriting template may fill, and its default content.
        case block(String, Margin, [Node])
        /// A parent with the blocks that it is given. A partial is a parent that is given none.
        case inclusion(Target, Margin, arguments: [String: [Node]])
    }

    enum Target: Sendable {
        case fixed(String)
        case dynamic(Name)
    }

    /// How the lines of inserted content are indented.
    struct Margin: Sendable {
        var indentation: [UInt8] = []
        /// The tag has its line to itself, so the content starts one.
        var isStandalone: Bool = false
    }

    let kind: Kind
    let line: Int

    init(kind: Kind, line: Int) {
        self.kind = kind
        self.line = line
    }
}

/// A dotted name. `.` has no keys.
struct Name: Sendable {
    let keys: [String]

    init(_ text: String) {
        let parts = text.utf8.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
        keys = text == "." ? [] : parts.map { String(Substring($0)) }
    }
}

extension UInt8 {
    static let newline: UInt8 = UInt8(ascii: "\n")
    static let carriageReturn: UInt8 = UInt8(ascii: "\r")

    var isBlank: Bool { self == UInt8(ascii: " ") || self == UInt8(ascii: "\t") }
    var isWhitespace: Bool { isBlank || self == .newline || self == .carriageReturn }
}
