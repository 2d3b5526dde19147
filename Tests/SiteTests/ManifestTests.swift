import Foundation
import IconGalleryIconModel
import IconGalleryMustache
import IconGallerySite
import Testing

@Suite struct ManifestTests {
    private let source: TemplateValue = "Assets.xcassets/Reef.appiconset/light.png"

    @Test func aListingHasEveryKeyOfAnIconWithNullForTheUnknown() {
        let icon = catalogIcon("Reef") {
            $0.tier = "Plus"
            $0.isPaid = true
            $0.tags = ["sea"]
        }
        let listing = Manifest.listing(makePictured([icon]).inventory, isPublic: false)
        let expected: TemplateValue = [
            "name": "Reef", "primary": false, "shipped": true, "offered": .null, "hidden": false, "storage": "catalog",
            "devices": ["iphone"], "tags": ["sea"], "since": .null, "title": "Reef", "titleSource": "name",
            "description": .null, "tier": "Plus", "paid": true, "group": .null, "author": .null, "candidate": false,
            "bytes": 0,
            "appearances": ["light": ["source": source]],
        ]
        #expect(listing["icons"]?.elements == [expected])
        #expect(listing["formatVersion"] == 1 && listing["findings"] == nil)
        #expect(listing["app"]?["project"] == "Tide.xcodeproj")
    }

    @Test func aPublicListingHasNoPath() throws {
        let json = try Manifest.json(Manifest.listing(makePictured([catalogIcon("Reef")]).inventory, isPublic: true))
        #expect(!String(decoding: json, as: UTF8.self).contains(".xc"))
    }

    @Test func aGalleryAddsItsFilesAndFindingsAndLeavesOutWhatIsUnreadable() throws {
        var pictured = makePictured([catalogIcon("Reef", [.light, .dark])])
        pictured.pictures.pictures["Reef"]?[.dark] = nil
        let manifest = try Built(pictured, findings: [makeFinding("Fix it.", icon: nil)]).manifest()
        let icon = try #require(manifest["icons"]?.elements.first)
        let light: TemplateValue = [
            "source": source, "thumbnail": "images/0-light.png", "original": "images/0-light-full.png",
        ]
        let finding: TemplateValue = [
            "rule": "a-rule", "severity": "warning", "icon": .null, "file": "App.xcconfig", "line": 3,
            "message": "Fix it.", "fixable": false,
        ]
        #expect(icon["page"] == "icons/reef.html")
        #expect(icon["appearances"] == .object(["light": light]))
        #expect(manifest["findings"]?.elements == [finding])
    }

    @Test func jsonHasSortedKeysPlainSlashesAndAFinalNewline() throws {
        let text = String(decoding: try Manifest.json(["b": "x/y", "a": 1]), as: UTF8.self)
        #expect(text == "{\n  \"a\" : 1,\n  \"b\" : \"x/y\"\n}\n")
    }
}
