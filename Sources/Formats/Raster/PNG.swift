import Foundation

/// A PNG file, split into its chunks but not yet decoded.
///
/// After the signature, each chunk is a length, a four-letter name, a body and a checksum. `IHDR` gives the size and
/// the kind of pixel; the `IDAT` bodies together are one zlib stream of rows, each led by the number of its filter.
package struct PNG: Sendable {
    enum ColorType: Int {
        case gray = 0
        case rgb = 2
        case palette = 3
        case grayAlpha = 4
        case rgba = 6

        var channels: Int {
            switch self {
            case .gray, .palette: 1
            case .grayAlpha: 2
            case .rgb: 3
            case .rgba: 4
            }
        }

        var depths: [Int] { self == .gray ? [1, 2, 4, 8, 16] : self == .palette ? [1, 2, 4, 8] : [8, 16] }
    }

    static let signature = Data([0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A])

    package let size: Dimensions
    package let colorSpace: ColorSpace
    /// Xcode's own variant, with raw deflate and premultiplied BGRA. Only Apple's software can show it.
    package let isAppleOptimized: Bool
    let colorType: ColorType
    let depth: Int
    let isInterlaced: Bool
    let palette: [UInt8]
    /// The body of `tRNS`: an alpha for each palette entry, or the one colour that is transparent.
    let transparency: Data?
    let pixelChunks: [PNGChunk]

    package init(_ data: Data) throws(ImageError) {
        guard data.starts(with: Self.signature) else {
            throw ImageError(message: "This is not a PNG image. Export it as PNG.")
        }
        let chunks = try PNGChunk.all(in: data)
        pixelChunks = chunks.filter { $0.name == "IDAT" }
        // As in browsers, a damaged chunk that is optional counts as absent.
        let leading = chunks.prefix { $0.name != "IDAT" }.filter(\.isIntact)
        func body(_ name: String) -> Data? { leading.first { $0.name == name }?.body }

        guard let header = body("IHDR"), header.count == 13 else { throw .damaged(.png, "it has no valid header") }
        size = try Dimensions(
            declaredBy: .png, width: header.bigEndian(at: 0, count: 4) ?? 0,
            height: header.bigEndian(at: 4, count: 4) ?? 0)
        let fields = header.suffix(5).map(Int.init)
        guard let type = ColorType(rawValue: fields[1]), type.depths.contains(fields[0]), fields[2...3] == [0, 0],
            fields[4] <= 1
        else { throw .damaged(.png, "its header names no known kind of pixel") }
        (depth, colorType, isInterlaced) = (fields[0], type, fields[4] == 1)
        palette = Array(body("PLTE") ?? Data())
        guard type != .palette || palette.count >= 3 else { throw .damaged(.png, "it has no valid palette") }
        guard !pixelChunks.isEmpty else { throw .damaged(.png, "it has no pixel data") }
        transparency = body("tRNS")
        isAppleOptimized = body("CgBI") != nil
        colorSpace = ColorSpace(isGray: type == .gray || type == .grayAlpha, among: leading)
    }

    /// Whether pixels could be transparent, which a `tRNS` chunk allows too.
    package var hasAlphaChannel: Bool { colorType == .grayAlpha || colorType == .rgba || transparency != nil }

    var bitsPerPixel: Int { depth * colorType.channels }
}

struct PNGChunk: Sendable {
    let name: String
    /// The name and the body, which is what the checksum covers.
    private let content: Data
    private let checksum: Int

    init(name: String, body: Data) {
        let content = Data(name.utf8) + body
        self.init(content: content, checksum: content.crc)
    }

    private init(content: Data, checksum: Int) {
        name = String(decoding: content.prefix(4), as: UTF8.self)
        self.content = content
        self.checksum = checksum
    }

    var body: Data { content.dropFirst(4) }
    var isIntact: Bool { content.crc == checksum }
    var encoded: Data { Data(bigEndian: body.count) + content + Data(bigEndian: checksum) }

    /// The chunks up to the end of the pixel data. Nothing after that changes the picture.
    static func all(in data: Data) throws(ImageError) -> [PNGChunk] {
        var (chunks, offset) = ([PNGChunk](), PNG.signature.count)
        while chunks.last?.name != "IEND" {
            if chunks.last?.name == "IDAT", data.slice(at: offset + 4, count: 4) != Data("IDAT".utf8) { break }
            guard let length = data.bigEndian(at: offset, count: 4),
                let content = data.slice(at: offset + 4, count: length + 4),
                let checksum = data.bigEndian(at: offset + 8 + length, count: 4)
            else { throw .damaged(.png, "it is cut short") }
            guard chunks.count < mostChunks else { throw .damaged(.png, "it has over 1,000,000 chunks") }
            chunks.append(PNGChunk(content: content, checksum: checksum))
            offset += length + 12
        }
        return chunks
    }

    private static let mostChunks: Int = 1_000_000
}
