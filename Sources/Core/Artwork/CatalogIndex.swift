import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// An icon set, stack or `.icon` bundle that has been found but not opened.
package struct ArtworkSource: Hashable, Sendable {
    enum Kind: String {
        case appiconset, icon, brandassets, imagestack, solidimagestack
    }

    package let path: Path
    let kind: Kind
    /// The catalog that holds it, or the bundle itself.
    let container: Path
    /// With the names of the folders above it that provide a namespace, such as `Seasons/Winter`.
    package let qualifiedName: String

    package var name: String { path.stem }
}

/// Lists what asset catalogs hold, each catalog once.
///
/// An asset is a folder whose extension gives its type. Plain folders do not affect names, unless their
/// `Contents.json` sets `provides-namespace`. The asset compiler ignores a `.icon` inside a catalog.
package final class CatalogIndex {
    package struct Listing {
        var artwork: [ArtworkSource] = []
        package var imageSets: [(name: String, path: Path)] = []
        package var ignoredBundles: [Path] = []
        package var gaps: [Gap] = []
    }

    private static let otherAssets: Set<String> = ["colorset", "dataset", "launchimage", "stickersiconset"]

    private let files: FileTree
    private var listings: [Path: Listing] = [:]

    package init(files: FileTree) {
        self.files = files
    }

    /// The artwork of a catalog or a `.icon` bundle; none for any other path.
    package func artwork(in bundle: Path) -> [ArtworkSource] {
        guard bundle.extension == "icon" else { return listing(of: bundle).artwork }
        return bundle.kind == .folder
            ? [ArtworkSource(path: bundle, kind: .icon, container: bundle, qualifiedName: bundle.stem)] : []
    }

    package func listing(of catalog: Path) -> Listing {
        guard catalog.extension == "xcassets" else { return Listing() }
        if let known = listings[catalog] { return known }
        var listing = Listing()
        var pending: [(folder: Path, prefix: String)] = [(catalog, "")]
        while let (folder, prefix) = pending.popLast() {
            for path in files.visibleEntries(of: folder).filter(\.isFolder).map(\.path) {
                if path.extension == "icon" {
                    listing.ignoredBundles.append(path)
                } else if let kind = ArtworkSource.Kind(rawValue: path.extension) {
                    listing.artwork.append(
                        ArtworkSource(path: path, kind: kind, container: catalog, qualifiedName: prefix + path.stem))
                } else if path.extension == "imageset" || path.extension == "symbolset" {
                    listing.imageSets += [path.stem, prefix + path.stem].uniqued().map { ($0, path) }
                } else if Self.otherAssets.contains(path.extension) {
                    continue
                } else if path.isSymbolicLink {
                    let message = "This folder is a symbolic link, so any icons in it are not listed. Move them here."
                    listing.gaps.append(Gap(.artwork, message, at: Location(path)))
                } else {
                    let isNamespace = providesNamespace(path, gaps: &listing.gaps)
                    pending.append((path, isNamespace ? prefix + path.name + "/" : prefix))
                }
            }
        }
        listings[catalog] = listing
        return listing
    }

    private func providesNamespace(_ folder: Path, gaps: inout [Gap]) -> Bool {
        guard files.find(folder / "Contents.json") != nil else { return false }
        do throws(Problem) {
            return try AssetContents(of: folder, files: files).providesNamespace
        } catch {
            let message = "Whether this folder adds to its icons' names is unknown. \(error.message)"
            gaps.append(Gap(.artwork, message, at: error.location ?? Location(folder)))
            return false
        }
    }

    /// The catalogs and `.icon` bundles that the user named, themselves or by a folder that holds them.
    package func bundles(named paths: [Path]) throws -> [Path] {
        let extensions = ["xcassets", "icon"]
        return try paths.flatMap { path -> [Path] in
            let found = files.find(path).flatMap { $0.kind == .folder ? $0 : nil }
            let items = found.map { extensions.contains($0.extension) ? [$0] : files.items(under: $0) } ?? []
            let bundles = items.filter { extensions.contains($0.extension) }
            guard !bundles.isEmpty else {
                throw Problem("There is no asset catalog here. Name an .xcassets folder.", in: path)
            }
            return bundles
        }.uniqued()
    }
}
