import Foundation

/// A 96-bit digest that is the same on every run and machine, and quick enough to take of every pixel.
/// It tells accidents apart; it is not cryptographic.
package struct ContentDigest: Sendable {
    private static let blockSize: Int = 32
    private static let odd: UInt64 = 0x9E37_79B9_7F4A_7C15
    private static let otherOdd: UInt64 = 0xD1B5_4A32_D192_ED03

    // Four lanes, so that the multiplications overlap.
    private var lanes: (UInt64, UInt64, UInt64, UInt64) = (1, 2, 3, 4)

    package static func of(_ data: Data) -> String {
        var digest = ContentDigest()
        data.withUnsafeBytes { digest.add($0) }
        return digest.text
    }

    /// Each call counts as one field: the same bytes, divided in another way, give another digest.
    mutating func add(_ bytes: UnsafeRawBufferPointer) {
        let whole = bytes.count - bytes.count % Self.blockSize
        if let start = bytes.baseAddress { mix(start, count: whole) }
        // The last block is never full, which leaves its last byte for its length.
        var last = SIMD32<UInt8>.zero
        last[Self.blockSize - 1] = UInt8(bytes.count - whole)
        withUnsafeMutableBytes(of: &last) { block in
            block.copyMemory(from: UnsafeRawBufferPointer(rebasing: bytes[whole...]))
            if let start = block.baseAddress { mix(start, count: Self.blockSize) }
        }
    }

    /// 24 hexadecimal digits.
    var text: String {
        let digits: [String] = [Self.odd, Self.otherOdd].map { seed in
            let sum = [lanes.0, lanes.1, lanes.2, lanes.3, 0].reduce(seed) { Self.step($0 ^ $0 >> 29, $1) }
            return String(String(sum >> 16 | 1 << 48, radix: 16).dropFirst())
        }
        return digits.joined()
    }

    private mutating func mix(_ start: UnsafeRawPointer, count: Int) {
        var (first, second, third, fourth) = lanes
        for offset in stride(from: 0, to: count, by: Self.blockSize) {
            let block = start + offset
            first = Self.step(first, block.loadUnaligned(as: UInt64.self))
            second = Self.step(second, block.loadUnaligned(fromByteOffset: 8, as: UInt64.self))
            third = Self.step(third, block.loadUnaligned(fromByteOffset: 16, as: UInt64.self))
            fourth = Self.step(fourth, block.loadUnaligned(fromByteOffset: 24, as: UInt64.self))
        }
        lanes = (first, second, third, fourth)
    }

    /// Reversible in each argument, so that a change to one word always changes the lane.
    private static func step(_ lane: UInt64, _ word: UInt64) -> UInt64 {
        let sum = lane &+ word &* otherOdd
        return (sum << 29 | sum >> 35) &* odd
    }
}
