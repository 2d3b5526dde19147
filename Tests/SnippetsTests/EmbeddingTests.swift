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
        .primary,
        .stored("Old School") {
            $0.title = "<Old> | {new}"
            $0.tier = "Plus"
        },
    ])

    private func document(_ text: String, file: String = "a.md") throws(Problem) -> MarkedDocument {
        try MarkedDocument(text: text, file: Path(file))
    }

    private func refresh(_ text: String, file: String = "a.md") throws -> String {
        try document(text, file: file).refreshed(by: app.writer) { request in
            request.images == nil && request.pictures == nil ? nil : ["AppIcon": "a.png"]
        }.text
    }

    @Test(arguments: ["\n", "\r\n", "\r"]) func onlyTheBlockChanges(newline: String) throws {
        let expected = ["a  \n", begin, "", "```xcconfig", setting, "```", "", end, "z"].joined(separator: newline)
        #expect(try refresh(["a  \n", begin, "stale", end, "z"].joined(separator: newline)) == expected)
        #expect(try document(expected).refreshed(by: app.writer).staleBlocks.isEmpty)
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
        let address = "a.png"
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
        #expect(requests.map(\.kind) == [.snippet(.table)])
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
        ("<!-- icon-gallery:begin galery -->", "\"gallery\"?"),
        ("<!-- icon-gallery:begin gallery -->", "needs pictures"),
        ("<!-- icon-gallery:begin table columns=2 -->", "Only a gallery"),
        ("<!-- icon-gallery:begin table size=64 -->", "needs pictures="),
        ("<!-- icon-gallery:begin table images=a look=dark -->", "needs pictures="),
        ("<!-- icon-gallery:begin table images=a pictures=b -->", "not both"),
        ("<!-- icon-gallery:begin gallery pictures=a look=drak -->", "\"dark\"?"),
        ("<!-- icon-gallery:begin gallery pictures=a columns=0 -->", "from 1 to 24"),
        ("<!-- icon-gallery:begin gallery pictures=a size=96px -->", "from 16 to 1024"),
        ("<!-- icon-gallery:begin table tier=Pluss -->\n\(end)", "\"Plus\"?"),
        ("<!-- icon-gallery:begin table group=Sea -->\n\(end)", "none to choose"),
        ("<!-- icon-gallery:begin enum icon=AppIcn -->\n\(end)", "\"AppIcon\"?"),
    ])
    func aBadMarkerIsLocated(text: String, cause: String) throws {
        let problem = try #require(throws: Problem.self) { try refresh("first\n" + text) }
        #expect(problem.location == Location(Path("a.md"), line: 2))
        #expect(problem.message.contains(cause))
    }

    @Test func aGalleryIsAGridWhoseTitlesStayText() throws {
        let marker = "<!-- icon-gallery:begin gallery pictures=a columns=1 size=40 -->\n\(end)"
        let cell = "      <td align=\"center\" valign=\"top\">"
        #expect(
            try refresh(marker).split(separator: "\n").dropFirst(3).dropLast(3).map(String.init) == [
                "    <tr>", cell + "<img src=\"a.png\" alt=\"\" width=\"40\" /><br />AppIcon</td>", "    </tr>",
                "    <tr>", cell + "&#60;Old&#62; &#124; &#123;new&#125;</td>", "    </tr>",
            ])
        let docC = try refresh("<!-- icon-gallery:begin gallery pictures=a -->\n\(end)", file: "A.docc/a.md")
        #expect(docC.contains("\n| ![](a.png) |  |\n| :-: | :-: |\n| AppIcon | &lt;Old&gt; \\| &#123;new&#125; |\n"))
    }

    @Test func optionsChooseIcons() throws {
        let table = try refresh("<!-- icon-gallery:begin table tier=plus -->\n\(end)")
        #expect(table.contains("`Old School`") && !table.contains("`AppIcon`"))
    }

    @Test func restructuredTextGetsDirectives() throws {
        func block(_ kind: String) throws -> [String] {
            let text = try refresh("  .. icon-gallery:begin \(kind)\n  .. icon-gallery:end", file: "a.rst")
            return text.split(separator: "\n", omittingEmptySubsequences: false).dropFirst(2).dropLast(2).map {
                String($0.dropFirst(2))
            }
        }
        #expect(try block("xcconfig icon=AppIcon") == [".. code-block:: text", "", "   " + setting])
        let title = #"\ <Old> \| {new}"#
        #expect(try block("table tier=Plus").suffix(3) == ["   * - " + title, "     - ``Old School``", "     - Plus"])
        #expect(
            try block("gallery pictures=a") == [
                ".. list-table::", "", "   * - .. image:: a.png", "          :width: 96", "          :alt:", "",
                "       AppIcon", "     - " + title,
            ])
    }

    @Test(arguments: [
        ("Write::", 0), (".. code-block:: rst", 0), ("- .. code::", 0), (".. note::", 1),
        ("``.. icon-gallery:end``", 1),
    ])
    func aMarkerInALiteralBlockIsText(above: String, count: Int) throws {
        let text = "\(above)\n\n     .. icon-gallery:begin table\n     .. icon-gallery:end\n\nText\n\n"
        let after = ".. icon-gallery:begin enum\n.. icon-gallery:end"
        #expect(try document(text + after, file: "a.rst").requests.count == count + 1)
    }

    @Test(arguments: [
        ("table", "a.md", " | ", "    |   ", true), ("table", "a.md", "---", "--------", true),
        ("table", "a.md", "\n\n", "\n", true), ("table", "a.html", "><", ">\n      <", true),
        ("table", "a.md", "Old School", "OldSchool", false), ("table", "a.md", " \\| ", "\\|", false),
        ("table", "a.md", "|\n|", "| |", false), ("enum", "a.md", "    case", "  case", false),
        ("table", "a.html", "Old School", "Old", false),
    ])
    func aBlockThatIsOnlyRepaddedIsFresh(kind: String, file: String, old: String, new: String, isFresh: Bool) throws {
        let current = try refresh("<!-- icon-gallery:begin \(kind) -->\n\(end)", file: file)
        let edited = current.replacing(old, with: new)
        #expect(edited != current)
        #expect(try refresh(edited, file: file) == (isFresh ? edited : current))
    }

    @Test func anUnderscoreThatPrettierUnescapedIsFresh() throws {
        let writer = IconInventory([.stored("A") { $0.title = "old_school" }]).writer
        let current = try document("<!-- icon-gallery:begin table -->\n\(end)").refreshed(by: writer).text
        #expect(current.contains("old\\_school"))
        #expect(try document(current.replacing("\\_", with: "_")).refreshed(by: writer).staleBlocks.isEmpty)
    }

    @Test func anyTitleLeavesTheDocumentStable() throws {
        var random = SeededRandom(seed: 4)
        let kinds = SnippetKind.allCases.map { "<!-- icon-gallery:begin \($0.rawValue) -->\n\(end)\n" }.joined()
        for round in 0..<20 {
            let pieces = awkwardPieces + ["\n", "\r", "\n```\n", "\n\(end)\n", begin, "\n.. icon-gallery:end\n"]
            let icon = Icon.stored(random.text(from: pieces, count: 1...4)) {
                $0.title = random.text(from: pieces)
                $0.description = random.text(from: pieces)
            }
            let writer = IconInventory([.primary, icon]).writer
            let file = ["a.md", "a.html", "a.rst"][round % 3]
            let markers = file == "a.rst" ? kinds.replacing("<!--", with: "..").replacing(" -->", with: "") : kinds
            let again = try document(document(markers, file: file).refreshed(by: writer).text, file: file)
            #expect(again.requests.map(\.name) == SnippetKind.allCases.map(\.rawValue))
            #expect(try again.refreshed(by: writer).staleBlocks.isEmpty)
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
            #expect(try document(result.text).refreshed(by: writer).staleBlocks.isEmpty, "\(text.debugDescription)")
        }
    }
}
