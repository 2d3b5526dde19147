import IconGalleryIconModel
import Testing

@testable import IconGalleryModelDiscovery

struct ModelFieldTests {
    private func entries(_ members: String, besides other: String = "") throws -> [ModelEntry] {
        try ModelFixture(swift: ModelFixture.appIcon(members) + other).entries()
    }

    @Test(arguments: [
        "var description: String { rawValue }", "var name: String { rawValue }",
        #"var accessibilityLabel: String { "\(self)!" }"#,
        #"var name: String { "icon_\(self)" }"#, #"var title: String { "Icon" }"#,
        #"var authorName: String { "By \(self)" }"#,
        #"var category: Kind { self == .reef ? .sea : .land }; enum Kind { case sea, land; var title: String { "A \(self)" } }"#,
    ])
    func isNoTitle(_ member: String) throws {
        #expect(try entries(member).map(\.title.value) == [nil, nil, nil])
    }

    @Test func aKeyThatIsShownIsATitle() throws {
        let picker = "func row(icon: AppIcon) { Text(icon.rawValue); app.setAlternateIconName(icon.rawValue) }"
        #expect(try entries("", besides: picker).map(\.title.value) == ["AppIcon", "Reef", "Dune"])
    }

    @Test func descriptionIsTheTitleOnlyWithoutAnother() throws {
        let description = ModelFixture.property("description: String", #""Default""#, #""Reef""#, #""Dune""#)
        #expect(try entries(description).map { [$0.title.value, $0.description.value] }.last == ["Dune", nil])
        let both = try entries(ModelFixture.title + #"var description: String { "About \(title)" }"#)
        #expect(both.map { [$0.title.value, $0.description.value] }.last == ["Sand dune", "About Sand dune"])
    }

    @Test func saysWhereATitleComesFromAndWhyOneIsUnknown() throws {
        let read = try entries(#"var title: String { self == .reef ? "Coral" : Server.title }"#)
        #expect(read[1].title.origin?.value == "AppIcon.title" && read[1].title.origin?.location.line == 5)
        guard case .unknown(let reason, _) = read[2].title else { throw CancellationError() }
        #expect(reason.contains("`Server`"))
    }

    @Test(arguments: [
        ("var isPremium: Bool { self == .dune }", "Premium"), ("var requiresPlus: Bool { self == .dune }", "Plus"),
        ("var isProOnly: Bool { self == .dune }", "Pro"), ("var locked: Bool { self == .dune }", "Paid"),
        ("var isFree: Bool { self != .dune }", "Paid"), ("var requiresSubscription: Bool { self == .dune }", "Paid"),
        ("var subscription: Plan { self == .dune ? .patron : .none }", "Patron"),
        ("var requiredTier: Plan? { self == .dune ? .superFan : nil }", "Super Fan"),
        (#"var tier: String { self == .dune ? "gold" : "free" }"#, "Gold"),
        ("var isPro: Bool { self == .dune }; var isLocked: Bool { isPro && !Store.shared.isPro }", "Pro"),
    ])
    func readsTiers(member: String, paid: String) throws {
        let free = Tier(name: "Free", isPaid: false)
        #expect(try entries(member).map(\.tier.value) == [free, free, Tier(name: paid, isPaid: true)])
    }

    @Test(arguments: [
        "var isPremium: Bool { Flags.paywall }", "var isLocked: Bool { true }",
        "var isProminent: Bool { self == .dune }",
        "var availability: Season { self == .dune ? .summer : .always }",
    ])
    func isNeverPaidByGuess(_ member: String) throws {
        #expect(try entries(member).map(\.tier.value) == [nil, nil, nil])
    }

    @Test func aTierSaysItsOwnNameAndPrice() throws {
        let tier = """
            enum Tier { case basic, friends
                var name: String { self == .basic ? "Basic+" : "For friends" }; var isPaid: Bool { self == .basic } }
            """
        let read = try entries(ModelFixture.property("tier: Tier?", "nil", ".friends", ".basic") + tier)
        #expect(
            read.map(\.tier.value) == [
                nil, Tier(name: "For friends", isPaid: false), Tier(name: "Basic+", isPaid: true),
            ])
    }

    @Test func sectionsGiveGroupsAuthorsAndTiers() throws {
        let shelves = """
            struct Shelf { let title: String; var designer: String? = nil; var isPro = false; let icons: [AppIcon] }
            let shelves = [Shelf(title: "Ours", icons: [.main, .reef]), Shelf(title: "Guests", designer: "North", isPro: true, icons: [.dune])]
            """
        let read = try entries("", besides: shelves).map { [$0.group.value, $0.author.value, $0.tier.value?.name] }
        #expect(read == [["Ours", nil, "Free"], ["Ours", nil, "Free"], ["Guests", "North", "Pro"]])
    }

    @Test func anEnumOfSectionsGivesGroupsAndTiers() throws {
        let shelves = """
            enum Shelf { case ours, guests
                var isPro: Bool { self == .guests }
                var icons: [AppIcon] { self == .ours ? [.main, .reef] : [.dune] } }
            """
        let read = try entries("", besides: shelves).map { [$0.group.value, $0.tier.value?.name] }
        #expect(read == [["Ours", "Free"], ["Ours", "Free"], ["Guests", "Pro"]])
    }

    @Test func aSentenceUnderAShownNameIsItsDescription() throws {
        let picker =
            "func row(icon: AppIcon) { Text(icon.name); Text(icon.description); app.setAlternateIconName(icon.name) }"
        let read = try entries(
            #"var name: String { rawValue }; var description: String { "A \(self)." }"#, besides: picker)
        #expect(read.map { [$0.title.value, $0.description.value] }.last == ["Dune", "A dune."])
    }

    @Test func readsPreviewsAndComments() throws {
        func previews(_ member: String) throws -> [String?] {
            var app = try ModelFixture(swift: ModelFixture.appIcon(member))
            app.request.imageNames = ["reef-small", "dune-small"]
            return try app.entries().map(\.preview.value)
        }
        #expect(try previews(#"var preview: Image { Image("\(rawValue)-P") }"#) == ["AppIcon-P", "Reef-P", "Dune-P"])
        #expect(
            try previews(#"var imageName: String { "\(self)-small" }"#) == ["main-small", "reef-small", "dune-small"])
        #expect(try previews(#"var imageName: String { "star.\(self)" }"#) == [nil, nil, nil])
        #expect(
            try previews(ModelFixture.property("thumbnail: ImageResource", ".logo", ".reefSmall", ".duneSmall")) == [
                nil, "reef-small", "dune-small",
            ])
        let commented = try ModelFixture(swift: "enum AppIcon: String {\n/// Warm water.\ncase Reef, Dune }").entries()
        #expect(commented.map(\.description.value) == ["Warm water.", nil])
    }
}
