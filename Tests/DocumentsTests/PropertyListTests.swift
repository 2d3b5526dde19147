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
    private let value = "{a:[true false 1 2.5 {} <>] b:<AB&<c>>}"

    @Test func everyEncodingGivesOneValue() throws {
        let sandbox = try Sandbox()
        let parsed = try PropertyListSerialization.propertyList(from: Data(xml.utf8), format: nil)
        let binary = try PropertyListSerialization.data(fromPropertyList: parsed, format: .binary, options: 0)
        for (data, line) in [(Data(xml.utf8), 7), (try #require(xml.data(using: .utf16)), 7), (binary, nil)] {
            let document = try sandbox.files.propertyList(at: sandbox.write(data, to: "Info.plist"))
            #expect(document.shown == value && document["b"]?.location.line == line)
        }
        #expect(throws: Problem.self) { try Document(propertyList: binary.dropLast(9), file: .root) }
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
