import IconGalleryDiagnostics
import IconGalleryText

/// What follows a colon in `$(NAME:operator)`.
enum SettingOperator {
    static func apply(to text: String, _ operation: String) -> String {
        func identifier(with filler: Character) -> String {
            String(text.map { $0.isLetter || $0.isNumber ? $0 : filler })
        }
        switch operation {
        case "lower": return text.lowercased()
        case "upper": return text.uppercased()
        case "identifier", "c99extidentifier":
            let name = identifier(with: "_")
            return name.first?.isNumber == true ? "_" + name.dropFirst() : name
        case "rfc1034identifier": return identifier(with: "-")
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
