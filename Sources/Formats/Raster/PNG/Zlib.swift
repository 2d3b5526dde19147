import Foundation
import IconGalleryZlib

/// Inflates a stream, as much at a time as is asked for.
final class Inflater {
    /// zlib is slower on each piece that it is given apart, so small ones are joined. A copy of all costs more again.
    private static let inputBytes: Int = 60_000

    // zlib keeps the stream's address, so it cannot live in a property.
    private let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    private var pieces: ArraySlice<Data>
    private var unread: Data = Data()

    /// - Parameter isRaw: The stream has no zlib header and checksum.
    init(_ pieces: [Data], isRaw: Bool = false) throws(ImageError) {
        self.pieces = pieces[...]
        stream.initialize(to: z_stream())
        let status = inflateInit2_(stream, isRaw ? -15 : 15, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
        // A PNG's chunks have checksums already, and zlib's own would add an eighth to the time.
        guard status == Z_OK, inflateValidate(stream, 0) == Z_OK else { throw .zlibFailure }
    }

    deinit {
        inflateEnd(stream)
        stream.deallocate()
    }

    /// How many bytes were written, which is fewer than `count` only at the end; nil for a corrupt stream.
    func read(into output: UnsafeMutablePointer<UInt8>, count: Int) -> Int? {
        stream.pointee.next_out = output
        stream.pointee.avail_out = uInt(count)
        var status: Int32
        repeat {
            if unread.isEmpty { unread = nextInput() }
            status = unread.withUnsafeBytes { bytes in
                stream.pointee.next_in = UnsafeMutablePointer(mutating: bytes.bindMemory(to: UInt8.self).baseAddress)
                stream.pointee.avail_in = uInt(bytes.count)
                return inflate(stream, Z_NO_FLUSH)
            }
            unread = unread.suffix(Int(stream.pointee.avail_in))
        } while status == Z_OK && stream.pointee.avail_out > 0
        guard status == Z_OK || status == Z_STREAM_END || status == Z_BUF_ERROR else { return nil }
        return count - Int(stream.pointee.avail_out)
    }

    /// Empty at the end.
    private func nextInput() -> Data {
        if let first = pieces.first, first.count >= Self.inputBytes { return pieces.removeFirst() }
        var joined = Data(capacity: 2 * Self.inputBytes)
        while joined.count < Self.inputBytes, let piece = pieces.popFirst() { joined.append(piece) }
        return joined
    }
}

extension Data {
    var crc: Int {
        withUnsafeBytes { Int(crc32(0, $0.bindMemory(to: UInt8.self).baseAddress, uInt($0.count))) }
    }

    /// At most the first `limit` bytes of this zlib stream; nil if it is corrupt.
    func inflated(limit: Int) -> Data? {
        guard let inflater = try? Inflater([self]) else { return nil }
        var result = Data()
        var piece = [UInt8](repeating: 0, count: 4096)
        while result.count < limit {
            guard let count = inflater.read(into: &piece, count: 4096) else { return nil }
            guard count > 0 else { break }
            result += piece[..<count]
        }
        return result.prefix(limit)
    }
}

extension [UInt8] {
    var adler: Int { Int(adler32(1, self, uInt(count))) }

    /// A zlib stream for a file that is kept, where size counts for more than time.
    func deflated() throws(ImageError) -> Data {
        var length = compressBound(uLong(count))
        var output = [UInt8](repeating: 0, count: Int(length))
        guard compress(&output, &length, self, uLong(count)) == Z_OK else { throw .zlibFailure }
        return Data(output[..<Int(length)])
    }
}

extension ImageError {
    fileprivate static let zlibFailure = ImageError(
        message: "zlib could not start on this image, most likely for lack of memory. Close other programs.")
}
