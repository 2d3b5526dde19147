import IconGalleryDiagnostics
import IconGalleryIconModel
import Testing

/// What the call that sets the icon, and the conditions before it, say about the model.
struct ModelPickerTests {
    @Test(arguments: [
        (#"case a = "AppIcon-Reef", b = "AppIcon-Dune""#, ["AppIcon-Reef", "AppIcon-Dune"]),
        (#"case a = "Reeef", b = "Dune""#, ["Reeef", "Dune"]), (#"case a = "Gone", b = "Reef""#, ["Gone", "Reef"]),
    ])
    func keysThatReachTheCallCountHoweverWrong(cases: String, names: [String]) throws {
        let source =
            "enum Look: String { \(cases) }\nfunc choose(_ look: Look?) { app.setAlternateIconName(look?.rawValue) }"
        #expect(try ModelFixture(swift: source).offeredNames() == names)
    }

    @Test func aTypoDoesNotCostAModelThatIsNotSeenToReachTheCall() throws {
        let source = #"let icons = [Icon(id: "Reeef", title: "A"), Icon(id: "Dune", title: "B")]"#
        #expect(try ModelFixture(swift: source).titles() == ["Reeef": "A", "Dune": "B"])
    }

    @Test func aLiteralIsOffered() throws {
        let app = try ModelFixture(
            swift:
                "func a() { app.setAlternateIconName(\"Reef\") }\nfunc b() { setIcon(\"Gone\") }\nfunc setIcon(_ name: String) { app.setAlternateIconName(name) }"
        )
        #expect(
            try app.entries().map { [$0.name, $0.location.line.map(String.init)] } == [["Reef", "1"], ["Gone", "2"]])
        #expect(try app.read()?.isComplete == true && app.gaps() == [])
    }

    @Test func aVariableIsNoLiteral() throws {
        let source = #"class Picker { var chosen = "None"; func apply() { app.setAlternateIconName(chosen) } }"#
        #expect(try ModelFixture(swift: source).read() == nil)
    }

    @Test(arguments: [
        #"app.setAlternateIconName(isDark ? icon.rawValue + "-dark" : icon.rawValue)"#,
        #"var name = icon.rawValue; if Device.isDark { name += "-dark" }; app.setAlternateIconName(name)"#,
        #"app.setAlternateIconName("\(icon.rawValue)\(style == .dark ? "-dark" : "")")"#,
    ])
    func aSuffixGivesAVariantOfTheSameRecord(body: String) throws {
        let source = ModelFixture.appIcon(ModelFixture.title) + "func choose(_ icon: AppIcon) { \(body) }"
        let app = try ModelFixture(swift: source, icons: ["AppIcon", "Reef", "Dune", "Reef-dark", "Reef-old"])
        #expect(try app.titles() == ModelFixture.expectedTitles.merging(["Reef-dark": "Coral reef"]) { $1 })
    }

    @Test func aLoopThatChangesLoadedRecordsGivesMore() throws {
        let loader =
            #"func load() { for var icon in decoded { if icon.id == "Reef" { icon.id += "2"; icon.title = "New" }; all.append(icon) } }"#
        let json = #"[{"id": "Reef", "title": "Old", "locked": true}, {"id": "Dune", "title": "Sand"}]"#
        let app = try ModelFixture(
            ["App/Icons.json": json, "App/AppIcons.swift": loader], icons: ["AppIcon", "Reef", "Dune", "Reef2"])
        #expect(
            try app.titles() == ["Reef": "Old", "Dune": "Sand", "Reef2": "New"] && app.paidNames() == ["Reef", "Reef2"])
    }

    @Test func namesMayBeBuiltFromNumbers() throws {
        let source =
            #"struct P: View { var body: some View { ForEach(1..<3) { n in Button("") { app.setAlternateIconName("Icon \(n)") } } } }"#
        #expect(
            try ModelFixture(swift: source, icons: ["AppIcon", "Icon 1", "Icon 2", "Icon 3"]).offeredNames() == [
                "Icon 1", "Icon 2",
            ])
    }

    @Test func themesThatShareAnIconDoNotTitleIt() throws {
        let source = """
            struct Theme { let title: String; let iconName: String }
            let themes = [Theme(title: "A", iconName: "Reef"), Theme(title: "B", iconName: "Reef"), Theme(title: "C", iconName: "Dune")]
            func apply(_ theme: Theme) { app.setAlternateIconName(theme.iconName) }
            """
        #expect(try ModelFixture(swift: source).titles()["Reef"] == nil)
    }

    @Test func aColourIsNoMentionOfACase() throws {
        let source = """
            enum AppIcon: String { case blue = "Reef", sand = "Dune", green = "Kelp", white = "Foam" }
            struct P: View { var icon: AppIcon
                var body: some View { Grid().background(.green).tint(on ? .blue : .white) } }
            """
        #expect(
            try ModelFixture(swift: source, icons: ["AppIcon", "Reef", "Dune", "Kelp", "Foam"]).offeredNames().count
                == 4)
    }

    private func picker(_ row: String) throws -> ModelFixture {
        let view = """
            struct IconPicker: View { @ObservedObject var store: Store
                var body: some View { ForEach(AppIcon.allCases) { icon in \(row) } }
                func choose(_ icon: AppIcon) { app.setAlternateIconName(icon.rawValue) }
                func mayUse(_ icon: AppIcon) -> Bool { store.hasPurchased() || [.main, .reef].contains(icon) } }
            """
        return try ModelFixture(swift: ModelFixture.appIcon() + view)
    }

    @Test(arguments: [
        #"Button("") { choose(icon) }.padding().disabled(icon == .dune && !store.isPro)"#,
        #"Button("") { guard mayUse(icon) else { return }; choose(icon) }"#,
        #"Button("") { if store.plan == .free, icon == .dune { sell(); return }; choose(icon) }"#,
        #"Button("") { if icon != .dune || isPremium { choose(icon) } else { sell() } }"#,
        #"Row(icon, isLocked: !store.isSubscribed && icon == .dune)"#,
    ])
    func readsALockThatOnlyTheViewApplies(row: String) throws {
        #expect(try picker(row).entries().map(\.tier.value?.isPaid) == [false, false, true])
    }

    @Test(arguments: [
        (#"Button("") { choose(icon) }.disabled(icon == .dune && isBusy)"#, 0), ("Toggle().disabled(!store.isPro)", 0),
        (#"Button("") { if store.isPro || store.owns(icon) { choose(icon) } }"#, 1),
        (#"Button("") { guard store.isPro else { return }; choose(icon) }"#, 1),
    ])
    func aLockThatIsNotSettledMakesNothingPaid(row: String, gapCount: Int) throws {
        #expect(try picker(row).paidNames() == [] && picker(row).gaps().count == gapCount)
    }

    @Test(arguments: [("!store.isPro", ["Dune"]), ("isBusy", [])])
    func aListNamedForATierIsPaidWhereAPurchaseIsChecked(condition: String, paid: [String]) throws {
        let source =
            ModelFixture.appIcon("static let proIcons: [AppIcon] = [.dune]")
            + "func choose(_ icon: AppIcon) { if isListed(icon), \(condition) { return }; app.setAlternateIconName(icon.rawValue) }"
        #expect(try ModelFixture(swift: source).paidNames() == paid)
    }

    @Test func aButtonMayBeLocked() throws {
        let source = """
            struct P: View { var body: some View {
                Button("Coral reef") { app.setAlternateIconName("Reef") }
                Button("Sand dune") { app.setAlternateIconName("Dune") }.disabled(!store.owned)
                Button("Classic") { app.setAlternateIconName(nil) } } }
            """
        #expect(try ModelFixture(swift: source).paidNames() == ["Dune"])
    }

    @Test(arguments: [("!showsProDialog()", ["Dune"]), ("isReady", [])])
    func aSectionNamedForATierIsPaidWhereAPurchaseIsChecked(condition: String, paid: [String]) throws {
        let source = """
            let shelves = [(title: "Basic", rows: [Icon(id: nil), Icon(id: "Reef")]), (title: "Premium icons", rows: [Icon(id: "Dune")])]
            func choose(_ icon: Icon) { if \(condition) { app.setAlternateIconName(icon.id) } }
            """
        #expect(try ModelFixture(swift: source).paidNames() == paid)
    }
}
