import Foundation
import IconGalleryIconModel
import IconGalleryTestSupport
import Testing

@testable import IconGallerySite

@Suite struct ShowcaseTests {
    private var pictured: PicturedInventory = makePictured([catalogIcon("AppIcon"), catalogIcon("AppIcon-Reef")])

    @Test(arguments: ["/icons", "/icons/", "/icons/index.html", "/icons/?look=dark#top"])
    mutating func everyPageHasItsAddressAndAPreview(path: String) throws {
        pictured.inventory.site.url = "https://tide.example\(path)"
        pictured.pictures.setPreview = SitePath("images/set.png")
        pictured.pictures.linkPreviews["AppIcon"] = SitePath("images/own.png")
        let built = try Built(pictured)
        for (page, address, image) in [
            ("index.html", "", "set"), ("setup.html", "setup.html", "set"),
            ("icons/appicon.html", "icons/appicon.html", "own"),
            ("icons/appicon-reef.html", "icons/appicon-reef.html", "set"),
        ] {
            let canonical = built[page].parts(between: "rel=\"canonical\" href=\"", and: "\"")
            let previews = built[page].parts(between: "\"og:image\" content=\"", and: "\"")
            #expect(canonical == ["https://tide.example/icons/\(address)"])
            #expect(previews == ["https://tide.example/icons/images/\(image).png"])
        }
    }

    @Test func withoutAnAddressThereIsNoPreview() throws {
        #expect(try !Built(pictured)["index.html"].contains("og:"))
    }

    @Test mutating func aShowcasePresentsTheAppAndNotItsAssets() throws {
        pictured.inventory.icons[1].title = "Reef"
        pictured.inventory.site.appName = "High Tide"
        pictured.inventory.site.intro = "Wear <the> sea."
        pictured.inventory.site.appStore = "https://store.example/tide"
        pictured.pictures.logo = SitePath("images/logo.png")
        let built = try Built(pictured, isPublic: true)
        for text in ["<h1>High Tide icons", "Wear &lt;the&gt; sea.", "https://store.example/tide", "images/logo.png"] {
            #expect(built["index.html"].contains(text))
        }
        for page in ["index.html", "icons/appicon-reef.html"] {
            for text in [">AppIcon-Reef<", "name=\"mask\"", "assets/notes", "textarea"] {
                #expect(!built[page].contains(text), "\(page) holds \(text)")
            }
        }
        #expect(!built.store.files.keys.contains { $0.string.hasPrefix("assets/notes/") })
    }

    @Test mutating func theAccentComesFromThePrimaryUnlessOneIsGiven() throws {
        pictured.pictures.pictures["AppIcon"]?[.light]?.dominantColor = "#ff8800"
        #expect(try Built(pictured)["index.html"].contains("--brand: #ff8800;"))
        pictured.inventory.site.accent = "#123456"
        #expect(try Built(pictured)["index.html"].contains("--brand: #123456; --accent-on-light: #123456;"))
    }

    @Test func everyAccentCanBeReadInBothSchemes() throws {
        func luminance(_ hex: String) throws -> Double {
            let color = try #require(Tint(hex: hex)).components
            let linear: [Double] = (0..<3).map { (index: Int) -> Double in
                let value: Double = color[index]
                return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
            }
            let weights: [Double] = [0.2126, 0.7152, 0.0722]
            return zip(linear, weights).map { $0 * $1 }.reduce(0.05, +)
        }
        let levels = ["00", "40", "80", "c0", "ff"]
        for red in levels {
            for green in levels {
                for blue in levels {
                    let accent = try #require(Accent(hex: "#\(red)\(green)\(blue)"))
                    let onLight: Double = try luminance("#ebebea") / luminance(accent.onLight)
                    let onDark: Double = try luminance(accent.onDark) / luminance("#29292d")
                    #expect(min(onLight, onDark) >= 4.5)
                }
            }
        }
    }

    @Test func theIndexOfTargetsLeadsToEachGallery() throws {
        let store = MemoryStore()
        let entries = [
            TargetsPage.Entry(folder: "r&d #1", name: "R&D", iconCount: 1, thumbnail: SitePath("images/a.png")),
            TargetsPage.Entry(folder: "lite", name: "Lite", iconCount: 2, thumbnail: nil),
        ]
        try TargetsPage(theme: .standard, locale: nil).write(entries, to: store)
        let page = try #require(store.text("index.html"))
        #expect(page.parts(between: "<li><a href=\"", and: "\"") == ["r%26d%20%231/index.html", "lite/index.html"])
        #expect(page.contains("r%26d%20%231/images/a.png") && page.contains("<p>2 icons</p>"))
        #expect(store.text("assets/styles/base.css") != nil)
    }
}
