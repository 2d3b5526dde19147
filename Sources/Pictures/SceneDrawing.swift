import Foundation
import IconModel

struct SceneDrawing {
    static let canvas: Double = 1024

    static func svg(of scene: ComposerScene, images: [String: LayerImage], detail: Detail) throws -> Data {
        var body = [Element("rect", ["width": "1024", "height": "1024", "fill": "#888"])]
        for group in scene.groups.reversed() {
            for layer in group.layers.reversed() {
                guard let image = images[layer.file] else { continue }
                let size = image.size * layer.placement.scale * group.placement.scale
                let shift = layer.placement.translation * group.placement.scale + group.placement.translation
                let origin = shift + (canvas - size) / 2
                let frame = Element("image", ["x": origin.x.svg, "y": origin.y.svg])
                body.append(frame.adding(["width": size.x.svg, "height": size.y.svg, "href": try image.uri(detail)]))
            }
        }
        return SVGDocument().data(size: PixelSize(side: 1024), body: body)
    }
}
