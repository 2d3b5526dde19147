import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// The drafts in one folder and below it, before they have names that tell them apart.
struct CandidateFolder {
    struct Draft {
        var artwork: Artwork
        /// The subfolder that holds it.
        var group: String?
        /// Tells it from a draft of the same name in the same folder.
        var formatName: String
    }

    private static let bundleFormats: [String: String] = ["icon": "Icon Composer", "appiconset": "icon set"]
    /// Finished pictures that not every browser shows. An editor's own documents are no drafts.
    private static let unshownExtensions: Set<String> = ["heic", "heif", "avif", "tif", "tiff", "gif", "bmp", "pdf"]
    private static let fullSize = PixelSize(side: 1024)

    private let folder: Path
    private let files: FileTree
    /// A bundle counts as one.
    private let items: [Path]
    private let images: [Path]
    private let bundles: [Path]

    /// - Parameter path: A folder, or one draft.
    init(_ path: Path, files: FileTree) {
        let isOneDraft = path.kind == .file || Self.bundleFormats[path.extension] != nil
        self.files = files
        folder = isOneDraft ? path.parent : path
        let found: [Path] = isOneDraft ? [path] : files.items(under: path)
        items = found.map { $0.parent.extension == "appiconset" ? $0.parent : $0 }.uniqued()
        images = items.filter { CandidateFile.extensions.contains($0.extension) }
        bundles = items.filter { Self.bundleFormats[$0.extension] != nil }
    }

    /// How many drafts it holds by their names, which takes no reading.
    var nameCount: Int { Set(namedFiles().map(\.key)).count + bundles.count }

    /// Whether most of its files are icons, and not only `.icon` files, which are an app's as they stand.
    var holdsMostlyDrafts: Bool {
        let total: Int = items.filter { $0.name.caseless != DescriptionFile.name }.count
        guard 2 * (images.count + bundles.count) > total else { return false }
        let squares: [Path] = images.filter { path in files.imageSize(at: path).map { $0.width == $0.height } == true }
        let hasMoreThanComposerFiles = !squares.isEmpty || bundles.contains { $0.extension != "icon" }
        return hasMoreThanComposerFiles && 2 * (squares.count + bundles.count) > total
    }

    /// By group, then by name.
    func drafts() -> [Draft] {
        let bundled: [Draft] = bundles.compactMap { path in
            guard let format = Self.bundleFormats[path.extension], let artwork = Artwork(bundle: path, files: files)
            else { return nil }
            return Draft(artwork: artwork, group: group(of: path), formatName: format)
        }
        let sets: [String: [CandidateFile]] = Dictionary(grouping: namedFiles(), by: \.key)
        let flat: [Draft] = sets.sorted { $0.key < $1.key }.flatMap { drafts(of: $0.value) }
        return (bundled + flat).sorted { left, right in
            guard left.group == right.group else { return String.naturally(left.group ?? "", right.group ?? "") }
            return String.naturally(left.artwork.name, right.artwork.name)
        }
    }

    /// One for each picture that is left out, unless it was also saved in a format that is shown.
    func gaps() -> [Gap] {
        let shown = Set(images.map { CandidateFile($0).key })
        let left: [Path] = items.filter { Self.unshownExtensions.contains($0.extension) }
        return left.filter { !shown.contains(CandidateFile($0).key) }.map { path in
            let message = "A \(path.extension.uppercased()) file is not shown as a candidate. Export it as PNG."
            return Gap(.artwork, message, at: Location(path))
        }
    }

    private func group(of path: Path) -> String? { path.parent == folder ? nil : path.parent.relative(to: folder) }

    /// "Light" ends many a title, so it marks an appearance only beside dark or tinted artwork that has no light one.
    private func namedFiles() -> [CandidateFile] {
        let named: [CandidateFile] = images.map { CandidateFile($0) }
        let lit = Set(named.filter { $0.appearance == .light }.map(\.key))
        let unlit = Set(named.map(\.key)).subtracting(lit)
        return named.map { file in file.withoutLightMark.flatMap { unlit.contains($0.key) ? $0 : nil } ?? file }
    }

    /// Files of one name are one draft, or one for each format that has light artwork, since those may differ.
    private func drafts(of set: [CandidateFile]) -> [Draft] {
        let lit: [String] = CandidateFile.extensions.filter { format in
            set.contains { $0.appearance == .light && $0.path.extension == format }
        }
        let byFormat: [String?: [CandidateFile]] = Dictionary(grouping: set) { file in
            lit.contains(file.path.extension) ? file.path.extension : lit.first
        }
        let parts: [[CandidateFile]] = lit.isEmpty ? [set] : lit.compactMap { byFormat[$0] }
        return parts.compactMap { part in
            guard let lead = part.first(where: { $0.appearance == .light }) ?? part.first else { return nil }
            let images: [ArtworkImage] = Appearance.allCases.flatMap { appearance in
                variants(of: part.filter { $0.appearance == appearance })
            }
            let artwork = Artwork(name: lead.name, storage: .files, path: lead.path.parent, images: images)
            return Draft(artwork: artwork, group: group(of: lead.path), formatName: lead.formatName)
        }
    }

    /// The files of one appearance. The best is shown and judged, and the others are only listed.
    private func variants(of set: [CandidateFile]) -> [ArtworkImage] {
        let ranked: [(rank: Int, width: Int, image: ArtworkImage)] = set.map { file in
            var image = ArtworkImage(
                named: file.path.name, in: file.path.parent, declaration: Location(file.path), files: files)
            image.appearance = file.appearance
            image.isForTarget = false
            image.headerSize = image.presence == .present ? files.imageSize(at: image.path) : nil
            return (file.rank, image.headerSize?.width ?? 0, image)
        }
        var images: [ArtworkImage] = ranked.sorted { ($0.rank, $1.width) < ($1.rank, $0.width) }.map(\.image)
        guard let best = images.first else { return [] }
        images[0].isForTarget = true
        // A vector and a larger square both become an icon without loss.
        let isLargeSquare = best.headerSize.map { $0.width == $0.height && $0.width > Self.fullSize.width } == true
        images[0].slotSize = isLargeSquare || best.path.extension == "svg" ? nil : Self.fullSize
        return images
    }
}
