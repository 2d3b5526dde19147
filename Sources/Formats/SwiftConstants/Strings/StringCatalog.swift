import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryJSON5
import IconGalleryText

/// An `.xcstrings` file: `{"sourceLanguage": …, "strings": {key: {"localizations": {language: {"stringUnit": …}}}}}`.
/// One runs to megabytes and a model needs a few keys, so the entries are only located, and parsed on demand.
struct StringCatalog {
    private(set) var sourceLanguage: String = "en"
    private(set) var languages: [String] = []
    private let file: Path
    private var bytes: [UInt8] = []
    private var entries: [String: Range<Int>] = [:]

    init(file: Path) {
        self.file = file
    }

    init(json: String, file: Path) throws(Problem) {
        self.file = file
        bytes = Array(json.utf8)
        guard !locateEntries() else { return }
        // The parser names the line and the cause.
        _ = try Document(json5: json, file: file)
        throw Problem("This is no string catalog as Xcode writes it. Open it in Xcode, and save it again.", in: file)
    }

    var keys: [String] { Array(entries.keys) }

    /// By language; nil if the catalog lacks the key.
    func texts(for key: String) throws(Problem) -> [String: String]? {
        guard let range = entries[key] else { return nil }
        guard let entry = try? Document(json5: string(in: range), file: file) else {
            let line = bytes[..<range.lowerBound].count { $0 == .newline } + 1
            throw Problem("The entry \(key.quoted) is not valid JSON. Check its syntax.", in: file, line: line)
        }
        return (entry["localizations"]?.fields ?? [:]).compactMapValues { localization in
            let devices = localization["variations"]?["device"]
            let variant = devices?["iphone"] ?? devices?["other"]
            return (localization["stringUnit"] ?? variant?["stringUnit"])?["value"]?.text?.nonEmpty
        }
    }

    /// False if the text is damaged.
    private mutating func locateEntries() -> Bool {
        let bytes = bytes
        var index = 0
        var depth = 0
        var lastString = 0..<0
        var section = ""
        var entry = (key: "", start: 0)
        var codes: Set<String> = []
        while index < bytes.count {
            let byte = bytes[index]
            index += 1
            if byte <= .space { continue }
            if byte == .quote {
                let start = index
                while index < bytes.count, bytes[index] != .quote { index += bytes[index] == .backslash ? 2 : 1 }
                guard index < bytes.count else { return false }
                if depth == 1, text(in: lastString) == "sourceLanguage" { sourceLanguage = text(in: start..<index) }
                lastString = start..<index
                index += 1
            } else if byte == UInt8(ascii: "{") {
                depth += 1
                if depth == 2 { section = text(in: lastString) }
                if depth == 3 { entry = (text(in: lastString), index - 1) }
                if depth == 5 { codes.insert(string(in: lastString)) }
            } else if byte == UInt8(ascii: "}") {
                if depth == 3, section == "strings" { entries[entry.key] = entry.start..<index }
                depth -= 1
            } else if byte == UInt8(ascii: "<") {
                // A merge conflict.
                return false
            }
        }
        languages = codes.sorted()
        return depth == 0 && !section.isEmpty
    }

    private func string(in range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

    /// What stands between two quotes.
    private func text(in range: Range<Int>) -> String {
        let raw = string(in: range)
        guard bytes[range].contains(.backslash) else { return raw }
        return (try? Document(json5: "\"\(raw)\"", file: file))?.text ?? raw
    }
}
