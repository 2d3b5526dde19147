import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryJSON5
import IconGalleryPropertyLists
import IconGalleryTestSupport
import IconGalleryYAML

enum Format: CaseIterable {
    case json5, xml, openStep, yaml

    func read(_ text: String) throws(Problem) -> Document {
        switch self {
        case .json5: try Document(json5: text, file: .root)
        case .xml, .openStep: try Document(propertyList: text, file: .root)
        case .yaml: try Document(yaml: text, file: .root)
        }
    }

    func problem(in text: String) -> Problem? {
        do {
            _ = try read(text)
            return nil
        } catch {
            return error
        }
    }
}

extension Document {
    /// The value on one line. Strings are in angle brackets.
    var shown: String {
        switch content {
        case .null, .unknown: "null"
        case .bool(let value): "\(value)"
        case .number(let text): text
        case .string(let text): "<\(text)>"
        case .array(let items): "[" + items.map(\.shown).joined(separator: " ") + "]"
        case .object(let members): "{" + members.map { "\($0.key):\($0.value.shown)" }.joined(separator: " ") + "}"
        }
    }

    var descendants: [Document] { [self] + (items ?? members?.map(\.value) ?? []).flatMap(\.descendants) }

    func spelling(in text: String) -> String? { range.map { String(decoding: Array(text.utf8)[$0], as: UTF8.self) } }
}

/// Strings, arrays and objects, which every format can hold.
indirect enum Sample {
    case text(String)
    case list([Sample])
    case map([(String, Sample)])

    private static let pieces = [
        "a", "Z9", " ", "\"", "'", "\\", "\n", "\t", "//", "/*", "#", ": ", "- ", "&", "<", "]", ",", ";", "é", "🌙",
    ]

    init(_ random: inout SeededRandom, depth: Int = 0) {
        switch depth == 0 ? 2 : random.int(0...(depth > 3 ? 0 : 2)) {
        case 0: self = .text(random.text(from: Self.pieces, count: 0...5))
        case 1: self = .list((0..<random.int(0...3)).map { _ in Sample(&random, depth: depth + 1) })
        default:
            self = .map(
                (0..<random.int(0...3)).map {
                    ("k\($0)" + random.text(from: Self.pieces, count: 0...2), Sample(&random, depth: depth + 1))
                })
        }
    }

    var shown: String {
        switch self {
        case .text(let text): "<\(text)>"
        case .list(let items): "[" + items.map(\.shown).joined(separator: " ") + "]"
        case .map(let members): "{" + members.map { "\($0):\($1.shown)" }.joined(separator: " ") + "}"
        }
    }

    func written(as format: Format, indent: String = "") -> String {
        let inner = indent + "  "
        switch self {
        case .text(let text):
            return format == .xml ? "<string>\(Self.escaped(text))</string>" : Self.quoted(text)
        case .list(let items):
            let parts = items.map { $0.written(as: format, indent: inner) }
            return switch format {
            case .xml: "<array>\(parts.joined(separator: "\n"))</array>"
            case .openStep: "(\(parts.map { $0 + ", /* c */\n" }.joined()))"
            case .yaml where !parts.isEmpty: parts.map { "\n\(indent)- \($0)" }.joined()
            default: "[\(parts.joined(separator: ", // c\n"))]"
            }
        case .map(let members):
            let parts = members.map { ($0, $1.written(as: format, indent: inner)) }
            return switch format {
            case .xml: "<dict>\(parts.map { "<key>\(Self.escaped($0))</key>\n\($1)" }.joined())</dict>"
            case .openStep: "{\(parts.map { "\(Self.quoted($0)) = \($1);\n" }.joined())}"
            case .yaml where !parts.isEmpty: parts.map { "\n\(indent)\(Self.quoted($0)): \($1) # c" }.joined()
            default: "{\(parts.map { "\(Self.quoted($0)): \($1),\n" }.joined())}"
            }
        }
    }

    private static func escaped(_ text: String) -> String {
        text.replacing("&", with: "&amp;").replacing("<", with: "&lt;")
    }

    private static func quoted(_ text: String) -> String {
        let escapes: [Character: String] = ["\"": "\\\"", "\\": "\\\\", "\n": "\\n"]
        return "\"" + text.map { escapes[$0] ?? String($0) }.joined() + "\""
    }
}

/// Runs `work` with the stack that macOS gives a worker thread.
func onSmallStack(_ work: @escaping @Sendable () -> Bool) -> Bool {
    let result = Locked(false)
    let finished = DispatchSemaphore(value: 0)
    let thread = Thread {
        let outcome = work()
        result.withLock { $0 = outcome }
        finished.signal()
    }
    thread.stackSize = 512 << 10
    thread.start()
    finished.wait()
    return result.withLock { $0 }
}
