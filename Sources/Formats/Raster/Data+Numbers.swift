import Foundation

// Offsets count from the first byte of this data, also where it is a slice. Past the end, the result is nil.
extension Data {
    func slice(at offset: Int, count: Int) -> Data? {
        offset + count <= self.count ? self[startIndex + offset..<startIndex + offset + count] : nil
    }

    func bigEndian(at offset: Int, count: Int) -> Int? {
        slice(at: offset, count: count)?.reduce(0) { $0 << 8 | Int($1) }
    }

    func littleEndian(at offset: Int, count: Int) -> Int? {
        slice(at: offset, count: count)?.reversed().reduce(0) { $0 << 8 | Int($1) }
    }

    init(bigEndian value: Int) {
        self.init([24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) })
    }
}
