import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryTestSupport
import Testing

@Suite struct DiffCommandTests {
    private let app: Sandbox

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon", "Reef", "Draft")
    }

    private func addIgnoredProject(pattern: String = "*.xcodeproj") throws {
        try app.write(pattern + "\n", to: ".gitignore")
        try app.write("<Scheme/>", to: "Tide.xcodeproj/xcshareddata/xcschemes/Tide.xcscheme")
        try app.addProject(["ASSETCATALOG_COMPILER_ALTERNATE_APPICON_NAMES": "Reef"])
        try app.commitAll()
    }

    @Test(arguments: ["*.xcodeproj", "project.pbxproj"]) func anIgnoredProjectIsNoChange(pattern: String) throws {
        try addIgnoredProject(pattern: pattern)
        #expect(try app.run("diff", "HEAD").output == "")
        try app.addIcons("Dune")
        try app.addProject(["ASSETCATALOG_COMPILER_ALTERNATE_APPICON_NAMES": "Reef Dune"])
        #expect(try app.run("diff", "HEAD").output == "added  Dune\n")
    }

    @Test(arguments: ["--target=Tide", "--project=Tide.xcodeproj"])
    func anIgnoredProjectThatIsAskedForStandsForBothVersions(flag: String) throws {
        try addIgnoredProject()
        let result = try app.run("diff", "HEAD", flag)
        #expect(result.output == "" && result.errors.contains("stands for both versions"))
    }

    @Test func whereTheProjectIsGeneratedTheManifestsAreCompared() throws {
        func writeManifest(listing names: String) throws {
            let target = "{type: application, platform: iOS, sources: [Tide], settings: "
            let settings = "{ASSETCATALOG_COMPILER_ALTERNATE_APPICON_NAMES: \(names)}}"
            try app.write("name: Tide\ntargets:\n  Tide: \(target)\(settings)\n", to: "project.yml")
        }
        try writeManifest(listing: "Reef")
        try addIgnoredProject()
        try writeManifest(listing: "Reef Draft")
        #expect(try app.run("diff", "HEAD").output == "metadata  Draft  shipped: false → true\n")
    }

    @Test func whatCouldNotBeReadOfTheEarlierVersionIsAGap() throws {
        try app.commitAll()
        try app.addProject(["ASSETCATALOG_COMPILER_ALTERNATE_APPICON_NAMES": "Reef"])
        #expect(try app.run("diff", "HEAD").errors.contains("In HEAD: "))
    }

    @Test func ignoredArtworkIsNoChange() throws {
        try app.write("Generated.xcassets\nLocal.appiconset\n", to: ".gitignore")
        try app.commitAll()
        try app.addIcons("Local")
        try app.addIcons("Nightly", in: "Tide/Generated.xcassets")
        #expect(try app.run("diff", "HEAD").output == "")
    }
}
