import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// The description file's `site`, before a language is chosen.
struct DescribedSite {
    static let keys: [String] = ["appName", "intro", "logo", "accent", "appStore", "url"]

    private var appName: DescribedText?
    private var intro: DescribedText?
    private var logo: Located<Path>?
    private var plain = SiteSettings()

    init() {}

    init(_ members: [Document.Member], folder: Path) throws {
        for member in members {
            let name = member.key.quoted
            let value = member.value
            guard value.text?.trimmed != "" else { continue }
            switch member.key {
            case "appName": appName = try DescribedText(value, named: name)
            case "intro": intro = try DescribedText(value, named: name)
            case "logo": logo = Located(folder / (try value.string(name)), at: value.location)
            case "accent": plain.accent = try Self.color(value, named: name)
            case "appStore": plain.appStore = try Self.link(value, named: name)
            case "url": plain.url = try Self.link(value, named: name)
            default: continue
            }
        }
    }

    func settings(in languages: [String]) -> SiteSettings {
        var settings = plain
        settings.appName = appName?.resolved(in: languages)?.nonEmpty
        settings.intro = intro?.resolved(in: languages)?.nonEmpty
        settings.logo = logo?.value
        return settings
    }

    /// Finds the logo as a Mac would, and refuses one that a gallery could not show or may not copy.
    mutating func findLogo(in files: FileTree) throws(Problem) {
        guard let named = logo else { return }
        guard let found = files.find(named.value), found.kind == .file else {
            let message = "There is no file \(named.value.name.quoted) for \"logo\"."
            throw Problem("\(message) Give its path from the folder of this file.", at: named.location)
        }
        guard files.isPublishable(found) else {
            throw Problem("The \"logo\" lies outside the repository. Copy it in.", at: named.location)
        }
        guard CandidateFile.extensions.contains(found.extension) else {
            throw Problem("The \"logo\" must be a PNG, SVG, JPEG or WebP file. Export it as one.", at: named.location)
        }
        logo = Located(found, at: named.location)
    }

    private static func link(_ value: Document, named name: String) throws(Problem) -> String {
        guard let address = SiteSettings.webAddress(try value.string(name)) else {
            throw Problem("\(name) must be a whole address that starts with https:// or http://.", at: value.location)
        }
        return address
    }

    private static func color(_ value: Document, named name: String) throws(Problem) -> String {
        let text: String = try value.string(name).trimmed
        let isShort = text.count == 4 && text.first == "#"
        let long: String = isShort ? "#" + String(text.dropFirst().flatMap { [$0, $0] }) : text
        guard let color = Tint(hex: long) else {
            throw Problem("\(name) must be a colour in the form \"#0a7ea4\".", at: value.location)
        }
        return color.hex
    }
}
