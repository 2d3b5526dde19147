/// How a colour is mixed with what lies under it. The raw values and the formulas are those of CSS.
package enum Blend: String, CaseIterable, Sendable {
    case normal, multiply, screen, overlay, darken, lighten, difference, exclusion, hue, saturation, color, luminosity
    case colorDodge = "color-dodge"
    case colorBurn = "color-burn"
    case hardLight = "hard-light"
    case softLight = "soft-light"
    case plusDarker = "plus-darker"
    case plusLighter = "plus-lighter"

    private typealias Color = SIMD3<Float>

    package func mix(_ source: RGBA, onto backdrop: RGBA) -> RGBA {
        let over: RGBA = source + backdrop * (1 - source.w)
        switch self {
        case .normal: return over
        case .plusLighter: return (source + backdrop).limited
        case .plusDarker:
            let excess = max(0, source.w + backdrop.w - 1)
            return (source + backdrop - excess).limited
        case .screen: return source + backdrop * (1 - source)
        case .multiply: return over + source * (backdrop - backdrop.w)
        default:
            let top = source.straight.limited.rgb
            let change: Color = mixed(top, backdrop.straight.limited.rgb) - top
            return over + RGBA(change * (source.w * backdrop.w), 0)
        }
    }

    func mix(_ source: UnsafeBufferPointer<RGBA>, opacity: Float, onto row: UnsafeMutableBufferPointer<RGBA>) {
        precondition(source.count >= row.count)
        guard self == .normal else {
            for index in 0..<row.count where source[index].w > 0 {
                row[index] = mix(source[index] * opacity, onto: row[index])
            }
            return
        }
        for index in 0..<row.count {
            let color = source[index] * opacity
            row[index] = color + row[index] * (1 - color.w)
        }
    }

    private func mixed(_ top: Color, _ under: Color) -> Color {
        switch self {
        case .hue: Self.color(Self.color(top, saturation: under.max() - under.min()), luminosityOf: under)
        case .saturation: Self.color(Self.color(under, saturation: top.max() - top.min()), luminosityOf: under)
        case .color: Self.color(top, luminosityOf: under)
        case .luminosity: Self.color(under, luminosityOf: top)
        default: Color(mixed(top.x, under.x), mixed(top.y, under.y), mixed(top.z, under.z))
        }
    }

    private func mixed(_ top: Float, _ under: Float) -> Float {
        switch self {
        case .overlay: Self.hardLight(under, top)
        case .hardLight: Self.hardLight(top, under)
        case .softLight: Self.softLight(top, under)
        case .darken: min(top, under)
        case .lighten: max(top, under)
        case .difference: abs(top - under)
        case .exclusion: top + under - 2 * top * under
        case .colorDodge: under == 0 ? 0 : min(1, under / (1 - top))
        case .colorBurn: under == 1 ? 1 : 1 - min(1, (1 - under) / top)
        default: top
        }
    }

    private static func hardLight(_ top: Float, _ under: Float) -> Float {
        guard top > 0.5 else { return 2 * top * under }
        let dark: Float = (1 - top) * (1 - under)
        return 1 - 2 * dark
    }

    private static func softLight(_ top: Float, _ under: Float) -> Float {
        let strength: Float = 2 * top - 1
        guard strength > 0 else { return under + strength * under * (1 - under) }
        let curve: Float = (16 * under - 12) * under + 4
        let lifted = under <= 0.25 ? curve * under : under.squareRoot()
        return under + strength * (lifted - under)
    }

    private static func color(_ color: Color, saturation: Float) -> Color {
        let spread = color.max() - color.min()
        return spread > 1e-6 ? (color - color.min()) * (saturation / spread) : .zero
    }

    private static func color(_ color: Color, luminosityOf other: Color) -> Color {
        let weights = Color(0.3, 0.59, 0.11)
        let luminosity = (other * weights).sum()
        let chroma: Color = color - (color * weights).sum()
        var scale: Float = 1
        if chroma.min() < -1e-6 { scale = min(scale, luminosity / -chroma.min()) }
        if chroma.max() > 1e-6 { scale = min(scale, (1 - luminosity) / chroma.max()) }
        return chroma * scale + luminosity
    }
}
