import Foundation
import IconGalleryConcurrency
import IconGalleryFileSystem
import IconGalleryIconModel

/// All that takes decoding to learn about a PNG or an SVG.
struct PixelFacts: Codable, Sendable {
    let digest: String
    let isOpaque: Bool
    /// Nil only after a failure.
    var sample: ImageSample?
    /// What an SVG uses that we do not draw, such as "text".
    var undrawn: [String]?
    /// Why none of an SVG can be drawn.
    var failure: String?
}

/// Spares the next build from decoding, by a file that the gallery carries along.
///
/// The file holds only the images that this build saw, by content, so it reveals no name and its bytes do not depend
/// on earlier builds. It names no file of the gallery either: those are found by `PictureFiles`.
final class PixelCache: Sendable {
    private struct Contents: Codable {
        let version: Int
        let images: [String: PixelFacts]
    }

    static let path = SitePath("\(FileTree.outputMarker)/pictures.json")

    private let earlier: [String: PixelFacts]
    private let earlierCount: Int?
    private let seen = Locked<[String: PixelFacts]>([:])

    init(in store: (any SiteStore)?) {
        let contents = store?.previous(Self.path).flatMap { try? JSONDecoder().decode(Contents.self, from: $0) }
        let images = contents?.version == PictureMaker.version ? contents?.images : nil
        earlierCount = images?.count
        earlier = (images ?? [:]).filter { $0.value.digest.count == $0.key.count }
    }

    func facts(for contentKey: String, decode: () throws -> PixelFacts?) rethrows -> PixelFacts? {
        let facts = try seen.withLock { $0[contentKey] } ?? earlier[contentKey] ?? decode()
        seen.withLock { $0[contentKey] = facts }
        return facts
    }

    func save(to store: any SiteStore) throws {
        let images = seen.withLock { $0 }
        let isUnchanged = images.count == earlierCount && images.keys.allSatisfy { earlier[$0] != nil }
        guard !isUnchanged || !store.keep(Self.path) else { return }
        try store.add(Contents(version: PictureMaker.version, images: images).canonicalJSON(), at: Self.path)
    }
}

extension Encodable {
    /// The same bytes for the same value.
    func canonicalJSON() throws -> Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return try encoder.encode(self)
    }
}
