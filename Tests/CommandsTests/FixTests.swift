import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryTestSupport
import IconGalleryText
import Testing

@Suite struct FixTests {
    private let app: Sandbox

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon")
    }

    /// Fixes the app, requires that a second run changes nothing, and gives the findings that are left.
    private func fix() throws -> String {
        let left = try app.run("check", "--fix").output
        let after = try app.contents()
        try app.run("check", "--fix")
        #expect(try app.contents() == after)
        return left
    }

    @Test(arguments: ["", "Reef", "Reef, dune", "reef,Dune"])
    func onlyWhatIsOfferedIsShipped(list: String) throws {
        try app.addIcons("Reef", "Dune", "Draft")
        try app.addModel("Reef", "Dune")
        try app.addProject(list.isEmpty ? [:] : [FakeProject.list: .string(list)])
        let before = try app.contents()
        #expect(try app.run("check", "--format", "json", status: .foundFault).output.contains(#/"fixable" ?: true/#))
        #expect(
            try app.run("check", "--fix", "--dry-run", status: .foundFault).output.hasPrefix("--- a/Tide.xcodeproj"))
        #expect(try app.contents() == before)
        let left = try fix()
        #expect(left.contains("Draft") && left.lines.count == 2)
        #expect(try app.text("Tide.xcodeproj/project.pbxproj").ranges(of: "NAMES = \"Reef Dune\";").count == 2)
    }

    @Test func anIconThatOnlyDebugShipsJoinsReleaseIfItIsOffered() throws {
        try app.addIcons("Reef", "Nightly")
        try app.addModel("Reef")
        try app.addProject(configurations: ["Debug": [FakeProject.list: "Reef Nightly"], "Release": [:]])
        let left = try fix()
        #expect(left.contains(#""Nightly" ships in Debug but not in Release"#) && !left.contains("Reef"))
    }

    @Test func iPadGetsItsEntriesAndSizesAndTheNewsstandKeyGoes() throws {
        try app.addLoose("Reef")
        let newsstand = "<dict> <key>UINewsstandIcon</key> <dict/> <key>CFBundleAlt"
        try app.addPlist(Sandbox.alternates(["Reef": ["Reef"]]).replacing("<dict> <key>CFBundleAlt", with: newsstand))
        try app.addProject(["TARGETED_DEVICE_FAMILY": "1,2"])
        #expect(try fix() == "")
        #expect(try PNGFixture.bitmap(of: (app.root / "Tide/Icons/Reef-83.5@2x~ipad.png").readData()).size.width == 167)
    }

    @Test func anIconThatShipsAfterTheFixLosesItsUnusedAlphaToo() throws {
        let holed = PNGFixture.solid(0x112233, alpha: 200)
        for (name, data) in [("Reef", PNGFixture.solid(alpha: 255)), ("Dune", holed)] {
            try app.addSet("\(name).appiconset", slots: [Sandbox.slot("a.png", size: 1024)], images: ["a.png": data])
        }
        try app.addModel("Reef", "Dune")
        try app.addProject([FakeProject.list: "Dune"])
        let left = try fix()
        #expect(left.contains("\"Dune\" has pixels") && !left.contains("Reef"))
        #expect(try app.contents()["\(Sandbox.catalog)/Dune.appiconset/a.png"] == holed)
    }

    @Test func missingPreviewsAreWritten() throws {
        try app.addIcons("Reef")
        try app.addModel("Reef", members: #"var previewName: String { rawValue + "-Preview" }"#)
        try app.addProject([FakeProject.list: "Reef"])
        #expect(try fix() == "" && (app.root / Sandbox.catalog / "Reef-Preview.imageset/light.png").kind == .file)
    }
}
