import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryTestSupport
import Testing

@testable import IconGalleryInventory

@Suite struct GapTests {
    private let app: Sandbox

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon", "Reef")
    }

    /// Each as its topic and its file.
    private func gaps() throws -> [String] {
        try app.inventory.gaps.map { "\($0.about) \($0.location.file.relative(to: app.root))" }
    }

    @Test func onlyAnAppWithoutAProjectHasOneFromTheStart() throws {
        #expect(try gaps() == ["shipping ."] && app.inventory.app.kind == nil)
        try app.addProject([FakeProject.list: "Reef"])
        #expect(try gaps() == [] && app.inventory.app.kind == .xcode)
    }

    @Test(arguments: [
        ["INFOPLIST_FILE": "$(DERIVED_FILE_DIR)/Info.plist"], [FakeProject.list: "$(A_$(XCODE_VERSION_MAJOR))"],
    ])
    func whatOnlyABuildKnowsIsAGap(settings: [String: String]) throws {
        try app.addProject(settings.mapValues(FakeProject.Value.string))
        #expect(try gaps() == ["shipping Tide.xcodeproj/project.pbxproj"])
    }

    @Test(arguments: [true, false])
    func aMissingXCConfigIsAGapWhereNothingElseDecides(isListed: Bool) throws {
        let project = FakeProject()
        var settings: FakeProject.Fields = [FakeProject.primary: "AppIcon"]
        if isListed { settings[FakeProject.list] = "Reef" }
        project.target("Tide", resources: [Sandbox.catalog], settings: settings, xcconfig: "Mine.xcconfig")
        try project.write(to: app)
        #expect(try gaps().count == (isListed ? 0 : 1))
    }

    @Test(arguments: ["echo done": 0, "\"${SRCROOT}/Tools/icons.sh\" --now": 1, "embed-alternate-icons": 1])
    func aScriptThatWorksOnIconsIsAGap(script: String, count: Int) throws {
        try app.write("plutil -insert CFBundleIcons", to: "Tools/icons.sh")
        let project = FakeProject()
        let phase = project.add("PBXShellScriptBuildPhase", ["shellScript": .string(script)])
        project.target("Tide", resources: [Sandbox.catalog], phases: [phase])
        try project.write(to: app)
        #expect(try gaps().count == count)
    }

    @Test func anAggregateTargetsScriptMayDeclareAnyLargeImageThatIsOffered() throws {
        try app.write(PNGFixture.solid(side: 300), to: "Tide/Kelp.png")
        try app.write(#"func choose() { app.setAlternateIconName("Kelp") }"#, to: "Tide/Picker.swift")
        let project = FakeProject()
        let phase = project.add("PBXShellScriptBuildPhase", ["shellScript": "echo CFBundleIcons"])
        let needed = project.add(
            "PBXTargetDependency", ["target": project.add("PBXAggregateTarget", ["buildPhases": [phase]])])
        project.target(
            "Tide", resources: [Sandbox.catalog, "Tide/Kelp.png", "Tide/Picker.swift"],
            fields: ["dependencies": [needed]])
        try project.write(to: app)
        #expect(try gaps() == ["shipping Tide.xcodeproj/project.pbxproj"])
        #expect(try app.inventory.icon(named: "Kelp")?.isShipped == true)
    }

    @Test func fluttersGeneratedSettingsAreNoGap() throws {
        let project = FakeProject()
        project.target(
            "Tide", resources: [Sandbox.catalog], settings: [FakeProject.primary: "AppIcon"],
            xcconfig: "Flutter/Generated.xcconfig")
        try project.write(to: app)
        #expect(try gaps() == [])
    }

    @Test func catalogsThatCannotBeReadInFullAreGaps() throws {
        try app.write("{", to: "\(Sandbox.catalog)/Seasons/Contents.json")
        let project = FakeProject()
        project.target("Tide", resources: [Sandbox.catalog, "Made.xcassets"])
        try project.write(to: app)
        #expect(
            try gaps() == [
                "artwork Tide.xcodeproj/project.pbxproj", "artwork \(Sandbox.catalog)/Seasons/Contents.json",
            ])
    }

    @Test func anInlinePlistDeclaresIcons() throws {
        try app.addLoose("Coral")
        let icons = "{CFBundleIcons: {CFBundleAlternateIcons: {Sunny: {CFBundleIconFiles: [Coral]}}}}"
        let target = "type: application, platform: iOS, sources: Tide, info: {path: Made.plist, properties: \(icons)}"
        try app.write("name: Tide\ntargets: {Tide: {\(target)}}", to: "project.yml")
        #expect(try app.shipped == ["AppIcon", "Sunny"] && gaps() == [])
        #expect(try app.inventory.plist.isInline && app.inventory.plist.alternates.map(\.location.line) == [2])
    }
}
