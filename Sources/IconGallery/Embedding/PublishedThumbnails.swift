import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGallerySnippets
import IconGalleryText

/// The thumbnails of a gallery that markers name with `images=`.
struct PublishedThumbnails {
    private let thumbnails: [String: SitePath]
    private(set) var warnings: [Problem] = []

    init(_ pictures: PictureSet) {
        thumbnails = pictures.pictures.compactMapValues { $0[.light]?.thumbnail }
    }

    /// The address of each icon's thumbnail, by name.
    mutating func addresses(of icons: [Icon], at gallery: String, for request: EmbedRequest, in format: DocumentFormat)
        throws(Problem) -> [String: String]
    {
        // An address with a scheme, or from a site's root, cannot be followed from here.
        if !gallery.hasPrefix("/"), !gallery.contains(":") {
            try check(icons.compactMap { thumbnails[$0.name] }, in: gallery, for: request)
        }
        let prefix = gallery.hasSuffix("/") ? gallery : gallery + "/"
        var addresses: [String: String] = [:]
        for icon in icons {
            addresses[icon.name] = thumbnails[icon.name].map { format.address(ofURL: prefix + $0.string) }
        }
        return addresses
    }

    private mutating func check(_ paths: [SitePath], in gallery: String, for request: EmbedRequest) throws(Problem) {
        let folder = request.location.file.real.parent / (gallery.removingPercentEncoding ?? gallery)
        guard (folder / "icons.json").kind == .file else {
            throw request.fault(
                "There is no gallery at \(gallery.quoted), seen from this file. Build it first, give its whole URL, "
                    + "or use pictures=FOLDER.")
        }
        let missing = paths.count { (folder / $0.string).kind == nil }
        guard missing > 0 else { return }
        let message = "The gallery at \(gallery.quoted) lacks \(missing.counting("thumbnail")) shown here."
        warnings.append(request.fault("\(message) Build it again, with the same --thumbnail-size."))
    }
}
