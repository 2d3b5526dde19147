import Foundation

extension Bitmap {
    /// A PNG of eight bits a sample, with the source's colour chunks.
    /// - Parameter keepsAlphaChannel: Writes the channel even if every pixel is opaque.
    package func png(keepsAlphaChannel: Bool = false) -> Data {
        let hasAlpha = keepsAlphaChannel || pixels.reduce(Pixel.opaque, &) != .opaque
        let type: PNG.ColorType = colorSpace.isGray ? (hasAlpha ? .grayAlpha : .gray) : (hasAlpha ? .rgba : .rgb)
        let header = Data(bigEndian: size.width) + Data(bigEndian: size.height) + [8, UInt8(type.rawValue), 0, 0, 0]
        let data = PNGChunk(name: "IDAT", body: RowCompressor.compress(filteredRows(as: type)))
        let end = PNGChunk(name: "IEND", body: Data())
        return PNGChunk.file([PNGChunk(name: "IHDR", body: header)] + colorSpace.chunks + [data, end])
    }

    private func filteredRows(as type: PNG.ColorType) -> [UInt8] {
        let width = size.width
        let pixelBytes = type.channels
        // Gray has its alpha in the second byte, in place of green.
        let shift: Pixel = colorSpace.isGray ? 16 : 0
        return pixels.withUnsafeBufferPointer { pixels in
            PNGFilter.filteredRows(width: width, height: size.height, pixelBytes: pixelBytes) { y, row in
                for column in 0..<width {
                    let bytes = pixels[y &* width &+ column] &>> shift
                    UnsafeMutableRawPointer(row + column &* pixelBytes).storeBytes(of: bytes, as: Pixel.self)
                }
            }
        }
    }
}

extension PNGFilter {
    /// Rows as a file holds them before they are deflated.
    /// - Parameter write: Fills in one row, and may spill up to eight bytes past its end.
    static func filteredRows<Failure>(
        width: Int, height: Int, pixelBytes: Int,
        write: (_ y: Int, _ row: UnsafeMutablePointer<UInt8>) throws(Failure) -> Void
    ) throws(Failure) -> [UInt8] {
        let margin = 8
        let rowBytes = width * pixelBytes
        let span = margin + rowBytes + margin
        let memory = UnsafeMutablePointer<UInt8>.allocate(capacity: 3 * span)
        defer { memory.deallocate() }
        memory.initialize(repeating: 0, count: 3 * span)
        var row = memory + margin
        var above = row + span
        let filtered = memory + 2 * span
        var result: [UInt8] = []
        result.reserveCapacity((rowBytes + 1) * height)
        for y in 0..<height {
            try write(y, row)
            applyPaeth(row, above: above, into: filtered, count: rowBytes, pixelBytes: pixelBytes)
            result.append(paeth.rawValue)
            result.append(contentsOf: UnsafeBufferPointer(start: filtered, count: rowBytes))
            swap(&row, &above)
        }
        return result
    }
}
