import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySnippets
import IconGalleryThemes

let projectFile: Path = Path("/app/Tide.xcodeproj/project.pbxproj")
let plistFile: Path = Path("/app/Info.plist")

/// Pieces of text that mean something in one of the snippets' languages.
let awkwardPieces: [String] = [
    "a", "Z", "7", " ", "\"", "'", "\\", "\\(", "/", "//", "/*", ";", ":", "#", "&", "&amp;", "<", ">", "]]>", "|", "`",
    "```", "*", "_", "{", "}", "[", "~", "=", ",", "-->", "夜", "é", "\u{301}", "🌊", "\u{A0}",
]

extension Icon {
    static func stored(_ name: String, as storage: Artwork.Storage = .catalog, edit: (inout Icon) -> Void = { _ in })
        -> Icon
    {
        let folder = Path("/app/Icons")
        let image = ArtworkImage(path: folder / "image@2x.png", presence: .present, declaration: Location(folder))
        var icon = Icon(name: name, artwork: Artwork(name: name, storage: storage, path: folder, images: [image]))
        if storage == .stack { icon.artwork?.composition = .stack(layers: [image]) }
        edit(&icon)
        return icon
    }

    static let primary: Icon = stored("AppIcon") { $0.isPrimary = true }

    static func unshipped(_ name: String, isOffered: Bool) -> Icon {
        stored(name) {
            $0.isShipped = false
            $0.isOffered = isOffered
        }
    }
}

extension IconInventory {
    /// An app without a project.
    init(_ icons: [Icon]) {
        self.init(folder: Path("/app"), app: App(name: "Tide"), icons: icons)
    }

    /// An app whose project sets the primary in line 10, and any list in line 11.
    init(_ alternates: [Icon], listing names: [String]?) {
        self.init([.primary] + alternates)
        settings = IconSettings(location: Location(projectFile, line: 9))
        assign(.primary, "AppIcon", line: 10)
        guard let names else { return }
        assign(.alternates, names.joined(separator: " "), line: 11)
        settings?.listedNames = names.map { Located($0, at: Location(projectFile, line: 11)) }
    }

    mutating func assign(_ key: IconSettings.Key, _ value: String, conditions: String = "", line: Int) {
        settings?.assignments[key] = .init(
            written: value, conditions: conditions, place: SettingPlace(.pbxproj, at: Location(projectFile, line: line))
        )
    }

    /// Adds an Info.plist entry. A file name that starts with "?" matches no file.
    mutating func declare(_ name: String, files: [String], isForPad: Bool = false) {
        let location = Location(plistFile, line: 20)
        var entry = InfoPlist.Alternate(name: name, isForPad: isForPad, location: location)
        entry.files = files.map { file in
            var result = InfoPlist.FileName(name: file, location: location)
            result.matches = file.hasPrefix("?") ? [] : icon(named: name)?.artwork?.images ?? []
            return result
        }
        plist.file = plistFile
        plist.alternates.append(entry)
    }

    var writer: SnippetWriter { SnippetWriter(inventory: self, theme: .standard) }

    func snippet(_ kind: SnippetKind, _ name: String? = nil) throws -> Snippet {
        try writer.snippet(kind, for: name.map { try requireIcon(named: $0) })
    }
}

/// Reads a property list, in XML or as a project file writes it.
func propertyList<Value: Decodable>(_ text: String) throws -> Value {
    try PropertyListDecoder().decode(Value.self, from: Data(text.utf8))
}

/// Reads the keys and values of a plist snippet.
func plistKeys<Value: Decodable>(_ fragment: String) throws -> [String: Value] {
    try propertyList(#"<?xml version="1.0" encoding="UTF-8"?><plist version="1.0"><dict>\#(fragment)</dict></plist>"#)
}
