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
        @inline(__always) func restore(_ pixel: (_ stored: Lanes, _ left: Lanes, _ up: Lanes, _ corner: Lanes) -> Lanes)
        {
            var left = Lanes.zero
            var corner = Lanes.zero
            var offset = 0
            while offset < count {
                let up = Self.load(above + offset)
                left = pixel(Self.load(row + offset), left, up, corner)
                Self.store(left, at: output + offset)
                corner = up
                offset &+= pixelBytes
            }
        }
        switch self {
        case .none: output.update(from: row, count: count)
        case .up: for index in 0..<count { output[index] = row[index] &+ above[index] }
        case .sub: restore { stored, left, _, _ in stored.plus(left) }
        case .average: restore { stored, left, up, _ in stored.plus((left &+ up) &>> 1) }
        case .paeth: restore { stored, left, up, corner in stored.plus(corner).plus(Self.step(left, up, corner)) }
        }
    }

    /// Filters a row with `paeth`, which suits pictures best. Both rows must have a zero pixel before their start.
    static func applyPaeth(
        _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, into output: UnsafeMutablePointer<UInt8>,
        count: Int, pixelBytes: Int
    ) {
        for offset in stride(from: 0, to: count, by: Lanes.scalarCount) {
            let before = offset - pixelBytes
            let corner = load(above + before)
            let predicted = corner.plus(step(load(row + before), load(above + offset), corner))
            store(load(row + offset).minus(predicted), at: output + offset)
        }
    }

    /// The way from `corner` to the neighbour that is nearest to `left + up - corner`; a tie goes to `left`, then `up`.
    ///
    /// That is `corner` itself where it lies in the middle third between the other two, and otherwise the one that is
    /// further from it. Asking this way takes fewer steps from `left`, which each pixel has to wait for.
    @inline(__always) private static func step(_ left: Lanes, _ up: Lanes, _ corner: Lanes) -> Lanes {
        let isLeftLower = left .< up
        let low = up.replacing(with: left, where: isLeftLower)
        let high = left.replacing(with: up, where: isLeftLower)
        let pivot = (corner &* 3 &- up) &- left
        let upward = high.minus(corner).replacing(with: 0, where: low .< pivot)
        return upward | low.minus(corner).replacing(with: 0, where: pivot .< high)
    }

    @inline(__always) private static func load(_ bytes: UnsafePointer<UInt8>) -> Lanes {
        Lanes(truncatingIfNeeded: UnsafeRawPointer(bytes).loadUnaligned(as: SIMD8<UInt8>.self))
    }

    @inline(__always) private static func store(_ lanes: Lanes, at bytes: UnsafeMutablePointer<UInt8>) {
        UnsafeMutableRawPointer(bytes).storeBytes(of: SIMD8<UInt8>(truncatingIfNeeded: lanes), as: SIMD8<UInt8>.self)
    }
}

// Sums wrap at 256. Working them out byte by byte saves the step of cutting them off.
extension SIMD8<Int16> {
    @inline(__always) private var bytes: SIMD16<UInt8> { unsafeBitCast(self, to: SIMD16<UInt8>.self) }

    @inline(__always) fileprivate func plus(_ other: Self) -> Self {
        unsafeBitCast(bytes &+ other.bytes, to: Self.self)
    }
    @inline(__always) fileprivate func minus(_ other: Self) -> Self {
        unsafeBitCast(bytes &- other.bytes, to: Self.self)
    }
}
