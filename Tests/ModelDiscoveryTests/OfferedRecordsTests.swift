import IconGalleryIconModel
import Testing

@testable import IconGalleryModelDiscovery

struct OfferedRecordsTests {
    @Test func keepsNamesAsTheAppSpellsThem() throws {
        let source = "enum AppIcon: String { case a = \"AppIcon\"\ncase b = \"reef\", c = \"Dune\"\ncase d = \"Gone\" }"
        let entries = try ModelFixture(swift: source).entries()
        #expect(
            entries.map(\.name) == ["AppIcon", "reef", "Dune", "Gone"] && entries.map(\.location.line) == [1, 2, 2, 3])
    }

    @Test(arguments: [
        #"case Reef, standard = "Blue", Dune"#, #"case Reef, blue = "Default", Dune"#, #"case Reef, blue = "", Dune"#,
        "case Reef, blue, Dune; static let defaultIcon: Self = .blue",
        "case Reef, blue, Dune; var isDefault: Bool { self == .blue }",
        "case Reef, blue, Dune; func apply() { app.setAlternateIconName(self == .blue ? nil : rawValue) }",
    ])
    func findsTheRecordOfThePrimary(_ body: String) throws {
        #expect(try ModelFixture(swift: "enum AppIcon: String { \(body) }").offeredNames() == ["Reef", nil, "Dune"])
    }

    @Test func aFirstRecordWithoutArtworkIsNoErrorWhileNoneIsThePrimary() throws {
        #expect(
            try ModelFixture(swift: "enum AppIcon: String { case Blue, Reef, Dune }").offeredNames() == [
                "Reef", "Dune",
            ])
    }

    @Test func casesPickedByHandAreTheOfferedOnes() throws {
        let source =
            ModelFixture.appIcon(cases: "case retired")
            + "let shown: [AppIcon] = [.main, .reef]\nlet tint = Color.dune\n"
        #expect(try ModelFixture(swift: source).offeredNames() == ["AppIcon", "Reef"])
        #expect(try ModelFixture(swift: source + "let all = AppIcon.allCases").offeredNames().count == 4)
        #expect(try ModelFixture(swift: ModelFixture.appIcon() + "var icon = AppIcon.main").offeredNames().count == 3)
        let own = ModelFixture.appIcon("static var allCases: [Self] { [.main, .dune] }")
        #expect(try ModelFixture(swift: own).offeredNames() == ["AppIcon", "Dune"])
    }

    @Test func aCaseThatThePickersListFiltersOutIsNotOffered() throws {
        let source = ModelFixture.appIcon(
            "static var shown: [Self] { allCases.filter { $0 != .beta } }", cases: "case beta")
        #expect(try ModelFixture(swift: source).offeredNames() == ["AppIcon", "Reef", "Dune"])
    }

    @Test func aPreviewThatThePickerNeverLoadsIsNotAskedFor() throws {
        let members = #"static let shown = allCases.filter { $0 != .main }; var preview: String { "\(rawValue)-P" }"#
        #expect(
            try ModelFixture(swift: ModelFixture.appIcon(members)).entries().map(\.preview.value) == [
                nil, "Reef-P", "Dune-P",
            ])
    }

    @Test func aButtonThatSetsNoIconIsNotOffered() throws {
        let source = """
            struct P: View { var body: some View {
                Button("Coral reef") { app.setAlternateIconName("Reef") }
                Button("Sand dune") { app.setAlternateIconName("Dune") }
                Button("Quit") { exit(0) } } }
            """
        #expect(try ModelFixture(swift: source).offeredNames() == ["Reef", "Dune"])
    }

    @Test func otherValuesOfTheTypeAreNotOffered() throws {
        let source = """
            struct Icon { let id: String?
                static let missing = Icon(id: "Unknown")
                static let all = [Icon(id: nil), Icon(id: "Reef"), Icon(id: "Dune")]
                static let numbers = (1...9).map { Icon(id: "\\($0)") } }
            """
        let app = try ModelFixture(swift: source)
        #expect(try app.offeredNames() == [nil, "Reef", "Dune"] && app.read()?.isComplete == true)
    }

    @Test(arguments: [
        (ModelFixture.appIcon(cases: "#if DEBUG\ncase bug\n#endif"), true),
        (ModelFixture.appIcon(cases: "#if BETA\ncase beta\n#endif"), false),
        (#"let icons = [Icon(id: "Reef"), Icon(id: "Dune"), Icon(id: Season.current)]"#, false),
        (#"let icons = [Icon(id: "Reef"), Icon(id: "Dune"), seasonal()]"#, false),
        (#"func icons() { var all = [Icon(id: "Reef"), Icon(id: "Dune")]; all.append(seasonal()) }"#, false),
        (
            #"enum Icon { case main, other(id: String); var id: String? { if case .other(let id) = self { id } else { nil } } }; let all: [Icon] = [.main, .other(id: "Reef"), .other(id: "Dune")]"#,
            true
        ),
        (#"let iconTitles = ["Reef": "Coral reef", "Dune": "Sand dune"]"#, false),
    ])
    func knowsWhenItHasEveryName(source: String, isComplete: Bool) throws {
        #expect(try ModelFixture(swift: source).read()?.isComplete == isComplete)
    }
}
