// Each type has its own entry points, since generic code is not specialized across modules.
extension Mask {
    /// A Gaussian blur, which grows the bounds as far as `limit` allows.
    package func blurred(sigma: Double, within limit: PixelBox) -> Mask { blur(Vector(sigma, sigma), within: limit) }
    package func blurred(sigmas: Vector, within limit: PixelBox) -> Mask { blur(sigmas, within: limit) }

    package func shifted(by step: Vector) -> Mask { shift(by: step) }
}

extension Canvas {
    /// A Gaussian blur, which grows the bounds as far as `limit` allows.
    package func blurred(sigma: Double, within limit: PixelBox) -> Canvas { blur(Vector(sigma, sigma), within: limit) }
    package func blurred(sigmas: Vector, within limit: PixelBox) -> Canvas { blur(sigmas, within: limit) }

    package func shifted(by step: Vector) -> Canvas { shift(by: step) }

    /// Averages areas when shrinking and mixes neighbours when enlarging. Its edges stay sharp and anti-aliased.
    package func resampled(_ transform: Transform, within limit: PixelBox) -> Canvas {
        guard transform.inverse != nil, !bounds.isEmpty else { return Canvas(.empty) }
        guard !transform.keepsAxes else { return scale(by: transform, within: limit) }
        let box = Box(bounds)
        let wanted = transform.stretch * box.size
        let size = Vector(wanted.x.limited(to: 1...box.size.x), wanted.y.limited(to: 1...box.size.y)).rounded(.up)
        let factor = size / box.size
        let shrinking = Transform.translation(-box.low.x, -box.low.y).then(.scale(factor.x, factor.y))
        guard let back = shrinking.inverse, let coverage = Coverage(Outline(box).applying(transform), within: limit)
        else { return Canvas(.empty) }
        let small = scale(by: shrinking, within: PixelBox(left: 0, top: 0, right: bounds.width, bottom: bounds.height))
        var result = Canvas(coverage.bounds)
        result.fill(coverage, with: .picture(small, back.then(transform)))
        return result
    }
}

extension Plane {
    /// Past this, what is left of any picture is too faint for eight bits.
    private static var widestSigma: Double { 100_000 }

    fileprivate func blur(_ sigmas: Vector, within limit: PixelBox) -> Plane {
        let across = sigmas.x.limited(to: 0...Self.widestSigma)
        let down = sigmas.y.limited(to: 0...Self.widestSigma)
        let target = bounds.expanded(by: Int((3 * Swift.max(across, down)).rounded(.up))).intersection(limit)
        guard !target.isEmpty, Swift.max(across, down) > 0.1 else { return reframed(to: target) }
        let rows = Kernel.blurring(sigma: down, outputs: target.rows)
        let columns = Kernel.blurring(sigma: across, outputs: target.columns)
        var result = columns.first.apply(to: rows.first.apply(to: self).transposed())
        result = (columns.second?.apply(to: result) ?? result).transposed()
        return rows.second?.apply(to: result) ?? result
    }

    fileprivate func shift(by step: Vector) -> Plane {
        let transform = Transform.translation(step.x, step.y)
        return scale(by: transform, within: PixelBox(covering: transform.apply(to: Box(bounds))))
    }

    /// For a transform that keeps the axes.
    fileprivate func scale(by transform: Transform, within limit: PixelBox) -> Plane {
        let whole = PixelBox(covering: transform.apply(to: Box(bounds)))
        let target = whole.intersection(limit)
        guard !target.isEmpty, !bounds.isEmpty else { return Plane(.empty) }
        func isMoved(by scale: Double, _ old: Int, _ new: Int) -> Bool { old == new && abs(scale - 1) < 1e-9 }
        var result = self
        if isMoved(by: transform.a, bounds.width, whole.width) {
            result = result.moved(x: whole.left - bounds.left, y: 0)
        } else {
            let kernel = Kernel.resampling(
                bounds.columns, scale: transform.a, offset: transform.tx, outputs: target.columns)
            result = result.applyingToColumns(kernel)
        }
        if isMoved(by: transform.d, bounds.height, whole.height) {
            result = result.moved(x: 0, y: whole.top - bounds.top)
        } else {
            let kernel = Kernel.resampling(bounds.rows, scale: transform.d, offset: transform.ty, outputs: target.rows)
            result = kernel.apply(to: result)
        }
        return result.reframed(to: target)
    }

    private func applyingToColumns(_ kernel: Kernel) -> Plane { kernel.apply(to: transposed()).transposed() }

    /// Goes by bands of rows, so that what is read and written stays in the processor's cache.
    func transposed() -> Plane {
        let width = bounds.width
        let height = bounds.height
        let swapped = [Value](unsafeUninitializedCapacity: values.count) { result, count in
            values.withUnsafeBufferPointer { values in
                for top in stride(from: 0, to: height, by: 8) {
                    let band = top..<Swift.min(top + 8, height)
                    for x in 0..<width {
                        for y in band { result.initializeElement(at: x &* height &+ y, to: values[y &* width &+ x]) }
                    }
                }
            }
            count = values.count
        }
        let frame = PixelBox(left: bounds.top, top: bounds.left, right: bounds.bottom, bottom: bounds.right)
        return Plane(frame, values: swapped)
    }
}
