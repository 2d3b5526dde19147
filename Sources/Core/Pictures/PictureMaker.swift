import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryRaster

/// Looks at an inventory's images, each once and on all cores.
package struct PictureMaker: Sendable {
    package static let usualThumbnailSize: Int = 256
    /// Raise this whenever the same input would give another picture or digest, since galleries keep both.
    static let version: Int = 3
    /// Enough for a picker's cell of 120 points at 3×.
    private static let previewSide: Int = 360

    private let files: FileTree
    private let thumbnailSize: Int

    package init(files: FileTree, thumbnailSize: Int = usualThumbnailSize) {
        self.files = files
        self.thumbnailSize = thumbnailSize
    }

    /// An image that cannot be read becomes `ImageFacts.error`. Only a file past the size limit, or the store, throws.
    /// - Parameters:
    ///   - store: Gets each file as it is made. Without one, the result has facts and digests but its files do not exist.
    ///   - progress: Called after each icon, from any thread but one at a time.
    package func look(
        at inventory: IconInventory, store: (any SiteStore)?,
        progress: (@Sendable (_ done: Int, _ total: Int) -> Void)? = nil
    ) throws -> PictureSet {
        let (cache, output) = (PixelCache(in: store), PictureFiles(store: store))
        let done = Locked(0)
        let results: [(facts: [Path: ImageFacts], pictures: [Appearance: Picture])] = try inventory.icons.concurrentMap
        {
            var studio = Studio(files: files, cache: cache, output: output, thumbnailSize: thumbnailSize)
            let pictures = try $0.artwork.map { try studio.pictures(of: $0) } ?? [:]
            done.withLock { done in
                done += 1
                progress?(done, inventory.icons.count)
            }
            return (studio.facts, pictures)
        }
        if let store { try cache.save(to: store) }
        var set = PictureSet()
        for (icon, result) in zip(inventory.icons, results) {
            set.facts.merge(result.facts) { first, _ in first }
            if !result.pictures.isEmpty { set.pictures[icon.name] = result.pictures }
        }
        return set
    }

    /// Square copies of a PNG, with its colour profile, and with no alpha channel where it is opaque.
    package func resizedPNGs(of image: Path, sides: [Int]) throws -> [Data] {
        let data = try files.data(at: image)
        if let problem = Problem.leftByGit(in: data.prefix(Studio.gitMarkerBytes), of: image) { throw problem }
        let sizes = sides.map { Dimensions(width: $0, height: $0) }
        return try image.reading { try PNG(data).decode(copiesAt: sizes).copies.map { $0.png() } }
    }

    /// A file for an image set, from the largest PNG or JPEG that can be read. Nil for layered artwork, since Xcode
    /// draws too little of SVG to show it.
    package func previewImage(of artwork: Artwork, appearance: Appearance) throws -> (
        data: Data, fileExtension: String
    )? {
        guard artwork.composition == nil else { return nil }
        let (cache, output) = (PixelCache(in: nil), PictureFiles(store: nil))
        var studio = Studio(files: files, cache: cache, output: output, thumbnailSize: thumbnailSize)
        for candidate in artwork.candidates(for: appearance) {
            guard let image = try studio.examine(candidate.path, reducingTo: { _ in Self.previewSide }),
                [.png, .jpeg].contains(image.header.format)
            else { continue }
            return (try image.data(fitting: Self.previewSide), image.header.format.fileExtension)
        }
        return nil
    }
}
