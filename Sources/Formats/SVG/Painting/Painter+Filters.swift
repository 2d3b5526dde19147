import IconGalleryRaster

extension Painter {
    /// - Parameter transform: From the node's own coordinates.
    func filtered(_ node: Node, by filters: ArraySlice<Filter>, _ transform: Transform, within limit: PixelBox) throws
        -> Canvas
    {
        guard let filter = filters.last else { return try content(of: node, transform, within: limit) }
        guard let inverse = transform.inverse else { return Canvas(.empty) }
        let needed = inverse.apply(to: Box(limit)).expanded(by: filter.reach).intersection(filter.region)
        // A filter works along the node's own axes. One that reaches far outside the picture gets a coarser grid.
        let pixels: Vector = needed.size * transform.stretch
        let side = 2 * Double(referenceArea).squareRoot()
        let excess = max(1, (pixels.x * pixels.y).squareRoot() / side, pixels.max() / (4 * side))
        let isDirect = transform.keepsAxes && excess == 1
        let grid = isDirect ? transform : .scale(transform.stretch.x / excess, transform.stretch.y / excess)
        let frame = PixelBox(covering: grid.apply(to: needed))
        guard needed.hasArea, !frame.isEmpty, let fromGrid = grid.inverse else { return Canvas(.empty) }
        let source = try holding(frame) {
            let drawn = filters.count > 1 ? frame : PixelBox(covering: grid.apply(to: node.contentExtent))
            return try filtered(node, by: filters.dropLast(), grid, within: drawn.intersection(frame))
        }
        let result = try run(filter, on: source, grid, within: frame)
        guard !isDirect else { return result.cropped(to: limit) }
        try work.spend(Cost.blending * (frame.area + limit.area))
        return result.resampled(fromGrid.then(transform), within: limit)
    }

    private func run(_ filter: Filter, on source: Canvas, _ grid: Transform, within frame: PixelBox) throws -> Canvas {
        var lastUse: [Filter.Input: Int] = [:]
        for (index, step) in filter.steps.enumerated() {
            for input in step.inputs { lastUse[input] = index }
        }
        var images: [Filter.Input: FilterImage] = [.source: FilterImage(canvas: source, isLinear: false)]
        if lastUse[.sourceAlpha] != nil {
            images[.sourceAlpha] = FilterImage(canvas: source.map { RGBA(0, 0, 0, $0.w) }, isLinear: nil)
        }
        var held = images.values.reduce(0) { $0 + $1.canvas.bounds.area }
        for (index, step) in filter.steps.enumerated() {
            let bounds = PixelBox(covering: grid.apply(to: step.region)).intersection(frame)
            let inputs = step.inputs.compactMap { images[$0] }
            try work.spend(inputs.reduce(Cost.point) { $0 + Cost.point + step.cost * $1.canvas.bounds.area })
            try memory.spend(held + 2 * frame.area)
            memory.refund(held + 2 * frame.area)
            for input in step.inputs where lastUse[input] == index {
                held -= images.removeValue(forKey: input)?.canvas.bounds.area ?? 0
            }
            guard lastUse[.step(index)] != nil || index == filter.steps.count - 1 else { continue }
            let image = step.result(of: inputs, scale: Vector(grid.a, grid.d), within: bounds)
            try work.spend(step.cost * image.canvas.bounds.area + Cost.edge * (frame.width + frame.height))
            images[.step(index)] = image
            held += image.canvas.bounds.area
        }
        return images[.step(filter.steps.count - 1)]?.canvas(isLinear: false) ?? Canvas(.empty)
    }
}

extension Filter.Step {
    /// For each pixel that it reads or writes.
    fileprivate var cost: Int {
        let conversion = isLinear ? 6 : 0
        switch operation {
        case .morphology: return 24
        case .blur: return 8 + conversion
        case .stack(let blend) where blend != .normal: return Painter.Cost.blending / 2 + conversion
        default: return 2 + conversion
        }
    }
}
