import Foundation
import IconGalleryCommands
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryTestSupport
import Testing

/// `snippet`, `export` and `render`, on an app that is just a catalog.
@Suite struct SnippetCommandsTests {
    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox(["icon-gallery.json": #"{"icons": [{"name": "Secret", "hidden": true}]}"#])
        for (index, name) in ["AppIcon", "Old School", "Secret"].enumerated() {
            try addIcon(name, image: PNGFixture.solid(index, side: 200))
        }
    }

    private func addIcon(_ name: String, image: Data) throws {
        let set = "Assets.xcassets/\(name).appiconset"
        try sandbox.write(image, to: "\(set)/icon.png")
        let slot = #"{"filename": "icon.png", "idiom": "universal", "platform": "ios", "size": "200x200"}"#
        try sandbox.write(#"{"images": [\#(slot)]}"#, to: "\(set)/Contents.json")
    }

    // MARK: snippet

    @Test func aSnippetIsAloneOnStandardOutput() throws {
        let (output, errors) = try sandbox.run("snippet", "xcconfig", "--icon", "Old School")
        #expect(output == "ASSETCATALOG_COMPILER_ALTERNATE_APPICON_NAMES = $(inherited) \"Old School\"\n")
        #expect(errors.contains("Alternate App Icon Sets"))
        #expect(try sandbox.run("snippet", "enum", "--icon", "Secrt", status: .failed).errors.contains("\"Secret\"?"))
    }

    @Test func theSamplesSettingIsLocated() throws {
        let errors = try sandbox.run("snippet", "xcconfig", (projectRoot / "Content").string).errors
        #expect(errors.hasPrefix("Nothing needs to change") && errors.contains("Icons.xcconfig:"))
    }

    @Test func theEnumReadsBack() throws {
        let description = #"""
            {"tiers": [{"name": "Free", "paid": true}, {"name": "Early \"birds\"", "paid": false}],
             "icons": [{"name": "Secret", "title": "a \\(b)", "tier": "Free", "description": "Quiet."},
                       {"name": "Old School", "title": "Vintage", "tier": "Early \"birds\""}]}
            """#
        try sandbox.write(description, to: "icon-gallery.json")
        try sandbox.write("{{#icons}}{{title}}|{{description}}|{{tier}}|{{paid}}\n{{/icons}}", to: "facts.mustache")
        let described = try sandbox.run("render", "facts.mustache").output
        try sandbox.write(try sandbox.run("snippet", "enum").output, to: "AppIcon.swift")
        try (sandbox.root / "icon-gallery.json").remove()
        #expect(try sandbox.run("render", "facts.mustache").output == described)
        #expect(described.contains("a \\(b)|Quiet.|Free|true"))
    }

    // MARK: export

    @Test func looseFilesMatchTheLegacyPlistAndOverwriteNothing() throws {
        try addIcon("Photo", image: JPEGFixture.header(width: 200, height: 200))
        try sandbox.write("mine", to: "out/secret@3x.PNG")
        let errors = try sandbox.run("export", "--output", "out").errors
        #expect(errors.contains("Skipped \"Photo\"") && errors.contains("Kept the existing Secret@3x.png"))
        let files = try sandbox.contents(of: "out")
        #expect(files.count == 8 && files["secret@3x.PNG"] == Data("mine".utf8))
        let sides = try files.filter { $0.key.hasPrefix("Old School") }.map {
            try PNGFixture.bitmap(of: $0.value).size.width
        }
        #expect(sides.sorted() == [120, 152, 167, 180])

        let plist = try sandbox.run("snippet", "plist-legacy")
        #expect(plist.output.contains("Old School-83.5") && !plist.output.contains("Photo"))
        #expect(plist.errors.contains("\"Photo\""))
    }

    @Test func previewsCompleteTheEnum() throws {
        try sandbox.write(try sandbox.run("snippet", "enum").output, to: "AppIcon.swift")
        try sandbox.run("export", "--previews", "--icon", "Secret")
        #expect(try sandbox.run("check").output.components(separatedBy: "[preview-missing]").count == 3)
        #expect(try sandbox.run("export", "--previews").errors.contains("Wrote 2 image sets to Assets.xcassets"))
        #expect(try !sandbox.run("check").output.contains("preview-missing"))
        let before = try sandbox.contents()
        try sandbox.run("export", "--previews")
        #expect(try sandbox.contents() == before)
    }

    // MARK: render

    @Test func aTemplateGetsTheListingAndItsPartials() throws {
        try sandbox.write("{{#icons}}{{>Row}}{{>absent}}{{/icons}}", to: "templates/all.txt")
        try sandbox.write("{{name}};", to: "templates/row.mustache")
        let (output, errors) = try sandbox.run("render", "templates/all.txt", "--public")
        #expect(output == "AppIcon;Old School;" && errors.contains("absent.mustache"))
        try sandbox.write("\n{{/a}}", to: "templates/row.mustache")
        #expect(
            try sandbox.run("render", "templates/all.txt", status: .failed).errors.contains("ow.mustache:2: error: "))
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian]) func dataIsReadAsPeopleSaveIt(
        encoding: String.Encoding
    ) throws {
        try sandbox.write("{{a}}", to: "a.mustache")
        try sandbox.write(try #require("\u{FEFF}// A note\r\n{\"a\": \"夜\",}".data(using: encoding)), to: "a.json")
        #expect(try sandbox.run("render", "a.mustache", "--data", "a.json").output == "夜")
    }

    @Test(arguments: [(0, "a value"), (300, "256"), (100_000, "256")])
    func badDataIsRefused(depth: Int, cause: String) throws {
        try sandbox.write("", to: "a.mustache")
        try sandbox.write(String(repeating: "[", count: depth) + String(repeating: "]", count: depth), to: "a.json")
        let errors = try sandbox.run("render", "a.mustache", "--data", "a.json", status: .failed).errors
        #expect(errors.hasPrefix("a.json:1: error: ") && errors.contains(cause))
    }
}
