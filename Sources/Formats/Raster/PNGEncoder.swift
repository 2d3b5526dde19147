import Foundation

extension Bitmap {
    /// A PNG of eight bits a sample, with the source's colour chunks.
    /// - Parameter keepsAlphaChannel: Writes the channel even if every pixel is opaque.
    package func png(keepsAlphaChannel: Bool = false) -> Data {
        let hasAlpha = keepsAlphaChannel || pixels.reduce(Pixel.opaque, &) != .opaque
        let type: PNG.ColorType = colorSpace.isGray ? (hasAlpha ? .grayAlpha : .gray) : (hasAlpha ? .rgba : .rgb)
        let header = Data(bigEndian: size.width) + Data(bigEndian: size.height) + [8, UInt8(type.rawValue), 0, 0, 0]
        let chunks =
            [PNGChunk(name: "IHDR", body: header)] + colorSpace.chunks + [
                PNGChunk(name: "IDAT", body: filteredRows(as: type).deflated()), PNGChunk(name: "IEND", body: Data()),
            ]
        return chunks.reduce(into: PNG.signature) { $0 += $1.encoded }
    }

    private func filteredRows(as type: PNG.ColorType) -> [UInt8] {
        let (pixelBytes, margin) = (type.channels, 8)
        let rowBytes = size.width * pixelBytes
        let span = margin + rowBytes + margin
        let memory = UnsafeMutablePointer<UInt8>.allocate(capacity: 3 * span)
        defer { memory.deallocate() }
        memory.initialize(repeating: 0, count: 3 * span)
        var (row, above) = (memory + margin, memory + span + margin)
        let filtered = memory + 2 * span
        // Gray has its alpha in the second byte, in place of green.
        let shift: Pixel = colorSpace.isGray ? 16 : 0
        var result = [UInt8]()
        result.reserveCapacity((rowBytes + 1) * size.height)
        for start in stride(from: 0, to: pixels.count, by: size.width) {
            for column in 0..<size.width {
                let bytes = pixels[start + column] &>> shift
                UnsafeMutableRawPointer(row + column * pixelBytes).storeBytes(of: bytes, as: Pixel.self)
            }
            PNGFilter.applyPaeth(row, above: above, into: filtered, count: rowBytes, pixelBytes: pixelBytes)
            result.append(PNGFilter.paeth.rawValue)
            result.append(contentsOf: UnsafeBufferPointer(start: filtered, count: rowBytes))
            swap(&row, &above)
        }
        return result
    }
}
