import IconGalleryDiagnostics
import IconGalleryProjects
import IconGalleryTestSupport
import Testing

@Suite struct TargetTests {
    private let sandbox: Sandbox
    private let fake = FakeProject()

    init() throws {
        let names = ["Tide/a.png", "Tide/b.png", "Tide/Art/c.png", "Tide/Kept/d.png", "Shared/e.png", "Shared/f.png"]
        sandbox = try Sandbox(Dictionary(uniqueKeysWithValues: names.map { ($0, "") }))
    }

    private func target() throws -> Target { try Project(at: fake.write(to: sandbox), files: sandbox.files).targets[0] }

    private func members() throws -> [String] {
        let target = try target()
        return try target.archived(target.members(for: .iphoneos), with: target.settings(for: "Release"))
            .map { $0.path.relative(to: sandbox.root) + ($0.exists ? "" : "?") }
    }

    @Test func groupsGiveTheirFilesAPathAndFiltersLeaveSomeOut() throws {
        func file(_ path: String, tree: FakeProject.Value = "<group>") -> FakeProject.Value {
            fake.add("PBXFileReference", ["path": .string(path), "sourceTree": tree])
        }
        let references = [file("a.png"), file("b.png"), file("Shared/e.png", tree: "SOURCE_ROOT"), file("gone.png")]
        let virtual = fake.add("PBXGroup", ["children": .array(references), "name": "Virtual"])
        fake.set("children", of: fake.child("Tide", isa: "PBXGroup"), to: [virtual])
        let filters: [FakeProject.Value] = [["ios", "tvos"], ["macos"], [], []]
        let entries = zip(references, filters).map { fake.add("PBXBuildFile", ["fileRef": $0, "platformFilters": $1]) }
        fake.target("Tide", phases: [fake.add("PBXResourcesBuildPhase", ["files": .array(entries)])])
        #expect(try members() == ["Tide/a.png", "Shared/e.png", "Tide/gone.png?"])
    }

    @Test func anExceptionRemovesFromTheOwnerAndAddsToOthers() throws {
        let kind = "PBXFileSystemSynchronizedRootGroup"
        let (own, shared) = (
            fake.child("Tide", isa: kind, ["explicitFolders": ["Kept"]]), fake.child("Shared", isa: kind)
        )
        let target = fake.target("Tide", fields: ["fileSystemSynchronizedGroups": [own]])
        func exceptions(_ fields: FakeProject.Fields) -> FakeProject.Value {
            [fake.add("PBXFileSystemSynchronizedBuildFileExceptionSet", fields.merging(["target": target]) { $1 })]
        }
        let filters: FakeProject.Value = ["b.png": ["tvos"]]
        fake.set(
            "exceptions", of: own,
            to: exceptions(["membershipExceptions": ["Art"], "platformFiltersByRelativePath": filters]))
        fake.set("exceptions", of: shared, to: exceptions(["membershipExceptions": ["f.png"]]))
        #expect(try members() == ["Tide/Kept", "Tide/a.png", "Shared/f.png"])
    }

    @Test func settingsLeaveFilesOutOfAnArchive() throws {
        let settings: FakeProject.Fields = [
            "EXCLUDED_SOURCE_FILE_NAMES": "a.png Shared/*", "INCLUDED_SOURCE_FILE_NAMES": "f.*",
            "DEVELOPMENT_ASSET_PATHS": "\"Tide/Art\"",
        ]
        fake.target(
            "Tide", resources: ["Tide/a.png", "Tide/b.png", "Tide/Art/c.png", "Shared/e.png", "Shared/f.png"],
            settings: settings)
        #expect(try members() == ["Tide/b.png", "Shared/f.png"])
    }

    @Test func aGroupThatHoldsItselfEnds() throws {
        let group = fake.child("Tide", isa: "PBXGroup")
        fake.set("children", of: group, to: [group])
        fake.target("Tide", resources: ["Tide/a.png"])
        #expect(try members() == ["Tide/a.png"])
    }

    @Test(arguments: [
        ([:], "Release"), (["Any": "Store"], "Store"), (["Any": "Beta", "Tide": "Store"], "Store"),
        (["One": "Beta", "Two": "Store"], "Release"), (["Tide": "Gone"], "Release"),
    ])
    func schemesNameTheReleaseConfiguration(schemes: [String: String], expected: String) throws {
        fake.target("Tide", configurations: ["Beta": [:], "Release": [:], "Store": [:]])
        for (name, configuration) in schemes {
            let xml = """
                <BuildActionEntry buildForArchiving = "YES"><BuildableReference
                   BlueprintName = "Tide" ReferencedContainer="container:Tide.xcodeproj"/></BuildActionEntry>
                <LaunchAction buildConfiguration = "Debug"/><ArchiveAction buildConfiguration = "\(configuration)"/>
                """
            try sandbox.write(xml, to: "Tide.xcodeproj/xcshareddata/xcschemes/\(name).xcscheme")
        }
        #expect(try target().releaseConfiguration == expected)
    }

    @Test func aDamagedProjectIsLocated() throws {
        let file = try sandbox.write("{\n a = b;\n<<<<<<< HEAD\n}", to: "Bad.xcodeproj/project.pbxproj")
        #expect(
            problem { try Project(at: file.parent, files: sandbox.files) }
                == .mergeConflict(at: Location(file, line: 3)))
        try sandbox.write("// !$*UTF8*$!\n{\n a = (b\n c);\n}", to: "Bad.xcodeproj/project.pbxproj")
        #expect(problem { try Project(at: file.parent, files: sandbox.files) }?.location == Location(file, line: 4))
        try sandbox.write("{ a = b; }", to: "Bad.xcodeproj/project.pbxproj")
        #expect(
            problem { try Project(at: file.parent, files: sandbox.files) }?.message.contains("no root object") == true)
    }
}
