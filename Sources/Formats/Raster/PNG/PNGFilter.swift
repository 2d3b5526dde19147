/// How a row's bytes were predicted from those to the left and above. The file holds the differences.
enum PNGFilter: UInt8 {
    case none, sub, up, average, paeth

    /// One pixel's bytes. No pixel has more than eight, and the lanes past its size are never used.
    private typealias Lanes = SIMD8<Int16>

    /// Each of the three rows must have eight bytes to spare after `count`.
    func undo(
        _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, into output: UnsafeMutablePointer<UInt8>,
        count: Int, pixelBytes: Int
    ) {
        // Each pixel needs the one before it, so the only work to do at once is that of its own bytes.
        @inline(__always) func add(_ predict: (_ left: Lanes, _ up: Lanes, _ corner: Lanes) -> Lanes) {
            var (left, corner, offset) = (Lanes.zero, Lanes.zero, 0)
            while offset < count {
                let up = Self.load(above + offset)
                left = (Self.load(row + offset) &+ predict(left, up, corner)) & 0xFF
                let bytes = SIMD8<UInt8>(truncatingIfNeeded: left)
                UnsafeMutableRawPointer(output + offset).storeBytes(of: bytes, as: SIMD8<UInt8>.self)
                corner = up
                offset &+= pixelBytes
            }
        }
        switch self {
        case .none: output.update(from: row, count: count)
        case .up: for index in 0..<count { output[index] = row[index] &+ above[index] }
        case .sub: add { left, _, _ in left }
        case .average: add { left, up, _ in (left &+ up) &>> 1 }
        case .paeth: add(Self.nearest)
        }
    }

    /// Filters a row with `paeth`, which suits pictures best. Both rows must have a zero pixel before their start.
    static func applyPaeth(
        _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, into output: UnsafeMutablePointer<UInt8>,
        count: Int, pixelBytes: Int
    ) {
        for offset in stride(from: 0, to: count, by: Lanes.scalarCount) {
            let before = offset - pixelBytes
            let predicted = nearest(left: load(row + before), up: load(above + offset), corner: load(above + before))
            let bytes = SIMD8<UInt8>(truncatingIfNeeded: load(row + offset) &- predicted)
            UnsafeMutableRawPointer(output + offset).storeBytes(of: bytes, as: SIMD8<UInt8>.self)
        }
    }

    /// The neighbour that is nearest to `left + up - corner`; a tie goes to the earlier argument.
    ///
    /// That is `corner` where it lies in the middle third between the other two, and otherwise the one that is
    /// further from it. Asking this way takes fewer steps from `left`, which each pixel has to wait for.
    @inline(__always) private static func nearest(left: Lanes, up: Lanes, corner: Lanes) -> Lanes {
        let isLeftLower = left .< up
        let (low, high) = (up.replacing(with: left, where: isLeftLower), left.replacing(with: up, where: isLeftLower))
        let pivot = (corner &* 3 &- up) &- left
        return high.replacing(with: low.replacing(with: corner, where: pivot .< high), where: low .< pivot)
    }

    @inline(__always) private static func load(_ bytes: UnsafePointer<UInt8>) -> Lanes {
        Lanes(truncatingIfNeeded: UnsafeRawPointer(bytes).loadUnaligned(as: SIMD8<UInt8>.self))
    }
}
