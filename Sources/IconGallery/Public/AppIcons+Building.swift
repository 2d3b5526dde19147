import Foundation
import IconGalleryDiagnostics

extension AppIcons {
    /// How to build a gallery.
    public struct GalleryOptions: Sendable {
        /// A folder of files that override the default theme.
        public var theme: URL?
        /// Leaves out findings, gaps, snippets, paths, and hidden or unshipped icons.
        public var isPublic: Bool = false
        /// The longer side of thumbnails, from 1 to 8192 pixels.
        public var thumbnailSize: Int?

        public init() {}
    }

    /// A gallery on disk.
    public struct Gallery: Sendable {
        /// The page to open.
        public let index: URL
        /// The same as ``AppIcons/check()`` gives.
        public let report: Report
        /// Slips in the theme.
        public let warnings: [Message]
    }

    /// Writes the gallery, or brings an earlier one up to date. Other files in the folder are kept, and a failed build
    /// leaves it as it was.
    @discardableResult
    public func buildGallery(at folder: URL, options: GalleryOptions = GalleryOptions()) throws(Message) -> Gallery {
        try Message.catching {
            var build = GalleryBuild(output: try Path(folder))
            build.theme = try options.theme.map(Path.init(_:))
            build.isPublic = options.isPublic
            build.thumbnailSize = options.thumbnailSize
            if let size = options.thumbnailSize, !GalleryBuild.thumbnailSizes.contains(size) {
                throw Problem("A thumbnail's size is from 1 to \(GalleryBuild.thumbnailSizes.upperBound), not \(size).")
            }
            let outcome = try build.run(self)
            return Gallery(
                index: (build.output / "index.html").url, report: Report(outcome.verdict),
                warnings: outcome.warnings.map(Message.init))
        }
    }
}
