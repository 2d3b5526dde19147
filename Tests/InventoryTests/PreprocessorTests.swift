import IconGalleryDiagnostics
import IconGalleryTestSupport
import IconGalleryText
import Testing

@testable import IconGalleryInventory

@Suite struct PreprocessorTests {
    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox(["names.h": "/* Made by hand,\n   really. */\n#define ICON Coral // the red one\n"])
    }

    private func process(_ text: String) throws -> (lines: [String], doubts: [Int?]) {
        var preprocessor = Preprocessor(
            definitions: ["BETA", "LEVEL=2"], searching: sandbox.root, files: sandbox.files)
        let output = try preprocessor.process(text, of: sandbox.root / "Info.plist")
        return (output.lines.map(\.trimmed), preprocessor.doubts.map(\.reason.location.line))
    }

    @Test(arguments: [
        "BETA": true, "OTHER": false, "defined(BETA) && !defined OTHER": true, "LEVEL == 1 + 1": true,
        "LEVEL > 2": false,
        "0 && 0 || 1": true, "0 && (0 || 1)": false, "1 + 2 * 3 == 0x7": true,
    ])
    func conditions(test: String, holds: Bool) throws {
        let result = try process("#if \(test)\na\n#else\nb\n#endif")
        #expect(result.lines == (holds ? ["", "a", "", "", ""] : ["", "", "", "b", ""]) && result.doubts.isEmpty)
    }

    @Test func branchesNest() throws {
        let text = "#ifndef BETA\n#if 1\na\n#else\nb\n#endif\n# elif LEVEL \\\n  == 2\nc\n#elif 1\nd\n#endif"
        #expect(try process(text).lines.joined() == "c")
    }

    @Test func macrosAreReplacedAsWholeWords() throws {
        let text = "#include \"names.h\"\n<s>ICON ICONS \"ICON\" https://a/*</s>\n#undef ICON\nICON\n#hashtag"
        #expect(try process(text).lines == ["", "<s>Coral ICONS \"ICON\" https://a/*</s>", "", "ICON", "#hashtag"])
    }

    @Test(arguments: [
        "#if TARGET_OS_TV\n#endif", "#if 1 << 2\n#endif", "#include \"gone.h\"", "#endif", "#define F(x) x",
    ])
    func whatCannotBeFollowedIsInDoubt(text: String) throws {
        #expect(try process(text).doubts == [1])
    }

    @Test func runawayMacrosAreRefused() {
        let text = (0..<30).map { "#define M\($0) M\($0 + 1) M\($0 + 1)\n" }.joined() + "M0"
        #expect(problem { try process(text) }?.isPastLimit == true)
    }

    @Test func everyLineStaysWhereItIs() throws {
        var random = SeededRandom(seed: 12)
        let pieces = [
            "#if ", "#else", "#endif", "#define ", "A", "1", "(", ")", "!", " ", "\n", "\\", "/*", "*/", "//", "<",
        ]
        for _ in 0..<300 {
            let text = random.text(from: pieces, count: 1...30)
            #expect(try process(text).lines.count == text.lines.count, "\(text)")
        }
    }

    @Test(arguments: ["BETA": "Coral", "": "Sunny"])
    func theSettingsChooseTheBranchOfAPlist(definitions: String, name: String) throws {
        try sandbox.addIcons("AppIcon")
        try sandbox.addLoose("Coral")
        try sandbox.addPlist(
            "\n#ifdef BETA\n\(Sandbox.alternates(["Coral": ["ICON"]]))\n#else\n\(Sandbox.alternates(["Sunny": ["ICON"]]))\n#endif\n"
        )
        try sandbox.addProject([
            "INFOPLIST_PREPROCESS": "YES", "INFOPLIST_PREFIX_HEADER": "names.h",
            "INFOPLIST_PREPROCESSOR_DEFINITIONS": .string(definitions),
        ])
        let inventory = try sandbox.inventory
        #expect(
            inventory.icons.filter { $0.artwork != nil }.map(\.name) == ["AppIcon", name] && inventory.gaps.isEmpty)
    }
}
