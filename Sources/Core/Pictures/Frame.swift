/// A rectangle, in points.
struct Frame {
    static let canvas = Frame(origin: .zero, size: SIMD2(repeating: SceneDrawing.canvas))

    var origin: SIMD2<Double>
    var size: SIMD2<Double>

    func outset(by margin: Double) -> Frame { Frame(origin: origin - margin, size: size + 2 * margin) }
}

extension Element {
    func covering(_ frame: Frame) -> Element {
        adding([
            "x": frame.origin.x.svg, "y": frame.origin.y.svg, "width": frame.size.x.svg, "height": frame.size.y.svg,
        ])
    }
}
