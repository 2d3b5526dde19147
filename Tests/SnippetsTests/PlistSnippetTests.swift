import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySnippets
import IconGalleryThemes
import Testing

@Suite struct PlistSnippetTests {
    private struct Entry: Decodable, Equatable {
        enum CodingKeys: String, CodingKey {
            case name = "CFBundleIconName"
            case files = "CFBundleIconFiles"
        }

        var name: String?
        var files: [String]?
    }

    private struct Icons: Decodable {
        enum CodingKeys: String, CodingKey {
            case primary = "CFBundlePrimaryIcon"
            case alternates = "CFBundleAlternateIcons"
        }

        let primary: Entry?
        let alternates: [String: Entry]
    }

    private var app: IconInventory {
        var app = IconInventory([.stored("R&D"), .stored("Coral", as: .files)], listing: ["R&D"])
        app.declare("Coral", files: ["coral", "?gone", "coral"])
        return app
    }

    @Test func theKeysAreThoseOfTheBuiltApp() throws {
        let keys: [String: Icons] = try plistKeys(app.snippet(.plist).text)
        #expect(keys["CFBundleIcons"]?.primary == Entry(name: "AppIcon", files: ["AppIcon60x60"]))
        #expect(keys["CFBundleIcons~ipad"]?.primary?.files == ["AppIcon60x60", "AppIcon76x76"])
        for icons in keys.values {
            #expect(icons.alternates == ["R&D": Entry(name: "R&D"), "Coral": Entry(files: ["coral"])])
        }
    }

    @Test func eachDeviceKeepsItsOwnFiles() throws {
        var app = app
        app.declare("Coral", files: ["coral-pad"], isForPad: true)
        let keys: [String: Icons] = try plistKeys(app.snippet(.plist).text)
        #expect(keys["CFBundleIcons~ipad"]?.alternates["Coral"]?.files == ["coral-pad"])
        #expect(try plistKeys(app.snippet(.plist, "Coral").text) == ["Coral": Entry(files: ["coral", "coral-pad"])])
        app.app.devices = [.iphone]
        #expect(try !app.snippet(.plist).text.contains("~ipad"))
    }

    @Test func aTelevisionNamesItsPrimaryWithAString() throws {
        var app = app
        app.app.platform = .tvOS
        #expect(try plistKeys(app.snippet(.plist, "AppIcon").text) == ["CFBundlePrimaryIcon": "AppIcon"])
    }

    @Test func onlyLooseIconsNeedPasting() throws {
        #expect(try app.snippet(.plist, "R&D").placement.action == .writtenByXcode)
        #expect(try app.snippet(.plist).placement.action == .addToPlist)
        #expect(try app.snippet(.plist).placement.location?.file == plistFile)
        var sound = IconInventory([.stored("Coral", as: .files)], listing: nil)
        for isForPad in [false, true] { sound.declare("Coral", files: ["coral"], isForPad: isForPad) }
        #expect(try sound.snippet(.plist).placement.action == .alreadySet)
    }

    @Test func legacyEntriesNameTheExportedFiles() throws {
        let app = IconInventory([.primary, .stored("Reef"), .stored("Layers", as: .stack)])
        let keys: [String: Icons] = try plistKeys(app.snippet(.plistLegacy).text)
        #expect(keys["CFBundleIcons"]?.alternates == ["Reef": Entry(files: ["Reef"])])
        #expect(keys["CFBundleIcons~ipad"]?.alternates == ["Reef": Entry(files: ["Reef", "Reef-83.5"])])
        #expect(try app.snippet(.plistLegacy).skippedIcons == ["Layers"])
        #expect(try app.snippet(.plistLegacy, "Layers").skippedIcons == ["Layers"])
        let files = LegacyFiles(IntendedIcons(app)).files(of: app.icons[1]).map { "\($0.name) \($0.side)" }
        #expect(files == ["Reef@2x.png 120", "Reef@3x.png 180", "Reef@2x~ipad.png 152", "Reef-83.5@2x~ipad.png 167"])
    }

    @Test func aComposerFileGetsALegacyEntryOnlyByName() throws {
        let app = IconInventory([.primary, .stored("Glass", as: .composer)])
        #expect(
            try app.snippet(.plistLegacy).skippedIcons == ["Glass"] && !app.snippet(.plistLegacy).text.contains("Glass")
        )
        #expect(try app.snippet(.plistLegacy, "Glass").text.contains("<string>Glass-83.5</string>"))
    }

    @Test func aPNGIsToldByContentWhereThatIsKnown() throws {
        let app = IconInventory([.primary, .stored("Photo")])
        var jpeg = ImageFacts(byteCount: 1)
        jpeg.format = .jpeg
        let writer = SnippetWriter(inventory: app, theme: .standard, facts: [Path("/app/Icons/image@2x.png"): jpeg])
        #expect(try writer.snippet(.plistLegacy).skippedIcons == ["Photo"])
    }

    @Test func legacyFileNamesAreSafeAndDistinct() {
        let app = IconInventory(["Reef", "reef", "Reef-83.5", "../up", "a@2x"].map { .stored($0) })
        let legacy = LegacyFiles(IntendedIcons(app))
        let names = app.icons.compactMap { legacy.files(of: $0).first?.name }
        #expect(names == ["Reef", "reef-2", "Reef-83.5-2", "Icon..-up", "a-2x"].map { $0 + "@2x.png" })
    }
}
