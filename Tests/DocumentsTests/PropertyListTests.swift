import Foundation
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryPropertyLists
import IconGalleryTestSupport
import Testing

struct PropertyListTests {
    private let xml = """
        <?xml version="1.0" encoding="UTF-8"?>
        <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
        <plist version="1.0"><dict>
        <!-- <key>gone</key> -->
        <key>a</key><array><true/><false/><integer>1</integer><real>2.5</real><dict/><string/></array>
        <key>b</key>
        <string>&#x41;&#66;&amp;<![CDATA[<c>]]></string>
        </dict></plist>
        """
    private let members = ["a:[true false 1 2.5 {} <>]", "b:<AB&<c>>"]

    @Test func everyEncodingGivesOneValue() throws {
        let sandbox = try Sandbox()
        let parsed = try PropertyListSerialization.propertyList(from: Data(xml.utf8), format: nil)
        let binary = try PropertyListSerialization.data(fromPropertyList: parsed, format: .binary, options: 0)
        for (data, line) in [(Data(xml.utf8), 7), (try #require(xml.data(using: .utf16)), 7), (binary, nil)] {
            let document = try sandbox.files.propertyList(at: sandbox.write(data, to: "Info.plist"))
            // Foundation writes a binary file's keys in any order.
            #expect(document.members?.map { "\($0.key):\($0.value.shown)" }.sorted() == members)
            #expect(document["b"]?.location.line == line)
        }
        #expect(throws: Problem.self) { try Document(propertyList: binary.dropLast(9), file: .root) }
    }

    @Test func xmlMayNameAnOlderEncoding() throws {
        let text = #"<?xml version="1.0" encoding="ISO-8859-1"?><plist><string>Café</string></plist>"#
        let data = try #require(text.data(using: .isoLatin1))
        #expect(try Document(propertyList: data, file: .root).shown == "<Café>")
    }

    @Test func binaryValuesAreReadAndDamageIsAProblem() throws {
        let date = Date(timeIntervalSince1970: 0)
        let items: [Any] = [-2, 70_000, "é🌙", "longer than fifteen bytes", Data([1]), date, ["k": [0.5]]]
        let binary = try PropertyListSerialization.data(fromPropertyList: items, format: .binary, options: 0)
        let shown = try Document(propertyList: binary, file: .root).shown
        #expect(shown == "[-2 70000 <é🌙> <longer than fifteen bytes> <AQ==> <1970-01-01T00:00:00Z> {k:[0.5]}]")
        var random = SeededRandom(seed: 1)
        let results: [Document?] = (0..<500).map { _ in
            try? Document(propertyList: Data(random.damaged(Array(binary))), file: .root)
        }
        #expect(results.contains { $0 == nil } && results.contains { $0 != nil })
    }

    static let unreasonableObjects: [([[UInt8]], String)] = [
        ([[0xA1, 0]], "256 levels"), ([[0xC1, 1], [0x80, 1]], "not a valid"), ([[0xD1, 1, 1], [0x09]], "not a valid"),
        (
            (1...40).map { (next: UInt8) -> [UInt8] in [0xA2, next, next] } + [
                [0x4F, 0x10, 99] + repeatElement(0, count: 99)
            ], "100 MB"
        ),
    ]

    @Test(arguments: unreasonableObjects) func anUnreasonableBinaryFileIsRefused(objects: [[UInt8]], hint: String) {
        var bytes = Array("bplist00".utf8)
        var offsets: [UInt8] = []
        for object in objects {
            offsets.append(UInt8(bytes.count))
            bytes += object
        }
        let trailer: [[UInt8]] = [0x0101, objects.count, 0, bytes.count].map { (field: Int) -> [UInt8] in
            [0, 0, 0, 0, 0, 0, UInt8(field >> 8), UInt8(field & 0xFF)]
        }
        let data = Data(bytes + offsets + trailer.joined())
        let problem = #expect(throws: Problem.self) { try Document(propertyList: data, file: .root) }
        #expect(problem?.message.contains(hint) == true)
    }

    @Test func stringsFilesNeedNoBraces() throws {
        let text = "/* c */\n\"a\" = \"\\U00e9\\Ud83c\\Udf19\\101\\n\";\nb = c/d.e;\n'same';\n"
        #expect(try Format.openStep.read(text).shown == "{a:<é🌙A\n> b:<c/d.e> same:<same>}")
        #expect(try Document(propertyList: "", file: Path("Empty.strings")).shown == "{}")
    }

    @Test(arguments: [
        ("", 1, "empty"), ("{ a = b\n}", 2, "semicolon"), ("{\na = \"b;\n}", 2, "not closed"),
        ("<dict>\n<string/></dict>", 2, "no key"), ("<dict><key>a</key>\n</dict>", 2, "a value for the key"),
        ("<array>\n<string>R&D</string></array>", 2, "&amp;"), ("<array>\n\n</dict>", 3, "</array>"),
    ])
    func mistakesAreLocated(text: String, line: Int, hint: String) throws {
        let problem = try #require(Format.xml.problem(in: text))
        #expect(problem.location?.line == line && problem.message.contains(hint), "\(problem)")
    }
}
