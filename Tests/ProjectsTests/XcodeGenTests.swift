import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryProjects
import IconGalleryTestSupport
import Testing

@Suite struct XcodeGenTests {
    private let sandbox: Sandbox
    private let primary: String = FakeProject.primary

    init() throws {
        sandbox = try Sandbox()
    }

    /// `target` is in flow style, on line 2, and `root` follows it.
    private func project(_ target: String = "", root: String = "") throws -> Project {
        try sandbox.write("targets:\n  Tide: {type: application, platform: iOS, \(target)}\n\(root)", to: "project.yml")
        return try sandbox.project("project.yml")
    }

    private func text(_ name: String, in project: Project, _ configuration: String = "Release") throws -> String {
        try project.settings(in: sandbox, configuration: configuration).value(of: name).text
    }

    @Test func includesMergeAndKeepTheirOwnFolders() throws {
        try sandbox.touch("App/a.png", "Specs/App/b.png", "Shared/c.png")
        try sandbox.write("targets: {Tide: {sources: [App], settings: {X: old, L: [a], R: [a]}}}", to: "Specs/one.yml")
        try sandbox.write(#"{"targets": {"Tide": {"sources": ["Shared"]}}}"#, to: "Specs/two.json")
        let project = try project(
            #"sources: [App], settings: {X: new, L: [b], "R:REPLACE": [b]}"#,
            root:
                "include: [Specs/one.yml, {path: Specs/two.json, relativePaths: false}, {path: no.yml, enable: false}]")
        #expect(try project.members(in: sandbox) == ["Specs/App/b.png", "Shared/c.png", "App/a.png"])
        #expect(try ["X", "L", "R"].map { try text($0, in: project) } == ["new", "a b", "b"])
        #expect(project.gaps.isEmpty && project.parts.map(\.name) == ["one.yml", "two.json"])
    }

    @Test func templatesAreFilledIn() throws {
        let project = try project(
            "templates: [Outer], templateAttributes: {art: Reef}",
            root: """
                targetTemplates:
                  Outer: {templates: [Inner, Outer], settings: {X: "${target_name}-${art}"}}
                  Inner: {settings: {X: inner, Y: true}}
                """)
        #expect(try text("X", in: project) == "Tide-Reef" && text("Y", in: project) == "YES")
        #expect(project.targets[0].configurations[0].home == nil)
    }

    @Test func groupsBaseAndConfigsApplyInOrder() throws {
        let project = try project(
            #"settings: {FLAT: x, groups: [g], base: {B: base}, configs: {store: {C: part}, Store: {C: "$(inherited) exact"}}}"#,
            root: """
                configs: {Debug: debug, Store: release, Beta Store: release}
                settingGroups: {g: {A: group, B: group}}
                settings: {C: project}
                schemes: {Tide: {build: {targets: {Tide: all}}, archive: {config: Store}}}
                """)
        let values = try ["FLAT", "A", "B", "C"].map { try text($0, in: project, "Store") }
        #expect(values == ["", "group", "base", "project exact"])
        #expect(try text("C", in: project, "Beta Store") == "part")
        #expect(project.targets[0].releaseConfiguration?.name == "Store")
    }

    @Test func presetsBeatTheProjectButYieldToAnXCConfig() throws {
        try sandbox.write("\(primary) = FromFile", to: "App.xcconfig")
        let project = try project(root: "settings: {\(primary): Shared}\nconfigFiles: {Debug: App.xcconfig}")
        #expect(try text(primary, in: project) == "AppIcon" && text(primary, in: project, "Debug") == "Shared")
        #expect(try text(primary, in: self.project("configFiles: {Release: App.xcconfig}")) == "FromFile")
        #expect(try text(primary, in: self.project(root: "options: {settingPresets: none}")) == "")
    }

    @Test func aListOfPlatformsMakesATargetForEach() throws {
        try sandbox.write(
            #"targets: {Tide: {type: application, platform: [iOS, tvOS], settings: {X: "${platform}"}}}"#,
            to: "project.yml")
        let project = try sandbox.project("project.yml")
        let television = try project.settings(in: sandbox, target: 1)
        #expect(project.targets.map(\.name) == ["Tide_iOS", "Tide_tvOS"] && television.sdk == .appletvos)
        let values = try ["X", "PRODUCT_NAME", primary].map { try television.value(of: $0).text }
        #expect(values == ["tvOS", "Tide", "App Icon & Top Shelf Image"])
    }

    @Test func sourcesAreChosenByGlobsPhasesAndFilters() throws {
        try sandbox.touch(
            "A/a.png", "A/Old/b.png", "A/c.md", "A/macOS/d.png", "A/iOS/e.png", "B/f.png", "B/g.txt", "C/h.png")
        let sources = """
            {path: A, excludes: [Old, "**/*.md"], inferDestinationFiltersByPath: true}, {path: B, includes: ["*.png"]}, \
            {path: C, type: folder, buildPhase: {copyFiles: {destination: resources, subpath: In}}}, \
            {path: B/g.txt, buildPhase: none}, {path: C/h.png, destinationFilters: [tvOS]}
            """
        #expect(
            try project("sources: [\(sources)]").members(in: sandbox) == ["A/a.png", "A/iOS/e.png", "B/f.png", "C>In"])
    }

    @Test func thePlistIsTheSettingsThenInfosThenTheFirstFound() throws {
        try sandbox.touch("A/Deep/Info.plist")
        #expect(try text("INFOPLIST_FILE", in: project("sources: A")) == "A/Deep/Info.plist")
        let info = "info: {path: Made.plist, properties: {K: v}}"
        #expect(try project(info).targets[0].infoPlist?["K"]?.text == "v")
        #expect(try project("\(info), settings: {INFOPLIST_FILE: Own.plist}").targets[0].infoPlist == nil)
    }

    @Test func whatTheEnvironmentDecidesIsNeverGuessed() throws {
        let project = try project(#"sources: ["${BRAND}/Art"], settings: {X: "${BRAND}", Y: "${PRODUCT_NAME}"}"#)
        let settings = try project.settings(in: sandbox)
        #expect(project.targets[0].gaps.map(\.location.line) == [2])
        #expect(try settings.value(of: "X").doubt != nil && settings.value(of: "Y").doubt == nil)
        for include in ["gone.yml", #"{path: a.yml, enable: "${ON}"}"#] {
            #expect(try self.project(root: "include: [\(include)]").gaps.map(\.location.line) == [3])
        }
    }

    @Test func circlesAreRefusedAtTheirLine() throws {
        let other = try sandbox.write("\ninclude: project.yml", to: "other.yml")
        #expect(problem { try project(root: "include: other.yml") }?.location == Location(other, line: 2))
        let groups = problem { try project("settings: {groups: [g]}", root: "settingGroups: {g: {groups: [g]}}") }
        #expect(groups?.location?.line == 3 && groups?.message.contains("circular") == true)
    }

    @Test func groupsThatUseEachOtherTwiceAreReadOnce() throws {
        let groups = (0..<30).map { "  g\($0): {groups: [g\($0 + 1), g\($0 + 1), unknown]}\n" }.joined()
        let project = try project("settings: {groups: [g0]}", root: "settingGroups:\n\(groups)  g30: {X: deep}")
        #expect(try text("X", in: project) == "deep")
    }

    @Test(arguments: ["platform: iOS", "type: application", "type: application, platform: '${PLATFORM}'"])
    func aTargetOfUnknownTypeOrPlatformIsAGap(fields: String) throws {
        let sandbox = try Sandbox(["project.yml": "targets:\n  Tide: {\(fields)}\n  Kit: {type: framework}"])
        #expect(try sandbox.project("project.yml").gaps.map(\.location.line) == [2])
    }

    @Test func mapsMergeAtTheGreatestDepth() throws {
        let deep = String(repeating: "{a: ", count: 250) + "1" + String(repeating: "}", count: 250)
        let spec =
            "targets: {Tide: {templates: [A], x: \(deep)}}\ntargetTemplates: {A: {type: application, x: \(deep)}}"
        let sandbox = try Sandbox(["project.yml": spec])
        #expect(try sandbox.project("project.yml").targets.map(\.product) == [.application])
    }
}
