import Foundation

/// The chunks that say what a PNG's numbers mean. A copy keeps them as they are, and so looks the same.
package struct ColorSpace: Sendable {
    package static let untagged: ColorSpace = ColorSpace(isGray: false, among: [])
    package static let sRGB: ColorSpace = ColorSpace(isGray: false, among: [PNGChunk(name: "sRGB", body: Data([0]))])
    package static let gray: ColorSpace = ColorSpace(isGray: true, among: sRGB.chunks)
    /// From the one that counts most.
    static let chunkNames: [String] = ["cICP", "iCCP", "sRGB", "gAMA", "cHRM"]

    /// A gray image's profile is not valid for RGB, so its copies are gray too.
    let isGray: Bool
    let chunks: [PNGChunk]

    init(isGray: Bool, among chunks: [PNGChunk]) {
        self.isGray = isGray
        self.chunks = Self.chunkNames.compactMap { name in chunks.first { $0.name == name } }
    }

    /// Such as "Display P3", from the chunk that a browser would go by; nil for an untagged image.
    package var name: String? {
        guard let chunk = chunks.first else { return nil }
        switch chunk.name {
        case "cICP": return [1: "sRGB", 9: "Rec. 2020", 11: "DCI-P3", 12: "Display P3"][chunk.body.first ?? 0]
        case "iCCP": return Self.profileName(in: chunk.body)
        case "sRGB": return "sRGB"
        default: return nil
        }
    }

    /// False for HDR and for a profile of lookup tables, whose numbers are taken as sRGB.
    package var isConvertible: Bool { conversion != nil }

    var conversion: ColorConversion? {
        switch chunks.first?.name {
        case "cICP": Self.conversion(codePoints: Array(chunks[0].body))
        case "iCCP": ICCProfile(chunkBody: chunks[0].body)?.conversion
        case "gAMA", "cHRM": conversionByGamma
        default: Self.conversion(curve: ColorConversion.sRGBCurve, chromaticities: nil)
        }
    }

    /// Both chunks count in hundred-thousandths. Writers give a gamma of 1 / 2.2 where they mean sRGB.
    private var conversionByGamma: ColorConversion {
        func numbers(_ name: String, count: Int) -> [Float]? {
            guard let body = chunks.first(where: { $0.name == name })?.body else { return nil }
            let values = (0..<count).compactMap { body.bigEndian(at: 4 * $0, count: 4) }.filter { $0 > 0 }
            return values.count == count ? values.map { Float($0) / 100_000 } : nil
        }
        let gamma = 1 / (numbers("gAMA", count: 1)?[0] ?? 0.45455)
        let curve = abs(gamma - 2.2) < 0.05 ? ColorConversion.sRGBCurve : ColorConversion.curve { pow($0, gamma) }
        return Self.conversion(curve: curve, chromaticities: isGray ? nil : numbers("cHRM", count: 8))
    }

    /// The numbers of ITU-T H.273 for the primaries, then for the curve.
    private static func conversion(codePoints: [UInt8]) -> ColorConversion? {
        let primaries: [UInt8: [Float]] = [
            1: ColorMatrix.daylight + ColorMatrix.sRGBPrimaries,
            9: ColorMatrix.daylight + [0.708, 0.292, 0.17, 0.797, 0.131, 0.046],
            11: [0.314, 0.351] + ColorMatrix.p3Primaries,
            12: ColorMatrix.daylight + ColorMatrix.p3Primaries,
        ]
        guard codePoints.count >= 2, let chromaticities = primaries[codePoints[0]] else { return nil }
        if [1, 6, 13, 14, 15].contains(codePoints[1]) {
            return conversion(curve: ColorConversion.sRGBCurve, chromaticities: chromaticities)
        }
        let gammas: [UInt8: Float] = [4: 2.2, 5: 2.8, 8: 1, 17: 2.6]
        guard let gamma = gammas[codePoints[1]] else { return nil }
        return conversion(curve: ColorConversion.curve { pow($0, gamma) }, chromaticities: chromaticities)
    }

    private static func conversion(curve: [Float], chromaticities: [Float]?) -> ColorConversion {
        let matrix = chromaticities.map { ColorMatrix(chromaticities: $0).then(.fromProfileSpace) }
        return ColorConversion(curves: [curve, curve, curve], matrix: matrix ?? .identity)
    }

    /// The label that leads the chunk is often just "ICC Profile".
    private static func profileName(in body: Data) -> String? {
        let label = String(data: body.prefix(80).prefix { $0 != 0 }, encoding: .isoLatin1)
        let name = ICCProfile(chunkBody: body)?.description ?? label ?? ""
        let printable = name.unicodeScalars.prefix(80).filter { $0.properties.generalCategory != .control }
        return printable.isEmpty ? nil : String(String.UnicodeScalarView(printable))
    }
}
