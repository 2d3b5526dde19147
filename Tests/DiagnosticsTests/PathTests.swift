import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryTestSupport
import Testing

@Suite struct PathTests {
    @Test func dotsAreResolvedAndNeverClimbAboveTheRoot() {
        #expect((Path("/a/b") / "../c/./d").string == "/a/c/d")
        #expect((Path("/a") / "../../..") == .root)
        #expect((Path("/a") / "/b").string == "/b")
    }

    @Test func partsOfAName() {
        let path = Path("/app/AppIcon.beta.AppIconSet")
        #expect([path.name, path.stem, path.extension] == ["AppIcon.beta.AppIconSet", "AppIcon.beta", "appiconset"])
        #expect(Path("/app/.hidden").extension == "")
        #expect(Path("/app/\u{301}a").name == "\u{301}a")
    }

    @Test func relativePaths() {
        #expect(Path("/a/b/c").relative(to: Path("/a/d")) == "../b/c")
        #expect(Path("/a").relative(to: Path("/a")) == ".")
        #expect(!Path("/a/bc").isInside(Path("/a/b")))
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
    func textIsReadWithoutItsByteOrderMark(encoding: String.Encoding) throws {
        let sandbox = try Sandbox()
        let file = try sandbox.write(try #require("\u{FEFF}Größe\r\n".data(using: encoding)), to: "a.txt")
        #expect(try Array(file.readText().unicodeScalars) == Array("Größe\r\n".unicodeScalars))
    }

    @Test func aFailureGivesTheSystemsReasonAndNoPath() throws {
        let sandbox = try Sandbox()
        let file = sandbox.root / "gone/a"
        let expected = Problem("Cannot write this: No such file or directory.", in: file)
        #expect(throws: expected) { try file.attempt("write") { try file.writeDraft(Data()) } }
        #expect(throws: expected) { try file.attempt("write") { try Data().write(to: file.url) } }
    }

    @Test func textInAnotherEncodingIsRefused() throws {
        let sandbox = try Sandbox()
        let file = try sandbox.write(Data([0x47, 0x72, 0xF6, 0xDF, 0x65]), to: "a.txt")
        #expect(throws: Problem("This is not Unicode text. Save it as UTF-8.", in: file)) { try file.readText() }
    }
}
