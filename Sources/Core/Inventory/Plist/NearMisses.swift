import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// Finds what an entry of `CFBundleIconFiles` that matches nothing was probably meant to say.
struct NearMisses {
    private let bundle: LooseFiles
    private let bundled: Set<Path>
    /// Each of these gives the first base name in the bundle, by a key in lower case.
    private var byName: [String: String] = [:]
    private var byLeaf: [String: String] = [:]
    private var byShortenedLeaf: [String: String] = [:]
    /// The first PNG on disk of each name, without its suffixes.
    private let onDisk: [String: Path]

    init(bundle: LooseFiles, items: [Path]) {
        self.bundle = bundle
        bundled = bundle.allPaths
        let images = items.filter { $0.extension == "png" }
        onDisk = Dictionary(images.map { (LooseFiles.Name($0.name).sizelessBase, $0) }) { first, _ in first }
        for name in bundle.baseNames.reversed() {
            let leaf = Path(name).name.caseless
            byName[name.caseless] = name
            byLeaf[leaf] = name
            for short in Self.shortenings(of: leaf) { byShortenedLeaf[short] = name }
        }
    }

    subscript(text: String) -> InfoPlist.NearMiss? {
        let wanted = LooseFiles.Name(text).base
        let isBundled = !bundle.paths(named: wanted).isEmpty
        if !isBundled, let name = byName[wanted.caseless] { return .otherCase(name) }
        let leaf = Path(wanted).name
        if let path = onDisk[leaf], !bundled.contains(path) { return .outsideTarget(path) }
        if isBundled { return .bundled(as: wanted) }
        let shorter = Self.shortenings(of: leaf.caseless).compactMap { byLeaf[$0] }
        let longer = [byShortenedLeaf[leaf.caseless]].compactMap { $0 }
        return (byLeaf[leaf.caseless] ?? (shorter + longer).min()).map { .bundled(as: $0) }
    }

    /// The name without more and more of a final size or number, such as `60x60` or `-2`.
    private static func shortenings(of name: String) -> [String] {
        let suffix = name.reversed().prefix(32).prefix { !$0.isLetter || $0 == "x" }
        return (0..<suffix.count).map { String(name.dropLast($0 + 1)) }
    }
}
