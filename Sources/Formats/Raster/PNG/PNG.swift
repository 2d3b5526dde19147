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

    static let signature: Data = Data([0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A])

    /// How many of a file's first bytes `size(ofHead:)` needs.
    package static let headLength: Int = 64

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
    let chunks: [PNGChunk]
    let pixelChunks: [PNGChunk]

    package init(_ data: Data) throws(ImageError) {
        guard data.starts(with: Self.signature) else {
            throw ImageError(message: "This is not a PNG image. Export it as PNG.")
        }
        chunks = try PNGChunk.all(in: data)
        pixelChunks = Array(chunks.drop { $0.name != "IDAT" }.prefix { $0.name == "IDAT" })
        // As in browsers, a damaged chunk that is optional counts as absent.
        let leading = chunks.prefix { $0.name != "IDAT" }.filter(\.isIntact)
        func body(_ name: String) -> Data? { leading.first { $0.name == name }?.body }

        guard let header = body("IHDR"), header.count == 13, let declared = Self.size(inHeader: header) else {
            throw .damaged(.png, "it has no valid header")
        }
        size = try Dimensions(declaredBy: .png, width: declared.width, height: declared.height)
        let fields = header.suffix(5).map(Int.init)
        guard let type = ColorType(rawValue: fields[1]), type.depths.contains(fields[0]), fields[2...3] == [0, 0],
            fields[4] <= 1
        else { throw .damaged(.png, "its header names no known kind of pixel") }
        depth = fields[0]
        colorType = type
        isInterlaced = fields[4] == 1
        palette = Array(body("PLTE") ?? Data())
        guard type != .palette || palette.count >= 3 else { throw .damaged(.png, "it has no valid palette") }
        guard !pixelChunks.isEmpty else { throw .damaged(.png, "it has no pixel data") }
        transparency = body("tRNS")
        isAppleOptimized = body("CgBI") != nil
        colorSpace = ColorSpace(isGray: type == .gray || type == .grayAlpha, among: leading)
    }

    /// The size that a file declares, from its first bytes alone; nil if it is no PNG.
    package static func size(ofHead head: Data) -> (width: Int, height: Int)? {
        guard head.starts(with: signature), let name = head.prefix(headLength).range(of: Data("IHDR".utf8)) else {
            return nil
        }
        return size(inHeader: head[name.upperBound...])
    }

    private static func size(inHeader header: Data) -> (width: Int, height: Int)? {
        guard let width = header.bigEndian(at: 0, count: 4), let height = header.bigEndian(at: 4, count: 4) else {
            return nil
        }
        return (width, height)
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

    static func file(_ chunks: [PNGChunk]) -> Data { chunks.reduce(into: PNG.signature) { $0 += $1.encoded } }

    /// As in browsers, a file may break off once its pixel data is whole.
    static func all(in data: Data) throws(ImageError) -> [PNGChunk] {
        var chunks: [PNGChunk] = []
        var offset = PNG.signature.count
        while chunks.last?.name != "IEND" {
            guard let length = data.bigEndian(at: offset, count: 4),
                let content = data.slice(at: offset + 4, count: length + 4),
                let checksum = data.bigEndian(at: offset + 8 + length, count: 4)
            else {
                let isInPixels = data.slice(at: offset + 4, count: 4) == Data("IDAT".utf8)
                guard !isInPixels, chunks.contains(where: { $0.name == "IDAT" }) else {
                    throw .damaged(.png, "it is cut short")
                }
                return chunks + [PNGChunk(name: "IEND", body: Data())]
            }
            guard chunks.count < mostChunks else { throw .damaged(.png, "it has over 1,000,000 chunks") }
            chunks.append(PNGChunk(content: content, checksum: checksum))
            offset += length + 12
        }
        return chunks
    }

    private static let mostChunks: Int = 1_000_000
}
