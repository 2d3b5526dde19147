import Foundation
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel
import IconGalleryJSON5
import Testing

@testable import IconGalleryModelDiscovery

struct ModelGapTests {
    private static let setter = "func choose(_ icon: AppIcon) { app.setAlternateIconName(icon.rawValue) }\n"

    @Test func aFullyReadModelHasNone() throws {
        #expect(try ModelFixture(swift: ModelFixture.appIcon(ModelFixture.title) + Self.setter).gaps() == [])
        #expect(try ModelFixture(swift: "// app.setAlternateIconName(name)").gaps() == [])
    }

    @Test(arguments: [
        (ModelFixture.appIcon("var title: String { " + String(repeating: "(", count: 300)), ":5 This file is skipped"),
        ("<<<<<<< HEAD\n" + ModelFixture.appIcon() + setter, ":1 This file is skipped because of an unresolved"),
        ("func choose(_ offer: Offer) {\napp.setAlternateIconName(offer.fetch()) }", ":2 This code sets an icon"),
        (ModelFixture.appIcon("var title: String { Server.title }"), #":5 The title of "AppIcon", "Dune" and "Reef""#),
        (ModelFixture.appIcon("var isPro: Bool { self == .reef && Flags.on }"), #":5 The tier of "Reef" is unknown"#),
        (
            "let icons = [Icon(id: \"Reef\"), Icon(id: \"Dune\"),\nIcon(id: Season.now)]",
            ":2 An icon of Icon is unknown"
        ),
        (ModelFixture.appIcon(cases: "case 1st"), ":1 An icon of AppIcon is unknown"),
        (ModelFixture.appIcon("var title: = 1"), ":5 The title of"),
        ("enum AppIcon: String { case Blue, Reef, Dune }", #":1 "Blue" names no icon. It is taken for the primary"#),
    ])
    func saysWhatItCouldNotRead(source: String, start: String) throws {
        let gaps = try ModelFixture(swift: source).gaps()
        #expect(gaps.count == 1 && gaps[0].hasPrefix("App/Settings.swift" + start), "\(gaps)")
    }

    @Test func aCallWithNoAlternateToSetIsAGap() throws {
        let app = try ModelFixture(
            swift: "func choose(_ name: String) { app.setAlternateIconName(name) }", icons: ["AppIcon"])
        #expect(try app.gaps().map { $0.prefix(43) } == ["App/Settings.swift:1 This code sets an icon"])
    }

    @Test func aModulesFolderMayHaveHyphens() throws {
        let app = try ModelFixture([
            "App/Main.swift": "import Tide_Kit", "Tide-Kit/AppIcon.swift": ModelFixture.appIcon(ModelFixture.title),
        ])
        #expect(try app.titles() == ModelFixture.expectedTitles)
    }

    @Test func anUnreadableFileIsAGapOnlyIfItMayHoldTheModel() throws {
        let app = try ModelFixture([
            "App/Model.swift": "", "App/Other.swift": "", "App/a.json": "{", "App/b.json": #"["Reef""#,
        ])
        try (app.sandbox.root / "App/Model.swift").write(Data(ModelFixture.appIcon().utf8) + [0x2F, 0x2F, 0xE9])
        try (app.sandbox.root / "App/Other.swift").write(Data([0x2F, 0x2F, 0xE9]))
        #expect(try app.gaps().map { $0.prefix { $0 != " " && $0 != ":" } } == ["App/b.json", "App/Model.swift"])
    }

    @Test func theDescriptionFileClosesAGapInTitles() throws {
        let app = try ModelFixture(swift: "func choose(_ name: String) { app.setAlternateIconName(name) }")
        var icon = Icon(name: "Reef")
        let search = try ModelReader(app.request).read()
        #expect(search.gaps(for: [icon]).count == 1)
        icon.describedTitle = Location(app.sandbox.root)
        #expect(search.gaps(for: [icon]).isEmpty)
    }

    @Test func keepsTheReasonForEachRejection() throws {
        let others = """
            enum Palette: String { case Reef, Ink, Paper, Moss }
            let mockIcons = [Icon(id: "Reef", title: "A"), Icon(id: "Dune", title: "B")]
            """
        let app = try ModelFixture(swift: ModelFixture.appIcon() + Self.setter + others)
        let rejected = try ModelReader(app.request).read().rejected
        #expect(rejected.map(\.declaration.value) == ["Palette", "Icon"])
        #expect(rejected.first?.reason.hasPrefix("only 1 of its 4 keys") == true)
        #expect(rejected.last?.reason.contains("previews or tests") == true)
    }

    @Test func groupsInADataFileAreNotIcons() throws {
        let json = """
            {"groups": [{"id": "Reef", "title": "Sea"}, {"id": "Dune", "title": "Land"}],
             "icons": [{"id": "Reef", "title": "Coral reef"}, {"id": "Dune"}]}
            """
        #expect(try ModelFixture(["App/icons.json": json]).titles() == ["Reef": "Coral reef"])
    }

    @Test func readsTheAppsOwnKeysInInfoPlist() throws {
        var app = try ModelFixture([
            "App/IconList.swift": """
            class IconList { init() { addFirst("Classic") }
                func addFirst(_ title: String) { list.append(info["CFBundlePrimaryIcon"], title) }
                func choose(_ name: String?) { app.setAlternateIconName(name) } }
            """
        ])
        let entries =
            #"{Reef: {Name: "Coral reef", Credit: "North", CFBundleIconName: "Reef"}, Dune: {Name: "Sand dune"}}"#
        app.request.plistIcons = try Document(json5: entries, file: app.sandbox.root / "Info.plist").members ?? []
        #expect(try app.titles() == ModelFixture.expectedTitles && app.gaps() == [])
        #expect(try app.entries().first?.author.value == "North" && app.entries().allSatisfy { $0.source == .data })
    }

    @Test func aLongEnumKeepsEveryTier() throws {
        let numbers = 0..<1500
        let cases = numbers.map { "case i\($0) = \"Icon\($0)\"\n" }.joined()
        let paid = numbers.filter { $0.isMultiple(of: 2) }.map { ".i\($0)" }.joined(separator: ", ")
        let source = "enum AppIcon: String { \(cases) var isPro: Bool { [\(paid)].contains(self) } }"
        let entries = try ModelFixture(swift: source, icons: Set(numbers.map { "Icon\($0)" })).entries()
        #expect(entries.map(\.tier.value?.isPaid) == numbers.map { $0.isMultiple(of: 2) })
    }
}
