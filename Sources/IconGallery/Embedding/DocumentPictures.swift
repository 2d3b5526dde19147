import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryPictures
import IconGalleryRaster
import IconGallerySnippets
import IconGalleryText

/// Draws the pictures that markers ask for with `pictures=`, and gathers them by folder.
struct DocumentPictures {
    private let app: AppIcons
    private let stems: [String: String]
    private var folders: [Path: PictureFolder] = [:]
    private(set) var gaps: [Gap] = []

    init(of app: AppIcons) {
        self.app = app
        stems = Self.stems(for: app.inventory.icons.map(\.name))
    }

    /// - Returns: The address of each icon's picture, by name. An icon that cannot be drawn has none.
    mutating func add(_ icons: [Icon], to written: String, for request: EmbedRequest, in format: DocumentFormat) throws
        -> [String: String]
    {
        let document = request.location.file.real
        let folder = try folder(named: written, by: request)
        // Twice as large for dense screens, but DocC cannot be told how wide to show it.
        let style = PictureStyle(look: request.look, side: format == .docC ? request.size : min(2 * request.size, 1024))
        let painter = IconPainter(files: app.files)
        let results = try icons.concurrentMap { icon in try icon.artwork.map { try painter.pngs(of: $0, in: [style]) } }
        var addresses: [String: String] = [:]
        for (icon, result) in zip(icons, results) {
            gaps += result?.gaps ?? []
            guard let png = result?.pngs.first, let stem = stems[icon.name] else { continue }
            let name = "\(stem)-\(style.look.rawValue)-\(style.side).png"
            folders[folder, default: PictureFolder(folder)].add(png, named: name, shownIn: document)
            addresses[icon.name] = format.address(ofFile: (folder / name).relative(to: document.parent))
        }
        return addresses
    }

    /// Takes in the folders from which a document shows pictures now, so that those it stops showing are removed.
    mutating func addFormerFolders(of document: MarkedDocument, at path: Path) {
        let base = path.real.parent
        let written =
            document.shownPictures.map { (base / $0).parent }
            + document.requests.compactMap(\.pictures).map { base / $0 }
        for folder in written.uniqued() where (folder / PictureFolder.ledgerName).kind != nil {
            let real = folder.real
            if folders[real] == nil, real.isInside(boundary(around: path.real)) { folders[real] = PictureFolder(real) }
        }
    }

    func changes(refreshing documents: [Path]) throws -> [PictureFolder.Change] {
        let real = Set(documents.map(\.real))
        return try folders.sorted { $0.key < $1.key }.flatMap { try $0.value.changes(refreshing: real) }
    }

    private func folder(named written: String, by request: EmbedRequest) throws(Problem) -> Path {
        guard !written.hasPrefix("/"), !written.hasPrefix("~"), !written.contains(":") else {
            throw request.fault("pictures= takes a folder relative to this file, and \(written.quoted) is none.")
        }
        let document = request.location.file.real
        let path = document.parent / written
        let existing = path.ancestry.first { $0.kind != nil || $0.isSymbolicLink } ?? .root
        guard existing.kind == .folder else {
            throw request.fault("\(existing.name.quoted) is no folder. Name another with pictures=.")
        }
        let real = existing.real / path.relative(to: existing)
        let boundary = boundary(around: document)
        guard real.isInside(boundary), !Path(real.relative(to: boundary)).components.map(\.caseless).contains(".git")
        else {
            throw request.fault("\(written.quoted) leads out of the repository. Name a folder in it with pictures=.")
        }
        return real
    }

    /// The repository. Without git, the app's folder stands for it, or else the document's.
    private func boundary(around document: Path) -> Path {
        let appFolder = app.source.folder.real
        return document.repository ?? (document.isInside(appFolder) ? appFolder : document.parent)
    }

    /// File names that every disk and address holds as they are. A digest tells apart what would come out the same.
    private static func stems(for names: [String]) -> [String: String] {
        func words(of name: String) -> String {
            let words = name.caseless.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }
            return String(words.joined(separator: "-").prefix(100))
        }
        var stems: [String: String] = [:]
        for (stem, namesakes) in Dictionary(grouping: names, by: words) {
            for name in namesakes {
                let digest = ContentDigest.of(Data(name.precomposedStringWithCanonicalMapping.utf8)).prefix(8)
                stems[name] = namesakes.count == 1 && !stem.isEmpty ? stem : "\(stem.nonEmpty ?? "icon")-\(digest)"
            }
        }
        return stems
    }
}
