import IconGalleryRaster

/// Turns nodes into pixels. Each transform leads from the node's parent to the pixel grid.
final class Painter {
    /// What one pixel costs, where filling it with a colour costs 1.
    enum Cost {
        static let shading: Int = 6
        static let layer: Int = 5
        static let blending: Int = 20
        static let edge: Int = 12
        static let point: Int = 220
        static let decoding: Int = 6
    }

    /// The pixels that the limits are multiples of: the picture's, or a million if that is more.
    let referenceArea: Int
    var work: Allowance
    var memory: Allowance

    init(for limit: PixelBox) {
        referenceArea = max(limit.area, 1 << 20)
        work = Allowance(.work, times: referenceArea)
        // A huge picture gets room for fewer layers of its size.
        memory = Allowance(.memory, times: max(1 << 20, limit.area / 3))
    }

    /// The node alone with its effects and opacity, no larger than it needs.
    func picture(of node: Node, _ parent: Transform, within limit: PixelBox) throws -> Canvas {
        var canvas = try layer(of: node, parent, within: limit)
        if node.opacity < 1 { canvas.update { _, _, color in color *= node.opacity } }
        return canvas
    }

    /// Counts a canvas against the memory while `body` makes more.
    func holding<Output>(_ bounds: PixelBox, _ body: () throws -> Output) throws -> Output {
        try memory.spend(bounds.area)
        defer { memory.refund(bounds.area) }
        return try body()
    }

    /// The node without its effects.
    /// - Parameter transform: From the node's own coordinates.
    func content(of node: Node, _ transform: Transform, within limit: PixelBox) throws -> Canvas {
        switch node.content {
        case .image(let png):
            try work.spend(Cost.decoding * (png.size.width * png.size.height + 4 * limit.area))
            return try png.drawn(transform, within: limit)
        case .group(let children) where children.count == 1:
            return try picture(of: children[0], transform, within: limit)
        default:
            try work.spend(Cost.layer * limit.area)
            return try holding(limit) {
                var canvas = Canvas(limit)
                try drawContent(of: node, transform, onto: &canvas)
                return canvas
            }
        }
    }

    /// Without its opacity.
    private func layer(of node: Node, _ parent: Transform, within limit: PixelBox) throws -> Canvas {
        let transform = node.transform.then(parent)
        let bounds = PixelBox(covering: transform.apply(to: node.extent)).intersection(limit)
        guard !bounds.isEmpty, node.extent.hasArea, transform.inverse != nil else { return Canvas(.empty) }
        var canvas = try filtered(node, by: node.filters[...], transform, within: bounds)
        for matte in node.mattes where !canvas.bounds.isEmpty {
            try work.spend(canvas.bounds.area)
            try holding(canvas.bounds) { try apply(matte, transform, to: &canvas) }
        }
        return canvas
    }

    private func draw(_ node: Node, _ parent: Transform, onto canvas: inout Canvas) throws {
        try work.spend(Cost.point)
        guard node.needsLayer else {
            let transform = node.transform.then(parent)
            let bounds = PixelBox(covering: transform.apply(to: node.extent)).intersection(canvas.bounds)
            return bounds.isEmpty ? () : try drawContent(of: node, transform, onto: &canvas)
        }
        let layer = try layer(of: node, parent, within: canvas.bounds)
        try work.spend(layer.bounds.area * (node.blend == .normal ? 1 : Cost.blending))
        canvas.draw(layer, opacity: node.opacity, blend: node.blend)
    }

    private func drawContent(of node: Node, _ transform: Transform, onto canvas: inout Canvas) throws {
        switch node.content {
        case .group(let children):
            for child in children { try draw(child, transform, onto: &canvas) }
        case .shape(let shape):
            for coat in shape.coats where coat.opacity > 0 { try paint(coat, of: shape, transform, onto: &canvas) }
        case .image:
            let bounds = PixelBox(covering: transform.apply(to: node.box)).intersection(canvas.bounds)
            canvas.draw(try content(of: node, transform, within: bounds))
        }
    }

    private func apply(_ matte: Matte, _ transform: Transform, to canvas: inout Canvas) throws {
        if let coverage = try silhouette(of: matte, transform, within: canvas.bounds) {
            return canvas.clip(to: coverage)
        }
        let picture = try picture(of: matte.node, transform, within: canvas.bounds)
        let weights = matte.usesLuminance ? RGBA(0.2125, 0.7154, 0.0721, 0) : RGBA(0, 0, 0, 1)
        canvas.clip(to: picture.map { ($0 * weights).sum() })
    }

    /// Most clips and masks are one plain shape, and need no picture.
    private func silhouette(of matte: Matte, _ parent: Transform, within limit: PixelBox) throws -> Coverage? {
        var node = matte.node
        var transform = node.transform.then(parent)
        while !node.needsLayer, case .group(let children) = node.content, children.count == 1 {
            node = children[0]
            transform = node.transform.then(transform)
        }
        guard !node.needsLayer, case .shape(let shape) = node.content, shape.coats.count == 1,
            case .color(let color) = shape.coats[0].ink, shape.coats[0].opacity == 1,
            matte.usesLuminance ? color == .one : color.w == 1
        else { return nil }
        return try coverage(of: shape.coats[0].area, along: shape.outline, transform, within: limit)
    }
}
