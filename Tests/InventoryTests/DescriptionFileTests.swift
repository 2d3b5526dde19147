import Foundation
import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel
import IconGalleryJSON5
import IconGalleryTestSupport
import IconGalleryText
import Testing

@testable import IconGalleryInventory

@Suite struct DescriptionFileTests {
    private let app: Sandbox

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon", "AppIcon-Mint", "AppIcon-Rust")
    }

    private func reading(_ text: String, locale: String? = nil) throws -> AppReading {
        try app.write(text, to: "icon-gallery.json")
        return try app.reading { $0.locale = locale }
    }

    @Test func laterEntriesRefineEarlierOnes() throws {
        let text = """
            { tiers: [{name: "Free"}, {name: 'Plus', paid: true}], /* why not */
              icons: [{name: "AppIcon-*", tier: "Plus", group: "Seasons", since: 2.10},
                      {name: "AppIcon-Mint", tier: "free ", group: "", tags: ["green",], hidden: true},], }
            """
        let icons = try reading(text).inventory.icons
        #expect(icons.map(\.tier) == [nil, "Free", "Plus"] && icons.map(\.isPaid) == [nil, false, true])
        #expect(icons.map(\.group) == [nil, nil, "Seasons"])
        #expect(icons[1].since == "2.10" && icons[1].tags == ["green"] && icons[1].isHidden)
    }

    @Test(arguments: [(nil, "Mint"), ("ja", "ミント"), ("zh_Hans_CN", "薄荷"), ("zh-Hant", "薄荷葉"), ("de", "Mint")])
    func textFollowsTheLocale(locale: String?, title: String) throws {
        let text = #"{icons: [{name: "AppIcon", title: {ja: "ミント", en: "Mint", "zh-Hans": "薄荷", "zh-Hant": "薄荷葉"}}]}"#
        #expect(try reading(text, locale: locale).inventory.icons[0].title == title)
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
    func aFileSavedOnWindowsReadsTheSame(encoding: String.Encoding) throws {
        let text = "\u{FEFF}{ // A comment\r\n\"title\": \"Größe\",\r\n}\r\n"
        try app.write(try #require(text.data(using: encoding)), to: "Icon-Gallery.JSON")
        #expect(try app.inventory.app.title == "Größe")
    }

    @Test func theSiteIsReadInTheGallerysLanguage() throws {
        try app.write(Sandbox.artwork("logo"), to: "Art/Logo.png")
        let text = """
            { site: { appName: {en: "Tide", ja: "潮"}, intro: "", logo: "art/logo.png", accent: "#0aF",
                      appStore: "https://store.example/潮?a=1&b=%20", url: " HTTP://tide.example/icons " } }
            """
        let site = try reading(text, locale: "ja").inventory.site
        #expect(site.appName == "潮" && site.intro == nil && site.logo == app.root / "Art/Logo.png")
        #expect(site.accent == "#00aaff" && site.url == "HTTP://tide.example/icons")
        #expect(site.appStore == "https://store.example/%E6%BD%AE?a=1&b=%20")
    }

    @Test(arguments: [
        "appStore: 'javascript:run()'", "url: 'tide.example'", "url: 'https://'", "url: 'file:///a'", "accent: 'red'",
        "accent: '#12345'", "accent: '#123} a{'", "logo: 'gone.png'", "logo: 'icon-gallery.json'", "intro: []",
    ])
    func aBadSiteValueIsRefusedWithItsLine(member: String) throws {
        let found = try #require(problem { try reading("{site: {\n\n\(member)}}") })
        #expect(found.location?.line == 3 && found.message.contains(member.prefix { $0 != ":" }), "\(found)")
    }

    @Test func slipsGetWarnings() throws {
        let text = "{tiers: [{name: 'Plus', paid: true}],\nicons: [{name: 'AppIcon', descripton: 'x',\ntier: 'Pluss'}]}"
        let reading = try reading(text)
        #expect(reading.warnings.map(\.location?.line) == [2, 3])
        #expect(reading.warnings.map { $0.message.split(separator: " ").last } == ["\"description\"?", "\"Plus\"?"])
        #expect(reading.inventory.icons[0].isPaid == nil)
    }

    @Test(arguments: [
        ("{\na: 1\nb: 2}", 3, "comma"), ("{\ntitle: “x”}", 2, "straight quotes"), ("{\ntitle: \"x\n}", 2, "not closed"),
        ("{\n\n<<<<<<< HEAD", 3, "merge conflict"), ("{icons: [\n{title: 'x'}]}", 2, "\"name\""), ("", 1, "ends here"),
        ("{icons:\n{}}", 2, "list"), ("{rules: {a:\n'of'}}", 2, "\"off\""), ("{title: Tide}", 1, "in quotes"),
        ("{}\n/* open", 2, "comment"), (String(repeating: "[", count: 300), 1, "256"),
    ])
    func mistakesAreLocated(text: String, line: Int, hint: String) throws {
        let found = try #require(problem { try reading(text) })
        #expect(found.location?.line == line && found.message.contains(hint), "\(found)")
    }

    @Test func stringsReadBackFromFoundationsEncoding() throws {
        var random = SeededRandom(seed: 4)
        for _ in 0..<500 {
            let text = random.text(from: ["a", "\"", "'", "\\", "\n", "/", "//", "\u{1}", "🌙", "\u{301}", "\u{2028}"])
            let json = String(decoding: try JSONEncoder().encode([text]), as: UTF8.self)
            #expect(try Document(json5: json, file: .root).array("").map { try $0.string("") } == [text])
        }
        #expect(try Document(json5: "'\\ud83c\\udf19\\x41\\\r\nb'", file: .root).string("") == "🌙Ab")
    }

    @Test func damageGivesALineWithinTheFile() {
        var random = SeededRandom(seed: 5)
        let sound =
            "{ // c\n title: {en: 'a\\u0041'},\n icons: [{name: \"*\", tags: [1.5], hidden: true}, ], /* d */\n}"
        for _ in 0..<2000 {
            let text = random.damaged(random.damaged(sound))
            guard let found = problem(in: { try DescriptionFile(text: text, file: .root) }) else { continue }
            #expect((1...text.lines.count).contains(found.location?.line ?? 0), "\(text)")
        }
    }
}
