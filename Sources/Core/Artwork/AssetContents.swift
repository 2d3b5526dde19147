import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryJSON5
import IconGalleryText

/// The `Contents.json` of an asset or of a folder in a catalog.
struct AssetContents {
    /// An entry of `images`, `layers` or `assets`. One without a file name is an empty slot, which is common.
    struct Slot {
        let filename: Located<String>?
        let idiom: String?
        let appearance: Appearance
        let scale: Double
        private let platform: String?
        private let size: String?

        init(_ entry: Document) throws(Problem) {
            _ = try entry.object("Each entry")
            func text(_ key: String) throws(Problem) -> String? {
                guard let value = entry[key], !value.isNull else { return nil }
                return try value.string(key.quoted).nonEmpty
            }
            filename = try text("filename").map { Located($0, at: (entry["filename"] ?? entry).location) }
            idiom = try text("idiom")
            platform = try text("platform")
            size = try text("size")
            scale = try text("scale").flatMap { Double($0.dropLast()) } ?? 1
            let traits = (entry["appearances"]?.items ?? []).compactMap { $0["value"]?.text }
            appearance = traits.compactMap(Appearance.init).first ?? .light
        }

        /// The size in points times a scale.
        func pixelSize(at scale: Double) -> PixelSize? {
            let sides: [Double] = (size ?? "").split(separator: "x").compactMap { Double($0) }.map {
                ($0 * scale).rounded()
            }
            guard sides.count == 2, sides.allSatisfy((1...100_000).contains) else { return nil }
            return PixelSize(width: Int(sides[0]), height: Int(sides[1]))
        }

        /// Nil for a universal slot that names no platform, which serves any.
        var targetPlatform: Platform? {
            switch platform ?? idiom ?? "" {
            case "ios", "iphone", "ipad", "ios-marketing", "car": .iOS
            case "watchos", "watch", "watch-marketing": .watchOS
            case "macos", "mac": .macOS
            default: nil
            }
        }
    }

    /// Without the entries marked `unassigned`, which Xcode keeps aside and does not compile.
    let slots: [Slot]
    let providesNamespace: Bool

    init(of folder: Path, files: FileTree) throws(Problem) {
        guard let file = files.find(folder / "Contents.json") else {
            let remedy = "Restore it from version control, or make the asset again in Xcode."
            throw Problem("\(folder.name) has no Contents.json. \(remedy)", in: folder)
        }
        let text = try files.text(at: file)
        do throws(Problem) {
            let root = try Document(json5: text, file: file)
            let list = try root.object("Its content").first { ["images", "layers", "assets"].contains($0.key) }
            let entries = try list.map { member throws(Problem) in try member.value.array(member.key.quoted) } ?? []
            slots = try entries.filter { $0["unassigned"]?.flag != true }.map(Slot.init)
            providesNamespace = root["properties"]?["provides-namespace"]?.flag == true
        } catch {
            var problem = error
            problem.message = "The Contents.json of \(folder.name) is not valid. \(error.message)"
            throw problem
        }
    }

    var filledSlots: [(name: Located<String>, slot: Slot)] {
        slots.compactMap { slot in slot.filename.map { ($0, slot) } }
    }
}
