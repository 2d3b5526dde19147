import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// Looks at an inventory's images, each once and on all cores.
package struct PictureMaker: Sendable {
    /// What one icon gave.
    private struct Outcome: Sendable {
        var facts: [Path: ImageFacts] = [:]
        var pictures: [Appearance: Picture] = [:]
        var gaps: [Gap] = []
        var previews: [Path] = []
        var linkPreview: SitePath?
    }

    package static let usualThumbnailSize: Int = 256
    /// Raise this whenever the same input would give another picture or digest, since galleries keep both.
    static let version: Int = 4
    /// Enough for a wide logo in a page's heading.
    private static let logoSide: Int = 640
    private static let previewExtensions: Set<String> = ["png", "jpg", "jpeg", "svg"]

    private let files: FileTree
    private let thumbnailSize: Int
    private let isPublic: Bool

    /// - Parameter isPublic: Takes out of copied images what editors noted in them.
    package init(files: FileTree, thumbnailSize: Int = usualThumbnailSize, isPublic: Bool = false) {
        self.files = files
        self.thumbnailSize = thumbnailSize
        self.isPublic = isPublic
    }

    /// An image that cannot be read becomes `ImageFacts.error`. Only a file past the size limit, or the store, throws.
    /// - Parameters:
    ///   - store: Gets each file as it is made. Without one, the result has facts and digests but its files do not exist.
    ///   - progress: Called after each icon, from any thread but one at a time.
    package func look(
        at inventory: IconInventory, store: (any SiteStore)?,
        progress: (@Sendable (_ done: Int, _ total: Int) -> Void)? = nil
    ) throws -> PictureSet {
        let cache = PixelCache(in: store)
        let output = PictureFiles(store: store, isPublic: isPublic)
        let reader = ImageReader(files: files, cache: cache)
        let done = Locked(0)
        let outcomes: [Outcome] = try inventory.icons.concurrentMap { icon in
            let outcome = try look(at: icon, of: inventory, reader: reader, output: output)
            done.withLock { done in
                done += 1
                progress?(done, inventory.icons.count)
            }
            return outcome
        }
        var set = PictureSet()
        for (icon, outcome) in zip(inventory.icons, outcomes) {
            set.facts.merge(outcome.facts) { first, _ in first }
            set.pictures[icon.name] = outcome.pictures.isEmpty ? nil : outcome.pictures
            set.previews[icon.name] = outcome.previews.isEmpty ? nil : outcome.previews
            set.linkPreviews[icon.name] = outcome.linkPreview
            set.gaps += outcome.gaps
        }
        let linked = inventory.icons.filter { set.linkPreviews[$0.name] != nil }.compactMap(\.artwork)
        set.setPreview = try setPreview(of: linked, reader: reader, output: output)
        if let logo = inventory.site.logo {
            var publisher = ArtworkPublisher(reader: reader, output: output, thumbnailSize: Self.logoSide)
            set.logo = try publisher.thumbnail(ofImageAt: logo)
            set.gaps += publisher.gaps
        }
        set.gaps = set.gaps.uniqued()
        if let store { try cache.save(to: store) }
        return set
    }

    private func look(at icon: Icon, of inventory: IconInventory, reader: ImageReader, output: PictureFiles) throws
        -> Outcome
    {
        var outcome = Outcome()
        guard let artwork = icon.artwork else { return outcome }
        var publisher = ArtworkPublisher(reader: reader, output: output, thumbnailSize: thumbnailSize)
        outcome.pictures = try publisher.pictures(of: artwork)
        if output.areWanted, inventory.site.url != nil, let cover = publisher.cover, cover.isDrawable {
            outcome.linkPreview = try output.linkPreview(of: [(cover, artwork.maskingPlatform)])
        }
        if let imageSet = icon.entry?.preview.value.flatMap({ inventory.resources.imageSets[$0] }) {
            outcome.previews = files.visibleEntries(of: imageSet).map(\.path).filter {
                Self.previewExtensions.contains($0.extension) && files.isPublishable($0)
            }
        }
        for path in outcome.previews where publisher.reader.facts[path] == nil { _ = try publisher.reader.read(path) }
        outcome.facts = publisher.reader.facts
        outcome.gaps = publisher.gaps
        return outcome
    }

    private func setPreview(of artworks: [Artwork], reader: ImageReader, output: PictureFiles) throws -> SitePath? {
        var reader = reader
        let covers = try artworks.prefix(PictureFiles.mostLinkedIcons).compactMap { artwork in
            try reader.designs(of: artwork, in: [.light])[.light].map {
                (design: $0, platform: artwork.maskingPlatform)
            }
        }
        return covers.isEmpty ? nil : try output.linkPreview(of: covers)
    }
}
