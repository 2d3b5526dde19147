import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryRaster

/// Makes the pictures of one icon, and notes the facts of its images on the way.
struct Studio {
    /// How much of a file can show that git left a pointer or a conflict in its place.
    static let gitMarkerBytes: Int = 4096

    let files: FileTree
    let cache: PixelCache
    let output: PictureFiles
    let thumbnailSize: Int
    var facts: [Path: ImageFacts] = [:]

    mutating func pictures(of artwork: Artwork) throws -> [Appearance: Picture] {
        var pictures: [Appearance: Picture] = [:]
        switch artwork.composition {
        case .composer(let document):
            pictures = try self.pictures(of: document, at: artwork.path)
        case .stack(let layers):
            pictures[.light] = try picture(ofStack: layers, at: artwork.path)
        case nil:
            for appearance in Appearance.allCases {
                pictures[appearance] = try picture(ofFirstReadable: artwork.candidates(for: appearance))
            }
        }
        for image in artwork.images where image.presence == .present && facts[image.path] == nil {
            _ = try examine(image.path) { _ in nil }
        }
        return pictures
    }

    /// Reads an image and notes its facts; nil if it cannot be read.
    /// - Parameter side: For a PNG of a given size, the longest side of a copy to make in case it has to be decoded.
    mutating func examine(_ path: Path, reducingTo side: (Dimensions) -> Int?) throws -> ImageFile? {
        var data = Data()
        let cause: String
        do {
            data = try files.data(at: path)
            var image = try ImageFile(data, at: path)
            if let png = image.png {
                image.pixels = try cache.facts(for: image.contentKey) {
                    let decoded = try png.decode(copiesAt: side(png.size).map { [png.size.fitting($0)] } ?? [])
                    image.reduced = decoded.copies.first
                    return PixelFacts(digest: decoded.pixelDigest, isOpaque: decoded.isOpaque)
                }
            }
            facts[path] = image.facts
            return image
        } catch let error as ImageError {
            cause = Problem.leftByGit(in: data.prefix(Self.gitMarkerBytes), of: path)?.message ?? error.message
        } catch let problem as Problem where !problem.isPastLimit {
            cause = problem.message
        }
        facts[path] = ImageFacts(of: data)
        facts[path]?.error = cause
        return nil
    }

    private mutating func picture(ofFirstReadable candidates: [ArtworkImage]) throws -> Picture? {
        let side = thumbnailSize
        let wantedSide: Int? = output.areWanted ? side : nil
        for candidate in candidates {
            guard let image = try examine(candidate.path, reducingTo: { _ in wantedSide }) else { continue }
            // A copy of an SVG could run its script when opened.
            guard image.header.format != .svg else { return try picture(ofStack: [candidate], at: image.path) }
            let original = try output.copy(image)
            let thumbnail =
                image.png == nil
                ? original
                : try output.derive(.png, from: [image.contentKey, String(side)]) { try image.data(fitting: side) }
            return Picture(
                source: image.path, thumbnail: thumbnail, original: original, size: image.size, digest: image.digest)
        }
        return nil
    }
}
