import Foundation
import IconGalleryIconModel
import IconGalleryRaster

/// All that one picture is drawn from. Flat artwork and stacks are scenes too, of one group without glass.
struct Design {
    /// The side of Icon Composer's canvas, in points.
    static let canvas: Double = 1024

    var scene: ComposerScene
    /// By the name that layers use. A layer that is not among them is left out.
    let images: [String: ImageFile]
    /// In points.
    let size: Vector
    /// What lies under the scene's own background.
    var base: ComposerFill
    /// Icon Composer ignores a fill rule in the style of an SVG's root element, which browsers heed.
    let isFromComposer: Bool

    init(_ scene: ComposerScene, images: [String: ImageFile]) {
        self.scene = scene
        self.images = images
        size = Vector(repeating: Self.canvas)
        base = scene.appearance == .light ? .systemLight : .systemDark
        isFromComposer = true
    }

    /// Images that each fill the picture, back first. The back one gives the proportions.
    init?(stacking layers: [ImageFile]) {
        guard let size = layers.first?.points else { return nil }
        var group = ComposerScene.Group()
        var images: [String: ImageFile] = [:]
        for image in layers.reversed() {
            let folder = image.path.ancestry.first { $0.extension.hasSuffix("imagestacklayer") }
            var layer = ComposerScene.Layer(name: (folder ?? image.path).stem, file: image.path.string)
            layer.isGlass = false
            layer.placement.scale = (size / image.points).min()
            group.layers.append(layer)
            images[layer.file] = image
        }
        scene = ComposerScene(appearance: .light)
        scene.groups = [group]
        self.images = images
        self.size = size
        base = .none
        isFromComposer = false
    }

    var hasGlass: Bool { scene.layers.contains(where: \.isGlass) }

    /// The picture's size where its longer side has this many pixels.
    func dimensions(side: Int) -> Dimensions {
        let pixels: Vector = size * (Double(side) / size.max())
        return Dimensions(width: Int(pixels.x.rounded()), height: Int(pixels.y.rounded()))
    }

    /// From the points of a layer's image to those of the canvas.
    func transform(of layer: ComposerScene.Layer, in group: ComposerScene.Group, showing image: ImageFile) -> Transform
    {
        let moved: Vector = layer.placement.translation * group.placement.scale + group.placement.translation
        let center: Vector = moved + size / 2
        return Transform.translation(-image.points.x / 2, -image.points.y / 2)
            .then(.scale(layer.placement.scale * group.placement.scale)).then(.translation(center.x, center.y))
    }

    /// One layer in its place and colours, with nothing behind it and no glass.
    func showingOnly(_ layer: ComposerScene.Layer, of group: ComposerScene.Group) -> Design {
        var only = ComposerScene.Group()
        only.placement = group.placement
        only.layers = [layer]
        only.layers[0].isGlass = false
        return withoutBackground(showing: [only])
    }

    func withoutBackground(showing groups: [ComposerScene.Group]) -> Design {
        var design = self
        design.base = .none
        design.scene.background = .none
        design.scene.groups = groups
        return design
    }

    /// What keeps us from drawing all of a layer, as sentences. A JPEG has no transparency, so under a fill it is only
    /// a rectangle.
    func obstacle(to layer: ComposerScene.Layer) -> String? {
        guard let image = images[layer.file], image.header.format != .jpeg || layer.fill.colors.isEmpty else {
            return nil
        }
        return image.obstacle
    }

    /// Equal for designs that look the same, however their files are named and encoded.
    func digest() throws -> String { try identity(by: \.digest) }

    /// Equal for designs that give the same bytes.
    func recipe() throws -> String {
        try identity(by: \.contentKey) + " \(size.x) \(size.y) \(base == .none) \(isFromComposer)"
    }

    private func identity(by describe: (ImageFile) -> String) throws -> String {
        var scene = self.scene
        for group in scene.groups.indices {
            for (index, layer) in scene.groups[group].layers.enumerated() {
                scene.groups[group].layers[index].name = ""
                scene.groups[group].layers[index].file = images[layer.file].map(describe) ?? ""
            }
        }
        return ContentDigest.of(try scene.canonicalJSON())
    }
}
