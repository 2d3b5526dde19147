import IconGalleryRaster

/// Something to draw, with every reference and style resolved. Its transform applies to all of its parts.
struct Node: Sendable {
    enum Content: Sendable {
        case group([Node])
        case shape(Shape)
        /// Its pixels are the units.
        case image(PNG)
    }

    let content: Content
    /// Around its geometry, without strokes or effects.
    let box: Box
    /// Around what it draws before its effects.
    let contentExtent: Box
    /// Around what it draws in the end.
    private(set) var extent: Box
    var transform: Transform = .identity
    /// The effects apply in this order.
    private(set) var filters: [Filter] = []
    private(set) var mattes: [Matte] = []
    var opacity: Float = 1
    var blend: Blend = .normal
    var isIsolated: Bool = false

    init(_ shape: Shape, box: Box, reach: Double = 0) {
        content = .shape(shape)
        self.box = box
        extent = box.expanded(by: Vector(reach, reach))
        contentExtent = extent
    }

    init(_ png: PNG) {
        content = .image(png)
        box = Box(PixelBox(png.size))
        extent = box
        contentExtent = box
    }

    init(_ children: [Node], transform: Transform = .identity) {
        content = .group(children)
        box = Box(around: children.map { $0.transform.apply(to: $0.box) })
        extent = Box(around: children.map { $0.transform.apply(to: $0.extent) })
        contentExtent = extent
        self.transform = transform
    }

    /// Whether it must be drawn apart before it joins what lies under it.
    var needsLayer: Bool { isIsolated || opacity < 1 || blend != .normal || !filters.isEmpty || !mattes.isEmpty }

    mutating func add(_ filter: Filter) {
        filters.append(filter)
        extent = filter.region
    }

    mutating func add(_ matte: Matte) {
        mattes.append(matte)
        extent = extent.intersection(matte.node.transform.apply(to: matte.node.extent))
    }

    mutating func crop(to frame: Box) {
        guard extent.intersection(frame) != extent else { return }
        add(Matte(node: Node(Shape(silhouette: Outline(frame), rule: .nonZero), box: frame)))
    }
}

struct Shape: Sendable {
    enum Area: Sendable {
        case fill(FillRule)
        case stroke(Stroke)
    }

    struct Coat: Sendable {
        let area: Area
        let ink: Ink
        let opacity: Float
    }

    let outline: Outline
    /// From the bottom up.
    let coats: [Coat]
}

extension Shape {
    init(silhouette outline: Outline, rule: FillRule) {
        self.init(outline: outline, coats: [Coat(area: .fill(rule), ink: .color(.one), opacity: 1)])
    }
}

/// A paint that is not yet tied to a pixel grid. The transforms lead to the shape's coordinates.
enum Ink: Sendable {
    case color(RGBA)
    case gradient(Gradient.Shape, stops: [Gradient.Stop], spread: Gradient.Spread, Transform)
    /// The tile reaches from the origin to `size`.
    indirect case pattern(Node, size: Vector, Transform)
}

/// A clip or a mask: a drawing that says how much of another shows.
struct Matte: Sendable {
    let node: Node
    var usesLuminance: Bool = false
}

extension Box {
    init(around boxes: [Box]) {
        self = boxes.first ?? Box(at: .zero)
        for box in boxes {
            include(box.low)
            include(box.high)
        }
    }

    var hasArea: Bool { size.x > 0 && size.y > 0 }

    func expanded(by margin: Vector) -> Box {
        var result = self
        result.low -= margin
        result.high += margin
        return result
    }

    /// It has no area if they do not meet.
    func intersection(_ other: Box) -> Box {
        var result = Box(at: pointwiseMax(low, other.low))
        result.high = pointwiseMax(result.low, pointwiseMin(high, other.high))
        return result
    }
}
