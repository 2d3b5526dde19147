import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

package enum ExitStatus: Int32, Sendable {
    case done = 0
    /// `check` found errors, `embed --check` found stale text, or `--strict` met a finding.
    case foundFault = 1
    /// The job could not be done.
    case failed = 2
}

/// A command as data, from which parsing, help, suggestions and shell completions all come.
struct Command: Sendable {
    let name: String
    /// One line, without a full stop.
    let summary: String
    var operands: [Operand] = []
    /// The command's own flags.
    var flags: [Flag] = []
    /// Whether it also takes the flags that choose an app.
    var readsApp: Bool = true
    /// Command lines without the tool's name.
    var examples: [String] = []
    let run: @Sendable (Invocation) throws -> ExitStatus

    var allFlags: [Flag] { flags + (readsApp ? Flag.app : []) + [.help] }
}

/// What a flag or an operand takes.
enum Argument: Hashable, Sendable {
    case file
    case folder
    /// Of a web page.
    case address
    case text(String)
    case number(String, ClosedRange<Int>)
    case choice([String])

    var placeholder: String {
        switch self {
        case .file: "FILE"
        case .folder: "DIR"
        case .address: "URL"
        case .text(let name), .number(let name, _): name
        case .choice(let choices): choices.joined(separator: "|")
        }
    }

    func validate(_ value: String, for name: String) throws(Problem) {
        switch self {
        case .choice(let choices) where !choices.contains(value):
            throw Problem("\(name) cannot be \(value.quoted). \(choices.advice(forUnknown: value))")
        case .number(_, let range) where Int(value).map(range.contains) != true:
            throw Problem(
                "\(name) takes a number from \(range.lowerBound) to \(range.upperBound), not \(value.quoted).")
        case .address where SiteSettings.webAddress(value) == nil:
            throw Problem("\(name) takes an address that starts with https:// or http://, not \(value.quoted).")
        default:
            if value.isEmpty { throw Problem("\(name) cannot be empty.") }
        }
    }
}

struct Operand: Sendable {
    enum Count: Sendable {
        case one, optional, many
    }

    let name: String
    let argument: Argument
    var count: Count = .one
    let help: String

    static let path = Operand(
        name: "PATH", argument: .folder, count: .optional,
        help: "The app's folder, an .xcodeproj or an .xcassets (default: .)")

    var usage: String {
        switch count {
        case .one: name
        case .optional: "[\(name)]"
        case .many: "\(name)…"
        }
    }
}

struct Flag: Hashable, Sendable {
    /// With its dashes.
    let name: String
    /// Nil for a switch.
    let argument: Argument?
    let help: String

    init(_ name: String, _ argument: Argument? = nil, help: String) {
        self.name = name
        self.argument = argument
        self.help = help
    }

    var usage: String { [name, argument?.placeholder].compactMap { $0 }.joined(separator: " ") }
}
