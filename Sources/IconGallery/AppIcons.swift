import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryInventory
import IconGalleryPictures

/// The icons of an app, as read from its repository.
///
/// ```swift
/// let app = try AppIcons(contentsOf: folder)
/// let report = try app.check()
/// try app.buildGallery(at: output)
/// ```
///
/// Nothing here prints or runs the app's code, and only ``buildGallery(at:options:)`` writes. Every call blocks until it
/// is done, may be made from any thread, and throws only ``Message``.
public struct AppIcons: Sendable {
    package let reading: AppReading
    package let files: FileTree
    package let source: AppSource

    package var inventory: IconInventory { reading.inventory }

    /// Looks at the icons' images. With a store, it also writes their pictures.
    package func pictured(
        of inventory: IconInventory? = nil, thumbnailSize: Int? = nil, isPublic: Bool = false,
        store: (any SiteStore)? = nil
    )
        throws -> PicturedInventory
    {
        let inventory = inventory ?? self.inventory
        let maker = PictureMaker(
            files: files, thumbnailSize: thumbnailSize ?? PictureMaker.usualThumbnailSize, isPublic: isPublic)
        let pictures = try maker.look(at: inventory, store: store, progress: source.progress)
        return PicturedInventory(inventory: inventory, pictures: pictures)
    }

    /// What the images of these icons hold, or else those of all.
    package func facts(of icons: [IconGalleryIconModel.Icon]?) throws -> [Path: ImageFacts] {
        var chosen = inventory
        chosen.icons = icons ?? inventory.icons
        return try pictured(of: chosen).pictures.facts
    }
}
