import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySnippets
import IconGalleryTestSupport
import Testing

@Suite struct EmbeddingTests {
    private static let begin: String = "<!-- icon-gallery:begin xcconfig icon=AppIcon -->"
    private static let end: String = "<!-- icon-gallery:end -->"
    private let begin: String = Self.begin
    private let end: String = Self.end
    private let setting: String = "ASSETCATALOG_COMPILER_APPICON_NAME = AppIcon"
    private let app = IconInventory([
        .primary, .stored("Old School") { ($0.title, $0.tier) = ("<Old> | {new}", "Plus") },
    ])

    private func document(_ text: String, file: String = "a.md") throws(Problem) -> MarkedDocument {
        try MarkedDocument(text: text, file: Path(file))
    }

    private func refresh(_ text: String, file: String = "a.md") throws -> String {
        let thumbnails = ["AppIcon": SitePath("images/a.png")]
        return try document(text, file: file).refreshed(by: app.writer, thumbnails: thumbnails).text
    }

    @Test(arguments: ["\n", "\r\n", "\r"]) func onlyTheBlockChanges(newline: String) throws {
        let expected = ["a  \n", begin, "", "```xcconfig", setting, "```", "", end, "z"].joined(separator: newline)
        #expect(try refresh(["a  \n", begin, "stale", end, "z"].joined(separator: newline)) == expected)
        #expect(try document(expected).refreshed(by: app.writer).changes.isEmpty)
    }

    @Test(arguments: [("    ", ""), ("\t", ""), ("> ", ">"), ("  > > ", "  > >")])
    func aBlockKeepsItsMarkersMargin(margin: String, blank: String) throws {
        let lines = try refresh("\(margin)\(begin)\n\(margin)\(end)").split(
            separator: "\n", omittingEmptySubsequences: false)
        #expect(
            lines.map(String.init)
                == [begin, "", "```xcconfig", setting, "```", "", end].map { $0.isEmpty ? blank : margin + $0 })
    }

    @Test func htmlIsEscapedAndCodeIsNotIndented() throws {
        let code = try refresh("  <!--icon-gallery:begin plist icon='Old School'-->\n  \(end)", file: "a.HTML")
        #expect(code.contains("\n  <pre><code class=\"language-xml\">&lt;!-- In "))
        #expect(code.contains("\n&lt;key&gt;Old School&lt;/key&gt;\n"))
        let table = try refresh("<!-- icon-gallery:begin table -->\n\(end)", file: "a.html")
        #expect(table.contains("<tr><td>&lt;Old&gt; | {new}</td><td><code>Old School</code></td><td>Plus</td></tr>"))
    }

    @Test func aTableShowsImagesAndOnlyColumnsWithContent() throws {
        let text = "{/* icon-gallery:begin table images=\"https://example.com/my icons\" */}\n{/* icon-gallery:end */}"
        let address = "https://example.com/my%20icons/images/a.png"
        #expect(
            try refresh(text, file: "a.mdx").split(separator: "\n").dropFirst().dropLast() == [
                "| Icon | Title | Name | Tier |", "| --- | --- | --- | --- |",
                "| <img src=\"\(address)\" alt=\"\" width=\"60\" /> | AppIcon | `AppIcon` |  |",
                "|  | &lt;Old&gt; \\| &#123;new&#125; | `Old School` | Plus |",
            ])
        #expect(try refresh(text, file: "Tide.docc/a.md").contains("| ![](\(address)) |"))
    }

    @Test(arguments: [
        "```\n\(begin)\n```", "~~~ `a`\n```\n\(end)\n~~~", "````md\n```\n\(begin)\n```\n````",
        "- ```\n  \(begin)\n  ```",
        "> ```\n> \(begin)", "```\n> ```\n    ```\n\(begin)\n```", "Write `\(begin)` there.", "``` a ` b",
        "<!-- icon-gallery: our tool -->", "      ```\n\ntext",
    ])
    func examplesAreText(example: String) throws {
        let requests = try document("\(example)\n\n<!-- icon-gallery:begin table -->\n\(end)").requests
        #expect(requests.map(\.kind) == [.table])
    }

    @Test(arguments: [
        ("\(begin)\ntext", "never closed"), ("\(begin)\n```\n\(end)", "fence of line 3"),
        ("\(begin)\n\(begin)\n\(end)", "next, in line 3"), (end, "ends nothing"), ("\(begin)\(end)", "line to itself"),
        ("Text \(begin)", "line to itself"), ("<!-- icon-gallery:begin table\n-->", "line to itself"),
        ("<!-- icon-gallery:begn table -->", "\"begin\"?"), ("<!-- icon-gallery:begin -->", "names no snippet"),
        ("<!-- icon-gallery:begin xconfig -->", "\"xcconfig\"?"),
        ("<!-- icon-gallery:begin enum icn=A -->", "\"icon\"?"),
        ("<!-- icon-gallery:begin enum icon=A B -->", "Two Words"),
        ("<!-- icon-gallery:begin enum icon=\"A -->", "quote"),
        ("<!-- icon-gallery:begin enum icon=A icon=B -->", "twice"),
        ("<!-- icon-gallery:begin enum images=a -->", "table"),
        ("<!-- icon-gallery:begin enum icon=AppIcn -->\n\(end)", "\"AppIcon\"?"),
    ])
    func aBadMarkerIsLocated(text: String, cause: String) throws {
        let problem = try #require(throws: Problem.self) { try refresh("first\n" + text) }
        #expect(problem.location == Location(Path("a.md"), line: 2))
        #expect(problem.message.contains(cause))
    }

    @Test func theDifferenceShowsChangedLinesInContext() throws {
        let current = try refresh("<!-- icon-gallery:begin uikit -->\n\(end)")
        let stale = current.replacing("import UIKit", with: "import Old").replacing("    try await", with: "    try")
        let changes = try document(stale).refreshed(by: app.writer).changes
        let lines = try #require(changes.first).difference
        #expect(lines.prefix(4) == [" ", "  ```swift", "- import Old", "+ import UIKit"])
        #expect(lines.map { $0.prefix(1) }.joined() == "  -+     -+  " && lines[6] == "  …")
    }

    @Test func anyTitleLeavesTheDocumentStable() throws {
        var random = SeededRandom(seed: 4)
        let kinds = SnippetKind.allCases.map { "<!-- icon-gallery:begin \($0.rawValue) -->\n\(end)\n" }.joined()
        for round in 0..<20 {
            let pieces = awkwardPieces + ["\n", "\r", "\n```\n", "\n\(end)\n", begin]
            let icon = Icon.stored(random.text(from: pieces, count: 1...4)) {
                ($0.title, $0.description) = (random.text(from: pieces), random.text(from: pieces))
            }
            let (writer, file) = (IconInventory([.primary, icon]).writer, round % 2 == 0 ? "a.md" : "a.html")
            let again = try document(document(kinds, file: file).refreshed(by: writer).text, file: file)
            #expect(again.requests.map(\.kind) == SnippetKind.allCases)
            #expect(try again.refreshed(by: writer).changes.isEmpty)
        }
    }

    @Test func anyDocumentIsRefusedOrKeepsItsOwnText() throws {
        var random = SeededRandom(seed: 5)
        let writer = app.writer
        let pieces =
            awkwardPieces + ["\n", "\n", "\r\n", "\n\(begin)\n\(end)\n", begin, end, "<!--", "icon-gallery:", "- "]
        for _ in 0..<1_000 {
            let whole = random.text(from: pieces)
            let text = random.pick([whole, random.damaged(whole)])
            guard let first = try? document(text), let result = try? first.refreshed(by: writer) else { continue }
            if first.requests.isEmpty { #expect(result.text.utf8.elementsEqual(text.utf8)) }
            #expect(try document(result.text).refreshed(by: writer).changes.isEmpty, "\(text.debugDescription)")
        }
    }
}
