import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryTestSupport
import IconGalleryText
import Testing

@testable import IconGalleryEdits

struct WriterTests {
    private let app: Sandbox

    init() throws {
        app = try Sandbox(["a.txt": "one\ntwo\n", "gone.txt": "old"])
    }

    private func edits() throws -> EditSet {
        let edits = [
            Edit(app.root / "a.txt", .replace(4..<7, with: "2\n3 and more")),
            Edit(app.root / "new/deep/b.txt", .create(Data("fresh".utf8))), Edit(app.root / "gone.txt", .remove),
        ]
        return try EditSet(edits, files: app.files)
    }

    /// Leaves the disk as a run does that is killed once its journal is complete.
    private func interrupt() throws {
        try (app.root / Journal.name).createFolder()
        try Journal.locking(app.root) { try $0.record(edits().changes) }
    }

    @Test func everyChangeIsMadeAndNothingElseIsLeft() throws {
        try edits().write(journalIn: app.root)
        #expect(
            try app.contents() == ["a.txt": Data("one\n2\n3 and more\n".utf8), "new/deep/b.txt": Data("fresh".utf8)])
        #expect(try Journal.recover(in: app.root) == nil)
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian], ["\n", "\r\n", "\r"])
    func encodingAndLineEndingsStay(encoding: String.Encoding, ending: String) throws {
        let file = try app.write(#require("\u{FEFF}é\(ending)z".data(using: encoding)), to: "a.txt")
        try EditSet([Edit(file, .replace(2..<2, with: "\n🌙"))], files: app.files).write(journalIn: app.root)
        #expect(try file.readData() == "\u{FEFF}é\(ending)🌙\(ending)z".data(using: encoding))
    }

    @Test func linksAndPermissionsStay() throws {
        let file = app.root / "a.txt"
        #expect(chmod(file.string, 0o640) == 0 && link(file.string, (app.root / "hard").string) == 0)
        #expect(symlink("a.txt", (app.root / "soft").string) == 0)
        try EditSet([Edit(app.root / "soft", .text("new"))], files: app.files).write(journalIn: app.root)
        #expect(try app.text("hard") == "new" && (app.root / "soft").isSymbolicLink)
        #expect(try FileManager.default.attributesOfItem(atPath: file.string)[.posixPermissions] as? NSNumber == 0o640)
    }

    @Test func aReadOnlyOrChangedFileStopsEveryChange() throws {
        let stale = try edits()
        try app.write("newer", to: "gone.txt")
        let before = try app.contents()
        #expect(problem { try stale.write(journalIn: app.root) }?.message.contains("changed after") == true)
        #expect(chmod((app.root / "gone.txt").string, 0o444) == 0)
        #expect(problem { try edits().write(journalIn: app.root) }?.message.contains("read-only") == true)
        #expect(try app.contents() == before)
    }

    @Test func aResultThatIsRefusedIsUndone() throws {
        let before = try app.contents()
        #expect(
            problem { try edits().write(journalIn: app.root) { throw Problem("No.") } }
                == Problem("Nothing was changed. No."))
        #expect(try app.contents() == before && (app.root / "new").kind == nil)
    }

    @Test(arguments: ["one\ntwo\n", "one\n2\no\n", "one\n2\n3 and", "one\n2\n3 and more\n"])
    func aKilledRunIsUndoneByTheNext(written: String) throws {
        let before = try app.contents()
        try interrupt()
        try app.write(written, to: "a.txt")
        try app.write("fre", to: "new/deep/b.txt")
        try (app.root / "gone.txt").remove()
        #expect(Journal.unfinishedRun(in: app.root) != nil)
        #expect(try Journal.recover(in: app.root)?.message.contains("is undone") == true)
        #expect(try app.contents() == before && (app.root / "new").kind == nil)
    }

    @Test func laterWorkIsNotUndone() throws {
        try interrupt()
        try app.write("fresh", to: "new/deep/b.txt")
        try app.write("someone's own\n", to: "a.txt")
        #expect(try Journal.recover(in: app.root)?.message.contains("a.txt changed later") == true)
        #expect(try app.text("a.txt") == "someone's own\n" && app.text("new/deep/b.txt") == "fresh")
    }

    @Test func aJournalFromElsewhereReachesNothingOutside() throws {
        try app.write(#"{"files": ["../a.txt"], "folders": [], "identity": 1}"#, to: "app/\(Journal.name)/index.json")
        try app.write("one\ntwo\n", to: "app/\(Journal.name)/0.new")
        #expect(problem { try Journal.recover(in: app.root / "app") }?.message.contains("elsewhere") == true)
        #expect(try app.text("a.txt") == "one\ntwo\n")
    }

    @Test func overlappingEditsAndExistingFilesAreRefused() throws {
        let file = app.root / "a.txt"
        let overlapping = [Edit(file, .replace(0..<3, with: "x")), Edit(file, .replace(2..<4, with: "y"))]
        #expect(problem { try EditSet(overlapping, files: app.files) } != nil)
        #expect(problem { try EditSet([Edit(app.root / "A.TXT", .create(Data()))], files: app.files) } != nil)
    }

    @Test func theDiffNamesFilesAsGitDoes() throws {
        let lines = try edits().diff(relativeTo: app.root).lines
        #expect(
            lines.prefix(7) == ["--- a/a.txt", "+++ b/a.txt", "@@ -1,2 +1,3 @@", " one", "-two", "+2", "+3 and more"])
        #expect(lines[7...9] == ["--- /dev/null", "+++ b/new/deep/b.txt", "@@ -0,0 +1,1 @@"])
    }

    @Test func aDiffTurnsOneTextIntoTheOther() throws {
        var random = SeededRandom(seed: 1)
        for _ in 0..<200 {
            let old = (0..<random.int(0...40)).map { _ in random.pick(["a", "b", "c", "d"]) }
            let new = old.flatMap { random.pick([[$0], [$0], [$0], [$0], [$0], [$0], [], [$0, "x"]]) }
            let texts = [old, new].map { $0.map { $0 + "\n" }.joined() }
            var patched: [String] = []
            var position = 0
            for line in UnifiedDiff.lines(from: texts[0], to: texts[1]) {
                if line.hasPrefix("@@") {
                    let start = try #require(Int(line.dropFirst(4).prefix { $0 != "," })) - 1
                    patched += old[position..<start]
                    position = start
                    continue
                }
                if !line.hasPrefix("-") { patched.append(String(line.dropFirst())) }
                if !line.hasPrefix("+") { position += 1 }
            }
            #expect(patched + old[position...] == new)
        }
    }
}
