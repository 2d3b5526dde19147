import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryRaster

// Artwork that holds no finished picture.
extension Studio {
    mutating func pictures(of document: ComposerDocument, at bundle: Path) throws -> [Appearance: Picture] {
        var layers: [String: LayerImage] = [:]
        for (name, path) in document.files {
            // A thumbnail needs as many of a layer's pixels as it has room for where the layer is largest.
            let scales: [Double] = document.scenes.values.flatMap(\.groups).flatMap { group in
                group.layers.filter { $0.file == name }.map { abs($0.placement.scale * group.placement.scale) }
            }
            let density = (scales.max() ?? 1) * Double(thumbnailSize) / SceneDrawing.canvas
            layers[name] = try layer(at: path) { $0.longestSide(atDensity: density) }
        }
        var pictures: [Appearance: Picture] = [:]
        for (appearance, scene) in document.scenes {
            let value = try scene.identity { layers[$0]?.file.digest }
            let size = PixelSize(side: Int(SceneDrawing.canvas))
            pictures[appearance] = try picture(at: bundle, size: size, digest: value, recipe: scene.recipe(layers)) {
                try SceneDrawing.svg(of: scene, images: layers, detail: $0)
            }
        }
        guard let scene = document.scenes[.light] else { return pictures }
        pictures[.light]?.layers = try scene.singleLayers.compactMap { name, part in
            guard part.layers.allSatisfy({ layers[$0.file] != nil }) else { return nil }
            let image = try output.derive(.svg, from: [part.recipe(layers), "layer"]) {
                try SceneDrawing.svg(of: part, images: layers, detail: .thumbnail)
            }
            return Picture.Layer(name: name, image: image)
        }
        return pictures
    }

    /// - Parameter images: Back first.
    mutating func picture(ofStack images: [ArtworkImage], at source: Path) throws -> Picture? {
        let side = thumbnailSize
        let layers = try images.filter { $0.presence == .present }.compactMap { try layer(at: $0.path) { _ in side } }
        // The back layer fills the icon, so it has the icon's proportions.
        guard let size = layers.first?.file.size else { return nil }
        let digest = ContentDigest.of(Data(layers.map(\.file.digest).joined().utf8))
        var picture = try picture(at: source, size: size, digest: digest, recipe: layers.map(\.recipe).joined()) {
            try SVGDocument.stack(of: layers, size: size, detail: $0)
        }
        picture.layers = try layers.reversed().map { layer in
            let image = try output.derive(.svg, from: [layer.recipe, size.description, "layer"]) {
                try SVGDocument.stack(of: [layer], size: size, detail: .thumbnail)
            }
            let folder = layer.file.path.ancestry.first { $0.extension.hasSuffix("imagestacklayer") }
            return Picture.Layer(name: (folder ?? layer.file.path).stem, image: image)
        }
        return picture
    }

    private mutating func layer(at path: Path, thumbnailSide side: (Dimensions) -> Int) throws -> LayerImage? {
        let isWanted = output.areWanted
        let file = try examine(path) { isWanted ? side($0) : nil }
        return file.map { LayerImage($0, thumbnailSide: side($0.header.size)) }
    }

    private func picture(
        at source: Path, size: PixelSize, digest: String, recipe: String, draw: (Detail) throws -> Data
    ) throws -> Picture {
        func file(_ detail: Detail) throws -> SitePath {
            try output.derive(.svg, from: [recipe, detail.rawValue]) { try draw(detail) }
        }
        var picture = Picture(
            source: source, thumbnail: try file(.thumbnail), original: try file(.full), size: size, digest: digest)
        picture.isApproximation = true
        return picture
    }
}

extension Dimensions {
    fileprivate func longestSide(atDensity density: Double) -> Int {
        Int((Double(max(width, height)) * min(density, 1)).rounded(.up))
    }
}

extension ComposerScene {
    /// A digest of the scene's values, in which each layer's file is what `describe` says and no name counts.
    fileprivate func identity(describe: (_ file: String) -> String?) throws -> String {
        var scene = self
        for group in groups.indices {
            for (index, layer) in groups[group].layers.enumerated() {
                scene.groups[group].layers[index].name = ""
                scene.groups[group].layers[index].file = describe(layer.file) ?? ""
            }
        }
        return ContentDigest.of(try scene.canonicalJSON())
    }

    fileprivate func recipe(_ images: [String: LayerImage]) throws -> String { try identity { images[$0]?.recipe } }

    /// Each layer in its place and colours, with no background and no glass.
    fileprivate var singleLayers: [(name: String, scene: ComposerScene)] {
        groups.flatMap { group in
            group.layers.map { layer in
                var (scene, only) = (self, Group())
                only.placement = group.placement
                only.layers = [layer]
                only.layers[0].isGlass = false
                (scene.background, scene.groups) = (.solid(ComposerColor(.zero, alpha: 0)), [only])
                return (layer.name, scene)
            }
        }
    }
}
