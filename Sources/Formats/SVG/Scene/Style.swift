import IconGalleryRaster

/// What an element hands down to its children.
struct Style {
    static let inherited: Set<String> = [
        "fill", "fill-opacity", "fill-rule", "clip-rule", "stroke", "stroke-opacity", "stroke-width", "stroke-linecap",
        "stroke-linejoin", "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset", "paint-order", "color",
        "visibility", "color-interpolation", "color-interpolation-filters", "marker", "marker-start", "marker-mid",
        "marker-end",
    ]

    private var values: [String: String] = [:]
    private(set) var fontSize: Double = 16
    /// The size that percentages are of.
    var viewport: Vector
    /// From these coordinates to the image's.
    var toImage: Transform = .identity
    /// Inside a clip path, where only geometry counts.
    var isSilhouette: Bool = false

    init(viewport: Vector) {
        self.viewport = viewport
    }

    subscript(name: String) -> String? { values[name] }

    var isVisible: Bool { self["visibility"] != "hidden" && self["visibility"] != "collapse" }
    var weight: Int { values.values.reduce(0) { $0 + $1.utf8.count } }

    func inherited(by element: Element) -> Style {
        var style = self
        for (name, value) in element.values where Self.inherited.contains(name) && !value.isEmpty {
            if name != "color" || value.lowercased() != "currentcolor" { style.values[name] = value }
        }
        style.fontSize = Quantity(element["font-size"])?.length(of: fontSize, fontSize: fontSize) ?? fontSize
        return style
    }
}

/// Which side of the viewport a percentage is of.
enum Axis {
    case x, y, diagonal

    func length(of size: Vector) -> Double {
        switch self {
        case .x: size.x
        case .y: size.y
        case .diagonal: size.length / 2.0.squareRoot()
        }
    }
}
