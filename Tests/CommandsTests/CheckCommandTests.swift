import Foundation
import IconGalleryTestSupport
import IconGalleryText
import Testing

@Suite struct CheckCommandTests {
    private struct Report: Decodable {
        struct Entry: Decodable {
            let icon: String?
            let target: String?
            let about: String?
        }

        let findings: [Entry]
        let gaps: [Entry]
    }

    private let app: Sandbox

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon", "Reef")
    }

    private func report(_ output: String) throws -> Report {
        try JSONDecoder().decode(Report.self, from: Data(output.utf8))
    }

    @Test func aGapIsSaidOnceAndFailsOnlyWhenAsked() throws {
        let (output, errors) = try app.run("check", "--strict", "--format", "json")
        #expect(try report(output).gaps.map(\.about) == ["shipping"])
        #expect(errors.lines.count { $0.hasSuffix("[shipping gap]") } == 1)
        #expect(errors.hasSuffix("no findings, 1 gap.\n"))
        #expect(try app.run("check", "--format", "sarif").output.contains(#""level" : "note""#))
        try app.run("check", "--no-gaps", status: .foundFault)
        try app.addProject([FakeProject.list: "Reef"])
        try app.run("check", "--no-gaps")
    }

    @Test func onlyNewFindingsAreReportedSinceARevision() throws {
        try app.addProject([FakeProject.list: "Gone"])
        try app.commitAll()
        try app.addProject([FakeProject.list: "Gone", "A_SETTING_THAT_MOVES_LINES": "1"])
        try app.run("check", "--since", "HEAD", "--strict")
        try app.addProject([FakeProject.list: "Gone Lost"])
        let output = try app.run("check", "--since", "HEAD", "--format", "json", status: .foundFault).output
        #expect(try report(output).findings.map(\.icon) == ["Lost"])
    }

    @Test func aGatheredFindingIsNewOnlyWhenItGrows() throws {
        try app.addProject([FakeProject.includeAll: "YES", FakeProject.list: "Gone Lost"])
        try app.commitAll()
        try app.addProject([FakeProject.includeAll: "YES", FakeProject.list: "Lost"])
        try app.run("check", "--since", "HEAD", "--strict")
        try app.addProject([FakeProject.includeAll: "YES", FakeProject.list: "Lost Sunk"])
        try app.run("check", "--since", "HEAD", "--strict", status: .foundFault)
    }

    @Test func aRepeatedWarningIsFoldedForPeopleOnly() throws {
        try app.addIcons("Dune", "Kelp")
        try app.addProject()
        let text = try app.run("check").output
        #expect(text.lines.count == 2 && text.contains(#"The same goes for 2 more icons: "Kelp" and "Reef"."#))
        #expect(try app.run("check", "--format", "github").output.lines.count == 4)
    }

    @Test func annotationsHoldNoEscapes() throws {
        try app.addProject([FakeProject.list: "Reef Gone\u{1B}[2J"])
        let output = try app.run("check", "--format", "github", status: .foundFault).output
        #expect(output.contains("Gone [2J") && !output.contains("\u{1B}"))
    }

    @Test func everyTargetIsCheckedAndBuilt() throws {
        let project = FakeProject()
        project.target(
            "Tide", resources: [Sandbox.catalog], settings: [FakeProject.primary: "AppIcon", FakeProject.list: "Reef"])
        project.target(
            "Tide Lite", resources: [Sandbox.catalog],
            settings: [FakeProject.primary: "Reef", FakeProject.list: "Gone"])
        try project.write(to: app)
        let output = try app.run("check", "--all-targets", "--format", "json", status: .foundFault).output
        #expect(try report(output).findings.map { [$0.target, $0.icon] } == [["Tide Lite", "Gone"]])
        try app.run("check", "--all-targets", "--target", "Tide", status: .failed)

        try app.run("build", "--all-targets")
        #expect(try app.text("Output/index.html").contains("Tide-Lite/index.html"))
        #expect(try app.text("Output/Tide-Lite/icons.json").contains(#""target" : "Tide Lite""#))
        #expect(try app.text("Output/Tide/icons.json").contains(#""target" : "Tide""#))
    }

    @Test func allOfANewTargetsFindingsAreNew() throws {
        try app.addProject([FakeProject.list: "Reef Gone"])
        try app.commitAll()
        let project = FakeProject()
        for name in ["Tide", "Tide Lite"] {
            let settings: FakeProject.Fields = [FakeProject.primary: "AppIcon", FakeProject.list: "Reef Gone"]
            project.target(name, resources: [Sandbox.catalog], settings: settings)
        }
        try project.write(to: app)
        let result = try app.run("check", "--all-targets", "--since", "HEAD", "--format", "json", status: .foundFault)
        #expect(try report(result.output).findings.map { [$0.target, $0.icon] } == [["Tide Lite", "Gone"]])
    }

    @Test func aShowcaseNamesWhatTheAppDoesNotOffer() throws {
        try app.addIcons("Launch")
        try app.addModel("Reef")
        try app.addProject([FakeProject.includeAll: "YES"])
        #expect(try app.run("build", "--public").errors.contains(#"This publishes "Launch", which"#))
        #expect(try !app.run("build").errors.contains("This publishes"))
    }
}
