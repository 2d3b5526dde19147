import IconGalleryIconModel

/// The SVG filters of the glass. They use only primitives of SVG 1.1, which every browser has.
extension Element {
    static func shadowFilter(_ kind: ComposerScene.Shadow, opacity: Double) -> Element {
        let isNeutral = kind == .neutral
        let alpha = opacity * (isNeutral ? Glass.Shadow.neutralStrength : Glass.Shadow.coloredStrength)
        let steps = [
            blur(Glass.Shadow.blur), offset(Glass.Shadow.offset),
            recolor(gain: isNeutral ? 0 : Glass.Shadow.brightness, alpha: alpha),
        ]
        return filter(margin: 3 * Glass.Shadow.blur, steps)
    }

    /// The blur fades out at the canvas's edges, so the last step makes it opaque again.
    static func frostFilter(amount: Double) -> Element {
        filter(margin: 0, [blur(Glass.frostBlur * amount), recolor(gain: 1, alpha: 5)])
    }

    /// Turns a shape black with light along its edges. In `screen` mode the black adds nothing, but it covers the
    /// light of the shapes behind it. An edge is where the shape is more opaque than its blurred and shifted copies.
    static func rimFilter(scale: Double) -> Element {
        let (distance, share) = (Glass.Rim.offset * scale, Glass.Rim.upperLeftShare)
        let steps: [Element] = [
            blur(Glass.Rim.blur * scale).adding(["in": "SourceAlpha", "result": "soft"]),
            offset(distance).adding(["result": "lowered"]),
            offset(-distance).adding(["in": "soft"]),
            sum(1 - share, plus: share, times: "lowered"),
            sum(-Glass.Rim.strength, plus: Glass.Rim.strength, times: "SourceAlpha").adding(["result": "edge"]),
            recolor(gain: Glass.Rim.ownColor, lift: Glass.Rim.white).adding(["in": "SourceGraphic"]),
            Element("feComposite", ["operator": "in", "in2": "edge"]),
            Element("feComposite", ["operator": "atop", "in2": "SourceAlpha"]),
        ]
        return filter(margin: 3 * Glass.Rim.blur + Glass.Rim.offset, steps)
    }

    /// A shape with no light on its edges.
    static var blackFilter: Element { filter(margin: 0, [recolor(gain: 0)]) }

    /// - Parameter black: The gray that black becomes. White stays white.
    static func grayFilter(black: Double) -> Element {
        let gray = Element("feColorMatrix", ["type": "saturate", "values": "0"])
        return filter(margin: 3 * Glass.Shadow.blur, [gray, recolor(gain: 1 - black, lift: black)])
    }

    /// - Parameter margin: How far outside the canvas artwork still has an effect.
    private static func filter(margin: Double, _ steps: [Element]) -> Element {
        Element("filter", ["filterUnits": "userSpaceOnUse"], children: steps).covering(.canvas.outset(by: margin))
    }

    private static func blur(_ deviation: Double) -> Element {
        Element("feGaussianBlur", ["stdDeviation": deviation.svg])
    }

    private static func offset(_ distance: Double) -> Element {
        Element("feOffset", ["dx": distance.svg, "dy": distance.svg])
    }

    /// `weight` times the last result, plus `other` times the result of that name.
    private static func sum(_ weight: Double, plus other: Double, times name: String) -> Element {
        Element("feComposite", ["operator": "arithmetic", "in2": name, "k2": weight.svg, "k3": other.svg])
    }

    private static func recolor(gain: Double, lift: Double = 0, alpha: Double = 1) -> Element {
        let rows: [[Double]] = [
            [gain, 0, 0, 0, lift], [0, gain, 0, 0, lift], [0, 0, gain, 0, lift], [0, 0, 0, alpha, 0],
        ]
        return Element("feColorMatrix", ["values": rows.joined().map(\.svg).joined(separator: " ")])
    }
}
