import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryRaster

extension FileTree {
    /// An image's size by its header; nil for a file that is no image. Its faults are told when it is pictured.
    package func imageSize(at path: Path) -> PixelSize? {
        guard let data = try? data(at: path), let size = try? ImageHeader(data).size else { return nil }
        return PixelSize(width: size.width, height: size.height)
    }
}
