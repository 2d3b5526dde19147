import IconGalleryRaster

/// What an SVG may ask for. `docs/svg.md` lists the same numbers.
enum Limit {
    case markup, attributes, depth, elements, segments, text, blur, points, work, memory

    var most: Int {
        switch self {
        // The XML parser takes no more at once.
        case .markup: 10_000_000
        case .attributes: 1000
        case .depth: 128
        case .elements: 200_000
        case .segments: 1_000_000
        case .text: 64 << 20
        case .blur: 100
        case .points: Outline.mostPoints
        case .work: 2000
        case .memory: 24
        }
    }

    var error: ImageError { ImageError(message: "This SVG \(excess). Simplify it, or export it as PNG.") }

    private var excess: String {
        switch self {
        case .markup: "is over 10 MB without its embedded images"
        case .attributes: "has an element with more than 1,000 attributes"
        case .depth: "nests more than \(most) levels deep"
        case .elements: "has more than 200,000 elements, counting every copy"
        case .segments: "has more than a million path segments, counting every copy"
        case .text: "has more than 64 MB of attributes and styles, counting every copy"
        case .blur: "has a blur more than \(most) times its own size"
        case .points: "has a shape with too many points or dashes"
        case .work: "takes too long to draw"
        case .memory: "needs too many layers at once"
        }
    }
}

/// What is left of a limit.
struct Allowance {
    private let limit: Limit
    private var left: Int

    init(_ limit: Limit, times factor: Int = 1) {
        self.limit = limit
        left = limit.most * factor
    }

    mutating func spend(_ amount: Int) throws(ImageError) {
        left -= amount
        guard left >= 0 else { throw limit.error }
    }

    mutating func refund(_ amount: Int) { left += amount }
}
