import Foundation
import IconGalleryIconModel

/// Draws one appearance of an Icon Composer icon as an SVG.
///
/// Each group is up to four things, from back to front: a blur of what is behind it, its shadow, its layers and the
/// light on their edges. In light and dark, the layers themselves pass through no filter, which keeps them sharp.
struct SceneDrawing {
    private struct PlacedLayer {
        let element: Element
        let frame: Frame
        let isGlass: Bool
        let blendMode: ComposerScene.BlendMode
    }

    static let canvas: Double = 1024

    private let scene: ComposerScene
    private let images: [String: LayerImage]
    private let detail: Detail
    private var document = SVGDocument()

    /// - Parameter images: By file name. A layer that is not among them is left out.
    static func svg(of scene: ComposerScene, images: [String: LayerImage], detail: Detail) throws -> Data {
        var drawing = SceneDrawing(scene: scene, images: images, detail: detail)
        let body = try drawing.body()
        return drawing.document.data(size: PixelSize(side: Int(canvas)), body: body)
    }

    private mutating func body() throws -> [Element] {
        let background = self.background()
        var body = [background]
        // What frosted glass blurs. It has no effects of its own, or each group would double the work.
        var backdrop: Element?
        for group in scene.groups.reversed() {
            let layers = try group.layers.reversed().compactMap { try place($0, in: group) }
            guard let first = layers.first else { continue }
            // Layers blend within their group, where a mode that all of them share would have nothing to act on.
            let isShared = group.placement.blendMode == .normal && layers.allSatisfy { $0.blendMode == first.blendMode }
            let parts = layers.map { $0.element.adding(["style": $0.blendMode.style]) }
            let content = document.reuse(Element("g", ["style": "isolation:isolate"], children: parts))
            let glass = layers.filter(\.isGlass).map(\.frame)
            let pane = content.adding([
                "mask": fade(over: glass, translucency: group.translucency), "opacity": group.placement.opacity.share,
                "style": (isShared ? first.blendMode : group.placement.blendMode).style,
            ])
            if glass.isEmpty {
                body.append(pane)
            } else {
                let frosted: Element? = frost(of: backdrop, within: content, group: group)
                let effects: [Element?] = [
                    frosted, shadow(of: content, group: group), pane, rim(of: layers, group: group),
                ]
                body += effects.compactMap { $0 }
            }
            backdrop = document.reuse(Element("g", children: [backdrop ?? background, pane]))
        }
        return body
    }

    // MARK: Layers

    private mutating func background() -> Element {
        let system: ComposerFill = scene.appearance == .light ? .systemLight : .systemDark
        let own = document.rectangle(.canvas, fill: scene.background.asBackground)
        let rectangle =
            own.map { $0.adding(["filter": grayFilter(black: 0)]) } ?? document.rectangle(.canvas, fill: system)
        return rectangle ?? Element("g")
    }

    private mutating func place(_ layer: ComposerScene.Layer, in group: ComposerScene.Group) throws -> PlacedLayer? {
        guard let image = images[layer.file] else { return nil }
        let scale = layer.placement.scale * group.placement.scale
        let center = layer.placement.translation * group.placement.scale + group.placement.translation + Self.canvas / 2
        let frame = Frame(origin: center - image.size * abs(scale) / 2, size: image.size * abs(scale))
        let uri = try image.uri(detail, isDisplayP3: scene.hasDisplayP3Artwork)
        let centered = Element("image", ["href": uri]).covering(Frame(origin: -image.size / 2, size: image.size))
        var element = document.reuse(centered).adding([
            "transform": "translate(\(center.x.svg) \(center.y.svg)) scale(\(scale.svg))"
        ])
        if let filled = document.rectangle(frame, fill: fill(of: layer, showing: image)) {
            element = filled.adding(["mask": mask(element)])
        }
        let attributes: KeyValuePairs<String, String?> = [
            "opacity": layer.placement.opacity.share, "filter": grayFilter(black: Glass.tintedBlack),
        ]
        return PlacedLayer(
            element: document.reuse(Element("g", attributes, children: [element])), frame: frame,
            isGlass: layer.isGlass, blendMode: layer.placement.blendMode)
    }

    /// Where the system derives the dark appearance, white glyphs take on the colour that the background had.
    private func fill(of layer: ComposerScene.Layer, showing image: LayerImage) -> ComposerFill {
        guard layer.fill == .automatic, scene.background == .automatic, let lent = scene.lightBackground,
            lent != .systemDark, image.isWhiteGlyph
        else { return layer.fill }
        return lent.asBackground
    }

    private mutating func grayFilter(black: Double) -> String? {
        scene.appearance == .tinted ? document.url(of: .grayFilter(black: black)) : nil
    }

    private mutating func mask(_ shape: Element) -> String {
        let mask = Element("mask", ["maskUnits": "userSpaceOnUse", "style": "mask-type:alpha"], children: [shape])
        return document.url(of: mask.covering(.canvas.outset(by: 3 * Glass.Shadow.blur)))
    }

    // MARK: Glass

    private mutating func fade(over frames: [Frame], translucency: Double) -> String? {
        guard translucency > 0, let top = frames.map(\.origin.y).min(),
            let bottom = frames.map({ $0.origin.y + $0.size.y }).max()
        else { return nil }
        let complete = Glass.Fade.strength * pow(translucency, Glass.Fade.exponent)
        let stops: [Element] = Double.rampSteps.map { step in
            let share = Glass.Fade.initialShare + (1 - Glass.Fade.initialShare) * step.eased(by: Glass.Fade.easing)
            return Element(
                "stop", ["offset": step.svg, "stop-color": "#fff", "stop-opacity": max(0, 1 - complete * share).svg])
        }
        let (start, end) = (top + (bottom - top) * Glass.Fade.start, top + (bottom - top) * Glass.Fade.end)
        let line: KeyValuePairs<String, String?> = [
            "gradientUnits": "userSpaceOnUse", "x2": "0", "y1": start.svg, "y2": end.svg,
        ]
        let gradient = document.url(of: Element("linearGradient", line, children: stops))
        return mask(Element("rect", ["fill": gradient]).covering(.canvas))
    }

    private mutating func frost(of backdrop: Element?, within content: Element, group: ComposerScene.Group) -> Element?
    {
        guard let backdrop, group.blur > 0 else { return nil }
        let blurred = backdrop.adding(["filter": document.url(of: .frostFilter(amount: group.blur))])
        return Element("g", ["mask": mask(content)], children: [blurred])
    }

    private mutating func shadow(of content: Element, group: ComposerScene.Group) -> Element? {
        let opacity = group.shadowOpacity * group.placement.opacity
        guard group.shadow != .none, opacity > 0 else { return nil }
        let filter = document.url(of: .shadowFilter(group.shadow, opacity: opacity))
        return content.adding(["filter": filter, "style": ComposerScene.BlendMode.multiply.style])
    }

    private mutating func rim(of layers: [PlacedLayer], group: ComposerScene.Group) -> Element? {
        guard group.hasSpecular else { return nil }
        let lit = document.url(of: .rimFilter(scale: detail == .full ? Glass.Rim.scaleAtFullDetail : 1))
        var shapes = [Element("g", ["filter": lit], children: layers.map(\.element))]
        if !group.isLitAsOne, detail == .full || layers.count <= Glass.Rim.mostLayersInThumbnail {
            shapes = layers.map { $0.element.adding(["filter": $0.isGlass ? lit : document.url(of: .blackFilter)]) }
        }
        let style = ComposerScene.BlendMode.screen.style
        return Element("g", ["opacity": group.placement.opacity.share, "style": style], children: shapes)
    }
}

extension Double {
    /// An opacity, or nil where it makes no difference.
    fileprivate var share: String? { self < 1 ? svg : nil }
}

extension ComposerScene.BlendMode {
    /// A browser that does not know the second declaration keeps the first.
    fileprivate var style: String? {
        switch self {
        case .normal: nil
        case .plusDarker: "mix-blend-mode:multiply"
        case .plusLighter: "mix-blend-mode:screen;mix-blend-mode:plus-lighter"
        default: "mix-blend-mode:\(rawValue)"
        }
    }
}
