import Foundation
import IconGalleryConcurrency
import IconGalleryIconModel
import IconGalleryRaster

/// Puts images in the gallery. A file is named after everything that it is made from, so a file of that name from the
/// last build is still right, and need not be made again.
final class PictureFiles: Sendable {
    private let store: (any SiteStore)?
    private let claimed = Locked<Set<SitePath>>([])

    init(store: (any SiteStore)?) {
        self.store = store
    }

    var areWanted: Bool { store != nil }

    func copy(_ image: ImageFile) throws -> SitePath {
        try put(named: image.contentKey, as: image.header.format) { image.data }
    }

    func derive(_ format: ImageFormat, from inputs: [String], make: () throws -> Data) throws -> SitePath {
        let recipe = (inputs + [String(PictureMaker.version)]).joined(separator: "\n")
        return try put(named: ContentDigest.of(Data(recipe.utf8)), as: format, make: make)
    }

    private func put(named name: String, as format: ImageFormat, make: () throws -> Data) throws -> SitePath {
        let path = SitePath("images/\(name).\(format.fileExtension)")
        if let store, claimed.withLock({ $0.insert(path).inserted }), !store.keep(path) {
            try store.add(make(), at: path)
        }
        return path
    }
}
