/// A 3 × 3 matrix over colours in linear light.
struct ColorMatrix: Sendable {
    typealias Column = SIMD3<Float>

    static let identity: ColorMatrix = ColorMatrix(scaling: .one)
    /// To sRGB.
    static let displayP3: ColorMatrix = ColorMatrix(chromaticities: daylight + p3Primaries).then(fromProfileSpace)
    /// From XYZ under D50, in which ICC profiles give their primaries, to sRGB.
    static let fromProfileSpace: ColorMatrix = ColorMatrix(chromaticities: daylight + sRGBPrimaries).inverse

    static let daylight: [Float] = [0.3127, 0.329]
    static let sRGBPrimaries: [Float] = [0.64, 0.33, 0.3, 0.6, 0.15, 0.06]
    static let p3Primaries: [Float] = [0.68, 0.32, 0.265, 0.69, 0.15, 0.06]

    private static let bradford: ColorMatrix = ColorMatrix(
        red: Column(0.8951, -0.7502, 0.0389), green: Column(0.2664, 1.7135, -0.0685),
        blue: Column(-0.1614, 0.0367, 1.0296))

    let red: Column
    let green: Column
    let blue: Column

    @inline(__always) func apply(to color: Column) -> Column {
        let partial: Column = red * color.x + green * color.y
        return partial + blue * color.z
    }

    func then(_ next: ColorMatrix) -> ColorMatrix {
        ColorMatrix(red: next.apply(to: red), green: next.apply(to: green), blue: next.apply(to: blue))
    }

    /// The sum of how much its numbers differ from the identity's.
    var distanceFromIdentity: Float {
        let differences: [Column] = [red - Self.identity.red, green - Self.identity.green, blue - Self.identity.blue]
        return differences.reduce(0) { sum, column in sum + abs(column.x) + abs(column.y) + abs(column.z) }
    }

    private var inverse: ColorMatrix {
        func cross(_ first: Column, _ second: Column) -> Column {
            let forward: Column = Column(first.y, first.z, first.x) * Column(second.z, second.x, second.y)
            return forward - Column(first.z, first.x, first.y) * Column(second.y, second.z, second.x)
        }
        let determinant = (red * cross(green, blue)).sum()
        let rows: [Column] = [cross(green, blue), cross(blue, red), cross(red, green)].map { $0 / determinant }
        return ColorMatrix(red: Column(rows.map(\.x)), green: Column(rows.map(\.y)), blue: Column(rows.map(\.z)))
    }
}

extension ColorMatrix {
    /// To XYZ under D50.
    /// - Parameter chromaticities: The x and y of white, red, green and blue: eight numbers.
    init(chromaticities: [Float]) {
        let colors: [Column] = stride(from: 0, to: 8, by: 2).map { index in
            let x = chromaticities[index]
            let y = chromaticities[index + 1]
            return Column(x, y, 1 - x - y)
        }
        let white = colors[0] / colors[0].y
        let primaries = ColorMatrix(red: colors[1], green: colors[2], blue: colors[3])
        let adaptation = Self.bradford.apply(to: Column(0.9642, 1, 0.8249)) / Self.bradford.apply(to: white)
        self = ColorMatrix(scaling: primaries.inverse.apply(to: white)).then(primaries).then(Self.bradford)
            .then(ColorMatrix(scaling: adaptation)).then(Self.bradford.inverse)
    }

    private init(scaling factors: Column) {
        self.init(red: Column(factors.x, 0, 0), green: Column(0, factors.y, 0), blue: Column(0, 0, factors.z))
    }
}
