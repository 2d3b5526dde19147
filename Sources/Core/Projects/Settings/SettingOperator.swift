import IconGalleryDiagnostics
import IconGalleryText

/// What follows a colon in `$(NAME:operator)`.
enum SettingOperator {
    /// On a list they work word by word, while a string stays one word.
    static func apply(_ operations: [String], to value: BuildSettings.Value, isString: Bool) -> BuildSettings.Value {
        let text = operations.reduce(value.text) { apply(to: $0, $1) }
        // What `default=` supplies is a list of its own.
        if value.text.isEmpty { return BuildSettings.Value(text: text, listText: text) }
        let words = isString ? [text] : value.list.map { word in operations.reduce(word) { apply(to: $0, $1) } }
        return BuildSettings.Value(text: text, listText: words.map(WordList.escaping).joined(separator: " "))
    }

    private static func apply(to text: String, _ operation: String) -> String {
        switch operation {
        case "lower": return text.lowercased()
        case "upper": return text.uppercased()
        case "identifier", "c99extidentifier":
            let name = text.identifier(with: "_")
            return name.first?.isNumber == true ? "_" + name.dropFirst() : name
        case "rfc1034identifier": return text.identifier(with: "-")
        case "quote": return text.replacing(" ", with: "\\ ")
        case "file": return Path(text).name
        case "base": return Path(text).stem
        case "suffix": return String(Path(text).name.dropFirst(Path(text).stem.count))
        case "dir": return text.lastIndex(of: "/").map { String(text[...$0]) } ?? "./"
        case "not": return text == "YES" ? "NO" : "YES"
        case _ where operation.hasPrefix("default="):
            return text.nonEmpty ?? String(operation.trimmingPrefix("default="))
        default: return text
        }
    }
}
