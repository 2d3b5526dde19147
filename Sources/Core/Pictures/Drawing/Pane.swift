import Foundation
import IconGalleryIconModel
import IconGalleryRaster

/// One group, ready to be laid on any part of a picture. From back to front it is up to four things: a blur of what is
/// behind it, its shadow, its layers, and the light on their edges.
struct Pane {
    private struct Layer {
        let sprite: Sprite
        let paint: Paint?
        let opacity: Float
        let blend: Blend
    }

    let bounds: PixelBox
    var relief = Relief(.empty)
    var frost: Haze?
    var shadow: Haze?
    private let group: ComposerScene.Group
    private let layers: [Layer]
    private let isGrey: Bool
    /// The rows over which it fades; nil without glass.
    private let glass: (top: Double, height: Double)?

    /// - Parameters:
    ///   - placed: Back first.
    ///   - coarseness: That of the coarse grid, to draw on it; nil for the picture's own.
    init(_ group: ComposerScene.Group, layers placed: [PlacedLayer], isGrey: Bool, coarseness: Int?) {
        let toGrid = Transform.scale(1 / Double(coarseness ?? 1))
        self.group = group
        self.isGrey = isGrey
        layers = placed.map {
            Layer(
                sprite: coarseness == nil ? $0.art.sprite : $0.art.coarse,
                paint: $0.layer.fill.paint(over: toGrid.apply(to: $0.art.extent)),
                opacity: Float($0.layer.placement.opacity), blend: Blend($0.layer.placement.blendMode))
        }
        bounds = layers.reduce(PixelBox.empty) { $0.union($1.sprite.bounds) }
        let extents: [Box] = placed.filter(\.layer.isGlass).map { toGrid.apply(to: $0.art.extent) }
        let bottom: Double = extents.map(\.high.y).max() ?? 0
        glass = extents.map(\.low.y).min().map { (top: $0, height: max(bottom - $0, 1)) }
    }

    var hasGlass: Bool { glass != nil }

    /// The layers alone. They blend with each other, and never with what is behind the group.
    func colors(in part: PixelBox) -> Canvas {
        var result = Canvas(bounds.intersection(part))
        for layer in layers {
            let sprite = layer.sprite
            let shared = sprite.bounds.intersection(part)
            guard !shared.isEmpty else { continue }
            if let paint = layer.paint {
                let shape = Mask(shared) { x, y in sprite[x, y].opacity }
                result.fill(shape, with: paint, opacity: layer.opacity, blend: layer.blend)
            } else if layer.blend == .normal {
                result.draw(sprite, opacity: layer.opacity)
            } else {
                result.draw(
                    Canvas(shared) { x, y in sprite[x, y].unpacked }, opacity: layer.opacity, blend: layer.blend)
            }
        }
        if isGrey { result.update { _, _, color in color = color.grey(floor: Glass.greyFloor) } }
        return result
    }

    /// What the group takes from the colours behind it, before it is blurred; nil if it casts no shadow.
    func darkness(in part: PixelBox) -> Canvas? {
        guard hasGlass, group.shadow != .none, group.shadowOpacity > 0 else { return nil }
        let isNeutral = group.shadow == .neutral
        let strength = Float(group.shadowOpacity)
        let amount: Float = strength * (isNeutral ? Glass.Shadow.neutralStrength : Glass.Shadow.coloredStrength)
        let passed: Float = isNeutral ? 0 : 1
        return colors(in: part).map { (color: RGBA) -> RGBA in
            let taken: RGBA = RGBA(repeating: color.w) - color * passed
            return RGBA(taken.rgb, taken.luma) * amount
        }
    }

    func lay(on picture: inout Canvas) {
        var pane = colors(in: picture.bounds)
        frost?.apply(to: &picture, in: pane.bounds) { x, y, blurred, color in
            color = color.mixed(with: blurred, pane[x, y].w)
        }
        let hidden: Float =
            1 - (group.shadow == .neutral ? Glass.Shadow.neutralShareBehind : Glass.Shadow.coloredShareBehind)
        shadow?.apply(to: &picture, in: picture.bounds) { x, y, darkness, color in
            let taken: RGBA = darkness * (1 - hidden * pane[x, y].w)
            // Where the picture is clear there is nothing to take from, so black is added.
            color -= taken * RGBA(color.w, color.w, color.w, color.w - 1)
        }
        fade(&pane)
        let opacity = Float(group.placement.opacity)
        picture.draw(pane, opacity: opacity, blend: Blend(group.placement.blendMode))
        guard group.hasSpecular else { return }
        let relief = relief
        picture.update(in: relief.bounds) { x, y, color in
            let light: Float = relief[x, y].y * opacity
            guard light > 0 else { return }
            let lit: RGBA = color + RGBA(light, light, light, 0)
            color = lit.replacing(with: 1, where: lit .> 1)
        }
    }

    private func fade(_ pane: inout Canvas) {
        guard let glass, group.translucency > 0 else { return }
        let complete: Double = Glass.Fade.strength * pow(group.translucency, Glass.Fade.exponent)
        let onBorder = Float(1 - complete * Glass.Fade.borderShare).limited
        let relief = relief
        for y in pane.bounds.rows {
            let depth: Double = (Double(y) + 0.5 - glass.top) / glass.height
            let place: Double = (depth - Glass.Fade.start) / (Glass.Fade.end - Glass.Fade.start)
            let eased: Double = place.limited(to: 0...1).eased(by: Glass.Fade.easing)
            let share: Double = Glass.Fade.initialShare + (1 - Glass.Fade.initialShare) * eased
            let inside = Float(1 - complete * share).limited
            pane.update(in: pane.bounds.row(y)) { x, y, color in
                let weighted = relief[x, y].x
                let border: Float = weighted > 0 ? (weighted / color.w).limited : 0
                color *= inside + (onBorder - inside) * border
            }
        }
    }
}

extension Blend {
    /// Each of Icon Composer's modes has the name that CSS gives it.
    init(_ mode: ComposerScene.BlendMode) {
        self = Blend(rawValue: mode.rawValue) ?? .normal
    }
}
