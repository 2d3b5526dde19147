import IconGalleryDiagnostics
import IconGalleryText

/// The lines of an XML property list's keys and strings, which its parser does not tell. A binary one has none.
struct PlistLines {
    private let file: Path
    private var keys: [String: [Int]] = [:]
    private var strings: [String: [Int]] = [:]

    init(text: String, file: Path) {
        self.file = file
        for (index, line) in text.lines.enumerated() {
            for element in line.split(separator: "<") {
                if element.hasPrefix("key>") { keys[element.dropFirst(4).unescapedXML, default: []].append(index + 1) }
                if element.hasPrefix("string>") {
                    strings[element.dropFirst(7).unescapedXML, default: []].append(index + 1)
                }
            }
        }
    }

    func key(_ name: String, after parent: Location? = nil) -> Location { first(of: keys[name], after: parent) }

    func string(_ text: String, after parent: Location) -> Location { first(of: strings[text], after: parent) }

    private func first(of lines: [Int]?, after parent: Location?) -> Location {
        Location(file, line: lines?.first { $0 >= parent?.line ?? 0 } ?? parent?.line)
    }
}
