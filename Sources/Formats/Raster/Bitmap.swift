import Foundation

/// Pixels in memory, row by row from the top.
package struct Bitmap: Sendable {
    package let size: Dimensions
    package let pixels: [Pixel]
    let colorSpace: ColorSpace

    package init(size: Dimensions, pixels: [Pixel], colorSpace: ColorSpace = .untagged) {
        precondition(pixels.count == size.width * size.height)
        self.size = size
        self.pixels = pixels
        self.colorSpace = colorSpace
    }

    /// Averages areas where it shrinks, and mixes neighbours where it grows.
    package func resized(to target: Dimensions) -> Bitmap {
        guard target != size else { return self }
        let averager = AreaAverager(from: size, toAtMost: target)
        pixels.withUnsafeBufferPointer { pixels in
            for start in stride(from: 0, to: pixels.count, by: size.width) {
                let row = UnsafeBufferPointer(rebasing: pixels[start..<start + size.width])
                averager.add(row, isOpaque: row.reduce(Pixel.opaque, &) == .opaque)
            }
        }
        return averager.bitmap(in: colorSpace).enlarged(to: target)
    }

    /// Interpolates between neighbours, where averaging areas would give blocks.
    func enlarged(to target: Dimensions) -> Bitmap {
        guard target != size else { return self }
        func neighbours(from source: Int, to count: Int) -> [(first: Int, second: Int, share: Float)] {
            (0..<count).map { index in
                let place = max(0, (Float(index) + 0.5) * Float(source) / Float(count) - 0.5)
                return (Int(place), min(Int(place) + 1, source - 1), place - place.rounded(.down))
            }
        }
        let columns = neighbours(from: size.width, to: target.width)
        let result: [Pixel] = neighbours(from: size.height, to: target.height).flatMap { row in
            columns.map { column in
                func mix(inRow line: Int) -> SIMD4<Float> {
                    let first = pixels[line * size.width + column.first].weightedByAlpha
                    return first + (pixels[line * size.width + column.second].weightedByAlpha - first) * column.share
                }
                let upper = mix(inRow: row.first)
                return Pixel(weightedSum: upper + (mix(inRow: row.second) - upper) * row.share, weight: 1)
            }
        }
        return Bitmap(size: target, pixels: result, colorSpace: colorSpace)
    }
}
