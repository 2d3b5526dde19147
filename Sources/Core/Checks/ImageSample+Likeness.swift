import IconGalleryIconModel

extension ImageSample {
    /// The sizes at which one picture may sit in the other, for a margin of up to 15% on each side.
    private static let scales: [Double] = (0...12).map { 1 - Double($0) * 0.025 }
    /// The blocks of two by two samples that are compared. The outer ones are left out, since a mask cuts them.
    private static let blocks: Range<Int> = 1..<(side / 2 - 1)

    /// Whether the two plainly show different pictures, whatever their masks, margins and fine detail.
    /// - Parameter tolerance: How far their colours may lie apart on average, from 0 to 1.
    func differs(from other: ImageSample, tolerance: Double) -> Bool {
        var isComparable = false
        let own = colors
        let others = other.colors
        guard own.count == Self.side * Self.side, others.count == own.count else { return false }
        for scale in Self.scales {
            for (outer, inner) in [(own, others), (others, own)] {
                guard let distance = Self.distance(from: outer, to: inner, scale: scale) else { continue }
                if distance <= tolerance { return false }
                isComparable = true
            }
        }
        return isComparable
    }

    /// How strongly what shows is coloured, from 0 for grey to 1.
    var colorfulness: Double {
        var chroma: Double = 0
        var weight: Double = 0
        for color in colors {
            let brightest = max(color.x, color.y, color.z)
            chroma += (brightest - min(color.x, color.y, color.z)) * color.w
            // Black is the background of tinted artwork, and must not water a coloured glyph down.
            weight += min(1, brightest * 4) * color.w
        }
        return weight < 1 ? 0 : chroma / weight
    }

    /// Nil where too little is opaque in both.
    private static func distance(from whole: [SIMD4<Double>], to inset: [SIMD4<Double>], scale: Double) -> Double? {
        func position(_ index: Int) -> Double {
            let middle = Double(side - 1) / 2
            return middle + (Double(index) - middle) * scale
        }
        var total: Double = 0
        var count = 0
        for row in blocks {
            for column in blocks {
                var sum = SIMD4<Double>.zero
                for corner in 0..<4 {
                    let x = 2 * column + corner % 2
                    let y = 2 * row + corner / 2
                    let first = whole[y * side + x]
                    let second = color(in: inset, x: position(x), y: position(y))
                    guard min(first.w, second.w) > 0.9 else { continue }
                    sum += first - second
                    count += 1
                }
                total += max(abs(sum.x), abs(sum.y), abs(sum.z))
            }
        }
        return count < 24 ? nil : total / Double(count)
    }

    private static func color(in colors: [SIMD4<Double>], x: Double, y: Double) -> SIMD4<Double> {
        func mix(_ first: SIMD4<Double>, _ second: SIMD4<Double>, at position: Double) -> SIMD4<Double> {
            first + (second - first) * (position - position.rounded(.down))
        }
        let start = Int(y) * side + Int(x)
        let upper = mix(colors[start], colors[start + 1], at: x)
        return mix(upper, mix(colors[start + side], colors[start + side + 1], at: x), at: y)
    }
}
