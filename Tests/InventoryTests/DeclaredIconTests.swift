import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryInventory
import IconGalleryTestSupport
import Testing

struct DeclaredIconTests {
    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox([
            "app.json": #"{"expo": {"icon": "icon.png", "plugins": ["./add-icons"]}}"#, "add-icons.js": "",
            "icon.png": "", "reef.png": "", "reef-dark.png": "",
        ])
    }

    @Test func theDescriptionListsWhatAnExpoAppsCodeAdds() throws {
        #expect(try InventoryReader(files: sandbox.files).read().inventory.gaps.map(\.about) == [.shipping])
        try sandbox.write(
            "{icons: [{name: 'Reef', title: 'Coral', image: {light: 'reef.png', dark: 'reef-dark.png'}}]}",
            to: "icon-gallery.json")
        let inventory = try InventoryReader(files: sandbox.files).read().inventory
        #expect(inventory.gaps == [] && inventory.icons.map(\.title) == ["App Icon", "Coral"])
        #expect(inventory.icons.last?.artwork?.images.map(\.path.name) == ["reef.png", "reef-dark.png"])
    }

    @Test func anAppIsChosenBeforeItsVariants() throws {
        try (sandbox.root / "app.json").remove()
        try sandbox.write("{}", to: "Art/A.xcassets/AppIcon.appiconset/Contents.json")
        let target = "{type: application, platform: iOS, sources: [Art]}"
        try sandbox.write("name: All\ntargets:\n  Tide-Admin: \(target)\n  Tide: \(target)", to: "project.yml")
        #expect(try InventoryReader(files: sandbox.files).read().inventory.app.target == "Tide")
    }
}
