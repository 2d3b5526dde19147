import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryMustache
import IconGallerySnippets
import IconGalleryTestSupport
import IconGalleryThemes
import Testing

@testable import IconGallerySite

@Suite struct GalleryTests {
    private let tiers: [Tier] = [
        Tier(name: "Free", isPaid: false), Tier(name: "Plus", isPaid: true, description: "Members"),
    ]
    private let icons: [Icon] = [
        catalogIcon("AppIcon", [.light, .dark]) { $0.tier = "Free" },
        catalogIcon("Reef") {
            $0.tier = "Plus"
            $0.isPaid = true
        },
        catalogIcon("R&D") { $0.tier = "Free" },
    ]

    @Test func everyLinkLeadsToAFileOfTheGallery() throws {
        let built = try Built(
            makePictured(icons + [Icon(name: "Gone")]), findings: [makeFinding("Fix it.", icon: "Gone")])
        let pages = built.store.files.keys.map(\.string).filter { $0.hasSuffix(".html") }
        #expect(pages.count == 6)
        for page in pages {
            let links =
                built[page].parts(between: "href=\"", and: "\"") + built[page].parts(between: "src=\"", and: "\"")
            for link in links where !link.hasPrefix("#") {
                let target = Path(link, relativeTo: Path("/site/\(page)").parent).relative(to: Path("/site"))
                #expect(target.hasPrefix("images/") || built.store.text(target) != nil, "\(page) links to \(link)")
            }
        }
    }

    @Test func sectionsGoByTierUnlessThereAreGroups() throws {
        let byTier = try Built(makePictured(icons, tiers: tiers))["index.html"]
        #expect(byTier.parts(between: "<h2>", and: "</h2>").prefix(2) == ["Free", "Plus"])
        #expect(byTier.parts(between: "data-name=\"", and: "\"") == ["AppIcon", "R&amp;D", "Reef"])
        #expect(byTier.contains("<p>Members</p>"))

        var grouped = icons
        grouped[1].group = "Sea"
        grouped[2].group = "Lab"
        let byGroup = try Built(makePictured(grouped, tiers: tiers))["index.html"]
        #expect(byGroup.parts(between: "<h2>", and: "</h2>").prefix(3) == ["Primary", "Sea", "Lab"])
        #expect(byGroup.contains("<dd>Members</dd>"))
    }

    @Test(arguments: [
        (Platform.iOS, [Appearance.light], true), (.tvOS, [.light], false), (.macOS, [.light, .dark], true),
    ])
    func looksCanBeSwitchedWhereThereAreAny(platform: Platform, appearances: [Appearance], hasSwitch: Bool) throws {
        let icon = catalogIcon("A", appearances) { $0.artwork?.platform = platform }
        #expect(try Built(makePictured([icon]))["index.html"].contains("name=\"look\"") == hasSwitch)
    }

    @Test func iconsInNoGroupComeLastButThePrimaryStaysFirst() throws {
        var grouped = icons
        grouped[2].group = "Lab"
        let index = try Built(makePictured(grouped))["index.html"]
        #expect(index.parts(between: "<h2>", and: "</h2>").prefix(3) == ["Primary", "Lab", "Other icons"])
        #expect(index.parts(between: "data-name=\"", and: "\"") == ["AppIcon", "R&amp;D", "Reef"])
    }

    @Test func anIconDoesNotBorrowItsSectionsDescription() throws {
        #expect(try !Built(makePictured(icons, tiers: tiers))["index.html"].contains("class=\"description\""))
    }

    @Test func pagesLinkToTheirNeighborsInTheManifestsOrder() throws {
        let built = try Built(makePictured(icons, tiers: tiers))
        #expect(built["icons/appicon.html"].parts(between: "rel=\"next\" href=\"", and: "\"") == ["../icons/reef.html"])
        #expect(built["icons/reef.html"].parts(between: "rel=\"prev\" href=\"", and: "\"") == ["../icons/appicon.html"])
        #expect(!built["icons/appicon.html"].contains("rel=\"prev\""))
    }

    @Test func anIconsPageListsItsFilesAndWhatIsStillToDraw() throws {
        let page = try Built(makePictured(icons))["icons/appicon.html"]
        for text in ["Assets.xcassets/AppIcon.appiconset", "dark.png", "1024 × 1024", "48 KB", "Display P3"] {
            #expect(page.contains(text))
        }
        #expect(page.contains("No tinted artwork yet") && page.contains("download=\"AppIcon-dark.png\""))
    }

    @Test func aComposedPictureShowsItsLayersAndNotes() throws {
        var pictured = makePictured([catalogIcon("Glass") { $0.artwork?.notes = ["An unknown fill."] }])
        pictured.pictures.pictures["Glass"]?[.light]?.isApproximation = true
        pictured.pictures.pictures["Glass"]?[.light]?.layers = [
            Picture.Layer(name: "Wave", image: SitePath("images/w.svg"))
        ]
        let page = try Built(pictured)["icons/glass.html"]
        for text in ["An approximation", "An unknown fill.", "<span>Wave</span>", "../images/w.svg"] {
            #expect(page.contains(text))
        }
    }

    @Test(arguments: [
        (Platform.iOS, "rounded"), (.tvOS, "wide"), (.visionOS, "circle"), (.watchOS, "circle"), (.macOS, "free"),
    ])
    func eachPlatformHasItsShape(platform: Platform, shape: String) throws {
        let page = try Built(makePictured([catalogIcon("A") { $0.artwork?.platform = platform }]))["icons/a.html"]
        #expect(Set(page.parts(between: "data-shape=\"", and: "\"")) == [shape])
        #expect(page.contains("Home Screen") == (platform == .iOS))
    }

    @Test func findingsShowOnTheIndexAndOnTheirOwnIconsPage() throws {
        let findings = [
            makeFinding("About the app.", icon: nil), makeFinding("About Reef.", icon: "Reef", severity: .error),
        ]
        let built = try Built(makePictured(icons), findings: findings)
        #expect(
            built["index.html"].parts(between: "<p lang=\"en\">", and: "</p>") == ["About Reef.", "About the app."])
        #expect(built["icons/reef.html"].parts(between: "<p lang=\"en\">", and: "</p>") == ["About Reef."])
        #expect(built["icons/reef.html"].contains("App.xcconfig:3"))
        #expect(!built["icons/appicon.html"].contains("About"))
    }

    @Test func snippetsAreExactInFilesAndOnPages() throws {
        let pictured = makePictured(icons, tiers: tiers)
        let built = try Built(pictured)
        let writer = SnippetWriter(inventory: pictured.inventory, theme: .standard, facts: pictured.pictures.facts)
        func shown(on page: String) -> Set<String> {
            let blocks = built[page].parts(between: "<code data-language=\"", and: "</code>")
            return Set(blocks.map { String($0.drop { $0 != ">" }.dropFirst()).unescaped })
        }
        for kind in SnippetKind.allCases {
            #expect(try built["snippets/\(kind.fileName)"] == writer.snippet(kind).text)
        }
        #expect(
            try shown(on: "setup.html")
                == Set(SnippetKind.allCases.filter { $0 != .expo }.map { try writer.snippet($0).text }))
        #expect(
            try shown(on: "icons/reef.html")
                == Set([SnippetKind.xcconfig, .plist, .uikit].map { try writer.snippet($0, for: icons[1]).text }))
    }

    @Test func anExpoAppIsToldOfItsPluginAlone() throws {
        var pictured = makePictured(icons)
        pictured.inventory.app.kind = .expo
        let built = try Built(pictured)
        #expect(built["setup.html"].parts(between: "data-kind=\"", and: "\"") == ["expo", "table"])
        #expect(built["icons/reef.html"].parts(between: "data-kind=\"", and: "\"") == ["expo"])
        #expect(!built["setup.html"].lowercased().contains("build settings"))
    }

    @Test func theGuideNamesIconsThatAreOfferedButNotShipped() throws {
        let pending = catalogIcon("Draft") {
            $0.isShipped = false
            $0.isOffered = true
        }
        #expect(
            try Built(makePictured(icons + [pending]))["setup.html"].contains("offers 1 icon that it does not ship"))
        #expect(try !Built(makePictured(icons))["setup.html"].contains("does not ship"))
    }

    @Test func aPublicGalleryHasNoFindingSnippetOrPath() throws {
        let built = try Built(makePictured(icons), findings: [makeFinding("A secret.", icon: "Reef")], isPublic: true)
        for path in built.store.files.keys.map(\.string) {
            #expect(!path.hasPrefix("snippets/") && path != "setup.html")
            for secret in ["A secret.", "xcassets", "Tide.xcodeproj", "ASSETCATALOG", "setup.html"] {
                #expect(!built[path].contains(secret), "\(path) holds \(secret)")
            }
        }
    }

    @Test func theSameInputGivesTheSameBytesWithNoAbsolutePath() throws {
        let pictured = makePictured(icons, tiers: tiers)
        let findings = [makeFinding("Fix it.", icon: "Reef")]
        let first = try Built(pictured, findings: findings)
        let second = try Built(pictured, findings: findings)
        #expect(first.store.files == second.store.files)
        #expect(!first.store.files.keys.contains { first[$0.string].contains("someone") })
    }

    @Test func peoplesTextStaysText() throws {
        let text = "\"'><blink>{{app.name}}"
        let odd = catalogIcon(text) {
            $0.title = text
            $0.description = text
            $0.tier = text
            $0.group = text
            $0.author = text
            $0.since = text
            $0.tags = [text]
        }
        var pictured = makePictured([odd] + icons, tiers: [Tier(name: text, isPaid: true, description: text)])
        pictured.inventory.app.name = text
        pictured.inventory.app.target = text
        pictured.inventory.site.intro = text
        pictured.inventory.site.url = "https://tide.example/"
        let built = try Built(pictured, findings: [makeFinding(text, icon: text)])
        for page in built.store.files.keys.map(\.string) where page.hasSuffix(".html") {
            #expect(!built[page].contains("<blink") && built[page].unescaped.contains(text), "\(page)")
        }
    }

    @Test(arguments: [(999, "999 B"), (1_000, "1 KB"), (999_499, "999 KB"), (999_500, "1.0 MB"), (2_460_000, "2.5 MB")])
    func byteCounts(count: Int, text: String) {
        #expect(TemplateValue.size(count) == .string(text))
    }
}
