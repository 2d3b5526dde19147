import Foundation
import IconGalleryIconModel
import IconGalleryRaster

extension SVGDocument {
    /// A rectangle that shows the fill; nil for a fill that leaves things as they are.
    mutating func rectangle(_ frame: Frame, fill: ComposerFill) -> Element? {
        var (start, stop) = (SIMD2<Double>(0.5, 0), SIMD2<Double>(0.5, 1))
        let colors: [ComposerColor]
        switch fill {
        case .automatic, .none:
            return nil
        case .solid(let color):
            let paint = color.paint(as: "fill")
            return Element("rect", ["fill": paint.plain, "fill-opacity": paint.opacity, "style": paint.wide])
                .covering(frame)
        case .systemLight, .systemDark:
            colors = (fill == .systemLight ? Glass.systemLight : Glass.systemDark).map {
                ComposerColor(SIMD3(repeating: $0))
            }
        case .automaticGradient(let color):
            let white = ComposerColor(.one, alpha: color.alpha, isDisplayP3: color.isDisplayP3)
            colors = [color.mixed(with: white, share: Glass.automaticLightening), color]
        case .linearGradient(let given, let from, let to):
            (colors, start, stop) = (given, from, to)
        }
        let line: KeyValuePairs<String, String?> = [
            "x1": start.x.svg, "y1": start.y.svg, "x2": stop.x.svg, "y2": stop.y.svg,
        ]
        let gradient = Element("linearGradient", line, children: Self.stops(through: colors))
        return Element("rect", ["fill": url(of: gradient)]).covering(frame)
    }

    /// Browsers draw straight ramps, so an eased one takes several stops between each two colours.
    private static func stops(through colors: [ComposerColor]) -> [Element] {
        let pairs = Array(zip(colors, colors.count > 1 ? Array(colors.dropFirst()) : colors))
        return pairs.enumerated().flatMap { index, pair in
            Double.rampSteps.map { step in
                let paint = pair.0.mixed(with: pair.1, share: step.eased(by: Glass.gradientEasing)).paint(
                    as: "stop-color")
                let offset = (Double(index) + step) / Double(pairs.count)
                return Element(
                    "stop",
                    [
                        "offset": offset.svg, "stop-color": paint.plain, "stop-opacity": paint.opacity,
                        "style": paint.wide,
                    ])
            }
        }
    }
}

extension ComposerFill {
    /// Icon Composer saves a background's gradient as ending at 0.7 of the height, yet draws it to the bottom.
    var asBackground: ComposerFill {
        guard case .linearGradient(let colors, [0.5, 0], [0.5, 0.7]) = self else { return self }
        return .linearGradient(colors, start: [0.5, 0], stop: [0.5, 1])
    }
}

extension Double {
    static let rampSteps: [Double] = (0...8).map { Double($0) / 8 }

    /// From unchanged, for an `amount` of 0, to a smoothstep.
    func eased(by amount: Double) -> Double { self + (self * self * (3 - 2 * self) - self) * amount }
}

extension ComposerColor {
    /// Extended sRGB, in which the most vivid colours of Display P3 lie outside 0 to 1.
    var inSRGB: SIMD3<Double> {
        guard isDisplayP3 else { return components }
        func curve(_ color: SIMD3<Double>, _ function: (Double) -> Double) -> SIMD3<Double> {
            SIMD3(color.indices.map { copysign(function(abs(color[$0])), color[$0]) })
        }
        let light = curve(components) { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
        let matrix: [SIMD3<Double>] = [[1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0982]]
        return curve(SIMD3(matrix.map { ($0 * light).sum() })) {
            $0 <= 0.0031308 ? $0 * 12.92 : 1.055 * pow($0, 1 / 2.4) - 0.055
        }
    }

    fileprivate func mixed(with other: ComposerColor, share: Double) -> ComposerColor {
        let isWide = isDisplayP3 && other.isDisplayP3
        let (own, others) = isWide ? (components, other.components) : (inSRGB, other.inSRGB)
        return ComposerColor(
            own + (others - own) * share, alpha: alpha + (other.alpha - alpha) * share, isDisplayP3: isWide)
    }

    /// The nearest sRGB colour, which everything can draw, and for a colour beyond sRGB a style that overrides it.
    fileprivate func paint(as property: String) -> (plain: String, opacity: String?, wide: String?) {
        let color = inSRGB
        let numbers = components.indices.map { components[$0].svg }.joined(separator: " ")
        let wide = "\(property):color(\(isDisplayP3 ? "display-p3" : "srgb") \(numbers))"
        return (color.hexColor, alpha < 1 ? alpha.svg : nil, color.min() < -0.002 || color.max() > 1.002 ? wide : nil)
    }
}
