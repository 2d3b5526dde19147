import IconGalleryDiagnostics
import IconGalleryIconModel
import Testing

@testable import IconGallerySite

@Suite struct WallTests {
    private func candidate(_ name: String, group: String? = nil) -> Icon {
        catalogIcon(name) { icon in
            icon.isCandidate = true
            icon.isShipped = false
            icon.group = group
        }
    }

    @Test func candidatesFollowTheAppWhoseSectionsTheyLeaveAlone() throws {
        let own = [catalogIcon("AppIcon") { $0.tier = "Free" }, catalogIcon("Reef") { $0.tier = "Plus" }]
        let built = try Built(makePictured(own + [candidate("Kelp"), candidate("Foam", group: "Round 2")]))
        let index = built["index.html"]
        #expect(index.parts(between: "<h2>", and: "</h2>").prefix(4) == ["Free", "Plus", "Candidates", "Round 2"])
        #expect(index.contains("2 candidates") && !index.lowercased().contains("not shipped"))
        #expect(built["icons/kelp.html"].contains(">Candidate<") && !built["icons/kelp.html"].contains("<pre"))
        #expect(!built["setup.html"].contains("kelp.html"))
    }

    @Test func draftsAloneHaveNothingToSetUp() throws {
        let built = try Built(makePictured([candidate("Kelp")]))
        #expect(!built.store.files.keys.contains { $0.string == "setup.html" || $0.string.hasPrefix("snippets/") })
        #expect(!built["index.html"].contains("setup.html"))
    }

    @Test func aBadgeStandsOnceWhereASectionSharesIt() throws {
        let icons: [Icon] = zip(["Sea", "Sea", "Sky", "Sky"], ["Plus", "Plus", "Plus", "Free"]).enumerated().map {
            number, place in
            catalogIcon("Icon\(number)") { icon in
                icon.group = place.0
                icon.tier = place.1
            }
        }
        let sections = try Built(makePictured(icons))["index.html"].parts(
            between: "class=\"section\"", and: "</section>")
        #expect(sections.map { $0.parts(between: "\"badge\">", and: "<") } == [["Plus"], ["Plus", "Free"]])
    }

    @Test(arguments: [(1, 1, 2), (3, 4, 4), (12, 3, 9), (8, 4, 8), (1, 100, 10)])
    func rowsAreAsFullAsTheyCanBe(groups: Int, each: Int, columns: Int) {
        let icons: [Icon] = (0..<groups * each).map { number in
            catalogIcon("Icon\(number)") { $0.group = String(number / each) }
        }
        #expect(Wall(icons).columns == columns)
    }

    @Test(arguments: [false, true]) func gapsShowUnlessTheGalleryIsPublic(isPublic: Bool) throws {
        var pictured = makePictured([catalogIcon("AppIcon")])
        pictured.inventory.gaps = [Gap(.model, "No <model>.", at: Location(appFolder / "A.swift", line: 7))]
        pictured.pictures.gaps = [Gap(.artwork, "No text.", at: Location(appFolder / "a.svg"))]
        let index = try Built(pictured, isPublic: isPublic)["index.html"]
        for text in ["2 things could not be read", "No &lt;model&gt;.", "A.swift:7", "No text."] {
            #expect(index.contains(text) == !isPublic)
        }
    }

    @Test func anIconsPageHasSixLooksAndLabelsTheDerived() throws {
        let page = try Built(makePictured([catalogIcon("A", [.light, .dark])]))["icons/a.html"]
        let looks: [String] = page.parts(between: "data-chooses=\"", and: "</figure>")
        #expect(looks.map { $0.parts(between: "data-look=\"", and: "\"") } == Look.allCases.map { [$0.rawValue] })
        #expect(looks.map { $0.contains("Derived") } == [false, false, true, true, true, true])
        #expect(looks.map { $0.contains("0-dark.png") } == [false, true, true, true, true, true])
    }
}
