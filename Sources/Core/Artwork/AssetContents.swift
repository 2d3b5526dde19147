import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// The `Contents.json` of an asset or of a folder in a catalog.
struct AssetContents {
    /// An entry of `images`, `layers` or `assets`. One without a file name is an empty slot, which is common.
    struct Slot: Decodable {
        struct Trait: Decodable {
            let appearance: String?
            let value: String?
        }

        let filename: String?
        let idiom: String?
        let platform: String?
        let size: String?
        let scale: String?
        let role: String?
        let appearances: [Trait]?

        var appearance: Appearance {
            appearances?.lazy.compactMap { $0.value.flatMap(Appearance.init) }.first ?? .light
        }

        var scaleFactor: Double { scale.flatMap { Double($0.dropLast()) } ?? 1 }

        /// The size in points times the scale.
        var pixelSize: PixelSize? {
            let sides = size?.split(separator: "x").compactMap { Double($0).map { ($0 * scaleFactor).rounded() } } ?? []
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

    private struct Stored: Decodable {
        struct Properties: Decodable {
            enum CodingKeys: String, CodingKey {
                case providesNamespace = "provides-namespace"
            }

            let providesNamespace: Bool?
        }

        let images: [Slot]?
        let layers: [Slot]?
        let assets: [Slot]?
        let properties: Properties?
    }

    let file: Path
    private let text: String
    private let document: Stored

    init(of folder: Path, files: FileTree) throws(Problem) {
        let remedy = "Restore it from version control, or make the asset again in Xcode."
        guard let file = files.find(folder / "Contents.json") else {
            throw Problem("\(folder.name) has no Contents.json. \(remedy)", in: folder)
        }
        self.file = file
        text = try files.text(at: file)
        let (data, decoder) = (Data(text.utf8), JSONDecoder())
        decoder.allowsJSON5 = true
        guard let document = try? decoder.decode(Stored.self, from: data) else {
            throw Problem.leftByGit(in: data, of: file)
                ?? Problem("The Contents.json of \(folder.name) is not valid. \(remedy)", in: file)
        }
        self.document = document
    }

    var slots: [Slot] { document.images ?? document.layers ?? document.assets ?? [] }
    var filledSlots: [(name: String, slot: Slot)] {
        slots.compactMap { slot in slot.filename?.nonEmpty.map { ($0, slot) } }
    }
    var providesNamespace: Bool { document.properties?.providesNamespace == true }

    /// The line that names a file.
    func location(of filename: String) -> Location {
        let (content, name) = (text.utf8, Array(filename.quoted.utf8))
        let start = content.firstRange(of: name)?.lowerBound
        return Location(file, line: start.map { content[..<$0].count { $0 == UInt8(ascii: "\n") } + 1 })
    }
}
