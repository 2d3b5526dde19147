import Foundation
import IconGallery
import IconGalleryDiagnostics
import IconGalleryTestSupport
import Testing

@Suite struct LibraryTests {
    private let app: Sandbox

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon", "Reef")
    }

    @Test func theManualShowsTheExampleThatIsCompiledHere() throws {
        let example = try (projectRoot / "Tests/IconGalleryTests/LibraryExample.swift").readText()
        #expect(try (projectRoot / "docs/library.md").readText().contains("```swift\n\(example)```"))

        try app.addModel("Reef", members: "var isPro: Bool { self != .main }")
        try app.addProject([FakeProject.list: "Reef"])
        #expect(try publishIcons(of: app.root.url, to: (app.root / "Site").url) == ["Reef"])
        #expect(try app.text("Site/icons.json").contains(#""name" : "Reef""#))
    }

    @Test func aReportHasFindingsAndGapsWithTheirPlaces() throws {
        let assumed = try AppIcons(contentsOf: app.root.url)
        #expect(assumed.icons.map(\.name) == ["AppIcon", "Reef"] && assumed.gaps.map(\.about) == ["shipping"])

        try app.addProject([FakeProject.list: "Reef Gone"])
        let icons = try AppIcons(contentsOf: app.root.url)
        let report = try icons.check()
        let finding = try #require(report.findings.first)
        #expect(report.hasErrors && report.gaps.isEmpty && finding.rule == "alternate-missing")
        #expect(finding.message.file?.lastPathComponent == "project.pbxproj" && finding.message.line != nil)
        #expect(try icons.buildGallery(at: (app.root / "Site").url).report == report)
    }

    @Test func badInputIsAMessage() throws {
        func message(_ body: () throws -> Void) -> AppIcons.Message? {
            do { try body() } catch { return error as? AppIcons.Message }
            return nil
        }
        try app.write("{\n  title: ", to: "icon-gallery.json")
        #expect(message { _ = try AppIcons(contentsOf: app.root.url) }?.line == 2)
        let address = try #require(URL(string: "https://tide.example/app"))
        #expect(message { _ = try AppIcons(contentsOf: address) }?.text.hasSuffix("is not a file URL.") == true)

        try app.write("{}", to: "icon-gallery.json")
        var options = AppIcons.GalleryOptions()
        options.thumbnailSize = 0
        let failure = message {
            try AppIcons(contentsOf: app.root.url).buildGallery(at: app.root.url, options: options)
        }
        #expect(failure?.text.contains("not 0") == true)
    }
}
