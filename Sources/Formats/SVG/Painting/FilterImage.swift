import IconGalleryRaster

/// What one step of a filter hands to another.
struct FilterImage {
    private static let tableSteps: Int = 4096
    private static let toLinear: [Float] = (0...tableSteps + 1).map { (Float($0) / Float(tableSteps)).linear }
    private static let toEncoded: [Float] = (0...tableSteps + 1).map { (Float($0) / Float(tableSteps)).encoded }

    let canvas: Canvas
    /// Nil if it is all black, which is the same either way.
    let isLinear: Bool?

    func canvas(isLinear wanted: Bool) -> Canvas {
        guard isLinear == !wanted else { return canvas }
        let table = wanted ? Self.toLinear : Self.toEncoded
        let steps = Float(Self.tableSteps)
        func converted(_ value: Float) -> Float {
            let place = value.limited * steps
            let index = Int(place)
            return table[index] + (table[index + 1] - table[index]) * (place - Float(index))
        }
        var last = RGBA.zero
        var result = RGBA.zero
        return canvas.map { color in
            guard color != last else { return result }
            let straight = color.straight
            last = color
            result = RGBA(converted(straight.x), converted(straight.y), converted(straight.z), color.w).premultiplied
            return result
        }
    }
}

extension Filter.Step {
    /// - Parameter scale: Pixels to a unit along each axis; negative where that is mirrored.
    func result(of images: [FilterImage], scale: Vector, within bounds: PixelBox) -> FilterImage {
        let stretch = pointwiseMax(scale, -scale)
        func input(_ index: Int) -> Canvas { images[index].canvas(isLinear: isLinear) }
        var isResultLinear: Bool? = isLinear
        let canvas: Canvas
        switch operation {
        case .flood(let color):
            let pixel = FilterImage(canvas: Canvas(PixelBox(side: 1), repeating: color), isLinear: false)
            canvas = Canvas(color.w > 0 ? bounds : .empty, repeating: pixel.canvas(isLinear: isLinear)[0, 0])
        case .offset(let step):
            isResultLinear = images[0].isLinear
            canvas = images[0].canvas.resampled(.translation(step.x * scale.x, step.y * scale.y), within: bounds)
        case .blur(let sigmas) where images[0].isLinear == nil:
            isResultLinear = nil
            canvas = images[0].canvas.alpha.blurred(sigmas: sigmas * stretch, within: bounds).map { RGBA(0, 0, 0, $0) }
        case .blur(let sigmas):
            canvas = input(0).blurred(sigmas: sigmas * stretch, within: bounds)
        case .morphology(let radii, let grows):
            isResultLinear = images[0].isLinear
            canvas = images[0].canvas.spread(by: radii * stretch, grows: grows, within: bounds)
        case .matrix(let columns):
            if columns.allSatisfy({ $0.rgb == .zero }) { isResultLinear = nil }
            let ignoresColor = columns[..<3].allSatisfy { $0 == .zero }
            canvas = Self.multiplied(ignoresColor ? images[0].canvas : input(0), by: columns, within: bounds)
        case .transfer(let curves):
            canvas = Self.recolored(input(0), within: bounds) { color in
                let places: RGBA = color.limited * 255 + 0.5
                return RGBA(
                    curves[0][Int(places.x)], curves[1][Int(places.y)], curves[2][Int(places.z)],
                    curves[3][Int(places.w)])
            }
        case .composite(let composition):
            // These take only the alpha of the second image.
            let keepsColor = composition == .in || composition == .out
            if keepsColor { isResultLinear = images[0].isLinear }
            let top = keepsColor ? images[0].canvas : input(0)
            canvas = Self.composed(top, keepsColor ? images[1].canvas : input(1), composition, within: bounds)
        case .arithmetic(let factors):
            if images.allSatisfy({ $0.isLinear == nil }), factors.w <= 0 { isResultLinear = nil }
            canvas = Self.summed(input(0), input(1), factors, within: bounds)
        case .stack(let blend):
            let shown = images.indices.filter { !images[$0].canvas.bounds.isEmpty }
            let frame = images.reduce(PixelBox.empty) { $0.union($1.canvas.bounds) }.intersection(bounds)
            var stack = shown.first.map { input($0).reframed(to: frame) } ?? Canvas(.empty)
            for index in shown.dropFirst() { stack.draw(input(index), blend: blend) }
            canvas = stack
        }
        return FilterImage(canvas: canvas, isLinear: isResultLinear)
    }

    private static func multiplied(_ canvas: Canvas, by columns: [RGBA], within bounds: PixelBox) -> Canvas {
        let red = columns[0]
        let green = columns[1]
        let blue = columns[2]
        let alpha = columns[3]
        let constant = columns[4]
        return recolored(canvas, within: bounds) { color in
            let first: RGBA = red * color.x + green * color.y
            let second: RGBA = blue * color.z + alpha * color.w
            return first + second + constant
        }
    }

    /// - Parameter change: From one straight colour to another.
    @inline(__always) private static func recolored(_ canvas: Canvas, within bounds: PixelBox, _ change: (RGBA) -> RGBA)
        -> Canvas
    {
        let frame = change(.zero).w > 0 ? bounds : canvas.bounds.intersection(bounds)
        return Canvas(frame) { x, y in change(canvas[x, y].straight).limited.premultiplied }
    }

    private static func composed(
        _ top: Canvas, _ under: Canvas, _ composition: Filter.Composition, within bounds: PixelBox
    )
        -> Canvas
    {
        // Each image's share is a constant plus a multiple of the other's alpha.
        let shares: SIMD4<Float> =
            switch composition {
            case .over: SIMD4(1, 0, 1, -1)
            case .in: SIMD4(0, 1, 0, 0)
            case .out: SIMD4(1, -1, 0, 0)
            case .atop: SIMD4(0, 1, 1, -1)
            case .xor: SIMD4(1, -1, 1, -1)
            case .lighter: SIMD4(1, 0, 1, 0)
            }
        let frame = composition == .in ? top.bounds.intersection(under.bounds) : top.bounds.union(under.bounds)
        return Canvas(frame.intersection(bounds)) { x, y in
            let first = top[x, y]
            let second = under[x, y]
            let kept: RGBA = first * (shares.x + shares.y * second.w)
            return (kept + second * (shares.z + shares.w * first.w)).limited
        }
    }

    private static func summed(_ top: Canvas, _ under: Canvas, _ factors: SIMD4<Float>, within bounds: PixelBox)
        -> Canvas
    {
        Canvas(factors.w > 0 ? bounds : top.bounds.union(under.bounds).intersection(bounds)) { x, y in
            let first = top[x, y]
            let second = under[x, y]
            let weight: RGBA = second * factors.x + factors.y
            let rest: RGBA = second * factors.z + factors.w
            let sum: RGBA = (first * weight + rest).limited
            return sum.replacing(with: sum.w, where: sum .> sum.w)
        }
    }
}
