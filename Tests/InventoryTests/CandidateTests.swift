import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryTestSupport
import Testing

@testable import IconGalleryInventory

@Suite struct CandidateTests {
    private let app: Sandbox

    init() throws {
        app = try Sandbox()
    }

    private func draw(_ names: String..., side: Int = 8) throws {
        for name in names { try app.write(Sandbox.artwork(name, side: side), to: name) }
    }

    private func shown(_ icon: Icon) -> [String?] { Appearance.allCases.map { icon.artwork?.source(for: $0)?.name } }

    @Test(arguments: [
        ("Kelp", "Kelp", Appearance.light), ("Kelp Dark", "Kelp", .dark), ("kelp_TINTED", "kelp", .tinted),
        ("Kelp - dark@2x", "Kelp", .dark), ("Kelp@3x-dark", "Kelp", .dark), ("Kelpdark", "Kelpdark", .light),
        ("Dark", "Dark", .light), ("-dark", "-dark", .light), ("@2x", "@2x", .light), ("me@box", "me@box", .light),
        ("Sea-Gull-iOS-Default-1024x1024@1x", "Sea-Gull", .light), ("Gull-iOS-Dark-1024@1x", "Gull", .dark),
        ("Gull-macOS-ClearLight-83.5x83.5@2x", "Gull", .tinted), ("Gull-iOS", "Gull-iOS", .light),
    ])
    func aFilesNameGivesTheDraftAndTheAppearance(stem: String, name: String, appearance: Appearance) {
        let file = CandidateFile(Path("/drafts/\(stem).png"))
        #expect(file.name == name && file.appearance == appearance)
    }

    @Test func aFolderOfImagesIsTheWholeGallery() throws {
        try draw("Kelp.png", "kelp dark.PNG", "Round 10/Gull.png", "Round 2/Foam.png")
        try draw("Round 2/Foam@2x.png", side: 16)
        try app.write("Not artwork", to: "notes.txt")
        let inventory = try app.inventory
        #expect(inventory.icons.map(\.name) == ["Kelp", "Foam", "Gull"])
        #expect(inventory.icons.map(\.group) == [nil, "Round 2", "Round 10"])
        #expect(shown(inventory.icons[0]) == ["Kelp.png", "kelp dark.PNG", nil])
        #expect(shown(inventory.icons[1]) == ["Foam@2x.png", nil, nil])
        #expect(inventory.icons.allSatisfy { $0.isCandidate && !$0.isShipped && !$0.isPrimary })
        #expect(inventory.gaps.isEmpty)
    }

    @Test func aFolderOfOtherThingsIsNot() throws {
        try draw("logo.png")
        for name in ["a.png", "b.png"] { try app.write(PNGFixture.solid(side: 8, height: 4), to: name) }
        #expect(problem { try app.inventory }?.message.contains("no app icons") == true)
    }

    @Test func oneIconSetIsAGallery() throws {
        try app.addIcons("Reef", in: ".")
        let files = FileTree(root: app.root / "Reef.appiconset")
        let inventory = try InventoryReader(files: files).read().inventory
        #expect(inventory.icons.map(\.name) == ["Reef"] && inventory.icons[0].isCandidate)
        #expect(inventory.app.name == "Reef" && inventory.folder == app.root)
    }

    @Test func exportsOfIconComposerAreOneDraft() throws {
        for look in ["Default", "Dark", "TintedDark", "ClearDark"] { try draw("Gull-iOS-\(look)-8x8@1x.png") }
        try draw("Gull-watchOS-Default-16x16@1x.png", side: 16)
        let expected: [String?] = ["Default", "Dark", "ClearDark"].map { "Gull-iOS-\($0)-8x8@1x.png" }
        #expect(try app.inventory.icons.map(shown) == [expected])
    }

    @Test func lightMarksAnAppearanceOnlyBesideAnother() throws {
        try draw("Foam-light.png", "Foam-dark.png", "First Light.png")
        let icons = try app.inventory.icons
        #expect(icons.map(\.name) == ["First Light", "Foam"])
        #expect(shown(icons[1]) == ["Foam-light.png", "Foam-dark.png", nil])
    }

    @Test func noDraftIsLostToAnotherOfItsName() throws {
        try app.addIcons("AppIcon", "Kelp")
        try draw("Drafts/kelp.png", "Drafts/Foam.png", "Drafts/Old/Foam.png")
        try app.write(#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#, to: "Drafts/Foam.svg")
        let folders = [app.root / "Drafts", app.root / "Drafts/Old"]
        let icons = try app.reading { $0.candidates = folders }.inventory.icons
        #expect(icons.map(\.name) == ["AppIcon", "Kelp", "Foam", "Foam (SVG)", "kelp (candidate)", "Foam (Old)"])
        #expect(icons.map(\.title).suffix(2) == ["Kelp", "Foam"])
    }

    @Test func theDescriptionFileNamesFoldersAndDescribesTheirDrafts() throws {
        try app.addIcons("AppIcon")
        try draw("Drafts/Kelp.png")
        try app.write("heic", to: "Drafts/Foam.heic")
        try app.write("heic", to: "Drafts/Kelp.heic")
        try app.write(
            "{candidates: ['drafts',\n'Gone'], icons: [{name: 'Kelp', author: 'Us'}]}", to: DescriptionFile.name)
        let inventory = try app.inventory
        #expect(inventory.icons.map(\.author) == [nil, "Us"])
        let places: [String] = inventory.gaps.filter { $0.about == .artwork }.map {
            $0.location.text(relativeTo: app.root)
        }
        #expect(places == ["icon-gallery.json:2", "Drafts/Foam.heic"])
    }

    @Test func onlyAFlagReachesOutsideTheRepository() throws {
        let outside = try Sandbox()
        try outside.write(Sandbox.artwork("Kelp"), to: "Kelp.png")
        try app.addIcons("AppIcon")
        try app.write("{\ncandidates: '\(outside.root)'}", to: DescriptionFile.name)
        #expect(problem { try app.inventory }?.location?.line == 2)
        let icons = try app.reading { $0.candidates = [outside.root] }.inventory.icons
        #expect(icons.last.map(shown) == ["Kelp.png", nil, nil])
    }

    @Test func aMisspelledFolderIsRefused() throws {
        try app.addIcons("AppIcon")
        try draw("Drafts/Kelp.png")
        let found = problem { try app.reading { $0.candidates = [app.root / "Drfats"] } }
        #expect(found?.message.hasSuffix("Did you mean \"Drafts\"?") == true)
    }
}
