import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryMustache
import IconGalleryTestSupport
import IconGalleryThemes

@testable import IconGallerySite

let appFolder = Path("/home/someone/Tide")

/// An icon set with one image for each appearance.
func catalogIcon(_ name: String, _ appearances: [Appearance] = [.light], edit: (inout Icon) -> Void = { _ in }) -> Icon
{
    let set = appFolder / "Assets.xcassets/\(name).appiconset"
    let images: [ArtworkImage] = appearances.map { appearance in
        var image = ArtworkImage(
            path: set / "\(appearance).png", presence: .present, declaration: Location(set / "Contents.json"))
        image.appearance = appearance
        return image
    }
    var icon = Icon(name: name, artwork: Artwork(name: name, storage: .catalog, path: set, images: images))
    icon.isPrimary = name == "AppIcon"
    icon.devices = [.iphone]
    edit(&icon)
    return icon
}

/// The icons with a picture for each appearance, named `images/NUMBER-APPEARANCE.png` by the icon's position.
func makePictured(_ icons: [Icon], tiers: [Tier] = [], locale: String? = nil, firstNumber: Int = 0) -> PicturedInventory
{
    var inventory = IconInventory(folder: appFolder, app: App(name: "Tide"), icons: icons)
    inventory.app.project = appFolder / "Tide.xcodeproj"
    inventory.app.locale = locale
    inventory.tiers = tiers
    var pictures = PictureSet()
    for (number, icon) in zip(firstNumber..., icons) {
        for appearance in Appearance.allCases {
            guard let source = icon.artwork?.source(for: appearance) else { continue }
            pictures.pictures[icon.name, default: [:]][appearance] = Picture(
                source: source, thumbnail: SitePath("images/\(number)-\(appearance).png"),
                original: SitePath("images/\(number)-\(appearance)-full.png"), size: PixelSize(side: 1024), digest: "")
            var facts = ImageFacts(byteCount: 48_200)
            facts.format = .png
            facts.size = PixelSize(side: 1024)
            facts.colorProfile = "Display P3"
            pictures.facts[source] = facts
        }
    }
    return PicturedInventory(inventory: inventory, pictures: pictures)
}

func makeFinding(_ message: String, icon: String?, severity: Severity = .warning) -> Finding {
    Finding(
        rule: "a-rule", severity: severity, icon: icon, location: Location(appFolder / "App.xcconfig", line: 3),
        message: message)
}

func makeTheme(_ files: [String: String]) -> Theme {
    var overrides = [String: Theme.File]()
    for (name, text) in files { overrides[name] = Theme.File(content: .text(text), origin: "/theme/\(name)") }
    return Theme.standard.overridden(by: overrides)
}

/// A gallery in memory.
struct Built {
    let store = MemoryStore()
    let warnings: [Problem]

    init(_ pictured: PicturedInventory, findings: [Finding] = [], theme: Theme = .standard, isPublic: Bool = false)
        throws
    {
        warnings = try Gallery(theme: theme, isPublic: isPublic).write(pictured, findings: findings, to: store)
    }

    subscript(path: String) -> String { store.text(path) ?? "" }

    func manifest() throws -> TemplateValue {
        try JSONDecoder().decode(TemplateValue.self, from: Data(self["icons.json"].utf8))
    }
}

extension String {
    /// What stands between each `start` and the next `end`.
    func parts(between start: String, and end: String) -> [String] {
        components(separatedBy: start).dropFirst().compactMap { $0.components(separatedBy: end).first }
    }

    var unescaped: String {
        [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")].reduce(self) {
            $0.replacingOccurrences(of: $1.0, with: $1.1)
        }
    }
}

extension TemplateValue {
    var elements: [TemplateValue] {
        if case .list(let items) = self { items } else { [] }
    }
}
