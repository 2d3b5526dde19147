import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryProjects
import IconGalleryText

/// The image files in the app's bundle, by the names that `CFBundleIconFiles` can give them.
///
/// Files in a group land at the top of the bundle, while a folder reference keeps its folder.
struct LooseFiles {
    /// A name such as `Icons/Coral60x60@2x~ipad.png`, in parts.
    struct Name {
        /// Without scale, device and extension: `Icons/Coral60x60`.
        let base: String
        let scale: String?
        let device: String?

        init(_ text: String) {
            var rest = text[...]
            func strip(_ suffixes: [String]) -> String? {
                let suffix = suffixes.first { rest.suffix($0.count).lowercased() == $0 }
                rest = rest.dropLast(suffix?.count ?? 0)
                return suffix
            }
            _ = strip(LooseFiles.extensions.map { "." + $0 })
            let scales = ["@1x", "@2x", "@3x"]
            let devices = ["~ipad", "~iphone"]
            let finalDevice = strip(devices)
            scale = strip(scales)
            device = finalDevice ?? strip(devices)
            base = String(rest)
        }

        /// Without the size in points either: `Icons/Coral`.
        var sizelessBase: String {
            let side = String(base.reversed().prefix { $0.isASCII && $0.isNumber || $0 == "." }.reversed())
            return !side.isEmpty && base.hasSuffix("\(side)x\(side)") ? String(base.dropLast(2 * side.count + 1)) : base
        }
    }

    private struct File {
        let name: Name
        let path: Path
    }

    static let extensions: [String] = ["png", "jpg", "jpeg"]

    /// By `base` and by `sizelessBase`.
    private var files: [String: [File]] = [:]

    init() {}

    init(members: [TargetFiles.File], files tree: FileTree) {
        for member in members {
            let prefix = member.destination.isEmpty ? "" : Path(member.destination).relative(to: .root) + "/"
            if Self.extensions.contains(member.path.extension) {
                add(member.path, as: prefix + member.path.name)
            } else if !["xcassets", "icon", "swift"].contains(member.path.extension), member.path.kind == .folder {
                for path in tree.items(under: member.path) where Self.extensions.contains(path.extension) {
                    add(path, as: prefix + path.relative(to: member.path.parent))
                }
            }
        }
    }

    /// Without a project, a file may be bundled alone or within its folders.
    init(anyOf items: [Path]) {
        for path in items where Self.extensions.contains(path.extension) {
            for folder in path.ancestry.dropFirst().prefix(4) { add(path, as: path.relative(to: folder)) }
        }
    }

    var baseNames: [String] { files.keys.sorted() }

    var allPaths: Set<Path> { Set(files.values.joined().map(\.path)) }

    /// The files that iOS would consider for an entry. One that spells out a suffix names only files that have it.
    func paths(named text: String) -> [Path] {
        let name = Name(text)
        return (files[name.base] ?? []).filter {
            (name.scale ?? $0.name.scale) == $0.name.scale && (name.device ?? $0.name.device) == $0.name.device
        }.map(\.path)
    }

    private mutating func add(_ path: Path, as bundlePath: String) {
        let file = File(name: Name(bundlePath), path: path)
        for key in [file.name.base, file.name.sizelessBase].uniqued() { files[key, default: []].append(file) }
    }
}
