import IconGalleryDiagnostics
import IconGalleryEdits
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGallerySnippets
import IconGalleryText

/// The pipeline of `embed`. It works out every document's new text and pictures before any is written, so that a bad
/// marker changes nothing.
package struct DocumentUpdate {
    package struct Options {
        package var isPublic: Bool = false
        package var theme: Path?
        /// That of the gallery which `images=` names.
        package var thumbnailSize: Int?

        package init() {}
    }

    package struct StaleDocument {
        package let file: Path
        package let blocks: [EmbedRequest]
        let oldText: String
        let newText: String

        package var difference: [String] { UnifiedDiff.lines(from: oldText, to: newText) }
    }

    package private(set) var staleDocuments: [StaleDocument] = []
    package private(set) var warnings: [Problem] = []
    package private(set) var gaps: [Gap] = []
    private var pictureChanges: [PictureFolder.Change] = []
    private let files: FileTree

    /// Undoes a run on these documents that was cut short, and says so.
    package static func recover(_ paths: [Path], app: Path) throws -> [Problem] {
        try [journalFolder(for: paths), app].uniqued().compactMap(Journal.recover)
    }

    package init(of paths: [Path], from app: AppIcons, options: Options) throws {
        let files = FileTree(root: Self.journalFolder(for: paths))
        self.files = files
        let documents: [(file: Path, text: String, marked: MarkedDocument)] = try paths.map { path in
            let text = try files.text(at: path)
            return (path, text, try MarkedDocument(text: text, file: path))
        }
        let requests = documents.flatMap(\.marked.requests)
        if requests.isEmpty { warnings.append(Self.noMarkers(in: paths, format: documents.first?.marked.format)) }
        let inventory = options.isPublic ? try Self.publicInventory(of: app, for: requests) : app.inventory

        var pictureSet = PictureSet()
        if requests.contains(where: { $0.images != nil || $0.kind == .snippet(.plistLegacy) }) {
            pictureSet = try app.pictured(of: inventory, thumbnailSize: options.thumbnailSize).pictures
        }
        let writer = SnippetWriter(
            inventory: inventory, theme: try app.theme(from: options.theme), facts: pictureSet.facts)
        var thumbnails = PublishedThumbnails(pictureSet)
        var pictures = DocumentPictures(of: app)
        for (file, text, marked) in documents {
            let (newText, blocks) = try marked.refreshed(by: writer) { request -> [String: String]? in
                if let folder = request.pictures {
                    return try pictures.add(writer.icons(for: request), to: folder, for: request, in: marked.format)
                }
                guard let gallery = request.images else { return nil }
                return try thumbnails.addresses(
                    of: writer.icons(for: request), at: gallery, for: request, in: marked.format)
            }
            pictures.addFormerFolders(of: marked, at: file)
            guard !blocks.isEmpty else { continue }
            staleDocuments.append(StaleDocument(file: file, blocks: blocks, oldText: text, newText: newText))
        }
        pictureChanges = try pictures.changes(refreshing: paths)
        warnings += thumbnails.warnings
        gaps = (pictureSet.gaps + pictures.gaps).uniqued()
    }

    package var isCurrent: Bool { staleDocuments.isEmpty && pictureChanges.isEmpty }

    /// Each picture, or list of pictures, that is not as it should be.
    package var stalePictures: [Problem] { pictureChanges.map(\.problem) }

    /// How many pictures are written or removed.
    package var pictureCount: Int { pictureChanges.count { $0.file.extension == "png" } }

    /// Makes every change, or none.
    package func write() throws {
        if let blocked = pictureChanges.first(where: \.isBlocked) { throw blocked.problem }
        let pictures: [Edit] = pictureChanges.map { Edit($0.file, $0.content.map(Edit.Change.write) ?? .remove) }
        let documents: [Edit] = staleDocuments.map { Edit($0.file, .text($0.newText)) }
        try EditSet(pictures + documents, files: files).write(journalIn: files.root)
    }

    /// Beside the documents, since the app may be one that this user can only read.
    private static func journalFolder(for paths: [Path]) -> Path { (paths.first ?? .root).real.parent }

    private static func publicInventory(of app: AppIcons, for requests: [EmbedRequest]) throws(Problem) -> IconInventory
    {
        let inventory = app.inventory.forPublicSnippets
        for request in requests {
            guard let name = request.icon, inventory.icon(named: name) == nil, app.inventory.icon(named: name) != nil
            else { continue }
            throw request.fault("--public leaves out \(name.quoted), which is hidden or does not ship.")
        }
        return inventory
    }

    private static func noMarkers(in paths: [Path], format: DocumentFormat?) -> Problem {
        let lines =
            format == .reStructuredText
            ? "`.. icon-gallery:begin table` and `.. icon-gallery:end`"
            : "<!-- icon-gallery:begin table --> and <!-- icon-gallery:end -->"
        let message = "There are no markers. Put the lines \(lines) where a snippet should stand."
        return Problem(message, at: paths.count == 1 ? Location(paths[0]) : nil)
    }
}
