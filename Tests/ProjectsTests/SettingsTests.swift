import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryTestSupport
import IconGalleryText
import Testing

@testable import IconGalleryProjects

@Suite struct SettingsTests {
    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox()
    }

    private func settings(_ own: FakeProject.Fields = [:], xcconfig: String = "", project: FakeProject.Fields = [:])
        throws
        -> BuildSettings
    {
        try sandbox.write(xcconfig, to: "Config/Target.xcconfig")
        let fake = FakeProject()
        fake.target("Tide", settings: own, xcconfig: "Config/Target.xcconfig")
        let path = try fake.write(to: sandbox, settings: project, xcconfig: "Config/Project.xcconfig")
        return try sandbox.project(path.name).settings(in: sandbox)
    }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func allFourLevelsAddUpAndRememberTheirLines(newline: String) throws {
        try sandbox.write("\u{FEFF}// First\(newline)L = A; // not Z", to: "Config/Project.xcconfig")
        let xcconfig = "\(newline)\(newline)L = $(inherited) \\\(newline)  C\(newline)"
        let value = try settings(["L": ["${inherited}", "\"D E\""]], xcconfig: xcconfig, project: ["L": "$(L) B"])
            .value(of: "L")
        #expect(value.list == ["A", "B", "C", "D E"])
        let lines = try value.locatedList.map {
            try $0.location.file.readText().lines[($0.location.line ?? 0) - 1].trimmed
        }
        #expect(lines == ["L = A; // not Z", "L = \"$(L) B\";", "L = $(inherited) \\", "L = ("])
    }

    @Test func includesAreFoundBesideTheFileThenInTheProject() throws {
        try sandbox.write("A = beside", to: "Config/Near.xcconfig")
        try sandbox.write("B = project\n#include \"../Config/Target.xcconfig\"", to: "Far Away/Far.xcconfig")
        try sandbox.write("", to: "Config/Project.xcconfig")
        let settings = try settings(
            xcconfig: "#include \"near\"\n#include \"Far Away/Far.xcconfig\"\n#include? \"Mine\"\nC = $A $(B)")
        #expect(try settings.value(of: "C").text == "beside project")
        #expect(settings.missingFiles.isEmpty)
        #expect(try self.settings(xcconfig: "#include \"Mine\"").missingFiles.map(\.value.name).contains("Mine"))
        #expect(try self.settings(xcconfig: "#include \"Pods/Pods-Tide.release.xcconfig\"").missingFiles.isEmpty)
    }

    @Test(arguments: [
        ("X = a\nX[sdk=iphoneos*] = b\nX[sdk=iphonesimulator*] = c", "b"),
        ("X[sdk=iphoneos*] = b\nX = a", "a"),
        ("X[config=Rel*][arch=*] = b\nX[config=Debug,sdk=*] = c", "b"),
        ("N_Release = b\nX = $(N_$(CONFIGURATION))", "b"),
        ("X = $(TARGET_NAME:lower)-$(NONE:default=d)", "tide-d"),
        ("X = $(Y) a\nY = $(X)", "a"),
        ("X = $5 $ https:/$()/a", "$5 $ https://a"),
        ("X = a = b", "a = b"),
        ("B = b\nX = $$(B) $B", "$(B) b"),
        ("PRODUCT_NAME = Low Tide\nX = $(PRODUCT_MODULE_NAME)", "Low_Tide"),
        ("P = a/b.c\nX = $(P:dir) $(P:suffix) $(P:not)", "a/ .c YES"),
    ])
    func values(xcconfig: String, expected: String) throws {
        #expect(try settings(xcconfig: xcconfig).value(of: "X").text == expected)
    }

    @Test(arguments: [
        ("PRODUCT_NAME = Low Tide\nX = $(PRODUCT_NAME)-Dark", ["Low Tide-Dark"]),
        ("PRODUCT_NAME = Tom's\nX = $(PRODUCT_NAME) b", ["Tom's", "b"]),
        ("M = a b\nX = $(M) \"$(M)\"", ["a", "b", "a b"]),
        ("M = a \"b c\"\nX = $(M:upper) $(N:default=d e)", ["A", "B C", "d", "e"]),
    ])
    func aListIsSplitBeforeItsVariablesExpand(xcconfig: String, expected: [String]) throws {
        #expect(try settings(xcconfig: xcconfig).value(of: "X").list == expected)
    }

    @Test(arguments: ["Y": true, "yes": true, "true": true, "1": true, "NO": false, "0": false, "": false])
    func truthGoesByTheFirstLetter(text: String, expected: Bool) throws {
        #expect(try settings(xcconfig: "X = \(text)").value(of: "X").isYes == expected)
    }

    @Test(arguments: [
        ("X = $(A_$(XCODE_VERSION_MAJOR))", 1), ("X = a\nX[sdk=iphoneos27*] = b", 2),
        ("X[sdk=iphoneos27*] = b\nX = $(inherited) a", 1), ("X[sdk=iphoneos27*] = b\nX = a", nil),
        ("X[sdk=iphoneos27*][config=Debug] = b", nil), ("X[sdk=macosx27*] = b", nil),
    ])
    func whatDependsOnAVersionIsInDoubt(xcconfig: String, line: Int?) throws {
        #expect(try settings(xcconfig: xcconfig).value(of: "X").doubt?.location.line == line)
    }

    @Test func theWrittenFormKeepsVariablesButNotInheritance() throws {
        let value = try settings(["X": "$(inherited)$(SUFFIX)"], xcconfig: "X = Icon").value(of: "X")
        #expect(value.written == "Icon$(SUFFIX)" && value.text == "Icon" && value.usesUndefined)
    }

    @Test(arguments: ["end": "end", "$(X0)": ""])
    func aLongChainOfVariablesEnds(last: String, expected: String) throws {
        let xcconfig = (0..<300).map { "X\($0) = $(X\($0 + 1))\n" }.joined() + "X300 = \(last)"
        #expect(try settings(xcconfig: xcconfig).value(of: "X0").text == expected)
    }

    @Test func aLongChainOfInheritanceIsNoNesting() throws {
        let xcconfig = (0..<400).map { "X = $(inherited) i\($0)\n" }.joined()
        #expect(try settings(xcconfig: xcconfig).value(of: "X").list.count == 400)
    }

    @Test(arguments: [
        (0..<60).map { "X\($0) = $(X\($0 + 1)) $(X\($0 + 1)) a\n" }.joined(),
        "X0 = " + String(repeating: "$(", count: 5000),
    ])
    func runawayExpansionIsRefused(xcconfig: String) {
        #expect(problem { try settings(xcconfig: xcconfig).value(of: "X0") }?.isPastLimit == true)
    }

    @Test func aMergeConflictIsNamed() throws {
        let found = problem { try settings(xcconfig: "A = 1\n<<<<<<< HEAD\nX = a\n=======\nX = b\n>>>>>>> main") }
        #expect(found == .mergeConflict(at: Location(sandbox.root / "Config/Target.xcconfig", line: 2)))
    }

    @Test func thePlatformDecidesWhichConditionsApply() throws {
        let conditional: FakeProject.Fields = ["X[sdk=appletvos*]": "tv", "X[sdk=iphoneos*]": "phone"]
        #expect(try settings(conditional, project: ["SDKROOT": "appletvos"]).value(of: "X").text == "tv")
        let multiplatform: FakeProject.Fields = ["SDKROOT": "auto", "SUPPORTED_PLATFORMS": "macosx appletvos iphoneos"]
        #expect(try settings(conditional, project: multiplatform).value(of: "X").text == "phone")
        #expect(try settings(["SDKROOT": "watchos"], project: multiplatform).sdk == .watchos)
    }

    @Test func quotedWordsSplitBackIntoThemselves() {
        var random = SeededRandom(seed: 2)
        for _ in 0..<500 {
            let words = (0..<random.int(0...4)).map { _ in
                random.text(from: ["a", " ", ",", "'", "\"", "\\", "夜"], count: 1...5)
            }
            let text = words.map { $0.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"").quoted }
            #expect(WordList.split(text.joined(separator: " \t")) == words)
        }
    }

    @Test func damageBeforeAnAssignmentDoesNotCostIt() throws {
        var random = SeededRandom(seed: 3)
        let sound = "#include? \"A\"\nA[sdk=*][config=R*] = $(inherited) \"b c\" \\\n ${B_$(C:lower)};\n"
        for _ in 0..<200 {
            try sandbox.write(
                random.damaged(random.damaged(sound)) + "\n\nX = kept $(A:default=)", to: "Damaged.xcconfig")
            var reader = XCConfigReader(files: sandbox.files, projectFolder: sandbox.root)
            try reader.read(sandbox.root / "Damaged.xcconfig")
            let expander = Expander(
                assignments: reader.assignments, unknown: nil, defaults: [:], sdk: .iphoneos, configuration: "Release")
            #expect(try expander.value(of: "X").list.first == "kept")
        }
    }
}
