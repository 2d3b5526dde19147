import IconGalleryRaster

/// A chain of image operations, whose last result replaces what was drawn. Lengths are in the node's units.
struct Filter: Sendable {
    enum Input: Hashable, Sendable {
        case source, sourceAlpha
        case step(Int)
    }

    /// The raw values are those of `feComposite`.
    enum Composition: String, Sendable {
        case over, `in`, out, atop, xor, lighter
    }

    enum Operation: Sendable {
        /// In sRGB.
        case flood(RGBA)
        case offset(Vector)
        case blur(Vector)
        case morphology(radii: Vector, grows: Bool)
        /// What straight red, green, blue and alpha each add to the result, and a constant.
        case matrix([RGBA])
        /// For each channel, its new value at even steps from 0 to 1.
        case transfer([[Float]])
        case composite(Composition)
        case arithmetic(SIMD4<Float>)
        /// Lays each input over those before it.
        case stack(Blend)
    }

    struct Step: Sendable {
        let operation: Operation
        let inputs: [Input]
        let region: Box
        /// Whether it works on amounts of light, and not on sRGB values.
        let isLinear: Bool
    }

    var region: Box
    private(set) var steps: [Step] = []

    init(region: Box) {
        self.region = region
    }

    /// How far away the source can still change a pixel.
    var reach: Vector {
        var reaches: [Input: Vector] = [:]
        for (index, step) in steps.enumerated() {
            var reach: Vector = step.inputs.reduce(.zero) { pointwiseMax($0, reaches[$1] ?? .zero) }
            switch step.operation {
            case .offset(let step): reach += pointwiseMax(step, -step)
            case .blur(let sigmas): reach += sigmas * 3
            case .morphology(let radii, _): reach += radii
            default: break
            }
            reaches[.step(index)] = reach
        }
        return reaches[.step(steps.count - 1)] ?? .zero
    }

    @discardableResult
    mutating func add(_ operation: Operation, of inputs: [Input], in part: Box? = nil, isLinear: Bool) -> Input {
        steps.append(Step(operation: operation, inputs: inputs, region: part ?? region, isLinear: isLinear))
        return .step(steps.count - 1)
    }

    mutating func addShadow(
        of input: Input, color: RGBA, sigmas: Vector, offset: Vector, in part: Box? = nil, isLinear: Bool
    ) {
        let blurred = add(.blur(sigmas), of: [input], isLinear: isLinear)
        let moved = add(.offset(offset), of: [blurred], isLinear: isLinear)
        let flood = add(.flood(color), of: [], isLinear: isLinear)
        let shadow = add(.composite(.in), of: [flood, moved], isLinear: isLinear)
        add(.stack(.normal), of: [shadow, input], in: part, isLinear: isLinear)
    }
}
