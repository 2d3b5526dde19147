import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryTestSupport
import Testing

@testable import IconGalleryProjects

@Suite struct FinderTests {
    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox()
    }

    private func found() -> [String] {
        let result = ProjectFinder(files: sandbox.files, items: sandbox.files.items(under: sandbox.root)).readAll()
        return (result.projects.map(\.path) + result.failures.map(\.path)).map { $0.relative(to: sandbox.root) }
    }

    @Test(arguments: [
        "": true, "*.xcodeproj": false, "/App/Tide.xcodeproj/": false, "project.pbxproj\r\n": false,
        "/Tide.xcodeproj": true,
        "*.xcodeproj/*\n!*.xcodeproj/project.pbxproj": true, "**/*.xcodeproj/**\n!project.pbxproj": true,
        "*.xcodeproj\n!project.pbxproj": false, "# *.xcodeproj\nxcuserdata": true,
    ])
    func aProjectWinsOverItsManifestUnlessGitIgnoresIt(ignored: String, wins: Bool) throws {
        try sandbox.write(ignored, to: ".gitignore")
        try sandbox.write("targets: {}", to: "App/project.yml")
        try sandbox.commitAll()
        try FakeProject().write(to: sandbox, as: "App/Tide")
        #expect(found() == [wins ? "App/Tide.xcodeproj" : "App/project.yml"])
    }

    @Test func aProjectThatIsCheckedInWinsWhateverTheRulesSay() throws {
        try sandbox.write("targets: {}", to: "project.yml")
        try FakeProject().write(to: sandbox, as: "Tide")
        try sandbox.commitAll()
        try sandbox.write("*.xcodeproj", to: ".gitignore")
        #expect(found() == ["Tide.xcodeproj"])
    }

    @Test func includedFilesAndOtherToolsFilesAreNoProjects() throws {
        try sandbox.write("include: Kit/project.yml", to: "project.yml")
        try sandbox.write("targets: {}", to: "Kit/project.yml")
        try sandbox.write(":project: [", to: "Firmware/project.yml")
        try sandbox.touch("Tide.xcodeproj/project.xcworkspace/contents.xcworkspacedata")
        #expect(found() == ["project.yml"])
    }

    @Test(arguments: [
        ("A/**", ["A/B/c.png", "A/Set.xcassets", "A/a.png"]), ("A/**/*.png", ["A/B/c.png", "A/a.png"]),
        ("a/*", ["A/Set.xcassets", "A/a.png"]), ("{A/B,D}/*.{png,txt}", ["A/B/c.png", "D/d.txt"]),
        ("A/Set.xcassets/**/*", ["A/Set.xcassets"]), ("**/*.xcassets/*/*.json", ["A/Set.xcassets"]),
        ("D/../A/[a-c].pn?", ["A/a.png"]), ("**/**/b/**/**/*", ["A/B/c.png"]),
    ])
    func globsChooseMembers(glob: String, expected: [String]) throws {
        try sandbox.touch("A/a.png", "A/B/c.png", "A/Set.xcassets/X.appiconset/Contents.json", "D/d.txt")
        #expect(try members(matching: glob) == expected)
    }

    @Test func bracesPastTheLimitAreRefused() {
        #expect(problem { try members(matching: String(repeating: "{a,b}", count: 40)) }?.isPastLimit == true)
    }

    @Test func anUnknownDictionaryLeavesInDoubtWhatIsNotSetAfterIt() throws {
        let place = Location(sandbox.root, line: 7)
        let level = SettingLayer(merging: [
            SettingLayer(implied: ["BEFORE": "a", "AFTER": "a"], at: place), .unknown(reason: "computed", at: place),
            SettingLayer(implied: ["AFTER": "b"], at: place),
        ])
        let settings = try project { $0.configurations[0].layers = [level] }.settings(in: sandbox)
        #expect(
            try ["BEFORE", "AFTER", "UNSET"].map { try settings.value(of: $0).doubt?.value } == [
                "computed", nil, "computed",
            ])
    }

    private func members(matching glob: String) throws -> [String] {
        let pattern = PathPattern(glob, in: sandbox.root, takesFolders: false)
        return try project { $0.members = [Member(matching: [pattern], at: Location(sandbox.root))] }.members(
            in: sandbox)
    }

    private func project(_ edit: (inout Target) -> Void) -> Project {
        var target = Target(name: "Tide", product: .application, at: Location(sandbox.root))
        target.configurations = [Configuration(name: "Release")]
        edit(&target)
        var project = Project(kind: .tuist, path: sandbox.root, name: "Tide", sourceRoot: sandbox.root)
        project.targets = [target]
        return project
    }
}
