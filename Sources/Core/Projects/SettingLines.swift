import IconGalleryText

/// The line of each build setting in a `project.pbxproj`, which the property list parser does not tell.
/// It relies on the layout that Xcode and the project generators save: one key a line.
struct SettingLines {
    private var lines: [String: [String: Int]] = [:]

    init(text: String) {
        var (header, configuration): (Substring, String?) = ("", nil)
        for (index, line) in text.lines.enumerated() {
            let content = Substring(line.utf8.drop { $0 == UInt8(ascii: "\t") || $0 == UInt8(ascii: " ") })
            if content.utf8.starts(with: "isa = ".utf8) {
                configuration = content.hasPrefix("isa = XCBuildConfiguration") ? Self.key(of: header) : nil
            } else if let configuration, let key = Self.key(of: content), lines[configuration]?[key] == nil {
                lines[configuration, default: [:]][key] = index + 1
            }
            header = content
        }
    }

    func line(of key: String, inConfiguration id: String) -> Int? { lines[id]?[key] }

    private static func key(of line: Substring) -> String? {
        line.first == "\"" ? line.dropFirst().prefix { $0 != "\"" }.nonEmpty : line.prefix { $0 != " " }.nonEmpty
    }
}
