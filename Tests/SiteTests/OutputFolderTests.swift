import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGallerySite
import IconGalleryTestSupport
import Testing

@Suite struct OutputFolderTests {
    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox()
    }

    @discardableResult
    private func build(_ files: [String: String], theme: String? = nil, thenFail: Bool = false) throws -> Bool {
        try OutputFolder.update(sandbox.root / "docs/out", theme: theme.map { sandbox.root / $0 }) { store in
            for (name, text) in files { try store.add(Data(text.utf8), at: SitePath(name)) }
            if thenFail { throw Problem("Stop") }
        }.hasChanged
    }

    private var visible: [String] {
        get throws { try sandbox.contents(of: "docs/out").keys.filter { !$0.hasPrefix(".") }.sorted() }
    }

    @Test func onlyOurOwnChangedFilesAreTouched() throws {
        try build(["index.html": "1", "a/kept.png": "k", "a/old.png": "o", "b/old.png": "o"])
        try sandbox.write("mine", to: "docs/out/a/mine.png")
        let stamp = FileStamp(of: sandbox.root / "docs/out/a/kept.png")
        #expect(try build(["index.html": "2", "a/kept.png": "k"]))
        #expect(try visible == ["a/kept.png", "a/mine.png", "index.html"])
        #expect(
            FileStamp(of: sandbox.root / "docs/out/a/kept.png") == stamp && (sandbox.root / "docs/out/b").kind == nil)
        #expect(try !build(["index.html": "2", "a/kept.png": "k"]))
    }

    @Test func someoneElsesFileIsNotOverwritten() throws {
        let page = try sandbox.write("home", to: "docs/out/index.html")
        #expect(problem { try build(["index.html": "1", "other": "2"]) }?.location == Location(page))
        #expect(try sandbox.contents(of: "docs/out") == ["index.html": Data("home".utf8)])
    }

    @Test func aFailedBuildChangesNothing() throws {
        #expect(problem { try build(["index.html": "1"], thenFail: true) } == Problem("Stop"))
        #expect((sandbox.root / "docs").kind == nil)
        try build(["index.html": "1"])
        let before = try sandbox.contents()
        #expect(problem { try build(["index.html": "2"], thenFail: true) } == Problem("Stop"))
        #expect(try sandbox.contents() == before)
    }

    @Test func whatAKilledBuildLeftIsCleared() throws {
        try build(["index.html": "1"])
        let whole = try sandbox.contents()
        try sandbox.write("half", to: "docs/out/.icon-gallery/staging/7")
        try sandbox.write("moved", to: "docs/out/new.png")
        let ledger = #"{"formatVersion": 1, "files": {"index.html": 1, "new.png": 5, "never.png": 1}}"#
        try sandbox.write(ledger, to: "docs/out/.icon-gallery/files.json")
        try build(["index.html": "1"])
        #expect(try sandbox.contents() == whole)
    }

    @Test func anEditedLedgerCannotReachOutside() throws {
        let outside = try sandbox.write("precious", to: "docs/outside.txt")
        let ledger = #"{"formatVersion": 1, "files": {"../outside.txt": 8, "link/outside.txt": 8}}"#
        try sandbox.write(ledger, to: "docs/out/.icon-gallery/files.json")
        symlink("..", (sandbox.root / "docs/out/link").string)
        #expect(problem { try build(["index.html": "1"]) }?.location == Location(sandbox.root / "docs/out/link"))
        try (sandbox.root / "docs/out/link").remove()
        try build(["index.html": "1"])
        #expect(try outside.readText() == "precious")
    }

    @Test(arguments: ["images", ".icon-gallery"]) func nothingIsWrittenBeyondALink(name: String) throws {
        try sandbox.write("mine", to: "media/staging/mine")
        try (sandbox.root / "docs/out").createFolder()
        symlink("../../media", (sandbox.root / "docs/out" / name).string)
        #expect(problem { try build(["images/new/a.png": "a"]) }?.message.contains("link") == true)
        #expect(try sandbox.contents(of: "media") == ["staging/mine": Data("mine".utf8)])
    }

    @Test func aFileThatEqualsOursStaysItsOwners() throws {
        try sandbox.write("logo", to: "docs/out/assets/logo.svg")
        try build(["index.html": "1", "assets/logo.svg": "logo"])
        #expect(problem { try build(["index.html": "1", "assets/logo.svg": "other"]) } != nil)
        try build(["index.html": "1"])
        #expect(try sandbox.text("docs/out/assets/logo.svg") == "logo")
    }

    @Test func aCopyWithoutItsLedgerIsTakenOver() throws {
        try build(["index.html": "1", "a.png": "a"])
        try (sandbox.root / "docs/out/.icon-gallery").remove()
        try build(["index.html": "1", "a.png": "a"])
        try build(["index.html": "2"])
        #expect(try visible == ["index.html"])
    }

    @Test func nothingIsWrittenIntoTheTheme() throws {
        try sandbox.write("mine", to: "docs/out/theme/assets/custom.css")
        try build(["index.html": "1", "assets/custom.css": "mine"], theme: "docs/out/theme")
        let before = try sandbox.contents()
        for theme in ["docs/out", "docs/out/assets"] {
            #expect(
                problem { try build(["index.html": "2"], theme: theme) }?.location == Location(sandbox.root / theme))
        }
        #expect(try sandbox.contents() == before)
        #expect(try build(["index.html": "2"], theme: "docs"))
    }

    @Test func aGalleryAmongSourcesHidesOnlyItself() throws {
        let source = try sandbox.write("enum Icon {}", to: "docs/out/snippets/Icon.swift")
        try build(["index.html": "1", "snippets/enum.swift": "enum AppIcon {}"])
        #expect(sandbox.files.items(under: sandbox.root) == [source])
        #expect(sandbox.files.items(under: sandbox.root / "docs/out") == [source])
    }

    @Test func aDamagedFileIsNotKept() throws {
        try build(["a.png": "whole", "b.png": "whole"])
        try sandbox.write("cut", to: "docs/out/b.png")
        let kept = try OutputFolder.update(sandbox.root / "docs/out") { store in
            ["a.png", "b.png", "c.png"].map { store.keep(SitePath($0)) }
        }
        #expect(kept.result == [true, false, false])
    }

    @Test func buildsAtOnceTakeTurns() throws {
        _ = try Array(0..<6).concurrentMap { try build(["index.html": "\($0)", "only\($0)": ""]) }
        #expect(try visible == ["index.html", "only\(try sandbox.text("docs/out/index.html"))"])
    }
}
