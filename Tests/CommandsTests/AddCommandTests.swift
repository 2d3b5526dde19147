import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryTestSupport
import IconGalleryText
import Testing

@Suite struct AddCommandTests {
    private static let picture = PNGFixture.solid(0x227744)
    private let drafts: Sandbox
    private let app: Sandbox
    private var png: String { (drafts.root / "kelp.png").string }
    private var bundle: String { (drafts.root / "Glass.icon").string }

    init() throws {
        drafts = try Sandbox(["Glass.icon/icon.json": #"{"fill": {"solid": "srgb:0,0.5,1,1"}, "groups": []}"#])
        try drafts.write(Self.picture, to: "kelp.png")
        app = try Sandbox()
        try app.addIcons("AppIcon", "Reef")
    }

    @Test func anIconShipsAndIsOfferedWithItsPreview() throws {
        try app.addModel("Reef", members: #"var previewName: String { rawValue + "-Preview" }"#)
        try app.addProject([FakeProject.list: "Reef"])
        let before = try app.contents()
        let diff = try app.run("add", png, "--name", "Kelp", "--title", "Forest", "--dry-run").output
        #expect(try diff.contains("+    case kelp = \"Kelp\"") && app.contents() == before)

        #expect(try app.run("add", png, "--name", "Kelp", "--title", "Forest").errors.hasSuffix("It ships.\n"))
        let after = try app.contents()
        #expect(after["\(Sandbox.catalog)/Kelp.appiconset/Kelp.png"] == Self.picture)
        #expect(after["\(Sandbox.catalog)/Kelp-Preview.imageset/Contents.json"] != nil)
        #expect(try app.text("Tide.xcodeproj/project.pbxproj").ranges(of: "\"Reef Kelp\"").count == 2)
        #expect(try app.run("list").output.contains("Forest"))
    }

    @Test func imagesAndStringsThatOnlyTheViewAsksForAreLeftToDo() throws {
        try app.addModel("Reef", members: #"var title: String { NSLocalizedString("icon.\(rawValue)", comment: "") }"#)
        try app.write(#""icon.Reef" = "Coral reef";"#, to: "Tide/en.lproj/Localizable.strings")
        try app.write("{}", to: "\(Sandbox.catalog)/tile_reef.imageset/Contents.json")
        try app.addProject([FakeProject.list: "Reef"])
        let said = try app.run("add", png, "--name", "Kelp", "--title", "Forest").errors
        #expect(said.contains(#"such as "tile_reef". If the app shows those, add "tile_kelp"."#), "\(said)")
        #expect(said.contains("icon.Kelp"), "\(said)")
    }

    @Test func anEnumThatNumbersItsIconsSuggestsTheNextName() throws {
        try app.addIcons("Alt1", "Alt2")
        let model =
            #"enum AppIcon: Int { case main = 0, alt1, alt2; var iconName: String? { self == .main ? nil : "Alt\(rawValue)" } }"#
        try app.write(model, to: "Tide/AppIcon.swift")
        try app.addProject([FakeProject.list: "Alt1 Alt2"])
        let result = try app.run("add", png, "--name", "Kelp", "--dry-run")
        #expect(!result.output.contains("AppIcon.swift") && result.errors.contains(#"next case would be "Alt3""#))
    }

    @Test func looseSiblingsGetALooseIcon() throws {
        try app.addLoose("Dune")
        try app.addPlist(Sandbox.alternates(["Dune": ["Dune"]]))
        try app.addProject()
        #expect(try app.run("add", png, "--name", "Kelp").errors.contains("It ships"))
        #expect(try PNGFixture.bitmap(of: (app.root / "Tide/Icons/Kelp@3x.png").readData()).size.width == 180)
        #expect(try !app.run("check").output.contains("Kelp"))
    }

    private static let xcproj = """
        {"configurations": ["Release"], "files": [
          { "path": "Tide/Assets.xcassets", "target-membership": [ "Tide/resources" ] },
        ], "targets": [{"name": "Tide", "product-type": "application",
          "build-settings": {"\(FakeProject.primary)": "AppIcon"}}]}
        """
    private static let xcodeGen = """
        name: Tide
        targets:
          Tide:
            type: application
            platform: iOS
            sources: Tide/Assets.xcassets
        """
    private static let tuist = """
        import ProjectDescription
        let project = Project(name: "Tide", targets: [.target(name: "Tide", destinations: .iOS, product: .app,
            resources: ["Tide/**"], settings: .settings(base: ["\(FakeProject.list)": ["Reef"]]))])
        """

    @Test(arguments: [
        ("", ""), ("Tide.xcodeproj/project.xcproj", xcproj), ("project.yml", xcodeGen), ("Project.swift", tuist),
        ("Project.swift", tuist.replacing("Tide/**", with: "Tide/Assets.xcassets")),
        ("Project.swift", tuist.replacing(#"["Tide/**"]"#, with: #".resources([.glob(pattern: "Tide/*.xcassets")])"#)),
    ])
    func aBundleShipsInEveryKindOfProject(file: String, text: String) throws {
        if file.isEmpty { try app.addProject() } else { try app.write(text, to: file) }
        #expect(try app.run("add", bundle, "--name", "Old Glass").errors.contains("It ships"))
        #expect(try !app.run("check").output.contains("Old Glass"))
        #expect((app.root / "Tide/Old Glass.icon/icon.json").kind == .file)
    }

    @Test func theSimulatorsOwnListGainsItToo() throws {
        let key = FakeProject.list
        try app.addProject([
            key + "[sdk=iphoneos*]": "Reef", key + "[sdk=iphonesimulator*]": "Reef", key + "[sdk=xros*]": "Reef",
        ])
        try app.run("add", png, "--name", "Kelp")
        let lines = try app.text("Tide.xcodeproj/project.pbxproj")
        #expect(
            lines.matches(of: #/sdk=(\w+)\*\]" = "Reef Kelp"/#).map(\.1).sorted().uniqued() == [
                "iphoneos", "iphonesimulator",
            ])
    }

    @Test func anIconGoesWithThoseNamedLikeIt() throws {
        for name in ["Dark/Dark-Reef", "Dark/Dark-Dune", "Light/Light-Reef"] {
            try app.addSet(
                "\(name).appiconset", slots: [Sandbox.slot("a.png")], images: ["a.png": Sandbox.artwork(name)])
        }
        try app.addProject([FakeProject.includeAll: "YES"])
        try app.run("add", png, "--name", "Light-Kelp")
        #expect((app.root / Sandbox.catalog / "Light/Light-Kelp.appiconset").kind == .folder)
    }

    @Test func aPreviewJoinsTheNamespaceOfTheOthers() throws {
        try app.write(#"{"properties": {"provides-namespace": true}}"#, to: "\(Sandbox.catalog)/Shown/Contents.json")
        try app.addSet("Shown/Reef.imageset", slots: [], images: [:])
        try app.addModel("Reef", members: #"var previewName: String { "Shown/" + rawValue }"#)
        try app.addProject([FakeProject.list: "Reef"])
        try app.run("add", png, "--name", "Kelp")
        #expect((app.root / Sandbox.catalog / "Shown/Kelp.imageset/light.png").kind == .file)
    }

    @Test func aProjectThatWasLeftHalfWrittenSaysWhy() throws {
        try app.write("{ objects = {", to: "Tide.xcodeproj/project.pbxproj")
        try app.write("{}", to: ".icon-gallery-journal/index.json")
        #expect(try app.run("list", status: .failed).errors.contains("is unfinished"))
    }

    @Test func aTierThatTheCodeDoesNotGiveIsLeftToDo() throws {
        try app.addModel("Reef", members: "var isPremium: Bool { self != .main }")
        try app.addProject([FakeProject.list: "Reef"])
        let errors = try app.run("add", png, "--name", "Kelp", "--tier", "Free").errors
        #expect(errors.contains(#"to do: The app's code puts it in the tier "Premium", not "Free"."#))
    }

    @Test func linesToPasteNeverLeaveTheTierOpen() throws {
        try app.addIcons("Kelp")
        try app.addModel(
            "Reef", members: "var isPremium: Bool { switch self { case .main: false; case .icon0: true } }")
        try app.addProject([FakeProject.includeAll: "YES"])
        let (output, errors) = try app.run("snippet", "enum", "--icon", "Kelp")
        #expect(output.contains("case .kelp: false") && errors.contains("put it in \"Free\""))
    }

    @Test func anExpoPluginGetsAnEntry() throws {
        let expo = try Sandbox([
            "app.json":
                #"{"expo": {"name": "Tide", "plugins": [["expo-alternate-app-icons", [{"name": "Reef", "ios": "./art/reef.png"}]]]}}"#
        ])
        try expo.write(Sandbox.artwork("Reef"), to: "art/reef.png")
        #expect(try expo.run("add", png, "--name", "sea-kelp").errors.contains("Added \"SeaKelp\". It ships"))
        #expect(try expo.text("app.json").contains(#"}, { "name": "SeaKelp", "ios": "./art/SeaKelp.png" }]"#))
    }

    @Test func codeThatCannotBeCompletedIsPrintedInstead() throws {
        try app.addModel("Reef", members: "var tint: Color { switch self { case .main: .blue; case .icon0: .red } }")
        try app.addProject([FakeProject.includeAll: "YES"])
        let source = try app.text("Tide/AppIcon.swift")
        #expect(try app.run("add", png, "--name", "Kelp").errors.contains("case .kelp: <#tint#>"))
        #expect(try app.text("Tide/AppIcon.swift") == source)
        #expect(try app.run("snippet", "enum", "--icon", "Kelp").output.contains("// In `tint`:\ncase .kelp: <#tint#>"))
    }

    @Test(arguments: ["reef", "../Kelp", "A,B", "$(X)", ".Kelp"])
    func aNameThatCannotWorkChangesNothing(name: String) throws {
        try app.addProject([FakeProject.list: "Reef"])
        let before = try app.contents()
        try app.run("add", png, "--name", name, status: .failed)
        #expect(try app.contents() == before)
    }
}
