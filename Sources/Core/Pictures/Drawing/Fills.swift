import IconGalleryIconModel
import IconGalleryRaster

extension ComposerFill {
    private static let stepsBetweenColors: Int = 12

    /// Straight sRGB, from start to stop; none for a fill that leaves things as they are.
    var colors: [RGBA] {
        switch self {
        case .automatic, .none: []
        case .systemLight: Glass.systemLight.map { RGBA($0, $0, $0, 1) }
        case .systemDark: Glass.systemDark.map { RGBA($0, $0, $0, 1) }
        case .solid(let color): [color.straight]
        case .automaticGradient(let color): Self.automaticColors(from: color.straight)
        case .linearGradient(let colors, _, _): colors.map(\.straight)
        }
    }

    /// Icon Composer saves a background's gradient as ending at 0.7 of the height, yet draws it to the bottom.
    var asBackground: ComposerFill {
        guard case .linearGradient(let colors, [0.5, 0], [0.5, 0.7]) = self else { return self }
        return .linearGradient(colors, start: [0.5, 0], stop: [0.5, 1])
    }

    /// Nil for a fill that leaves things as they are.
    /// - Parameter box: What it runs over, in pixels.
    func paint(over box: Box, isGrey: Bool = false) -> Paint? {
        let colors: [RGBA] = isGrey ? self.colors.map { $0.grey(floor: 0) } : self.colors
        guard colors.count > 1 else { return colors.first.map { .color($0.premultiplied) } }
        let steps = Self.stepsBetweenColors
        let last = (colors.count - 1) * steps
        let stops: [Gradient.Stop] = (0...last).map { index in
            let first = colors[index / steps]
            let second = colors[min(index / steps + 1, colors.count - 1)]
            let share = Float((Double(index % steps) / Double(steps)).eased(by: Glass.gradientEasing))
            return Gradient.Stop(offset: Double(index) / Double(last), straight: first.mixed(with: second, share))
        }
        return .gradient(Gradient(line, stops: stops, transform: Transform(onto: box)))
    }

    private static func automaticColors(from color: RGBA) -> [RGBA] {
        typealias Rule = Glass.AutomaticGradient
        func shifted(by step: Float) -> RGBA { (color + RGBA(step, step, step, 0)).limited }
        guard color.luma < Rule.bright else { return [color, shifted(by: -Rule.darkening)] }
        return [shifted(by: Rule.lightening - Rule.lighteningDecline * color.luma), color]
    }

    /// Where a gradient runs, in a box of one by one.
    private var line: Gradient.Shape {
        let length = Glass.AutomaticGradient.length
        switch self {
        case .linearGradient(_, let start, let stop):
            return .linear(from: start, to: stop)
        case .automaticGradient(let color):
            let top: Double = color.straight.luma < Glass.AutomaticGradient.bright ? 0 : 1 - length
            return .linear(from: Vector(0.5, top), to: Vector(0.5, top + length))
        default:
            return .linear(from: Vector(0.5, 0), to: Vector(0.5, 1))
        }
    }
}

extension Double {
    /// From unchanged, for an `amount` of 0, to a smoothstep.
    func eased(by amount: Double) -> Double {
        let smooth: Double = self * self * (3 - 2 * self)
        return self + (smooth - self) * amount
    }
}

extension ComposerColor {
    /// The nearest colour of sRGB.
    var straight: RGBA {
        let color = RGBA(SIMD3<Float>(components), Float(alpha))
        return isDisplayP3 ? color.displayP3AsSRGB : color.limited
    }
}

extension SIMD4 where Scalar == Float {
    /// By the weights of the CSS filter `grayscale`, so that a page arrives at the same grey.
    @inline(__always) var luma: Float {
        let redAndGreen: Float = 0.2126 * x + 0.7152 * y
        return redAndGreen + 0.0722 * z
    }

    /// - Parameter floor: What black becomes.
    @inline(__always) func grey(floor: Float) -> RGBA {
        let value: Float = luma * (1 - floor) + floor * w
        return RGBA(value, value, value, w)
    }

    @inline(__always) func mixed(with other: RGBA, _ share: Float) -> RGBA {
        let change: RGBA = other - self
        return self + change * share
    }
}
