import IconGalleryChecks
import IconGalleryDiagnostics
import IconGalleryTestSupport
import Testing

@Suite struct NameRuleTests {
    private let app: Sandbox

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon", "Reef")
    }

    @Test func aSoundAppHasNoFindings() throws {
        try app.addModel("Reef")
        try app.addProject([FakeProject.list: "Reef"])
        try app.expect()
    }

    @Test func thePrimaryIsMissingOrUnset() throws {
        try app.addProject([FakeProject.primary: "AppIcn", FakeProject.includeAll: "YES"])
        try app.expect("primary-missing AppIcn", hint: "Did you mean \"AppIcon\"?")
        try app.addProject([FakeProject.primary: "", FakeProject.includeAll: "YES"])
        try app.expect("primary-missing", hint: "ITMS-90713")
        try app.addProject([FakeProject.primary: ""])
        try app.expect("primary-missing")
    }

    @Test func aNameMissingInTwoPlacesIsOneFinding() throws {
        try app.addModel("Reef", "Gone")
        try app.addProject([FakeProject.list: "Reef Gone"])
        let findings = try app.expect("alternate-missing Gone", hint: "also at Tide/AppIcon.swift:4")
        #expect(try findings.first?.text == "\(FakeProject.list) = \"Reef Gone\";")
    }

    @Test func artworkOutsideTheTargetIsNamedEvenBesideItsPreview() throws {
        try app.addIcons("Dune", in: "Tide/More.xcassets")
        try app.addSet("Dune.imageset", slots: [])
        try app.addProject([FakeProject.list: "Reef Dune"], excluded: ["Tide/More.xcassets"])
        try app.expect("alternate-missing Dune", hint: "Tide/More.xcassets/Dune.appiconset is on disk")
        try (app.root / "Tide/More.xcassets").remove()
        try app.expect("alternate-is-imageset Dune")
    }

    @Test func whatAnAbsentFileMayHoldIsNotMissed() throws {
        try app.addProject([FakeProject.list: "Reef Dune"], references: ["Generated/Icons.xcassets"])
        try app.expect()
        try app.addProject([FakeProject.list: "$(ICONS)"], xcconfig: "Mine.xcconfig")
        try app.expect()
    }

    @Test func letterCaseSilencesItsConsequences() throws {
        try app.addProject([FakeProject.list: "reef"])
        try app.expect("name-case-mismatch Reef", hint: "Change it to \"Reef\"")
        try app.addModel("REEF")
        try app.addProject([FakeProject.primary: "Appicon", FakeProject.list: "Reef"])
        let findings = try app.expect("name-case-mismatch AppIcon", "name-case-mismatch Reef")
        #expect(findings.last?.location == Location(app.root / "Tide/AppIcon.swift", line: 3))
    }

    @Test func commasAreOneFindingUnlessIncludeAllHidesThem() throws {
        try app.addIcons("Old School")
        try app.addProject([FakeProject.list: "\"Old School\", Reef,"])
        try app.expect("list-separator", hint: "to: \"Old School\" Reef")
        try app.addProject([FakeProject.list: "Reef,", FakeProject.includeAll: "YES"])
        try app.expect("list-stale")
    }

    @Test func anUnshippedIconGetsItsMostSpecificRule() throws {
        try app.addProject()
        try app.expect("not-shipped Reef")
        try app.addProject(configurations: ["Beta": [FakeProject.primary: "Reef"], "Release": [:]])
        try app.expect()
        try app.addProject(configurations: ["Debug": [FakeProject.list: "Reef"], "Release": [:]])
        try app.expect("configuration-mismatch Reef", hint: "ships in Debug")
        try app.addModel("Reef")
        try app.addProject(configurations: ["Debug": [FakeProject.list: "Reef"], "Release": [:]])
        try app.expect("offered-not-shipped Reef", hint: "only in Debug")
    }

    @Test func theModelIsComparedWithWhatShips() throws {
        try app.addIcons("Dune")
        try app.addSet("AppIcon-Preview.imageset", slots: [])
        try app.addModel("Reef", members: #"var preview: String { rawValue + "-Preview" }"#)
        try app.addProject([FakeProject.includeAll: "YES"])
        try app.expect("preview-missing Reef", "shipped-not-offered Dune", hint: "\"Reef-Preview\"")
    }

    @Test func theDescriptionFileSetsSeveritiesAndExceptions() throws {
        try app.addIcons("Dune")
        try app.addProject()
        let text =
            "{rules: {'not-shipped': 'error', 'no-shipped': 'off'}, icons: [{name: 'Reef', ignore: ['not-shipped']}, {name: 'Dun'}]}"
        try app.write(text, to: "icon-gallery.json")
        #expect(try app.expect("not-shipped Dune", "description-unknown-icon").map(\.severity) == [.error, .warning])
        #expect(try Checker.unknownRules(in: app.pictured.inventory.preferences).count == 1)
        try app.write("{rules: {'not-shipped': 'off'}}", to: "icon-gallery.json")
        try app.expect()
    }
}
