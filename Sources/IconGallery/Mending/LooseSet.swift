import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySnippets

/// Loose PNGs that are to be made for one icon, and what `CFBundleIconFiles` calls them.
struct LooseSet {
    private(set) var files: [(path: Path, side: Int)] = []
    private(set) var phoneNames: [String] = []
    private(set) var padNames: [String] = []

    /// - Parameter prefix: The folder that they have in the built app, with its slash.
    init(_ planned: [LegacyFiles.File], in folder: Path, prefix: String) {
        for file in planned {
            files.append((folder / file.name, file.side))
            let name = prefix + file.baseName
            if file.isForPad { padNames.append(name) } else { phoneNames.append(name) }
        }
    }

    /// A file's name without its scale, device and extension.
    static func baseName(of file: Path) -> String { String(file.stem.prefix { $0 != "@" && $0 != "~" }) }

    /// The folder in a name of `CFBundleIconFiles`, with its slash.
    static func prefix(of name: String) -> String { name.lastIndex(of: "/").map { String(name[...$0]) } ?? "" }
}
