import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryTestSupport
import Testing

@testable import IconGalleryEdits

struct DocumentEditorTests {
    private typealias Case = (language: Notation.Language, before: String, after: String)

    private func edited(_ text: String, _ language: Notation.Language, _ change: (DocumentEditor) throws -> [Edit])
        throws -> String
    {
        let app = try Sandbox(["file": text])
        let editor = try DocumentEditor(SourceText(at: app.root / "file", files: app.files), language: language)
        let changes = try EditSet(change(editor), files: app.files).changes
        return changes.first?.texts?.new ?? text
    }

    @Test func aNewItemIsLaidOutLikeItsNeighbours() throws {
        let cases: [Case] = [
            (.json, #"{"a": ["x"]}"#, #"{"a": ["x", "New"]}"#),
            (.json, "{a: [\r\n  'x' // c\r\n]}", "{a: [\r\n  'x', // c\r\n  'New'\r\n]}"),
            (.json, "{\n  b: 1,\n}", "{\n  b: 1,\n  a: [\n    \"New\",\n  ],\n}"),
            (.json, "{a: [ /* c */ ]}", "{a: [\n  \"New\"\n /* c */ ]}"),
            (.openStep, "{a = (\n\tx /* c */,\n);}", "{a = (\n\tx /* c */,\n\tNew,\n);}"),
            (.openStep, "{\n\ta = (\n\t);\n}", "{\n\ta = (\n\t\tNew,\n\t);\n}"),
            (.yaml, "a:\n- x # c\nb: 1\n", "a:\n- x # c\n- New\nb: 1\n"),
            (.yaml, "b: |\n  x", "b: |\n  x\na:\n  - New"), (.yaml, "a: [x]", "a: [x, New]"),
            (.yaml, "a: []", "a: [New]"),
            (
                .xml, "<dict>\n\t<key>a</key>\n\t<array/>\n</dict>",
                "<dict>\n\t<key>a</key>\n\t<array>\n\t\t<string>New</string>\n\t</array>\n</dict>"
            ),
        ]
        for (language, before, after) in cases {
            #expect(
                try edited(before, language) { try $0.add(.new(items: [.new("New")]), under: ["a"], in: $0.root) }
                    == after)
        }
    }

    @Test(arguments: [
        (Notation.Language.json, "{a: 'x'}"), (.openStep, "{a = x;}"), (.yaml, "a: x"), (.yaml, "{a: x}"),
        (.xml, "<dict><key>a</key><string>x</string></dict>"),
    ])
    func anyTextReadsBack(language: Notation.Language, text: String) throws {
        var random = SeededRandom(seed: 2)
        let pieces = ["a", " ", "\"", "'", "\\", "\n", ": ", "#", "<", "&", ",", "]", "no", "1", "é", "//"]
        for _ in 0..<40 {
            let key = "k" + random.text(from: pieces, count: 0...3)
            let value = random.text(from: pieces, count: 0...4)
            let result = try edited(text, language) {
                try $0.add(.new(items: [.new(value)]), under: ["b", key], in: $0.root)
            }
            _ = try edited(result, language) { editor in
                #expect(editor.root["b"]?[key]?.strings == [value] && editor.root["a"]?.text == "x", "\(result)")
                return []
            }
        }
    }

    @Test func aListIsMendedInItsOwnSpelling() throws {
        let change = ListChange(added: ["Kelp"], dropsCommas: true, respelled: ["dune": "Dune", "old sea": "Old Sea"])
        let cases: [Case] = [
            (.openStep, "{a = Reef;}", #"{a = "Reef Kelp";}"#),
            (.openStep, #"{a = "Reef, dune,\"old sea\" dunes";}"#, #"{a = "Reef Dune \"Old Sea\" dunes Kelp";}"#),
            (.openStep, #"{a = ("Reef,", dune);}"#, "{a = (Reef, Dune, Kelp);}"),
            (.json, #"{a: ""}"#, #"{a: "Kelp"}"#), (.yaml, "a:", "a: Kelp"),
            (.yaml, "a: 'dune' # c", "a: 'Dune Kelp' # c"),
            (.yaml, "a: >-\r\n  Reef\r\n  dune\r\nb: 1", "a: >-\r\n  Reef\r\n  Dune Kelp\r\nb: 1"),
            (.yaml, "a: $(inherited) Reef", "a: $(inherited) Reef Kelp"),
        ]
        for (language, before, after) in cases {
            #expect(try edited(before, language) { try change.edits(of: #require($0.root["a"]), in: $0) } == after)
        }
    }

    @Test(arguments: [
        ("K = Reef // keep", "K = Reef \"Old Sea\" // keep"), ("K[sdk=ios*] =;", "K[sdk=ios*] = \"Old Sea\";"),
        ("K = A \\\n  B\nL = 1", "K = A \\\n  B \"Old Sea\"\nL = 1"),
    ])
    func anXcconfigKeepsWhatFollowsTheValue(before: String, after: String) throws {
        let app = try Sandbox(["file": "// c\n" + before])
        let source = try SourceText(at: app.root / "file", files: app.files)
        let edits = try ListChange(added: ["Old Sea"]).edits(ofLine: 2, inConfig: source)
        #expect(try EditSet(edits, files: app.files).changes.first?.texts?.new == "// c\n" + after)
    }
}
