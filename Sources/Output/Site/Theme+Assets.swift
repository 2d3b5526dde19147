import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText
import IconGalleryThemes

extension Theme {
    private static let assetsFolder: String = "assets/"
    private static let snippetsFolder: String = "snippets/"

    /// The folders of `assets` that only some sites have a use for.
    enum OptionalAssets: String, CaseIterable {
        case reviewPage = "assets/review/"
        case notes = "assets/notes/"
    }

    /// Copies `assets` as it is, but for the optional folders that are not wanted.
    func writeAssets(to store: any SiteStore, including wanted: OptionalAssets?) throws {
        let unwanted: [String] = OptionalAssets.allCases.filter { $0 != wanted }.map(\.rawValue)
        for name in files.keys.sorted() where name.hasPrefix(Self.assetsFolder) {
            guard let file = files[name], !unwanted.contains(where: { name.hasPrefix($0) }) else { continue }
            try store.add(file.data, at: SitePath(name))
        }
    }

    /// Warns of each added file that is not among `used` and that no other file names, which usually means that it
    /// was meant to override something and is misnamed.
    func unusedFiles(given used: Set<String>) -> [Problem] {
        let standardNames = Theme.standard.files.keys.sorted()
        return files.sorted { $0.key < $1.key }.compactMap { name, file in
            guard Theme.standard.files[name] == nil, !used.contains(name), !isReferenced(name) else { return nil }
            let sameName = standardNames.filter { Path($0).name.caseless == Path(name).name.caseless }
            let meant = (sameName.isEmpty ? standardNames.nearest(to: name) : sameName).map(\.quoted)
            let remedy =
                meant.isEmpty
                ? "Refer to it from a template, or remove it." : "Did you mean \(meant.inWords(joinedBy: "or"))?"
            return Problem("This theme file overrides nothing and is never used. \(remedy)", in: Path(file.origin))
        }
    }

    /// Whether a page could use the file, though this build may not have: a partial for the review page, say.
    private func isReferenced(_ name: String) -> Bool {
        let path = Path(name)
        if name == Words.folder + path.name { return path.extension == "json" }
        return files.contains { otherName, other in
            guard otherName != name, let pattern = Self.reference(to: name, from: otherName) else { return false }
            return other.text?.range(of: pattern, options: .regularExpression) != nil
        }
    }

    /// A pattern for the way that one file would name another: a partial in a tag, and an asset in a link.
    private static func reference(to name: String, from otherName: String) -> String? {
        let path = Path(name)
        let quote: (String) -> String = NSRegularExpression.escapedPattern
        if name.hasPrefix(assetsFolder) {
            let relative = path.relative(to: Path(otherName).parent)
            return #"(?<![\w./-])(\.*/)*"# + "(\(quote(name))|\(quote(relative)))"
        }
        guard path.extension == "mustache" else { return nil }
        // Snippets name their partials from their own folder.
        let base: Path = otherName.hasPrefix(snippetsFolder) ? Path(snippetsFolder) : .root
        return #"[<>]\s*"# + quote((path.parent / path.stem).relative(to: base)) + #"\s*\}"#
    }
}
