import IconGalleryRaster

extension Painter {
    func paint(_ coat: Shape.Coat, of shape: Shape, _ transform: Transform, onto canvas: inout Canvas) throws {
        let coverage = try coverage(of: coat.area, along: shape.outline, transform, within: canvas.bounds)
        guard !coverage.bounds.isEmpty else { return }
        let paint: Paint
        var cost = Cost.shading
        switch coat.ink {
        case .color(let color):
            paint = .color(color)
            cost = 1
        case .gradient(let shape, let stops, let spread, let placement):
            try work.spend(Cost.edge * stops.count)
            paint = .gradient(Gradient(shape, stops: stops, spread: spread, transform: placement.then(transform)))
            cost += stops.count / 64
        case .pattern(let content, let size, let placement):
            let toGrid = placement.then(transform)
            if isInFirstTile(coverage.bounds, size: size, toGrid) {
                // This is how Figma fills a shape with an image. Without a tile it is resampled only once.
                var picture = try picture(of: content, toGrid, within: coverage.bounds)
                picture.clip(to: coverage)
                return canvas.draw(picture, opacity: coat.opacity)
            }
            paint = try tile(of: content, size: size, toGrid)
            cost *= 3
        }
        try work.spend(cost * canvas.fill(coverage, with: paint, opacity: coat.opacity))
    }

    func coverage(of area: Shape.Area, along outline: Outline, _ transform: Transform, within limit: PixelBox) throws
        -> Coverage
    {
        let coverage: Coverage?
        var effort = 0
        switch area {
        case .fill(let rule):
            coverage = Coverage(outline.applying(transform), rule: rule, within: limit)
        case .stroke(let stroke):
            let border = outline.stroked(stroke, scale: transform.stretch.max(), effort: &effort)
            coverage = border.flatMap { Coverage($0.applying(transform), within: limit) }
        }
        guard let coverage else { throw Limit.points.error }
        try work.spend(Cost.point * (coverage.pointCount + effort) + Cost.edge * coverage.edgeLength + limit.width)
        return coverage
    }

    /// To within a pixel, since the bounds were rounded outwards.
    private func isInFirstTile(_ bounds: PixelBox, size: Vector, _ transform: Transform) -> Bool {
        guard let inverse = transform.inverse else { return true }
        let needed = inverse.apply(to: Box(bounds.expanded(by: -1)))
        return needed.hasArea && needed.low.min() >= 0 && (size - needed.high).min() >= 0
    }

    private func tile(of content: Node, size: Vector, _ transform: Transform) throws -> Paint {
        let longest = 2 * Double(referenceArea).squareRoot().rounded()
        let wanted: Vector = (size * transform.stretch - 1e-6).rounded(.up)
        let pixels = Vector(wanted.x.limited(to: 1...longest), wanted.y.limited(to: 1...longest))
        let bounds = PixelBox(left: 0, top: 0, right: Int(pixels.x), bottom: Int(pixels.y))
        try work.spend(Cost.layer * bounds.area)
        let picture = try picture(of: content, .scale(pixels.x / size.x, pixels.y / size.y), within: bounds)
        return .tile(
            picture.reframed(to: bounds), Transform.scale(size.x / pixels.x, size.y / pixels.y).then(transform))
    }
}
