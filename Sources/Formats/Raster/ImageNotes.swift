import Foundation

// What editors note in a file can name people, folders and plans. Only the parts known to bear on the picture are kept.
extension ImageHeader {
    /// A PNG, JPEG or WebP file with the same pixels and colour, and nothing else. Nil for any other format.
    package static func withoutNotes(_ data: Data) throws(ImageError) -> Data? {
        switch try ImageHeader(data) {
        case .png(let png): PNGChunk.file(png.chunks.filter { PNG.pictureChunkNames.contains($0.name) })
        case .passedThrough(.jpeg, _): data.jpegWithoutNotes()
        case .passedThrough(.webp, _): data.webpWithoutNotes()
        case .passedThrough, .svg: nil
        }
    }
}

extension PNG {
    fileprivate static let pictureChunkNames: [String] =
        ColorSpace.chunkNames + ["CgBI", "IHDR", "PLTE", "tRNS", "IDAT", "IEND", "acTL", "fcTL", "fdAT"]
}

extension Data {
    /// Segments from `FFE0` up are for applications. What follows the end marker, such as a second image, goes too.
    fileprivate func jpegWithoutNotes() -> Data {
        let bytes = [UInt8](self)
        var result = Data(bytes.prefix(2))
        var offset = 2
        while offset + 1 < bytes.count, bytes[offset] != 0xFF || bytes[offset + 1] != 0xD9 {
            let marker = bytes[offset + 1]
            // Coded pixels hold `FF` only before a zero, a restart marker or more of it.
            guard bytes[offset] == 0xFF, (0xC0..<0xFF).contains(marker), !(0xD0...0xD8).contains(marker),
                let length = bigEndian(at: offset + 2, count: 2), let segment = slice(at: offset, count: 2 + length)
            else {
                let next = bytes[(offset + 1)...].firstIndex(of: 0xFF) ?? bytes.count
                result += bytes[offset..<next]
                offset = next
                continue
            }
            let body = segment.dropFirst(4)
            if marker < 0xE0 || ["JFIF\0", "ICC_PROFILE\0", "Adobe"].contains(where: { body.starts(with: $0.utf8) }) {
                result += marker == 0xFE ? Data() : segment
            } else if body.starts(with: "Exif\0\0".utf8), let orientation = body.dropFirst(6).exifOrientation {
                result += Self.exifSegment(orientation: orientation)
            }
            offset += segment.count
        }
        return result + [0xFF, 0xD9]
    }

    /// A browser turns the picture by it. It is tag 274 of the first table, whose entries have twelve bytes.
    private var exifOrientation: UInt8? {
        func number(_ offset: Int, _ count: Int) -> Int? {
            starts(with: "MM".utf8) ? bigEndian(at: offset, count: count) : littleEndian(at: offset, count: count)
        }
        guard let table = number(4, 4), let count = number(table, 2) else { return nil }
        let entry = (0..<count).map { table + 2 + 12 * $0 }.first { number($0, 2) == 274 }
        return entry.flatMap { number($0 + 8, 2) }.flatMap { (2...8).contains($0) ? UInt8($0) : nil }
    }

    private static func exifSegment(orientation: UInt8) -> Data {
        let table: [UInt8] = [0, 0, 0, 8, 0, 1, 1, 18, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0]
        return Data([0xFF, 0xE1, 0, 34]) + Data("Exif\0\0MM\0*".utf8) + table
    }

    /// Chunks are a name, a length and a body of even size. The first byte of `VP8X` says which others there are.
    fileprivate func webpWithoutNotes() -> Data {
        let notesFlags: UInt8 = 0b1100
        var content = Data("WEBP".utf8)
        var offset = 12
        while let length = littleEndian(at: offset + 4, count: 4), let found = slice(at: offset, count: 8 + length) {
            var chunk = Data(found) + Data(count: length % 2)
            let name = String(decoding: chunk.prefix(4), as: UTF8.self)
            if name == "VP8X", length > 0 { chunk[8] &= ~notesFlags }
            if ["VP8X", "VP8 ", "VP8L", "ALPH", "ICCP", "ANIM", "ANMF"].contains(name) { content += chunk }
            offset += chunk.count
        }
        return Data("RIFF".utf8) + Data(bigEndian: content.count).reversed() + content
    }
}
