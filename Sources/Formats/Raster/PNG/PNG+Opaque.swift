import Foundation

extension PNG {
    /// The same samples at the same depth, with the same colour chunks and notes, but no alpha.
    /// Nil unless every pixel is fully opaque, and for an animation.
    package func withoutAlphaChannel() throws(ImageError) -> Data? {
        guard !chunks.contains(where: { $0.name == "acTL" }), try decode().isOpaque else { return nil }
        if isAppleOptimized { return try decode(copiesAt: [size]).copies[0].png() }
        guard colorType == .rgba || colorType == .grayAlpha else {
            return PNGChunk.file(chunks.filter { $0.name != "tRNS" && $0.name != "iDOT" })
        }
        guard let rows = try rowsWithoutAlpha() else { return nil }
        let opaqueType: ColorType = colorType == .rgba ? .rgb : .gray
        var pixelData: [PNGChunk] = [PNGChunk(name: "IDAT", body: try rows.deflated())]
        var result: [PNGChunk] = []
        for chunk in chunks {
            switch chunk.name {
            case "IHDR":
                let body = chunk.body.prefix(9) + [UInt8(opaqueType.rawValue)] + chunk.body.suffix(3)
                result.append(PNGChunk(name: chunk.name, body: body))
            case "IDAT":
                result += pixelData
                pixelData = []
            case "sBIT": result.append(PNGChunk(name: chunk.name, body: chunk.body.dropLast()))
            // Apple's `iDOT` holds offsets into the pixel data that was there before.
            case "tRNS", "iDOT": break
            default: result.append(chunk)
            }
        }
        return PNGChunk.file(result)
    }

    /// Nil if an alpha of 16 bits is short of full, which its top eight may not show.
    private func rowsWithoutAlpha() throws(ImageError) -> [UInt8]? {
        let pixelBytes = bitsPerPixel / 8
        let colorBytes = pixelBytes - depth / 8
        var result: [UInt8] = []
        var sharedBits: UInt8 = 0xFF
        for reader in try PNGRowReader.all(for: self) {
            func write(_: Int, row: UnsafeMutablePointer<UInt8>) throws(ImageError) {
                let source = try reader.next()
                for column in 0..<reader.width {
                    (row + column * colorBytes).update(from: source + column * pixelBytes, count: colorBytes)
                    for byte in colorBytes..<pixelBytes { sharedBits &= source[column * pixelBytes + byte] }
                }
            }
            result += try PNGFilter.filteredRows(
                width: reader.width, height: reader.height, pixelBytes: colorBytes, write: write)
        }
        return sharedBits == 0xFF ? result : nil
    }
}
