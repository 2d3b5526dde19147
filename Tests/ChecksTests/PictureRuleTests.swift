import Foundation
import IconGalleryTestSupport
import Testing

/// The rules that look at what an image shows, or at how a set is made up.
@Suite struct PictureRuleTests {
    private let app: Sandbox

    init() throws {
        app = try Sandbox()
        try app.addIcons("AppIcon")
        try app.addProject([FakeProject.includeAll: "YES"])
    }

    /// A disc on a background, perhaps with thin lines across it and a clear margin around it.
    private func picture(
        _ ink: Int = 0xF0F0E0, on paper: Int = 0x106080, side: Int = 64, isHatched: Bool = false, margin: Double = 0
    ) -> Data {
        PNGFixture.patterned(side: side) { column, row in
            let x = ((Double(column) + 0.5) / Double(side) - 0.5) / (1 - 2 * margin)
            let y = ((Double(row) + 0.5) / Double(side) - 0.5) / (1 - 2 * margin)
            guard max(abs(x), abs(y)) < 0.5 else { return PNGFixture.pixel(0, alpha: 0) }
            let isInk = x * x + y * y < 0.09 && !(isHatched && row.isMultiple(of: 8))
            return PNGFixture.pixel(isInk ? ink : paper)
        }
    }

    private func addReef(_ images: [String: Data], slots: [String] = [Sandbox.slot("a.png")]) throws {
        try app.addSet("Reef.appiconset", slots: slots, images: images)
    }

    @Test func aJPEGIsNoPNG() throws {
        try addReef(["a.png": JPEGFixture.header(width: 64, height: 64)])
        try app.expect("image-format Reef", hint: "holds JPEG")
        try addReef(["a.jpg": JPEGFixture.header(width: 64, height: 64)], slots: [Sandbox.slot("a.jpg")])
        try app.expect()
    }

    @Test func aSimplerSmallImageIsTheSamePicture() throws {
        let slots = [Sandbox.slot("a.png", size: 120), Sandbox.slot("b.png", size: 20)]
        try addReef(["a.png": picture(side: 120, isHatched: true), "b.png": picture(side: 20)], slots: slots)
        try app.expect()
        try addReef(["b.png": picture(on: 0xC03020, side: 20)], slots: slots)
        #expect(try app.expect("sizes-differ Reef").first?.location.file.name == "b.png")
    }

    @Test(
        arguments: [("1", [120], nil), ("1", [180], "120 px"), ("1,2", [120, 152], "167 px")]
            as [(String, [Int], String?)])
    func aSetOfSizesNeedsThoseOfItsDevices(family: String, sides: [Int], missing: String?) throws {
        let slots = sides.map { Sandbox.slot("\($0).png", size: $0, #""idiom": "\#($0 == 152 ? "ipad" : "iphone")""#) }
        try addReef(Dictionary(sides.map { ("\($0).png", Sandbox.artwork("Reef", side: $0)) }) { $1 }, slots: slots)
        try app.addProject([FakeProject.includeAll: "YES", "TARGETED_DEVICE_FAMILY": .string(family)])
        if let missing { try app.expect("slot-missing Reef", hint: missing) } else { try app.expect() }
    }

    @Test func tintedArtworkMayHaveACastButNoColour() throws {
        let slots = [Sandbox.slot("a.png"), Sandbox.slot("t.png", Sandbox.appearance("tinted"))]
        try addReef(["a.png": picture(), "t.png": picture(0xE8E8F4, on: 0)], slots: slots)
        try app.expect()
        try addReef(["t.png": picture(0x8A28F7, on: 0)], slots: slots)
        try app.expect("tinted-not-gray Reef")
    }

    @Test func aPreviewMayHaveAMarginButNoOtherPicture() throws {
        func addPreview(_ name: String, _ data: Data) throws {
            let slot = #"{"filename": "p.png", "idiom": "universal"}"#
            try app.addSet("\(name)-Preview.imageset", slots: [slot], images: ["p.png": data])
        }
        try addReef(["a.png": picture()])
        try app.addModel("Reef", members: #"var previewName: String { rawValue + "-Preview" }"#)
        try addPreview("AppIcon", Sandbox.artwork("AppIcon", side: 30))
        try addPreview("Reef", picture(side: 90, margin: 0.1))
        try app.addProject([FakeProject.includeAll: "YES"])
        try app.expect()
        try addPreview("Reef", picture(0xE02020, side: 90))
        try app.expect("preview-stale Reef")
    }

    @Test func thePrimarysPreviewMayShowAnotherConfigurations() throws {
        try addReef(["a.png": picture()])
        try app.addModel("Reef", members: #"var previewName: String { "Shown" + rawValue }"#)
        for name in ["AppIcon", "Reef"] {
            let slot = #"{"filename": "p.png", "idiom": "universal"}"#
            try app.addSet("Shown\(name).imageset", slots: [slot], images: ["p.png": picture()])
        }
        try app.addProject([FakeProject.includeAll: "YES"])
        try app.expect("preview-stale AppIcon")
        try app.addProject(
            [FakeProject.includeAll: "YES"], configurations: ["Debug": [FakeProject.primary: "Reef"], "Release": [:]])
        try app.expect()
    }

    @Test func aComposerFileHasFourGroupsAndNoNewerFeatures() throws {
        func addGlass(groups: [String], root: String = "") throws {
            let list = groups.map { #"{\#($0) "layers": [{"image-name": "a.png"}]}"# }.joined(separator: ",\n")
            try app.write("{\(root) \"groups\": [\(list)]}", to: "Tide/Glass.icon/icon.json")
            try app.write(picture(side: 16), to: "Tide/Glass.icon/Assets/a.png")
            try app.addProject([FakeProject.includeAll: "YES"])
        }
        try addGlass(groups: ["", "", "", "", #""hidden": true,"#])
        try app.expect()
        try addGlass(groups: ["", "", "", "", ""])
        #expect(try app.expect("composer-groups Glass").first?.location.line == 5)

        for version in [2700, 2660] {
            try addGlass(groups: [""], root: #""features": ["refractivity"],"#)
            let file = "Tide.xcodeproj/project.pbxproj"
            let attributes = "attributes = { LastUpgradeCheck = \(version); }; mainGroup"
            try app.write(try app.text(file).replacing(#/"?mainGroup"?/#, with: attributes), to: file)
            if version < 2700 { try app.expect("composer-too-new Glass") } else { try app.expect() }
        }
    }
}
