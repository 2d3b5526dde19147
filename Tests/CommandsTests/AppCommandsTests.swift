import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryMustache
import IconGalleryTestSupport
import IconGalleryText
import Testing

@testable import IconGalleryCommands

/// `build`, `list`, `check`, `init`, `diff` and the rebuilding of `serve`.
@Suite struct AppCommandsTests {
    private let app: Sandbox

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon", "Reef")
        try app.addProject([FakeProject.list: "Reef"])
    }

    private func json(_ text: String) throws -> TemplateValue {
        try JSONDecoder().decode(TemplateValue.self, from: Data(text.utf8))
    }

    @Test func theSampleIsFreeOfFindings() throws {
        let errors = try app.run("build", (projectRoot / "Content").string, "--strict").errors
        #expect(errors.hasSuffix("Wrote Output/index.html: 12 icons, no findings.\n") && !errors.contains("warning"))
    }

    @Test func findingsFailOnlyAStrictBuildAndTheGalleryIsStillWritten() throws {
        try app.addProject([FakeProject.list: "Reef Gone"])
        #expect(try app.run("build", "--strict", status: .foundFault).errors.contains("3 icons, 1 error"))
        let first = try app.contents(of: "Output")
        try app.run("build")
        #expect(try app.contents(of: "Output") == first && first["index.html"] != nil)
    }

    @Test func aPublicBuildHidesIconsButStillJudgesThem() throws {
        try app.write("{icons: [{name: 'Reef', hidden: true}]}", to: "icon-gallery.json")
        try app.write("damaged", to: "\(Sandbox.catalog)/Reef.appiconset/a.png")
        #expect(try app.run("build", "--public").errors.contains("1 icon, 1 error"))
        #expect(
            try !app.contents(of: "Output").values.contains { String(decoding: $0, as: UTF8.self).contains("Reef") })
    }

    @Test func aThemeFileFromOutsideIsNotPublished() throws {
        let outside = try Sandbox(["secret.css": "secret"])
        try app.write("{theme: 'Theme'}", to: "icon-gallery.json")
        try (app.root / "Theme/assets").createFolder()
        symlink((outside.root / "secret.css").string, (app.root / "Theme/assets/a.css").string)
        #expect(try app.run("build", status: .failed).errors.contains("outside the repository"))
    }

    @Test func listSaysWhereTitlesCameFrom() throws {
        try app.addModel("Reef", members: #"var title: String { self == .main ? "Classic" : Server.title }"#)
        try app.addProject([FakeProject.list: "Reef"])
        #expect(try app.run("list").output.lines[1] == "AppIcon  Classic  catalog  light        primary")
        let explanation = try app.run("list", "--explain").output
        #expect(
            explanation.contains("from AppIcon.title (Tide/AppIcon.swift:5)")
                && explanation.contains("unknown, because"))
    }

    @Test func listWarnsOfWhatItCouldNotRead() throws {
        try app.write("", to: "\(Sandbox.catalog)/Reef.appiconset/Contents.json")
        #expect(try app.run("list").errors.contains("Reef.appiconset/Contents.json:1: warning: "))
    }

    @Test func reportsNameFilesAsTheirReadersNeed() throws {
        let repository = try Sandbox([".git/HEAD": ""])
        try repository.addSet("A,B%.appiconset", slots: [Sandbox.slot("a.png")], in: "my ios/A.xcassets")
        let file = "my ios/A.xcassets/A,B%.appiconset/Contents.json"
        func report(_ format: String, _ environment: [String: String] = [:], isTerminal: Bool = false) throws -> String
        {
            try repository.run(
                "check", "my ios", "--format", format, status: .foundFault, environment: environment,
                isTerminal: isTerminal
            ).output
        }
        #expect(try report("text").hasPrefix("\(file):2: error: ") && report("text").hasSuffix(" [image-missing]\n"))
        #expect(try report("text", ["XCODE_VERSION_ACTUAL": "2600"]).hasPrefix("\(repository.root)/\(file):2"))
        #expect(try report("text", isTerminal: true).contains("\u{1B}["))
        #expect(try !report("text", ["NO_COLOR": "1"], isTerminal: true).contains("\u{1B}"))
        #expect(
            try report("github").hasPrefix("::error file=my ios/A.xcassets/A%2CB%25.appiconset/Contents.json,line=2,"))
        #expect(try report("sarif").contains("\"my%20ios/A.xcassets/A,B%25.appiconset/Contents.json\""))
        #expect(try report("json").contains("\"A.xcassets/A,B%.appiconset/Contents.json\""))
    }

    @Test func initChangesNoResultAndNeverOverwrites() throws {
        try app.addIcons("a \"b\" *\u{2028}")
        let before = try app.run("list", "--format", "json")
        try app.run("init")
        #expect(try app.run("list", "--format", "json") == before)
        #expect(try app.run("init", status: .failed).errors.contains("never overwrites"))
        let uncommented = try app.text("icon-gallery.json").replacing("  // \"", with: "  \"")
        try app.write(uncommented, to: "icon-gallery.json")
        #expect(try app.run("list").errors == before.errors)
    }

    @Test func diffComparesWithTheMergeBase() throws {
        try app.commitAll()
        try app.git("branch", "feature")
        try app.addIcons("OnlyOnMain")
        try app.commitAll()
        try app.git("checkout", "feature")
        try app.write("{icons: [{name: 'Reef', title: 'a | <b>', hidden: true}]}", to: "icon-gallery.json")
        let fields: TemplateValue = [
            ["field": "title", "old": "Reef", "new": "a | <b>"], ["field": "hidden", "old": false, "new": true],
        ]
        let change: TemplateValue = [
            "name": "Reef", "kind": "metadata", "from": .null, "appearances": [], "sizes": [], "fields": fields,
        ]
        #expect(try json(app.run("diff", "main", "--format", "json").output)["changes"] == [change])
        #expect(try app.run("diff", "main", "--format", "markdown").output.contains(#"→ "a \| &lt;b&gt;"<br>"#))
        #expect(try app.run("diff", "mian", status: .failed).errors.contains("Did you mean \"main\"?"))
    }

    @Test func diffStartsFromACommitWithoutTheApp() throws {
        let repository = try Sandbox()
        try repository.commitAll()
        try repository.addIcons("AppIcon", in: "ios/A.xcassets")
        #expect(try repository.run("diff", "HEAD", "ios", "--output", "Review").output == "added  AppIcon\n")
        #expect((repository.root / "Review/index.html").kind == .file)
    }

    @Test func aShallowCloneGetsItsRemedy() throws {
        try app.commitAll()
        try app.commitAll()
        let clone = try Sandbox()
        try clone.git("clone", "--depth", "1", "file://\(app.root)", ".")
        #expect(try clone.run("diff", "HEAD~1", status: .failed).errors.contains("fetch-depth: 0"))
    }

    @Test func aPreviewOutlivesAMistakeAndWatchesItsCause() throws {
        let (output, silent) = (try Sandbox(), Console.Stream { _ in })
        let console = Console(workingDirectory: app.root, output: silent, errors: silent)
        let invocation = try Invocation(.serve, arguments: [], console: console)
        var preview = LivePreview(
            source: try invocation.source(at: app.root), build: invocation.galleryBuild(into: output.root),
            console: invocation.console)
        let description = try app.write("{ oops", to: "icon-gallery.json")
        #expect(try preview.refresh().keys.contains(description))
        try app.write("{title: 'Mended'}", to: "icon-gallery.json")
        #expect(try preview.refresh().keys.contains(app.root / "\(Sandbox.catalog)/Reef.appiconset/a.png"))
        #expect(try output.text("index.html").contains("Mended"))
    }
}
