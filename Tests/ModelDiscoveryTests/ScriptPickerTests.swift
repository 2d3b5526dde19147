import IconGalleryDiagnostics
import IconGalleryIconModel
import Testing

@testable import IconGalleryModelDiscovery

/// What the calls, the texts and the conditions of a picker in a script say.
struct ScriptPickerTests {
    private static let setter: String = "import { setAppIcon } from 'expo-dynamic-app-icon'\n"

    private func app(_ source: String, beside others: [String: String] = [:]) throws -> ModelFixture {
        try ModelFixture(others.merging(["src/Picker.tsx": Self.setter + source]) { $1 })
    }

    private func picker(_ row: String, beside others: [String: String] = [:]) throws -> ModelFixture {
        try app(
            "const icons = ['Reef', 'Dune']\nfunction Picker() { const { t } = useTranslation('looks'); return icons.map(icon => \(row)) }",
            beside: others)
    }

    @Test(arguments: ["t(`names.${icon}`)", "i18n.t('looks:names.' + icon)", "t('numbered', { n: icon })"])
    func readsJSONMessages(label: String) throws {
        var app = try picker(
            "<Row onPress={() => setAppIcon(icon)}><Text>{\(label)}</Text></Row>",
            beside: [
                "locales/en/looks.json":
                    #"{"names": {"Reef": "The Reef", "Dune": "The Dune"}, "numbered": "The {{n}}"}"#,
                "locales/en/other.json": #"{"names": {"Reef": "Wrong"}}"#,
                "locales/de/looks.json": #"{"names": {"Reef": "Das Reef"}, "numbered": "Das {{n}}"}"#,
            ])
        #expect(try app.titles() == ["Reef": "The Reef", "Dune": "The Dune"])
        app.request.locale = "de-AT"
        #expect(try app.titles()["Reef"] == "Das Reef")
    }

    @Test(arguments: [
        "t`Coral reef`", "_(msg`Coral reef`)", "t('gone', { defaultValue: 'Coral reef' })", "t('a.reef')",
    ])
    func readsTemplatesAndMessageModules(title: String) throws {
        let source =
            "const icons = [{ id: 'Reef', title: \(title) }, { id: 'Dune', title: 'B' }]\nconst f = i => setAppIcon(i.id)"
        let messages = ["src/i18n/en.ts": "export default { a: { reef: 'Coral reef' } }"]
        #expect(try app(source, beside: messages).titles()["Reef"] == "Coral reef")
    }

    @Test(arguments: [
        "AppLocalizations.of(context)!.iconReef", "context.l10n.iconReef", "S.current.iconReef", "'icon.reef'.tr()",
        "l10n.named('reef')",
    ])
    func readsFlutterMessages(title: String) throws {
        let source = """
            enum AppIcon { Reef, Dune; String title(BuildContext context) => this == Reef ? \(title) : 'B'; }
            void choose(AppIcon icon) => FlutterDynamicIcon.setAlternateIconName(icon.name);
            """
        let app = try ModelFixture([
            "lib/icon.dart": source, "lib/l10n/app_en.arb": #"{"iconReef": "Coral reef", "named": "Coral {kind}"}"#,
            "lib/l10n/app_fr.arb": #"{"iconReef": "Récif"}"#,
            "assets/translations/en.json": #"{"icon": {"reef": "Coral reef"}}"#,
        ])
        #expect(try app.titles()["Reef"] == "Coral reef")
    }

    @Test func aKeyWithoutItsTableIsAGapAndNoTitle() throws {
        let app = try picker("<Row onPress={() => setAppIcon(icon)} title={t(`names.${icon}`)} />")
        #expect(try app.titles() == [:])
        #expect(try app.gaps().first?.contains("no string table has the key") == true)
    }

    @Test func aKeyInARecordIsLookedUp() throws {
        let source =
            "const icons = [{ id: 'Reef', label: 'a.reef' }, { id: 'Dune', label: 'a.dune' }]\nconst f = i => setAppIcon(i.id)"
        let messages = ["locales/en.json": #"{"a": {"reef": "Coral reef"}}"#]
        #expect(try app(source, beside: messages).titles() == ["Reef": "Coral reef"])
    }

    @Test func aLiteralIsOfferedUnlessItIsAndroids() throws {
        let source =
            "const a = () => setAppIcon('Gone')\nconst b = () => { if (Platform.OS === 'android') setAppIcon('Alias'); else setAppIcon('Reef') }"
        #expect(try app(source).offeredNames() == ["Gone", "Reef"])
    }

    @Test func aVariableThatAHandlerChangesIsNoLiteral() throws {
        let source =
            "function P() { let name = 'None'; return <A onChange={v => { name = v }} onPress={() => setAppIcon(name)} /> }"
        #expect(try app(source).read() == nil)
    }

    @Test func themesWithThePickersKeysAreNotItsRecords() throws {
        let source = """
            const themes = [{ id: 'reef', name: 'A theme', isPro: true }, { id: 'dune', name: 'B theme' }, { id: 'ink', name: 'C' }]
            const P = () => ['reef', 'dune'].map(id => <Row onPress={() => setAppIcon(id[0].toUpperCase() + id.slice(1))} />)
            """
        #expect(try app(source).offeredNames() == ["Reef", "Dune"] && app(source).titles() == [:])
    }

    @Test(arguments: ["Object.keys(icons)", "available()"])
    func theSpellingThatIsPassedCounts(list: String) throws {
        let app = try app(
            """
            const appIcons = [{ name: 'Reef', ios: 'reef.png' }, { name: 'Dune', ios: 'dune.png' }]
            const icons = { Reef: require('./reef.png'), DUNE: require('./dune.png') }
            function Picker({ owned }) {
              const available = () => { return Object.keys(icons).filter(key => owned[key]) }
              const keys = \(list)
              return keys.map(key => <Row onPress={() => setAppIcon(key)} />)
            }
            """)
        #expect(try app.offeredNames() == ["Reef", "DUNE"] && app.gaps() == [])
    }

    @Test(arguments: ["tsx": ["Reef", "Dune"], "js": []])
    func onlyJavaScriptWithVastLinesIsTakenForABundle(ending: String, offered: [String?]) throws {
        let padding = "/*" + String(repeating: " ", count: 60_000) + "*/"
        let source = "['Reef', 'Dune'].map(icon => setAppIcon(icon))"
        #expect(try ModelFixture(["src/Picker.\(ending)": Self.setter + padding + source]).offeredNames() == offered)
    }

    @Test func aWrongKeyThatReachesTheCallIsOffered() throws {
        let source = "const P = () => ['Reef', 'Dune'].map(id => <Row onPress={() => setAppIcon(`Icon-${id}`)} />)"
        #expect(try app(source).offeredNames() == ["Icon-Reef", "Icon-Dune"])
    }

    @Test func aBridgeMayChangeANameSoOneThatMatchesNothingIsAGap() throws {
        let app = try ModelFixture(["lib/a.dart": "void f() { channel.invokeMethod('setIcon', 'sea'); }"])
        #expect(try app.offeredNames() == [] && app.gaps().map { $0.prefix(12) } == ["lib/a.dart:1"])
    }

    @Test func aNameIsFollowedThroughTheAppsOwnBridge() throws {
        let app = try ModelFixture([
            "lib/a.dart":
                "const icons = [{'id': 'eef', 'title': 'A'}, {'id': 'une', 'title': 'B'}];\nf(int i) => channel.invokeMethod('setIcon', icons[i]['id']);",
            "App/Bridge.swift":
                #"func handle(_ id: String) { app.setAlternateIconName((id == "eef" ? "R" : "D") + id) }"#,
        ])
        #expect(try app.titles() == ["Reef": "A", "Dune": "B"] && app.gaps() == [])
    }

    @Test func aPackagesPrefixIsAdded() throws {
        let source = """
            import { setIcon } from 'expo-quick-actions/icon'
            const P = () => [{ id: 'reef', title: 'A' }, { id: 'dune', title: 'B' }].map(i => <Row onPress={() => setIcon(i.id)} />)
            """
        let app = try ModelFixture(["P.tsx": source], icons: ["AppIcon", "expo_ic_reef", "expo_ic_dune"])
        #expect(try app.titles() == ["expo_ic_reef": "A", "expo_ic_dune": "B"])
    }

    @Test(arguments: [
        "<Row onPress={() => { if (icon === 'Dune' && !user.isPro) return sell(); setAppIcon(icon) }} />",
        "<Row disabled={!isPremium && ['Dune'].includes(icon)} onPress={() => setAppIcon(icon)} />",
    ])
    func readsALockThatOnlyTheViewApplies(row: String) throws {
        #expect(try picker(row).entries().map(\.tier.value?.isPaid) == [false, true])
    }

    @Test(arguments: [
        ("<Row disabled={icon === 'Dune' && isBusy} onPress={() => setAppIcon(icon)} />", 0),
        ("<Row onPress={() => { if (isPro) setAppIcon(icon) }} />", 1),
    ])
    func aLockThatIsNotSettledMakesNothingPaid(row: String, gapCount: Int) throws {
        #expect(try picker(row).paidNames() == [] && picker(row).gaps().count == gapCount)
    }

    @Test func sectionsAndFunctionsDescribeRecords() throws {
        let source = """
            const shelves = [{ title: 'Sea', data: [{ id: 'Reef' }] }, { title: 'Land', isPro: true, data: [{ id: 'Dune' }] }]
            const iconAuthor = icon => icon.id === 'Reef' ? 'North' : 'South'
            const P = () => <SectionList sections={shelves} renderItem={({ item }) => <Row onPress={() => setAppIcon(item.id)} />} />
            """
        let read = try app(source).entries().map { [$0.group.value, $0.author.value, $0.tier.value?.name] }
        #expect(read == [["Sea", "North", nil], ["Land", "South", "Pro"]])
    }

    @Test(arguments: [
        "src/a.test.ts", "android/a.js", "node_modules/p/a.js", "App/public/a.js", "src/a.android.tsx", "src/a.d.ts",
    ])
    func codeThatIsNotTheAppsIsLeftOut(path: String) throws {
        #expect(try ModelFixture([path: Self.setter + "setAppIcon('Reef')"]).read() == nil)
    }

    @Test(arguments: [
        "const appIcons = [{ id: 'Reef', title: 'A' }, { id: 'Dune', title: 'B' }]",
        "function P() { const [appIcon, setAppIcon] = useState(); return <A onPress={() => setAppIcon('Reef')} /> }",
        "import { AppIcon } from './a'\nmarker.setIcon('Reef')",
    ])
    func scriptsThatSetNoIconHoldNoModel(source: String) throws {
        let app = try ModelFixture(["site/appIcons.tsx": source])
        #expect(try app.read() == nil && app.gaps() == [])
    }

    @Test(arguments: [
        ("<<<<<<< HEAD\nsetAppIcon('Reef')", ":2 There is an unresolved merge"),
        ("export const f = offer =>\nsetAppIcon(offer.fetch())", ":3 This code sets an icon"),
        ("const icons = ['Reef', 'Dune', ...more()]\nicons.map(i => setAppIcon(i))", ":2 An icon of icons is unknown"),
    ])
    func saysWhatItCouldNotRead(source: String, start: String) throws {
        let gaps = try app(source).gaps()
        #expect(gaps.count == 1 && gaps[0].hasPrefix("src/Picker.tsx" + start), "\(gaps)")
    }

    @Test func aScriptMayBePinned() throws {
        var app = try ModelFixture(["a.dart": "const looks = {'Reef': 'Coral reef', 'Dune': 'Sand dune'};"])
        app.request.pin = ModelPin(file: app.sandbox.root / "a.dart", typeName: "looks")
        #expect(try app.offeredNames() == ["Reef", "Dune"])
    }

    @Test(arguments: ["App/A.m", "lib/a.dart", "src/a.ts", "App/A.swift"])
    func deepNestingEndsWithoutACrash(path: String) throws {
        let list = String(repeating: "[", count: 250) + "\"Reef\", \"Dune\"" + String(repeating: "]", count: 250)
        let start = path.hasSuffix("swift") ? "let" : "const"
        let app = try ModelFixture([path: "\(start) icons = \(list);\napp.setAlternateIconName(icons[0]);"])
        #expect(try app.titles() == [:])
    }
}
