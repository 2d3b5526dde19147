import Foundation

/// Makes each new row of a plane as a weighted sum of its old rows. Blurring, moving and scaling are all done this
/// way, and on columns by swapping them with rows, since whole rows are what the processor adds up fastest.
struct Kernel {
    let outputs: Range<Int>
    /// The old rows that count for a new one. Those that the plane lacks are zero.
    let sources: (_ output: Int) -> Range<Int>
    let weight: (_ output: Int, _ source: Int) -> Float

    /// Maps the old rows `extent` by `scale` and then `offset`. Each new row is the mean of the stretch that it
    /// covers, or of one row's height if that is more, which mixes neighbours when enlarging.
    static func resampling(_ extent: Range<Int>, scale: Double, offset: Double, outputs: Range<Int>) -> Kernel {
        let limits = Double(extent.lowerBound)...Double(extent.upperBound)
        func stretch(_ output: Int, radius: Double) -> (low: Double, high: Double) {
            let middle = (Double(output) + 0.5 - offset) / scale
            return ((middle - radius).limited(to: limits), (middle + radius).limited(to: limits))
        }
        let ownRadius = 0.5 / abs(scale)
        let radius = max(0.5, ownRadius)
        return Kernel(
            outputs: outputs,
            sources: { output in
                let window = stretch(output, radius: radius)
                let first = Int(window.low.rounded(.down))
                return first..<max(first, Int(window.high.rounded(.up)))
            },
            weight: { output, source in
                let window = stretch(output, radius: radius)
                let own = stretch(output, radius: ownRadius)
                let overlap = min(window.high, Double(source + 1)) - max(window.low, Double(source))
                let covered = (own.high - own.low) / (2 * ownRadius)
                return Float(covered * overlap / (window.high - window.low)).limited
            })
    }

    /// A Gaussian blur as two steps. A wide one is worked out only for every so many rows, and a quadratic spline fills
    /// in between them, so the cost does not grow with `sigma`.
    static func blurring(sigma: Double, outputs: Range<Int>) -> (first: Kernel, second: Kernel?) {
        let spacing = max(1, Int(sigma / 1.4))
        let step = Double(spacing)
        // The spline and the height of a row each blur a little themselves.
        let own: Double = (spacing > 1 ? step * step / 4 : 0) + 1.0 / 12
        let deviation = max(sigma * sigma - own, sigma * sigma / 2, 1e-6).squareRoot()
        let reach = Int(3 * deviation + 0.5)
        let areas: [Double] = (0...reach).map { distance in
            let unit = deviation * 2.0.squareRoot()
            return erf((Double(distance) + 0.5) / unit) - erf((Double(distance) - 0.5) / unit)
        }
        let total = 2 * areas.reduce(0, +) - areas[0]
        let weights = areas.map { Float($0 / total) }
        func nearest(_ row: Int) -> Int { Int((Double(row) / step).rounded()) }
        let samples = spacing > 1 ? nearest(outputs.lowerBound) - 1..<nearest(outputs.upperBound) + 2 : outputs
        let first = Kernel(
            outputs: samples, sources: { $0 * spacing - reach..<$0 * spacing + reach + 1 },
            weight: { weights[abs($1 - $0 * spacing)] })
        let second = Kernel(
            outputs: outputs, sources: { nearest($0) - 1..<nearest($0) + 2 },
            weight: { output, source in
                let distance = Float(abs(Double(output) / step - Double(source)))
                let rest: Float = 1.5 - distance
                return distance < 0.5 ? 0.75 - distance * distance : rest * rest / 2
            })
        return (first, spacing > 1 ? second : nil)
    }

    func apply<Value>(to plane: Plane<Value>) -> Plane<Value> {
        let old = plane.bounds
        let bounds = PixelBox(left: old.left, top: outputs.lowerBound, right: old.right, bottom: outputs.upperBound)
        return plane.values.withUnsafeBytes { bytes in
            Plane<Value>(
                bounds,
                writingRows: { y, row in
                    UnsafeMutableRawBufferPointer(row).withMemoryRebound(to: Float.self) { sums in
                        bytes.withMemoryRebound(to: Float.self) { sum($0, rows: old.rows, for: y, into: sums) }
                    }
                })
        }
    }

    /// Three rows at a time, which saves most of the loading and storing of the sums.
    private func sum(
        _ values: UnsafeBufferPointer<Float>, rows: Range<Int>, for output: Int,
        into sums: UnsafeMutableBufferPointer<Float>
    ) {
        let count = sums.count
        precondition(values.count == count * rows.count)
        guard let start = values.baseAddress, let result = sums.baseAddress else { return }
        let wanted = sources(output).clamped(to: rows)
        func term(_ row: Int) -> (values: UnsafePointer<Float>, weight: Float) {
            let place = min(row, wanted.upperBound - 1) - rows.lowerBound
            return (start + place * count, wanted.contains(row) ? weight(output, row) : 0)
        }
        result.initialize(repeating: 0, count: count)
        for row in stride(from: wanted.lowerBound, to: wanted.upperBound, by: 3) {
            let first = term(row)
            let second = term(row + 1)
            let third = term(row + 2)
            for index in 0..<count {
                let pair: Float = first.values[index] * first.weight + second.values[index] * second.weight
                result[index] += pair + third.values[index] * third.weight
            }
        }
    }
}
