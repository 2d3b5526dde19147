import IconGalleryDiagnostics
import IconGalleryIconModel
import Testing

@testable import IconGalleryModelDiscovery

struct ModelShapeTests {
    @Test(arguments: [
        ModelFixture.appIcon(ModelFixture.title),
        ModelFixture.appIcon(ModelFixture.property("title: String", ".All.Names.a", ".All.Names.b", ".All.Names.c"))
            + #"extension String { enum All { enum Names { static let a = "Classic", b = "Coral reef", c = "Sand dune" } } }"#,
        """
        struct P: View { let rows = [("none", "Classic"), ("reef", "Coral reef"), ("dune", "Sand dune")]
            var body: some View { ForEach(rows, id: \\.0) { id, text in
                Button(text) { app.setAlternateIconName(id == "none" ? nil : id.capitalized) } } } }
        """,
        """
        struct P: View { let texts = ["main": "Classic", "eef": "Coral reef", "une": "Sand dune"]
            var body: some View { ForEach(texts.keys.sorted(), id: \\.self) { key in
                Button(texts[key] ?? "") { app.setAlternateIconName(key == "main" ? nil : (key == "eef" ? "R" : "D") + key) } } } }
        """,
        """
        struct Settings: View { var body: some View {
            Picker("Icon", selection: $name) { Text("Classic").tag("AppIcon"); Text("Coral reef").bold().tag("Reef"); Text("Sand dune").tag("Dune") }
                .onChange(of: name) { app.setAlternateIconName(name == "AppIcon" ? nil : name) }
            Picker("Size", selection: $size) { Text("Small").tag("s"); Text("Large").tag("l") } } }
        """,
        """
        enum Icon { case main, other(file: String, title: String)
            var file: String? { if case .other(let file, _) = self { file } else { nil } }
            func title(short: Bool = false) -> String { if case .other(_, let title) = self { title } else { "Classic" } }
            static let all: [Icon] = [.main, .other(file: "Reef", title: "Coral reef"), .other(file: "Dune", title: "Sand dune")] }
        """,
        """
        enum AppIcon: String { case main = "Classic", reef = "Coral reef", dune = "Sand dune"
            var fileName: String? { self == .main ? nil : "\\(self)".capitalized } }
        """,
        """
        struct Option { let title: String; var iconName: String? = nil
            static let main = Option(title: "Classic"), reef = Self(title: "Coral reef", iconName: "Reef")
            static var dune: Option { .init(title: "Sand dune", iconName: "Dune") } }
        """,
        #"let icons: [(name: String, id: String?)] = [("Classic", nil), ("Coral reef", "Reef"), ("Sand dune", "Dune")]"#,
        #"let iconTitles = ["AppIcon": "Classic", "Reef": "Coral reef", "Dune": "Sand dune"]"#,
        #"let icons = ["Classic": "AppIcon", "Coral reef": "Reef", "Sand dune": "Dune"]"#,
        ModelFixture.appIcon()
            + #"let titles: [AppIcon: String] = [.main: "Classic", .reef: "Coral reef", .dune: "Sand dune"]"#,
        ModelFixture.appIcon() + """
            struct IconOption { let icon: AppIcon; let label: String }
            let all = [IconOption(icon: .main, label: "Classic"), IconOption(icon: .reef, label: "Coral reef"),
                IconOption(icon: .dune, label: "Sand dune")]
            """,
        """
        enum AppIcon { case a, b, c
            var info: (title: String, file: String?) {
                switch self { case .a: ("Classic", nil); case .b: ("Coral reef", "Reef"); case .c: ("Sand dune", "Dune") } } }
        """,
        """
        struct Picker: View {
            var body: some View { List { row("Classic", nil); row("Coral reef", "Reef"); row("Sand dune", "Dune") } }
            func row(_ title: String, _ icon: String?) -> some View { Text(title) }
        }
        """,
        """
        struct Picker: View { var body: some View {
            Button("Classic") { app.setAlternateIconName(nil) }
            Button { app.setAlternateIconName("Reef") } label: { Text("Coral reef") }
            Button(action: { choose("Dune") }) { Label("Sand dune", image: "x") } }
            func choose(_ name: String?) { app.setAlternateIconName(name) } }
        """,
        """
        class Picker { let names = ["AppIcon", "Reef", "Dune"], texts = ["Classic", "Coral reef", "Sand dune"]
            func cell(at path: IndexPath) { cell.label.text = texts[path.row] }
            func select(_ path: IndexPath) { app.setAlternateIconName(path.row == 0 ? nil : names[path.row]) } }
        """,
        """
        class Picker { let icons = [["Classic", "AppIcon"], ["Coral reef", "Reef"], ["Sand dune", "Dune"]]
            func cell(at path: IndexPath) { cell.label.text = self.icons[path.row][0] }
            func select(_ path: IndexPath) { app.setAlternateIconName(self.icons[path.row][1]) } }
        """,
        """
        enum Look: String, CaseIterable { case blue = "Classic", reef = "Coral reef", dune = "Sand dune" }
        struct Picker: View {
            var body: some View { ForEach(Look.allCases) { icon in Button { choose(icon) } label: { Text(icon.rawValue) } } }
            func choose(_ icon: Look) {
                if icon == .blue { app.setAlternateIconName(nil) } else { app.setAlternateIconName("\\(icon)".capitalized) }
            } }
        """,
        """
        protocol IconChoice { var name: String? { get }; var title: String { get } }
        struct Plain: IconChoice { let name: String? = nil; let title = "Classic" }
        struct Sea: IconChoice { var name: String? = "Reef"; var title: String { "Coral reef" } }
        struct Land: IconChoice { let name: String? = "Dune"; let title = "Sand dune" }
        """,
        """
        class BaseIcon { let key: String?, title: String; init(_ key: String?, title: String) { self.key = key; self.title = title } }
        final class Plain: BaseIcon { init() { super.init(nil, title: "Classic") } }
        final class Sea: BaseIcon { init() { super.init("Reef", title: "Coral reef") } }
        final class Land: BaseIcon { init() { super.init("Dune", title: "Sand dune") } }
        """,
        """
        protocol IconChoice { static var key: String? { get } }
        enum Plain: IconChoice { static let key: String? = nil, title = "Classic" }
        enum Sea: IconChoice { static let key: String? = "Reef", title = "Coral reef" }
        enum Land: IconChoice { static let key: String? = "Dune", title = "Sand dune" }
        """,
        """
        struct Picker: View { var body: some View { Form {
            Button("Help") { open() }
            HStack { Text("Classic"); Text("by Us") }.onTapGesture { app.setAlternateIconName(nil) }
            Row(title: "Coral reef") { Task { choose("ef") } }
            Button { app.setAlternateIconName("Dune") } label: { Cell(title: "Sand dune", image: "x") } } }
            func choose(_ end: String) { app.setAlternateIconName("Re" + end) } }
        """,
        """
        struct IconOption { let name: String?; let title: String }
        let previews = [IconOption(name: nil, title: "Classic"), IconOption(name: "Reef", title: "Coral reef"),
            IconOption(name: "Dune", title: "Sand dune")]
        func choose(_ row: Int) { app.setAlternateIconName(previews[row].name) }
        """,
        """
        enum Look: String { case plain = "Classic", reef = "Coral reef", dune = "Sand dune"; var title: String { rawValue } }
        class Store { var look: Look = .plain { didSet { apply(look == .plain ? nil : "\\(look)") } }
            func apply(_ key: String?) { send(key?.capitalized) }
            func send(_ name: String?) { app.setAlternateIconName(name) } }
        """,
    ])
    func readsTitles(from source: String) throws {
        #expect(try ModelFixture(swift: source).titles() == ModelFixture.expectedTitles)
    }

    @Test func readsRowsThatASwitchNumbers() throws {
        let source = """
            class Picker { func cell(at path: IndexPath) {
                switch path.row { case 0: label.text = "Classic"; case 1: label.text = "Coral reef"; default: label.text = "Sand dune" } }
                func select(_ path: IndexPath) { switch path.row { case 0: app.setAlternateIconName(nil)
                    case 1: app.setAlternateIconName("Reef"); case 2: app.setAlternateIconName("Dune"); default: break } } }
            """
        #expect(try ModelFixture(["App/IconPicker.swift": source]).titles() == ModelFixture.expectedTitles)
        #expect(try ModelFixture(["App/Settings.swift": source]).titles() == [:])
    }

    @Test func aButtonThatSaysWhatItDoesHasNoTitle() throws {
        let source =
            #"var body: some View { Button("Use it") { app.setAlternateIconName("Reef") }; Button("Sand") { app.setAlternateIconName("Dune") } }"#
        #expect(try ModelFixture(swift: source).titles() == ["Dune": "Sand"])
    }

    @Test func readsRecordsMadeOverARange() throws {
        let source = """
            struct Icon { let number: Int; var name: String { "Icon-\\(number)" }; var title: String { "No. \\(number)" } }
            let all = (1...2).map(Icon.init(number:))
            """
        #expect(
            try ModelFixture(swift: source, icons: ["AppIcon", "Icon-1", "Icon-2"]).titles() == [
                "Icon-1": "No. 1", "Icon-2": "No. 2",
            ])
    }

    @Test func severalTypesAreGroups() throws {
        let app = try ModelFixture([
            "App/A.swift": "protocol Choice {}\nextension Choice { var iconName: String { rawValue.capitalized } }",
            "App/B.swift": "enum SeaIcon: String, Choice { case reef }",
            "App/C.swift": "enum DryLandIcon: String, Choice { case dune }",
        ])
        #expect(try app.entries().map { [$0.name, $0.group.value] } == [["Reef", "Sea"], ["Dune", "Dry Land"]])
    }

    @Test func aWrapperEnumGivesItsCasesAsGroups() throws {
        let source = """
            enum AppIcon { case sea(Sea), land(Land)
                enum Sea: String { case reef }; enum Land: String { case dune }
                var name: String { switch self { case .sea(let i): i.rawValue.capitalized; case .land(let i): i.rawValue.capitalized } } }
            """
        #expect(
            try ModelFixture(swift: source).entries().map { [$0.name, $0.group.value] } == [
                ["Reef", "Sea"], ["Dune", "Land"],
            ])
    }

    @Test func readsAPropertyListWhoseSectionsAnEnumDescribes() throws {
        func item(_ name: String) -> String {
            "<array><dict><key>imageName</key>\n<string>\(name)</string><key>name</key><string>The \(name)</string></dict></array>"
        }
        let app = try ModelFixture([
            "App/Icons.plist":
                #"<?xml version="1.0"?><plist version="1.0"><dict><key>sea</key>\#(item("Reef"))<key>land</key>\#(item("Dune"))</dict></plist>"#,
            "App/Picker.swift": """
            enum Shelf: String { case land, sea; var isPremium: Bool { self == .land } }
            func choose(_ name: String) { app.setAlternateIconName(name) }
            """,
        ])
        let entries = try app.entries()
        #expect(
            entries.map { [$0.title.value, $0.group.value, $0.tier.value?.name] } == [
                ["The Reef", "Sea", "Free"], ["The Dune", "Land", "Premium"],
            ])
        #expect(entries.map(\.location.line) == [2, 3] && entries.allSatisfy { $0.source == .data })
    }

    @Test(arguments: [
        #"[{"id": "Default", "title": "Classic"}, {"id": "Reef", "title": "Coral reef"}, {"id": "Dune", "title": "Sand dune"},]"#,
        #"{"icons": {"AppIcon": {"name": "Classic"}, "Reef": {"name": "Coral reef"}, "Dune": {"name": "Sand dune"}}}"#,
    ])
    func readsJSON(_ json: String) throws {
        #expect(try ModelFixture(["App/Icons.json": "\u{FEFF}" + json]).titles() == ModelFixture.expectedTitles)
        #expect(try ModelFixture(["Website/Icons.json": json]).read() == nil)
    }

    @Test(arguments: [
        #"enum Theme: String { case reef, dune; var title: String { self == .reef ? "A" : "B" } }"#,
        #"enum TabIcon: String { case Reef, a, b, c; var title: String { rawValue } }"#,
        #"let rows = [Row(title: "Fish", icon: "Reef"), Row(title: "Mail", icon: "envelope")]"#,
        #"let premiumIcons = ["Reef", "Dune"]"#,
        #"struct P: PreviewProvider { static let icons = [Icon(id: "Reef", title: "A"), Icon(id: "Dune", title: "B")] }"#,
    ])
    func findsNoModel(in source: String) throws {
        #expect(try ModelFixture(swift: source).read() == nil)
    }

    @Test func anotherTargetsModelDoesNotCount() throws {
        let other = ModelFixture.appIcon(#"var title: String { "Wrong \(self)" }"#)
        let extended = #"extension AppIcon { var isPremium: Bool { self == .reef } }"#
        let app = try ModelFixture([
            "App/AppIcon.swift": ModelFixture.appIcon(), "Watch/AppIcon.swift": other + extended,
        ])
        #expect(
            try app.titles() == [:] && app.entries().count == 3 && app.entries().allSatisfy { $0.tier.value == nil })
        #expect(try ModelFixture(["App/Main.swift": "", "Watch/AppIcon.swift": other]).read() == nil)
        #expect(try ModelFixture(swift: "#if os(macOS)\n\(other)#endif").read() == nil)
    }

    @Test func aLocalPackagesModelCounts() throws {
        let app = try ModelFixture([
            "Kit/Package.swift": "", "Kit/Sources/UI/Look.swift": ModelFixture.appIcon(ModelFixture.title),
        ])
        #expect(try app.titles() == ModelFixture.expectedTitles)
    }

    @Test func aPinChoosesOrIsRefused() throws {
        let theme =
            #"enum Theme: String { case Reef, a, b; var title: String { "T\(rawValue)" } }; enum Size { case big }"#
        var app = try ModelFixture(["App/A.swift": ModelFixture.appIcon(ModelFixture.title), "Other/B.swift": theme])
        func refusal(_ file: String, _ type: String?) -> String {
            app.request.pin = .init(file: app.sandbox.root / file, typeName: type)
            return #expect(throws: Problem.self) { try app.read() }?.message ?? ""
        }
        #expect(refusal("Other/B.swift", "Thme").contains(#"Did you mean "Theme"?"#))
        #expect(refusal("Other/B.swift", "Size").contains("names an icon"))
        #expect(refusal("Gone.swift", nil).contains("no such file"))
        app.request.pin = .init(file: app.sandbox.root / "Other/B.swift", typeName: "Theme")
        #expect(try app.titles()["Reef"] == "TReef")
    }
}
