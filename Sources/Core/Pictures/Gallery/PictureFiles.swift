import Foundation
import IconGalleryConcurrency
import IconGalleryIconModel
import IconGalleryRaster

/// Puts images in the gallery. A file is named after everything that it is made from, so a file of that name from the
/// last build is still right, and need not be made again.
final class PictureFiles: Sendable {
    /// Whether copies lose what editors noted in them.
    let isPublic: Bool
    private let store: (any SiteStore)?
    private let claimed = Locked<Set<SitePath>>([])

    init(store: (any SiteStore)?, isPublic: Bool) {
        self.store = store
        self.isPublic = isPublic
    }

    var areWanted: Bool { store != nil }

    func copy(_ image: ImageFile) throws -> SitePath {
        let format = image.header.format
        guard isPublic else { return try put(Self.path(named: image.contentKey, as: format)) { image.data } }
        return try derive(format, from: [image.contentKey, "public"]) {
            try image.withoutNotes()
        }
    }

    /// Docs link to these, so their names do not follow the version of the drawing code, which plays no part in them.
    func thumbnail(of image: ImageFile, side: Int) throws -> SitePath {
        try put(Self.path(from: [image.contentKey, String(side)], version: 3, as: .png)) {
            try image.data(fitting: side)
        }
    }

    func derive(_ format: ImageFormat, from inputs: [String], make: () throws -> Data) throws -> SitePath {
        try put(Self.path(from: inputs, as: format), make: make)
    }

    /// For a drawing, which may turn out to lack a layer. Such a one gets a name that no build looks for, so that each
    /// draws it again and reports what it lacks.
    func draw(_ format: ImageFormat, from inputs: [String], with renderer: Renderer, make: () throws -> Data) throws
        -> SitePath
    {
        let whole = Self.path(from: inputs, as: format)
        guard let store, !store.keep(whole) else { return whole }
        let data = try make()
        let path = renderer.omissions.isEmpty ? whole : Self.path(named: ContentDigest.of(data), as: format)
        try store.add(data, at: path)
        return path
    }

    private func put(_ path: SitePath, make: () throws -> Data) throws -> SitePath {
        if let store, claimed.withLock({ $0.insert(path).inserted }), !store.keep(path) {
            try store.add(make(), at: path)
        }
        return path
    }

    private static func path(from inputs: [String], version: Int = PictureMaker.version, as format: ImageFormat)
        -> SitePath
    {
        let recipe = (inputs + [String(version)]).joined(separator: "\n")
        return path(named: ContentDigest.of(Data(recipe.utf8)), as: format)
    }

    private static func path(named name: String, as format: ImageFormat) -> SitePath {
        SitePath("images/\(name).\(format.fileExtension)")
    }
}
