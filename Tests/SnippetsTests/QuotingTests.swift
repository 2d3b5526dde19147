import Foundation
import IconGalleryTestSupport
import IconGalleryText
import Testing

@testable import IconGallerySnippets

/// Each test reads the quoted text back. The compiler reads Swift's, in `GeneratedSwiftTests`.
@Suite struct QuotingTests {
    private func samples(adding pieces: [String] = []) -> [String] {
        var random = SeededRandom(seed: 6)
        return (0..<400).map { _ in random.text(from: awkwardPieces + pieces, count: 1...8) }
    }

    /// Splits at blanks outside quotes, where a backslash protects the next character.
    private func split(_ list: String) -> [String] {
        var (items, rest) = ([""], list.unicodeScalars[...])
        var quote: Unicode.Scalar?
        while let scalar = rest.popFirst() {
            if scalar == "\\", let next = rest.popFirst() {
                items[items.count - 1].unicodeScalars.append(next)
            } else if scalar == quote || quote == nil && (scalar == "\"" || scalar == "'") {
                quote = quote == nil ? scalar : nil
            } else if quote == nil, scalar.properties.isWhitespace {
                items.append("")
            } else {
                items[items.count - 1].unicodeScalars.append(scalar)
            }
        }
        return items
    }

    @Test func listItems() {
        let names = samples(adding: ["\t"])
        #expect(split(names.map(Quoting.listItem).joined(separator: " ")) == names)
        #expect(Quoting.listItem("R&D") == "R&D")
    }

    @Test func xcconfigValues() {
        for text in samples() {
            let value = Quoting.xcconfig(text)
            #expect(!zip(value.utf8, value.utf8.dropFirst()).contains { $0 == 0x2F && $1 == 0x2F })
            #expect(value.unicodeScalars.last != ";" && value.unicodeScalars.last != "\\")
            #expect(value.replacingOccurrences(of: "$()", with: "", options: .literal) == text)
        }
        #expect(Quoting.xcconfig("a\nOTHER = b") == "a OTHER = b")
    }

    @Test func projectFileStrings() throws {
        let texts = samples(adding: ["\n", "\t", "\r", "\u{1}", "\u{2028}"]) + [""]
        #expect(try propertyList("(\(texts.map(Quoting.pbxproj).joined(separator: ", ")))") == texts)
    }

    /// A double-quoted scalar with these escapes means the same in JSON.
    @Test func yamlScalars() throws {
        let texts = samples(adding: ["\n", "\t", "\r", "\u{1}", "\u{85}", "\u{2028}"]) + ["YES", "1.0"]
        let json = "[\(texts.map(Quoting.yaml).joined(separator: ", "))]"
        #expect(try JSONDecoder().decode([String].self, from: Data(json.utf8)) == texts)
        #expect(json.unicodeScalars.allSatisfy { !$0.isControl })
    }

    @Test func xmlContent() throws {
        let texts = samples(adding: ["\n", "\t", "\r"])
        let strings = texts.map { "<string>\(Quoting.xml($0))</string>" }.joined()
        #expect(try plistKeys("<key>all</key><array>\(strings)</array>") == ["all": texts])
        #expect(Quoting.xml("a\u{1}") == "a\u{FFFD}")
    }

    @Test func markdownCells() {
        let entities: [Substring: String] = ["amp": "&", "lt": "<", "gt": ">"]
        for text in samples(adding: ["$", "&#35;"]) {
            var (read, rest) = ("", Quoting.markdown(text).unicodeScalars[...])
            while let scalar = rest.popFirst() {
                if scalar == "\\", let next = rest.popFirst() {
                    read.unicodeScalars.append(next)
                } else if scalar == "&", let end = rest.firstIndex(of: ";"), !rest[..<end].contains("&") {
                    let name = Substring(rest[..<end])
                    read += entities[name] ?? UInt8(name.dropFirst()).map { String(Unicode.Scalar($0)) } ?? "?"
                    rest = rest[end...].dropFirst()
                } else {
                    #expect(!"`*_[]|<>{}~$".unicodeScalars.contains(scalar))
                    read.unicodeScalars.append(scalar)
                }
            }
            #expect(read == text)
        }
        #expect(Quoting.markdown("R&D\r\nteam") == "R&D team")
    }

    @Test func addresses() {
        for text in samples() {
            let address = Quoting.url(text)
            #expect(address.removingPercentEncoding == text)
            #expect(address.allSatisfy { $0.isASCII && !" \"'<>(){}|`\\".contains($0) })
        }
    }
}
