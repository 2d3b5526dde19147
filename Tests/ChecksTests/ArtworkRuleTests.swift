import Foundation
import IconGalleryTestSupport
import Testing

@Suite struct ArtworkRuleTests {
    private let app: Sandbox
    private let image = Sandbox.artwork("Reef")

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon")
        try app.addProject([FakeProject.includeAll: "YES"])
    }

    private func reef(_ slots: [String], _ images: [String: Data] = [:]) throws {
        try app.addSet("Reef.appiconset", slots: slots, images: images)
    }

    @Test func anImageIsAbsentCorruptOrTheWrongSize() throws {
        try reef([#"{"idiom": "universal", "platform": "ios"}"#])
        try app.expect("icon-empty Reef")
        try reef([Sandbox.slot("a.png"), Sandbox.slot("b.png", Sandbox.appearance("dark"))])
        #expect(try app.expect("image-missing Reef", hint: "1 more image").first?.location.line == 2)
        try reef([Sandbox.slot("a.png")], ["a.png": image.prefix(50)])
        try app.expect("image-unreadable Reef")
        try reef([Sandbox.slot("a.png", size: 60, #""idiom": "iphone", "scale": "2x""#)], ["a.png": image])
        try app.expect("image-size Reef", hint: "120×120")
    }

    @Test func aDamagedContentsFileIsOneFinding() throws {
        try app.write("{\n<<<<<<< HEAD\n", to: "\(Sandbox.catalog)/Reef.appiconset/Contents.json")
        #expect(try app.expect("image-unreadable Reef", hint: "merge conflict").first?.location.line == 2)
    }

    @Test func otherPlatformsAndUnshippedIconsDoNotCount() throws {
        try reef([Sandbox.slot("a.png"), Sandbox.slot("gone.png", #""idiom": "mac""#)], ["a.png": image])
        try app.expect()
        try reef([Sandbox.slot("gone.png")])
        try app.addProject()
        try app.expect("not-shipped Reef")
    }

    @Test func aFileOutsideTheAppIsMissing() throws {
        let outside = try Sandbox()
        try reef([Sandbox.slot(try outside.write(image, to: "secret.png").string)])
        try app.expect("image-missing Reef", hint: "outside the repository")
    }

    @Test func onlyLightArtMustBeOpaque() throws {
        let (clear, opaque) = (PNGFixture.solid(1, alpha: 254), PNGFixture.solid(2, alpha: 255))
        let slots = [Sandbox.slot("a.png", size: 1024), Sandbox.slot("b.png", size: 1024, Sandbox.appearance("dark"))]
        try reef(slots, ["a.png": clear, "b.png": clear])
        try app.expect("image-alpha Reef")
        try reef(slots, ["a.png": opaque])
        try app.expect("image-alpha", hint: "unused alpha channel")
    }

    @Test func copiesAreReportedUnlessAnAppearanceDiffers() throws {
        let primary = Sandbox.artwork("AppIcon")
        try reef([Sandbox.slot("a.png")], ["a.png": primary])
        try app.expect("duplicate-artwork Reef", hint: "\"AppIcon\"")
        try reef([Sandbox.slot("a.png"), Sandbox.slot("b.png", Sandbox.appearance("dark"))], ["b.png": image])
        try app.expect()
    }

    @Test func aComposerFileReplacesASet() throws {
        try app.write(#"{"groups": []}"#, to: "Tide/AppIcon.icon/icon.json")
        try app.addProject()
        #expect(try app.expect("duplicate-name AppIcon").first?.location.file.extension == "appiconset")
    }

    @Test func perSizeImagesHideUniversalAppearances() throws {
        let phone = Sandbox.slot("a.png", size: 120, #""idiom": "iphone""#)
        let images = ["a.png": Sandbox.artwork("Reef", side: 120), "b.png": PNGFixture.solid(0x808080, side: 64)]
        try reef([phone, Sandbox.slot("b.png", Sandbox.appearance("tinted"))], images)
        try app.expect("appearance-shadowed Reef", hint: "tinted")
    }
}
