import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryRaster
import IconGalleryTestSupport
import Testing

@Suite struct EmbedCommandTests {
    private let sandbox: Sandbox
    private let table: String = "<!-- icon-gallery:begin table -->\n<!-- icon-gallery:end -->\n"

    init() throws {
        sandbox = try Sandbox(["icon-gallery.json": "{icons: [{name: 'Secret', hidden: true}]}"])
        try sandbox.addIcons("AppIcon", "Old School", "Secret")
    }

    private func mark(_ options: String, in name: String = "docs/a.md") throws {
        try sandbox.write(table.replacing("table", with: options), to: name)
    }

    private func pictures(in folder: String = "docs/art") throws -> [String] {
        try sandbox.contents(of: folder).keys.filter { $0.hasSuffix(".png") }.sorted()
    }

    @Test func checkPrintsTheDifferenceAndACurrentFileIsUntouched() throws {
        let file = try sandbox.write("# Icons\n" + table, to: "README.md")
        let output = try sandbox.run("embed", "--check", "README.md", status: .foundFault).output
        #expect(output.hasPrefix("README.md:2: error: ") && output.contains("\n+| Secret | `Secret` |\n"))
        #expect(try file.readText() == "# Icons\n" + table)
        try sandbox.run("embed", "README.md")
        let stamp = FileStamp(of: file)
        try sandbox.run("embed", "README.md")
        try sandbox.run("embed", "--check", "README.md")
        #expect(FileStamp(of: file) == stamp)
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
    func aFileKeepsItsForm(encoding: String.Encoding) throws {
        func saved(_ text: String) throws -> Data {
            try #require(("\u{FEFF}" + text.replacing("\n", with: "\r\n")).data(using: encoding))
        }
        try sandbox.write(table + "夜", to: "plain.md")
        let file = try sandbox.write(try saved(table + "夜"), to: "docs/real.md")
        try FileManager.default.setAttributes([.posixPermissions: 0o640], ofItemAtPath: file.string)
        let link = sandbox.root / "link.md"
        try FileManager.default.createSymbolicLink(atPath: link.string, withDestinationPath: "docs/real.md")

        try sandbox.run("embed", "plain.md", "link.md")
        #expect(try sandbox.text("plain.md").contains("Old School"))
        #expect(try sandbox.contents(of: "docs") == ["real.md": try saved(sandbox.text("plain.md"))])
        let permissions = try FileManager.default.attributesOfItem(atPath: file.string)[.posixPermissions]
        #expect((permissions as? NSNumber)?.intValue == 0o640)
        #expect(link.isSymbolicLink)
    }

    @Test func aBadMarkerChangesNoFile() throws {
        try sandbox.write(table, to: "good.md")
        try sandbox.write("\n" + table.replacing("table", with: "table icon=Nope"), to: "bad.md")
        let before = try sandbox.contents()
        #expect(try sandbox.run("embed", "good.md", "bad.md", status: .failed).errors.contains("bad.md:2: error: "))
        #expect(try sandbox.contents() == before)
    }

    @Test func aHardLinkStaysOneAndAReadOnlyFileStopsEveryChange() throws {
        let file = try sandbox.write(table, to: "a.md")
        try FileManager.default.linkItem(atPath: file.string, toPath: (sandbox.root / "same.md").string)
        chmod(try sandbox.write(table, to: "locked.md").string, 0o444)
        #expect(try sandbox.run("embed", "a.md", "locked.md", status: .failed).errors.contains("read-only"))
        #expect(try file.readText() == table)
        try sandbox.run("embed", "a.md")
        #expect(try sandbox.text("same.md").contains("Old School"))
    }

    @Test func aStaleBlockCannotSteerTheTerminal() throws {
        try sandbox.write(table.replacing("table -->", with: "table -->\nold\u{1B}[2J"), to: "a.md")
        #expect(try sandbox.run("embed", "--check", "a.md", status: .foundFault).output.contains("\n-old [2J\n"))
    }

    @Test func aPublicTableShowsThePublicGallerysThumbnails() throws {
        try mark("table images=site/", in: "a.md")
        #expect(try sandbox.run("embed", "a.md", status: .failed).errors.contains("a.md:1: error: There is no gallery"))
        try sandbox.run("build", "--public", "--output", "site")
        #expect(try sandbox.run("embed", "a.md").errors.contains("lacks 1 thumbnail"))
        try sandbox.run("embed", "a.md", "--public")
        let text = try sandbox.text("a.md")
        let images = text.split(separator: "\"").filter { $0.hasPrefix("site/") }
        #expect(images.map { (sandbox.root / String($0)).kind } == [.file, .file])
        #expect(!text.contains("Secret"))
        try mark("uikit icon=Secret", in: "b.md")
        #expect(try sandbox.run("embed", "b.md", "--public", status: .failed).errors.contains("hidden"))
    }

    @Test func picturesFollowTheArtworkAndTheMarker() throws {
        try mark("gallery pictures=art size=16")
        try sandbox.write("mine", to: "docs/art/mine.png")
        try sandbox.run("embed", "docs/a.md")
        let names = ["appicon", "old-school", "secret"].map { $0 + "-default-32.png" }
        #expect(try pictures() == (names + ["mine.png"]).sorted())
        #expect(try sandbox.text("docs/a.md").contains("src=\"art/old-school-default-32.png\""))

        try sandbox.write(Sandbox.artwork("redrawn"), to: "\(Sandbox.catalog)/AppIcon.appiconset/a.png")
        let report = try sandbox.run("embed", "--check", "docs/a.md", status: .foundFault).output
        #expect(report.hasPrefix("docs/art/appicon-default-32.png: error: This file is out of date.\n"))
        try sandbox.run("embed", "docs/a.md", "--public")
        #expect(try pictures() == [names[0], "mine.png", names[1]])

        try sandbox.write(
            try sandbox.text("docs/a.md").replacing("=art", with: "='new art' look=dark"), to: "docs/a.md")
        try sandbox.run("embed", "docs/a.md", "--public")
        #expect(try sandbox.contents(of: "docs/art") == ["mine.png": Data("mine".utf8)])
        #expect(try sandbox.text("docs/a.md").contains("src=\"new%20art/appicon-dark-32.png\""))
        try sandbox.run("embed", "docs/a.md", "--public", "--check")
    }

    @Test func aPictureStaysWhileAnyDocumentShowsIt() throws {
        try mark("gallery pictures=art size=16")
        try mark("table pictures=docs/art size=16 icon=Secret", in: "README.md")
        try sandbox.run("embed", "README.md", "docs/a.md")
        try mark("gallery pictures=art size=16 icon=AppIcon")
        try sandbox.run("embed", "docs/a.md")
        #expect(try pictures() == ["appicon-default-32.png", "secret-default-32.png"])
        try (sandbox.root / "README.md").remove()
        try sandbox.run("embed", "docs/a.md")
        #expect(try pictures() == ["appicon-default-32.png"])
    }

    @Test func aPictureThatSomeoneRedrewIsNeitherReplacedNorRemoved() throws {
        try mark("gallery pictures=art size=16 icon=Secret")
        try sandbox.run("embed", "docs/a.md")
        let file = try sandbox.write(Sandbox.artwork("mine"), to: "docs/art/secret-default-32.png")
        #expect(try sandbox.run("embed", "docs/a.md", status: .failed).errors.contains("did not write"))
        try mark("gallery pictures=art size=16 icon=AppIcon")
        try sandbox.run("embed", "docs/a.md")
        #expect(try file.readData() == Sandbox.artwork("mine"))
    }

    @Test func aPictureThatAnotherSystemRoundedIsFresh() throws {
        try mark("gallery pictures=art size=16 icon=Secret")
        try sandbox.run("embed", "docs/a.md")
        let file = sandbox.root / "docs/art/secret-default-32.png"
        let png = try PNG(file.readData())
        let pixels = try png.decode(copiesAt: [png.size]).copies[0].pixels
        try file.write(Bitmap(size: png.size, pixels: pixels.map { $0 ^ 1 }).png())
        let before = try file.readData()
        try sandbox.run("embed", "docs/a.md")
        #expect(try file.readData() == before)
    }

    @Test func namesThatWouldShareAFileGetTheirOwn() throws {
        try sandbox.addIcons("old-school", "夜", "朝")
        try mark("gallery pictures=art size=16")
        try sandbox.run("embed", "docs/a.md")
        #expect(try pictures().count == 6)
    }

    @Test(arguments: ["../..", "/tmp", "out/art", "../.git/art", "a.md/art", "https://example.com"])
    func picturesStayInTheRepository(folder: String) throws {
        let outside = try Sandbox()
        try mark("gallery pictures=\(folder)")
        symlink(outside.root.string, (sandbox.root / "docs/out").string)
        #expect(try sandbox.run("embed", "docs/a.md", status: .failed).errors.contains("docs/a.md:1: error: "))
        #expect(try outside.contents().isEmpty)
    }
}
