import IconGalleryConcurrency
import IconGalleryRaster

extension Bitmap {
    /// Few enough that a band and all that goes into it stay in the processor's cache.
    private static let pixelsInBand: Int = 1 << 14

    /// Draws a band of rows at a time, on all cores, so that no canvas of the whole size is ever needed.
    /// - Parameter draw: Gives this part of the picture.
    init(size: Dimensions, colorSpace: ColorSpace = .sRGB, inBands draw: @Sendable (PixelBox) -> Canvas) {
        let rows = max(1, Self.pixelsInBand / size.width)
        let bands: [[Pixel]] = Array(stride(from: 0, to: size.height, by: rows)).concurrentMap { top in
            draw(PixelBox(left: 0, top: top, right: size.width, bottom: min(top + rows, size.height))).bitmap().pixels
        }
        var pixels: [Pixel] = []
        pixels.reserveCapacity(size.width * size.height)
        for band in bands { pixels += band }
        self.init(size: size, pixels: pixels, colorSpace: colorSpace)
    }

    /// A part of a picture that is in sRGB already.
    func colors(in box: PixelBox) -> Canvas {
        let width = size.width
        return Canvas(box.intersection(PixelBox(size))) { x, y in pixels[y &* width &+ x].unpacked.premultiplied }
    }
}
