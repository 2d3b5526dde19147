/// Shrinks an image as its rows arrive: each new pixel is the mean of the area that it covers. Colours are weighted
/// by alpha, so that invisible pixels leave no dark fringe.
///
/// Along an axis of `source` pixels that becomes `target`, a source pixel is `target` units long and a new one
/// `source` units, so that every overlap is a whole number.
final class AreaAverager {
    private typealias Run = UnsafeMutablePointer<Float>

    /// More bytes than this could overflow a `UInt16`.
    private static let mostSummedRows: Int = 257

    private let source: Dimensions
    private let target: Dimensions
    /// The open row's sum for each source column: all the reds, then the greens, the blues and the alphas.
    private let sums: Run
    /// Opaque rows that lie wholly within the open row need no weights, so their bytes are only added up, in order.
    private let byteSums: UnsafeMutablePointer<UInt16>
    private var summedRows: Int = 0
    private var unitsLeftInRow: Int
    private var pixels: [Pixel] = []

    init(from source: Dimensions, toAtMost size: Dimensions) {
        self.source = source
        target = Dimensions(width: min(size.width, source.width), height: min(size.height, source.height))
        unitsLeftInRow = source.height
        sums = .allocate(capacity: 4 * source.width)
        sums.initialize(repeating: 0, count: 4 * source.width)
        byteSums = .allocate(capacity: 4 * source.width)
        byteSums.initialize(repeating: 0, count: 4 * source.width)
        pixels.reserveCapacity(target.width * target.height)
    }

    deinit {
        sums.deallocate()
        byteSums.deallocate()
    }

    func add(_ row: UnsafeBufferPointer<Pixel>, isOpaque: Bool) {
        precondition(row.count == source.width)
        let units = min(target.height, unitsLeftInRow)
        if isOpaque, units == target.height, summedRows < Self.mostSummedRows {
            addBytes(of: row)
        } else {
            accumulate(row, units: units)
        }
        if unitsLeftInRow == 0 { closeRow() }
        if units < target.height { accumulate(row, units: target.height - units) }
    }

    /// The result, once every row has been added.
    func bitmap(in colorSpace: ColorSpace) -> Bitmap { Bitmap(size: target, pixels: pixels, colorSpace: colorSpace) }

    // The compiler turns this loop into vector code, which is why each channel has a run of its own.
    private func accumulate(_ row: UnsafeBufferPointer<Pixel>, units: Int) {
        guard let start = row.baseAddress else { return }
        let width = source.width
        let weight = Float(units)
        let (reds, greens, blues, alphas) = runs
        for column in 0..<width {
            let pixel = start[column]
            let alpha = Float(Int32(truncatingIfNeeded: pixel >> 24)) * weight
            reds[column] += Float(Int32(truncatingIfNeeded: pixel & 0xFF)) * alpha
            greens[column] += Float(Int32(truncatingIfNeeded: pixel >> 8 & 0xFF)) * alpha
            blues[column] += Float(Int32(truncatingIfNeeded: pixel >> 16 & 0xFF)) * alpha
            alphas[column] += alpha
        }
        unitsLeftInRow -= units
    }

    private func addBytes(of row: UnsafeBufferPointer<Pixel>) {
        guard let bytes = UnsafeRawPointer(row.baseAddress) else { return }
        let sums = byteSums
        for index in 0..<4 * source.width { sums[index] &+= UInt16(bytes.load(fromByteOffset: index, as: UInt8.self)) }
        summedRows += 1
        unitsLeftInRow -= target.height
    }

    private func closeRow() {
        let hasWeightedRows = summedRows * target.height < source.height
        let factor = source.width / target.width
        if !hasWeightedRows, factor * target.width == source.width, factor * summedRows <= Self.mostSummedRows {
            appendMeans(ofEach: factor)
        } else {
            appendWeightedMeans(hasWeightedRows: hasWeightedRows)
        }
        if hasWeightedRows { sums.update(repeating: 0, count: 4 * source.width) }
        byteSums.update(repeating: 0, count: 4 * source.width)
        summedRows = 0
        unitsLeftInRow = source.height
    }

    /// The usual case, as from 1024 to 256 pixels: every new pixel covers whole, opaque ones.
    private func appendMeans(ofEach factor: Int) {
        let byteSums = UnsafeRawPointer(byteSums)
        let weight = 1 / Float(255 * factor * summedRows)
        pixels += [Pixel](unsafeUninitializedCapacity: target.width) { row, count in
            for index in 0..<target.width {
                var sum = SIMD4<UInt16>.zero
                for column in index &* factor..<(index &+ 1) &* factor {
                    sum &+= byteSums.loadUnaligned(fromByteOffset: 8 &* column, as: SIMD4<UInt16>.self)
                }
                row[index] = Pixel(packing: RGBA(Float(sum.x), Float(sum.y), Float(sum.z), Float(sum.w)) * weight)
            }
            count = target.width
        }
    }

    private func appendWeightedMeans(hasWeightedRows: Bool) {
        let width = source.width
        let step = target.width
        let byteSums = UnsafeRawPointer(byteSums)
        let byteWeights = SIMD4(255, 255, 255, 1) * Float(target.height)
        let (reds, greens, blues, alphas) = runs
        let area = Float(source.width * source.height)
        pixels += [Pixel](unsafeUninitializedCapacity: step) { row, count in
            var sum = SIMD4<Float>.zero
            var unitsLeft = width
            var written = 0
            for column in 0..<width {
                let added = byteSums.loadUnaligned(fromByteOffset: 8 &* column, as: SIMD4<UInt16>.self)
                var value = SIMD4(Float(added.x), Float(added.y), Float(added.z), Float(added.w)) * byteWeights
                if hasWeightedRows { value += SIMD4(reds[column], greens[column], blues[column], alphas[column]) }
                if unitsLeft > step {
                    sum += value * Float(step)
                    unitsLeft &-= step
                } else {
                    row[written] = Pixel(weightedSum: sum + value * Float(unitsLeft), weight: area)
                    written &+= 1
                    sum = value * Float(step &- unitsLeft)
                    unitsLeft &+= width &- step
                }
            }
            count = written
        }
    }

    private var runs: (Run, Run, Run, Run) {
        (sums, sums + source.width, sums + 2 * source.width, sums + 3 * source.width)
    }
}

extension Pixel {
    /// The colours times alpha, then alpha.
    var weightedByAlpha: SIMD4<Float> {
        SIMD4(Float(channel(0)), Float(channel(1)), Float(channel(2)), 1) * Float(channel(3))
    }

    /// The mean of pixels, from a sum of their `weightedByAlpha` and the total of the weights in that sum.
    @inline(__always) init(weightedSum sum: SIMD4<Float>, weight: Float) {
        guard sum.w >= weight / 2 else {
            self = 0
            return
        }
        // Adding 2²³ rounds to a whole number and leaves it in the lowest bits.
        let mean = sum / SIMD4(sum.w, sum.w, sum.w, weight) + 0x1p23
        self = mean.x.bitPattern & 0xFF | (mean.y.bitPattern & 0xFF) << 8
        self |= (mean.z.bitPattern & 0xFF) << 16 | mean.w.bitPattern << 24
    }
}
