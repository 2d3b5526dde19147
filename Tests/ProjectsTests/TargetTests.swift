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

    private func project() throws -> Project { try sandbox.project(fake.write(to: sandbox).name) }

    private func members() throws -> [String] { try project().members(in: sandbox) }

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

    @Test(arguments: ["library.static": ["Shared/e.png"], "app-extension": []])
    func aStaticLibrarysSourcesAreTheAppsOwn(type: String, expected: [String]) throws {
        let file = fake.add("PBXFileReference", ["path": "Shared/e.png", "sourceTree": "SOURCE_ROOT"])
        let phase = fake.add("PBXSourcesBuildPhase", ["files": [fake.add("PBXBuildFile", ["fileRef": file])]])
        let other = fake.add(
            "PBXNativeTarget", ["productType": .string("com.apple.product-type." + type), "buildPhases": [phase]])
        fake.target("Tide", fields: ["dependencies": [fake.add("PBXTargetDependency", ["target": other])]])
        #expect(try members() == expected)
    }

    @Test func anExceptionRemovesFromTheOwnerAndAddsToOthers() throws {
        let kind = "PBXFileSystemSynchronizedRootGroup"
        let own = fake.child("Tide", isa: kind, ["explicitFolders": ["Kept"]])
        let shared = fake.child("Shared", isa: kind)
        let target = fake.target("Tide", fields: ["fileSystemSynchronizedGroups": [own]])
        func exceptions(_ fields: FakeProject.Fields) -> FakeProject.Value {
            [fake.add("PBXFileSystemSynchronizedBuildFileExceptionSet", fields.merging(["target": target]) { $1 })]
        }
        let filters: FakeProject.Value = ["b.png": ["tvos"]]
        fake.set(
            "exceptions", of: own,
            to: exceptions(["membershipExceptions": ["Art", "a.png"], "platformFiltersByRelativePath": filters]))
        fake.set("exceptions", of: shared, to: exceptions(["membershipExceptions": ["f.png"]]))
        #expect(try members() == ["Tide/Art/c.png", "Tide/Kept", "Shared/f.png"])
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

    @Test(arguments: ["c.png": 0, "Art/*": 0, "*/*/c.*": 0, "Tide/*": 1, "C.png": 1, "rt/c.png": 1, "/c.png": 1])
    func anExcludedPatternMatchesWholeComponentsAtTheEnd(pattern: String, count: Int) throws {
        fake.target("Tide", resources: ["Tide/Art/c.png"], settings: ["EXCLUDED_SOURCE_FILE_NAMES": .string(pattern)])
        #expect(try members().count == count)
    }

    @Test func aCatalogInTheBuildFolderIsAGap() throws {
        let file = fake.add("PBXFileReference", ["path": "Made.xcassets", "sourceTree": "BUILT_PRODUCTS_DIR"])
        let phase = fake.add("PBXResourcesBuildPhase", ["files": [fake.add("PBXBuildFile", ["fileRef": file])]])
        fake.target("Tide", phases: [phase])
        let target = try project().targets[0]
        #expect(!target.hasAllMembers && target.gaps.map { $0.message.hasPrefix("Made.xcassets") } == [true])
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
        #expect(try project().targets[0].releaseConfiguration?.name == expected)
    }

    @Test func aDamagedProjectIsLocated() throws {
        let file = try sandbox.write("{\n a = b;\n<<<<<<< HEAD\n}", to: "Bad.xcodeproj/project.pbxproj")
        #expect(
            problem { try sandbox.project("Bad.xcodeproj") }
                == .mergeConflict(at: Location(file, line: 3)))
        try sandbox.write("// !$*UTF8*$!\n{\n a = (b\n c);\n}", to: "Bad.xcodeproj/project.pbxproj")
        #expect(problem { try sandbox.project("Bad.xcodeproj") }?.location == Location(file, line: 4))
        try sandbox.write("{ a = b; }", to: "Bad.xcodeproj/project.pbxproj")
        #expect(
            problem { try sandbox.project("Bad.xcodeproj") }?.message.contains("no root object") == true)
    }
}
