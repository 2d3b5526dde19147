import IconGalleryChecks
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryTestSupport
import Testing

@Suite struct ComparisonTests {
    private let app: Sandbox
    private let old: PicturedInventory

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon", "Dune", "Reef")
        try app.addProject([FakeProject.list: "Dune Reef"])
        old = try app.pictured
    }

    private func compare() throws -> (changes: [IconChange], findings: [String]) {
        let new = try app.pictured
        let changes = Comparison(old: old, new: new).changes
        return (changes, Checker.findings(in: changes, old: old, new: new).map { "\($0.rule) \($0.icon ?? "")" })
    }

    private func rename(_ name: String, to newName: String) throws {
        try app.addSet(
            "\(newName).appiconset", slots: [Sandbox.slot("b.png")], images: ["b.png": Sandbox.artwork(name)])
        try (app.root / "\(Sandbox.catalog)/\(name).appiconset").remove()
    }

    @Test func everyImageOfASetIsCompared() throws {
        func addReef(small: String) throws {
            let images = ["a.png": Sandbox.artwork("Reef"), "b.png": Sandbox.artwork(small, side: 20)]
            let slots = [Sandbox.slot("a.png"), Sandbox.slot("b.png", size: 20)]
            try app.addSet("Reef.appiconset", slots: slots, images: images)
        }
        try addReef(small: "Last year")
        #expect(try compare().changes.isEmpty)
        let before = try app.pictured
        try addReef(small: "Reef")
        let change = try #require(Comparison(old: before, new: try app.pictured).changes.first)
        #expect(change.kind == .artwork && change.appearances == [.light] && change.sizes == [PixelSize(side: 20)])
    }

    @Test func renamingCostsOnlyAnAlternatesUsers() throws {
        try rename("AppIcon", to: "Main")
        try rename("Reef", to: "Coral")
        try app.addProject([FakeProject.primary: "Main", FakeProject.list: "Dune Coral"])
        let (changes, findings) = try compare()
        #expect(
            changes.map { "\($0.kind) \($0.old?.name ?? "") \($0.name)" } == [
                "renamed AppIcon Main", "renamed Reef Coral",
            ])
        #expect(changes.flatMap(\.fields).isEmpty)
        #expect(findings == ["name-changed Coral"])
    }

    @Test func anIconThatStopsShippingIsLostToo() throws {
        try (app.root / "\(Sandbox.catalog)/Dune.appiconset").remove()
        try app.addProject()
        let (changes, findings) = try compare()
        #expect(changes.map(\.kind) == [.metadata, .removed])
        #expect(changes[0].fields == [IconChange.Field(name: "shipped", old: "true", new: "false")])
        #expect(findings == ["icon-removed Dune", "icon-removed Reef"])
    }

    @Test func artworkIsComparedByAppearance() throws {
        let slots = [Sandbox.slot("a.png"), Sandbox.slot("b.png", Sandbox.appearance("dark"))]
        try app.addSet("Reef.appiconset", slots: slots, images: ["b.png": Sandbox.artwork("night")])
        let (changes, findings) = try compare()
        #expect(changes.map(\.appearances) == [[.dark]] && findings.isEmpty)
    }
}
