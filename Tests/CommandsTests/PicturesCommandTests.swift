import Foundation
import IconGalleryCommands
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryRaster
import IconGalleryTestSupport
import Testing

@Suite struct PicturesCommandTests {
    private let app: Sandbox

    init() throws {
        app = try Sandbox(["icon-gallery.json": #"{"icons": [{"name": "Secret", "hidden": true}]}"#])
        for (index, name) in ["AppIcon", "A:B", "A-B", "Secret"].enumerated() {
            let set = "Assets.xcassets/\(name).appiconset"
            try app.write(PNGFixture.solid(index, side: 16), to: "\(set)/a.png")
            try app.write(#"{"images": [{"filename": "a.png", "idiom": "universal"}]}"#, to: "\(set)/Contents.json")
        }
    }

    private func written() throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: (app.root / "Press").string).sorted()
    }

    @Test func namesThatClashAreNumberedAndHiddenIconsStayPrivate() throws {
        try app.run("pictures", "--output", "Press", "--size", "8", "--public", "--mask", "none")
        #expect(try written() == ["A-B-2-default-8.png", "A-B-default-8.png", "AppIcon-default-8.png"])
        let own = try PNGFixture.bitmap(of: (app.root / "Press/A-B-default-8.png").readData())
        #expect(own.pixels[0] == PNGFixture.pixel(2))
    }

    @Test func everyLookAndSizeGoesOnTheSheet() throws {
        try app.run(
            "pictures", "--output", "Press", "--icon", "AppIcon", "--look", "all", "--size", "8", "--size", "4",
            "--sheet")
        #expect(try written().count == 13 && written().contains("AppIcon-tinted-dark-4.png"))
        #expect(try PNG((app.root / "Press/sheet.png").readData()).size.width > 12 * 8)
    }

    @Test func oneFileOfSomeoneElsesStopsThemAll() throws {
        try app.write("mine", to: "Press/Secret-default-8.png")
        #expect(
            try app.run("pictures", "--output", "Press", "--size", "8", status: .failed).errors.contains("--overwrite"))
        #expect(try written() == ["Secret-default-8.png"])
        try app.run("pictures", "--output", "Press", "--size", "8", "--overwrite")
        #expect(try app.run("pictures", "--output", "Press", "--size", "8").errors.contains("4 were up to date"))
    }

    @Test func aTintMustBeAColour() throws {
        #expect(
            try app.run("pictures", "--output", "Press", "--tint", "red", status: .failed).errors.contains("#0a7ea4"))
    }
}
