import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryGit
import IconGalleryTestSupport
import Testing

@Suite struct GitRevisionTests {
    private static let hasLFS = (try? Sandbox().git("lfs", "version")) != nil
    private let repository: Sandbox

    init() throws {
        repository = try Sandbox(["app/a.txt": "a"])
        try repository.commitAll()
    }

    private func revision(_ name: String = "HEAD") throws -> GitRevision {
        try GitRevision(mergeBaseWith: name, folder: repository.root / "app")
    }

    /// The text of each file that a search of the app finds.
    private func texts(_ revision: GitRevision) throws -> [String: String] {
        let files = revision.files(hiding: Set(revision.standIns))
        let pairs = try files.items(under: files.root).map { ($0.relative(to: files.root), try files.text(at: $0)) }
        return Dictionary(uniqueKeysWithValues: pairs)
    }

    private func addSubmodule() throws -> Sandbox {
        let art = try Sandbox(["b.txt": "first"])
        try art.commitAll()
        try repository.git("-c", "protocol.file.allow=always", "submodule", "add", art.root.string, "app/Art")
        try repository.commitAll()
        return art
    }

    @Test func everyKindOfFileIsAsItWasAndNothingIsTouched() throws {
        try repository.write("old", to: "shared/base.yml")
        try repository.write("gone", to: "app/lib/icons.dart")
        symlink("../shared/base.yml", (repository.root / "app/link.yml").string)
        try repository.commitAll()
        try repository.write("new", to: "shared/base.yml")
        try repository.write("added", to: "app/b.txt")
        try repository.write("a", to: "app/a.txt")
        try (repository.root / "app/lib").remove()
        let before = try repository.contents()
        #expect(try texts(revision()) == ["a.txt": "a", "lib/icons.dart": "gone", "link.yml": "old"])
        #expect(try repository.contents() == before)
    }

    @Test func convertedLineEndingsAreThoseOfTheWorkTreeEvenAfterAMove() throws {
        try repository.write("* text=auto\n", to: ".gitattributes")
        try repository.write("1\r\n", to: "app/a.txt")
        try repository.write("2\r\n", to: "app/b.txt")
        try repository.commitAll()
        try repository.git("mv", "app/b.txt", "app/c.txt")
        #expect(try texts(revision()) == ["a.txt": "1\r\n", "b.txt": "2\r\n"])
    }

    @Test func anIgnoredFileIsFoundOnlyByName() throws {
        try repository.write("*.local\nbuilt/\n", to: ".gitignore")
        try repository.write("key", to: "app/secrets.local")
        try repository.write("x", to: "built/x")
        let revision = try revision()
        #expect(revision.ignored == [repository.root / "app/secrets.local", repository.root / "built"])
        #expect(try texts(revision) == ["a.txt": "a"])
        #expect(try revision.files().text(at: revision.files().root / "secrets.local") == "key")
        let refusal = problem { try GitRevision(mergeBaseWith: "HEAD", folder: repository.root / "built") }
        #expect(refusal?.message.contains("ignores") == true)
    }

    @Test func aSparseCheckoutLacksTheSameFilesInBothVersions() throws {
        try repository.write("b", to: "app/other/b.txt")
        try repository.commitAll()
        try repository.git("sparse-checkout", "set", "--cone", "app/none")
        #expect(try texts(revision()) == ["a.txt": "a"])
    }

    @Test func aSubmoduleIsAtItsEarlierCommit() throws {
        _ = try addSubmodule()
        try repository.write("second", to: "app/Art/b.txt")
        try repository.git("-C", "app/Art", "commit", "--all", "--message", "Change")
        try repository.commitAll()
        let revision = try revision("HEAD~1")
        #expect(try texts(revision) == ["a.txt": "a", "Art/b.txt": "first"])
        #expect(revision.gaps.isEmpty)
    }

    @Test func aSubmoduleWithoutItsEarlierCommitIsAGap() throws {
        _ = try addSubmodule()
        try repository.git("update-index", "--cacheinfo", "160000,\(String(repeating: "1", count: 40)),app/Art")
        try repository.git("commit", "--message", "Point elsewhere")
        let revision = try revision()
        #expect(try texts(revision) == ["a.txt": "a", "Art/b.txt": "first"])
        #expect(revision.gaps.map(\.location) == [Location(repository.root / "app/Art")])
    }

    @Test(.enabled(if: hasLFS)) func lfsGivesTheEarlierFileOrAGap() throws {
        try repository.git("lfs", "install", "--local")
        try repository.git("lfs", "track", "*.png")
        try repository.write("first", to: "app/icon.png")
        try repository.commitAll()
        try repository.write("second", to: "app/icon.png")
        try (repository.root / ".gitattributes").remove()
        #expect(try texts(revision())["icon.png"] == "first")

        try (repository.root / ".git/lfs/objects").remove()
        let revision = try revision()
        #expect(problem { try texts(revision) }?.message.contains("git lfs fetch") == true)
        #expect(revision.gaps.map(\.location) == [Location(repository.root / "app/icon.png")])
    }

    @Test func aRevisionFetchesOnlyWhatIsRead() throws {
        let sandbox = try Sandbox(["ios/a.txt": "old", "ios/b.txt": "unread", "Shared.xcconfig": "shared"])
        try sandbox.commitAll()
        try sandbox.git("checkout", "-b", "feature")
        try sandbox.write("new", to: "ios/a.txt")
        try sandbox.write("new", to: "ios/b.txt")
        try sandbox.commitAll()
        var root = Path.root
        do {
            let files = try GitRevision(mergeBaseWith: "main", folder: sandbox.root / "ios").files()
            root = files.root
            #expect(try files.text(at: root / "a.txt") == "old")
            #expect(try files.text(at: root / "../Shared.xcconfig") == "shared")
            #expect((root / "b.txt").byteCount == 0)
        }
        #expect(root.kind == nil)
    }
}
