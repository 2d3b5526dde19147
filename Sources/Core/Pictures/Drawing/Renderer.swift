import IconGalleryIconModel
import IconGalleryRaster

/// Draws the designs of one icon to pixels of sRGB. It keeps the layers of the size last asked for.
final class Renderer {
    /// Glass is drawn at least this large and then reduced, or its rim would be under a pixel wide.
    private static let leastGlassSide: Int = 256
    /// How many times over the layers of one picture may cover it, which bounds the time that it takes.
    private static let mostOverdraw: Int = 100
    /// Each keeps its effects in memory. Icon Composer allows four.
    private static let mostGroups: Int = 12

    private var store: LayerStore?
    private var earlierOmissions: [Path: String] = [:]

    /// By file, why a layer was left out of some picture.
    var omissions: [Path: String] { earlierOmissions.merging(store?.omissions ?? [:]) { $1 } }

    /// - Parameter side: The longer one, in pixels.
    func draw(_ design: Design, side: Int) -> Bitmap {
        let multiple = design.hasGlass ? (Self.leastGlassSide + side - 1) / side : 1
        let store = self.store(for: design.dimensions(side: side * multiple))
        let background = Background(of: design, over: Box(PixelBox(store.size)))
        let panes = self.panes(of: design, in: store)
        let picture = Bitmap(size: store.size, colorSpace: design.scene.appearance == .tinted ? .gray : .sRGB) {
            part in
            var band = background.canvas(part)
            for pane in panes { pane.lay(on: &band) }
            return band
        }
        return picture.resized(to: design.dimensions(side: side))
    }

    /// The layers on the coarse grid of a picture of this side, with no glass. It costs little once that is drawn.
    func sketch(_ design: Design, side: Int) -> Bitmap {
        let store = self.store(for: design.dimensions(side: side))
        var picture = Canvas(store.coarseGrid)
        for (group, layers) in groups(of: design, in: store) {
            Pane(group, layers: layers, isGrey: false, coarseness: store.coarseness).lay(on: &picture)
        }
        return picture.bitmap()
    }

    private func store(for size: Dimensions) -> LayerStore {
        if let store, store.size == size { return store }
        earlierOmissions = omissions
        let fresh = LayerStore(size: size)
        store = fresh
        return fresh
    }

    /// Back first. The picture is drawn on the coarse grid on the way, for frosted glass to blur.
    private func panes(of design: Design, in store: LayerStore) -> [Pane] {
        let grid = store.coarseGrid
        let scale = Double(store.size.width) / design.size.x
        let coarseScale = scale / Double(store.coarseness)
        let isGrey = design.scene.appearance == .tinted
        let groups = self.groups(of: design, in: store)
        // Behind the last frosted group lies all that is ever blurred. A clear picture has nothing to blur.
        let lastFrosted: Int = design.base == .none ? -1 : groups.lastIndex { $0.group.blur > 0 } ?? -1
        var behind = Background(of: design, over: Box(grid)).canvas(lastFrosted < 0 ? .empty : grid)
        var panes: [Pane] = []
        for (index, (group, layers)) in groups.enumerated() {
            var pane = Pane(group, layers: layers, isGrey: isGrey, coarseness: nil)
            var coarse = Pane(group, layers: layers, isGrey: isGrey, coarseness: store.coarseness)
            func add(_ haze: Canvas, as effect: WritableKeyPath<Pane, Haze?>) {
                pane[keyPath: effect] = Haze(haze, factor: store.coarseness)
                if index < lastFrosted { coarse[keyPath: effect] = Haze(haze, factor: 1) }
            }
            if pane.hasGlass, group.hasSpecular || group.translucency > 0 {
                pane.relief = store.relief(of: layers, isLitAsOne: group.isLitAsOne, scale: scale)
            }
            if pane.hasGlass, group.blur > 0, index <= lastFrosted {
                let part = coarse.bounds.expanded(by: 1).intersection(grid)
                let blurred = behind.blurred(sigma: Glass.frostBlur * group.blur * coarseScale, within: part)
                // The blur fades towards the picture's edges, which dividing by its opacity undoes.
                add(blurred.map { (color: RGBA) -> RGBA in color / max(color.w, 1e-6) }, as: \.frost)
            }
            if let darkness = coarse.darkness(in: grid) {
                let moved = darkness.shifted(by: Vector(repeating: Glass.Shadow.offset * coarseScale))
                add(moved.blurred(sigma: Glass.Shadow.blur * coarseScale, within: grid), as: \.shadow)
            }
            if index < lastFrosted { coarse.lay(on: &behind) }
            panes.append(pane)
        }
        return panes
    }

    /// The groups that show something, and their layers, both back first.
    private func groups(of design: Design, in store: LayerStore) -> [(
        group: ComposerScene.Group, layers: [PlacedLayer]
    )] {
        let picture = PixelBox(store.size)
        let scale: Vector = Box(picture).size / design.size
        var room = Self.mostOverdraw * picture.area
        var groups: [(group: ComposerScene.Group, layers: [PlacedLayer])] = []
        var isCutShort = false
        for group in design.scene.groups.reversed() where !isCutShort {
            var layers: [PlacedLayer] = []
            for layer in group.layers.reversed() {
                guard let image = design.images[layer.file], image.isDecodable || design.obstacle(to: layer) == nil
                else { continue }
                let transform = design.transform(of: layer, in: group, showing: image).then(.scale(scale.x, scale.y))
                let key = LayerStore.Key(
                    contentKey: image.contentKey, transform: transform, isDisplayP3: design.scene.hasDisplayP3Artwork,
                    ignoresRootFillRule: design.isFromComposer)
                isCutShort = room <= 0 || groups.count == Self.mostGroups || !store.affords(key)
                guard !isCutShort else {
                    store.omitAll(from: image)
                    break
                }
                room -= picture.area / 8
                guard let art = store.art(of: image, at: key) else { continue }
                // A group's effects take about as long as four layers.
                room -= art.sprite.bounds.area * (layers.isEmpty ? 4 : 1)
                layers.append(PlacedLayer(layer: layer, image: image, key: key, art: art))
            }
            if !layers.isEmpty { groups.append((group, layers)) }
        }
        let cover: Double = groups.flatMap(\.layers).map(\.art.cover).max() ?? 0
        guard let lent = design.scene.lentFill, cover <= Glass.Lending.mostCover else { return groups }
        for group in groups.indices {
            for (index, placed) in groups[group].layers.enumerated() where placed.borrowsFill {
                groups[group].layers[index].layer.fill = lent
            }
        }
        return groups
    }
}

private struct Background {
    private let paints: [Paint]

    init(of design: Design, over box: Box) {
        let own = design.scene.background.asBackground
        let isOpaque = !own.colors.isEmpty && own.colors.allSatisfy { $0.w == 1 }
        let fills: [ComposerFill] = isOpaque ? [own] : [design.base, own]
        paints = fills.compactMap { $0.paint(over: box, isGrey: design.scene.appearance == .tinted) }
    }

    func canvas(_ part: PixelBox) -> Canvas {
        var canvas = Canvas(part, painted: paints.first ?? .color(.zero))
        for paint in paints.dropFirst() { canvas.fill(with: paint) }
        return canvas
    }
}

extension LayerStore {
    fileprivate var coarseGrid: PixelBox {
        PixelBox(covering: Transform.scale(1 / Double(coarseness)).apply(to: Box(PixelBox(size))))
    }
}

extension ComposerScene {
    /// Where the system derives the dark appearance, white layers take on the colour that the background had.
    fileprivate var lentFill: ComposerFill? {
        guard background == .automatic, let fill = lightBackground?.asBackground else { return nil }
        return fill.colors.contains { $0.rgb.max() >= Glass.Lending.leastBrightness } ? fill : nil
    }
}

extension PlacedLayer {
    /// Icon Composer recolours only vectors and fills, and nothing that has been given a dark look of its own.
    fileprivate var borrowsFill: Bool {
        guard !layer.hasOwnDarkValue else { return false }
        var colors = layer.fill.colors
        if colors.isEmpty, image.header.format == .svg { colors = image.sampledColors.filter { $0.w > 0.05 } }
        return !colors.isEmpty && colors.allSatisfy { $0.rgb.min() > Glass.Lending.white }
    }
}
