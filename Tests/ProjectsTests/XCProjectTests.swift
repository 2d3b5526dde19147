import IconGalleryDiagnostics
import IconGalleryProjects
import IconGalleryTestSupport
import Testing

@Suite struct XCProjectTests {
    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox()
        try sandbox.touch(
            "A/a.png", "A/b.png", "A/Art/c.png", "A/Kept/d.png", "B/e.png", "B/en.lproj/f.strings", "<g.png")
    }

    private func project(files: String = "", target: String = "", root: String = "") throws -> Project {
        let text = """
            { configurations: ["Debug", "Release"], files: [\(files)],
              targets: [{ kind: "aggregate", name: "Lint" }, { name: "Tide", "product-type": "application", \(target) }],
              \(root) }
            """
        try sandbox.write(text, to: "Tide.xcodeproj/project.xcproj")
        return try sandbox.project("Tide.xcodeproj")
    }

    @Test func filesNameTheirPhasesInEveryWay() throws {
        let project = try project(
            files: #"""
                { kind: "group", path: "A", children: [{ kind: "group", name: "Virtual", children: [
                  { path: "a.png", "target-membership": ["Tide/resources", "Other/resources"] },
                  { path: "b.png", "target-membership": [{ "build-phase": "Tide/resources", platforms: ["macos"] }] },
                  { path: "Art", "target-membership": [{ "build-phase": ["Tide", "copy", { name: "a/b" }] }] },
                  { path: "<PROJECT>/B/e.png", "target-membership": ["id:P"] },
                  { path: "Kept/d.png", "target-membership": ["Tide/copy/Embed"] } ] } ] },
                { kind: "variant-group", path: "B", "target-membership": ["Tide/resources"],
                  children: [{ path: "en.lproj/f.strings" }] },
                { path: "\\<g.png", "target-membership": ["Tide/resources"] },
                { path: "<USER:ART>/More.xcassets", "target-membership": ["Tide/resources"] },
                """#,
            target: """
                "build-phases": [{ kind: "copy", name: "Embed", "bundle-base-path": "plugins-directory" },
                  { kind: "copy", id: "P", name: "a/b", "bundle-base-path": "resources-directory", "relative-path": "In" },
                  { kind: "script", script: ["one", "two"] }]
                """)
        #expect(
            try project.members(in: sandbox) == ["A/a.png", "A/Art>In", "B/e.png>In", "B/en.lproj/f.strings", "<g.png"])
        #expect(project.targets.map(\.scripts.first?.value) == ["one\ntwo"])
        #expect(project.targets[0].gaps.map(\.location.line) == [10])
    }

    @Test func aFolderHasExceptions() throws {
        let project = try project(
            files: """
                { kind: "folder", path: "A", "target-membership": ["Tide"], "opaque-folders": ["Kept"],
                  "membership-exceptions": [{ target: "Tide", exclusions: ["a.png", "Art"], platforms: { "b.png": ["xros"] } }] },
                { kind: "folder", path: "B", "membership-exceptions": [{ target: "Tide", inclusions: ["e.png", "gone.png"] }] },
                """)
        #expect(try project.members(in: sandbox) == ["A/Art/c.png", "A/Kept", "B/e.png"])
    }

    @Test(arguments: [
        #""Settings/App.xcconfig""#, #""id:X""#, #"{ anchor: "Config", "relative-path": "Deep/App.xcconfig" }"#,
    ])
    func anXCConfigIsFoundThroughTheTree(reference: String) throws {
        try sandbox.write("X = file", to: "Config/Deep/App.xcconfig")
        let project = try project(
            files: """
                { kind: "group", name: "Settings", children: [{ id: "X", path: "Config/Deep/App.xcconfig" }] },
                { kind: "folder", path: "Config" }
                """,
            target: """
                "specialized-configurations": [{ name: "Release", file: \(reference) }],
                "build-settings": { X: ["$(inherited)", "own"] }
                """)
        #expect(try project.settings(in: sandbox).value(of: "X").text == "file own")
        #expect(try project.settings(in: sandbox, configuration: "Debug").value(of: "X").text == "own")
    }

    @Test func anXCConfigThatTheTreeLacksLeavesSettingsInDoubt() throws {
        let project = try project(target: #""specialized-configurations": [{ name: "Release", file: "Gone" }]"#)
        #expect(try project.settings(in: sandbox).value(of: "X").doubt?.location.line == 2)
    }

    @Test func aConfigurationsKeyWinsAsItsOwnDictionaryWould() throws {
        let settings =
            #""X[sdk=iphoneos*]": "all", "X[config=Release][sdk=iphoneos*]": "own", "X[config=Debug]": "plain""#
        let project = try project(target: #""build-settings": { \#(settings) }"#)
        #expect(try project.settings(in: sandbox).value(of: "X").text == "own")
        #expect(try project.settings(in: sandbox, configuration: "Debug").value(of: "X").text == "all")
    }

    @Test func theRootGivesItsVersionAndItsCapabilitiesAreGaps() throws {
        let project = try project(root: #""last-upgrade": "27.1", "required-capabilities": ["glow"]"#)
        #expect(project.lastUpgrade == 27 && project.gaps.map(\.location.line) == [3])
    }

    @Test func anUnknownFormatIsRefused() throws {
        try sandbox.touch("New.xcodeproj/project.future")
        #expect(problem { try sandbox.project("New.xcodeproj") }?.message.contains("only project.future") == true)
    }

    @Test func aPBXProjMayBeJSON() throws {
        let objects = #""R": {"targets": ["T"]}, "T": {"isa": "PBXNativeTarget", "name": "Tide"}"#
        try sandbox.write(#"{"rootObject": "R", "objects": {\#(objects)}}"#, to: "Old.xcodeproj/project.pbxproj")
        #expect(try sandbox.project("Old.xcodeproj").targets.map(\.name) == ["Tide"])
    }
}
