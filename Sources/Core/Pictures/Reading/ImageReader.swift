import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryRaster

/// Reads the images of one icon, and notes their facts on the way.
struct ImageReader {
    /// How much of a file can show that git left a pointer or a conflict in its place.
    private static let gitMarkerBytes: Int = 4096

    let files: FileTree
    let cache: PixelCache
    private(set) var facts: [Path: ImageFacts] = [:]

    init(files: FileTree, cache: PixelCache = PixelCache(in: nil)) {
        self.files = files
        self.cache = cache
    }

    static func image(from data: Data, at path: Path, cache: PixelCache, keepingCopyOf side: Int? = nil) throws(Problem)
        -> ImageFile
    {
        do {
            return try path.reading {
                var image = try ImageFile(data, at: path)
                let pixels = try cache.facts(for: image.contentKey) { try image.decode(keepingCopyOf: side) }
                image.pixels = pixels
                return image
            }
        } catch {
            throw Problem.leftByGit(in: data.prefix(gitMarkerBytes), of: path) ?? error
        }
    }

    /// Nil if it cannot be read, which its facts then say.
    /// - Parameters:
    ///   - isLayer: Only Icon Composer takes HEIC.
    ///   - side: For a PNG, the longer side of a copy to make in case it has to be decoded.
    mutating func read(_ path: Path, isLayer: Bool = false, keepingCopyOf side: Int? = nil) throws -> ImageFile? {
        var data = Data()
        do throws(Problem) {
            data = try files.data(at: path)
            let image = try Self.image(from: data, at: path, cache: cache, keepingCopyOf: side)
            guard isLayer || image.header.format != .heic else {
                throw Problem("This is a HEIC image, which only Icon Composer takes. Export it as PNG.")
            }
            facts[path] = image.facts
            return image
        } catch {
            guard !error.isPastLimit else { throw error }
            facts[path] = ImageFacts(of: data)
            facts[path]?.error = error.message
            return nil
        }
    }

    /// The best image of flat artwork that can be read.
    mutating func image(of artwork: Artwork, in appearance: Appearance, keepingCopyOf side: Int? = nil) throws
        -> ImageFile?
    {
        for candidate in artwork.candidates(for: appearance) {
            if let image = try read(candidate.path, keepingCopyOf: side) { return image }
        }
        return nil
    }

    /// What there is to draw for each appearance that the artwork has.
    mutating func designs(of artwork: Artwork, in appearances: [Appearance] = Appearance.allCases) throws
        -> [Appearance: Design]
    {
        var designs: [Appearance: Design] = [:]
        switch artwork.composition {
        case .composer(let document):
            var images: [String: ImageFile] = [:]
            for (name, path) in document.files.sorted(by: { $0.key < $1.key }) {
                images[name] = try read(path, isLayer: true)
            }
            designs = document.scenes.mapValues { Design($0, images: images) }
        case .stack(let layers):
            let images = try layers.filter { $0.presence == .present }.compactMap { try read($0.path) }
            designs[.light] = Design(stacking: images)
        case nil:
            for appearance in appearances {
                designs[appearance] = try image(of: artwork, in: appearance).flatMap { Design(stacking: [$0]) }
            }
        }
        return designs
    }
}

extension Design {
    /// What a drawing of it lacks or gets wrong.
    var gaps: [Gap] {
        scene.layers.compactMap { layer in
            guard let image = images[layer.file] else { return nil }
            let isUntrue = image.png?.colorSpace.isConvertible == false
            let advice =
                "Its colour profile cannot be converted, so it is drawn as sRGB. Export it in sRGB or Display P3."
            return (obstacle(to: layer) ?? (isUntrue ? advice : nil)).map {
                Gap(.artwork, $0, at: Location(image.path))
            }
        }
    }
}

extension Artwork {
    /// What `icon.json` holds that we do not draw.
    var documentGaps: [Gap] { if case .composer(let document) = composition { document.gaps } else { [] } }
}

extension Renderer {
    var gaps: [Gap] { omissions.sorted { $0.key < $1.key }.map { Gap(.artwork, $0.value, at: Location($0.key)) } }
}
