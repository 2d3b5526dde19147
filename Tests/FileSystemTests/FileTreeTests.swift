import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryTestSupport
import Testing

@Suite struct FileTreeTests {
    @Test func dependenciesOutputAndTheInsideOfBundlesAreSkipped() throws {
        let sandbox = try Sandbox([
            "App/a.swift": "", "App/Assets.xcassets/Contents.json": "", "Pods/b.swift": "",
            "x/node_modules/c.swift": "",
            ".hidden/d.swift": "", "Output/.icon-gallery/files.json": "", "Output/snippets/enum.swift": "",
        ])
        symlink("..", (sandbox.root / "App/again").string)
        mkfifo((sandbox.root / "App/pipe.swift").string, 0o600)
        let items = sandbox.files.items(under: sandbox.root).map { $0.relative(to: sandbox.root) }
        #expect(items == ["App/Assets.xcassets", "App/a.swift"])
    }

    @Test func pathsMatchAsOnAMac() throws {
        let sandbox = try Sandbox(["Tide/Cafe\u{301}.png": "found"])
        let found = try #require(sandbox.files.find(sandbox.root / "tide/CAF\u{C9}.PNG"))
        #expect(try found.readText() == "found")
        #expect(sandbox.files.find(sandbox.root / "tide/Cafe.png") == nil)
    }

    @Test func buildProductsAreSkippedOnlyBesideTheirTool() throws {
        let sandbox = try Sandbox([
            "web/package.json": "", "web/dist/a.js": "", "ios/build/XCBuildData/b": "", "App/Build/Icons.xcconfig": "",
        ])
        let items = sandbox.files.items(under: sandbox.root).map { $0.relative(to: sandbox.root) }
        #expect(items == ["App/Build/Icons.xcconfig", "web/package.json"])
    }

    @Test func aPathIsFoundAsTheDiskSpellsIt() throws {
        let sandbox = try Sandbox(["Tide/Sources/Icon.swift": ""])
        let found = sandbox.files.find(sandbox.root / "TIDE/sources/Icon.swift")
        #expect(found?.relative(to: sandbox.root) == "Tide/Sources/Icon.swift")
    }

    @Test func onlyTheRepositoryAndAllowedFoldersArePublishable() throws {
        let sandbox = try Sandbox([
            "repo/.git/HEAD": "", "repo/ios/a.png": "", "repo/art/b.png": "", "secret/c.png": "",
        ])
        let link = sandbox.root / "repo/ios/link.png"
        symlink("../../secret/c.png", link.string)
        let files = FileTree(root: sandbox.root / "repo/ios")
        #expect(files.isPublishable(sandbox.root / "repo/art/b.png"))
        #expect(!files.isPublishable(link))
        files.allowPublishing(from: sandbox.root / "secret")
        #expect(files.isPublishable(link))
    }

    @Test func aFilePastTheLimitIsRefused() throws {
        let sandbox = try Sandbox(["big": ""])
        truncate((sandbox.root / "big").string, off_t(Limits.fileBytes + 1))
        #expect(problem { try sandbox.files.data(at: sandbox.root / "big") }?.isPastLimit == true)
    }
}
