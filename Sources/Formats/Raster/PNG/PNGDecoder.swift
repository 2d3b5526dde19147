import Foundation

extension PNG {
    /// What one reading of the pixels gave.
    package struct Decoded: Sendable {
        package let isOpaque: Bool
        /// The same for the same pixels at eight bits, in any encoding.
        package let pixelDigest: String
        /// One for each size that was asked for.
        package let copies: [Bitmap]
    }

    /// Reads every pixel once, a row at a time, and makes a copy at each of `sizes` on the way.
    package func decode(copiesAt sizes: [Dimensions] = []) throws(ImageError) -> Decoded {
        let averagers = sizes.map { AreaAverager(from: size, toAtMost: $0) }
        var digest = ContentDigest()
        var isOpaque = true
        try forEachRow { row in
            digest.add(UnsafeRawBufferPointer(row))
            isOpaque = isOpaque && (!hasAlphaChannel || row.reduce(Pixel.opaque, &) == .opaque)
            for averager in averagers { averager.add(row, isOpaque: isOpaque) }
        }
        let copies = zip(averagers, sizes).map { $0.bitmap(in: colorSpace).enlarged(to: $1) }
        return Decoded(isOpaque: isOpaque, pixelDigest: digest.text, copies: copies)
    }

    func forEachRow(_ body: (UnsafeBufferPointer<Pixel>) -> Void) throws(ImageError) {
        let readers = try PNGRowReader.all(for: self)
        let unpacker = PixelUnpacker(self)
        let row = UnsafeMutablePointer<Pixel>.allocate(capacity: 2 * size.width)
        defer { row.deallocate() }
        row.initialize(repeating: 0, count: 2 * size.width)
        let part = row + size.width
        for line in 0..<size.height {
            for reader in readers where line % reader.pass.rowStep == reader.pass.top {
                let pass = reader.pass
                unpacker.unpack(try reader.next(), into: pass.columnStep == 1 ? row : part, count: reader.width)
                guard pass.columnStep > 1 else { continue }
                for index in 0..<reader.width { row[pass.left + index * pass.columnStep] = part[index] }
            }
            body(UnsafeBufferPointer(start: row, count: size.width))
        }
        try readers.last?.finish()
    }
}
