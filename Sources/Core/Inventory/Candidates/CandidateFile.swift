import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// An image in a folder of drafts, with what its name says: `Kelp Dark@2x.png` is the dark artwork of `Kelp`.
struct CandidateFile {
    /// In the order in which they get a contested name.
    static let extensions: [String] = ["png", "svg", "jpg", "jpeg", "webp"]

    /// Icon Composer exports `NAME-PLATFORM-LOOK-1024x1024@1x.png`. The best stand-in for an appearance is first.
    private static let exportedPlatforms: [String] = ["ios", "macos", "watchos"]
    private static let exportedLooks: [(word: String, appearance: Appearance)] = [
        ("default", .light), ("dark", .dark), ("cleardark", .tinted), ("clearlight", .tinted),
        ("tinteddark", .tinted), ("tintedlight", .tinted),
    ]
    private static let separators: Set<Character> = ["-", "_", " "]

    let path: Path
    private(set) var name: String
    private(set) var appearance: Appearance = .light
    /// Of the files for one appearance, the lowest rank is shown, and of those the largest.
    private(set) var rank: Int = 0

    init(_ path: Path) {
        self.path = path
        name = path.stem
        dropScale()
        guard !readExportName() else { return }
        for appearance in [Appearance.dark, .tinted] {
            guard let rest = name(before: appearance.rawValue) else { continue }
            name = rest
            self.appearance = appearance
            break
        }
        // `Kelp@2x-dark.png` is as common as `Kelp-dark@2x.png`.
        dropScale()
    }

    /// Files with one key are one draft. A Mac ignores letter case, so this does too.
    var key: String { path.parent.string + "/" + name.caseless }

    var formatName: String { path.extension == "jpg" ? "JPEG" : path.extension.uppercased() }

    /// `Kelp-light.png` as the light artwork of `Kelp`; nil for any other name.
    var withoutLightMark: CandidateFile? {
        guard appearance == .light, let rest = name(before: Appearance.light.rawValue) else { return nil }
        var file = self
        file.name = rest
        return file
    }

    private func name(before mark: String) -> String? {
        guard name.suffix(mark.count).lowercased() == mark else { return nil }
        var rest = name.dropLast(mark.count)
        guard rest.last.map(Self.separators.contains) == true else { return nil }
        while rest.last.map(Self.separators.contains) == true { rest.removeLast() }
        return rest.nonEmpty
    }

    private mutating func dropScale() {
        guard let mark = name.lastIndex(of: "@"), mark != name.startIndex, name.last == "x" || name.last == "X",
            Double(name[mark...].dropFirst().dropLast()) != nil
        else { return }
        name = String(name[..<mark])
    }

    private mutating func readExportName() -> Bool {
        var words: [String] = name.components(separatedBy: "-")
        if let size = words.last, size.first?.isNumber == true, size.allSatisfy({ $0.isNumber || "x.".contains($0) }) {
            words.removeLast()
        }
        guard let lookWord = words.popLast()?.caseless, let platformWord = words.popLast()?.caseless,
            let look = Self.exportedLooks.firstIndex(where: { $0.word == lookWord }),
            let platform = Self.exportedPlatforms.firstIndex(of: platformWord),
            let rest = words.joined(separator: "-").nonEmpty
        else { return false }
        name = rest
        appearance = Self.exportedLooks[look].appearance
        // A file that was named by hand has rank 0, and beats an export.
        rank = 1 + platform * Self.exportedLooks.count + look
        return true
    }
}
