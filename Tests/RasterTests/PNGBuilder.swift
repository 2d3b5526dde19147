import Foundation
import IconGalleryDiagnostics
import IconGalleryTestSupport

@testable import IconGalleryRaster

/// A plain, slow PNG writer for every kind of pixel, which shares no filter or packing code with the decoder.
struct PNGBuilder {
    var width: Int
    var height: Int
    var type: PNG.ColorType
    var depth: Int = 8
    var isInterlaced: Bool = false
    /// For each pixel, one number a channel.
    var samples: [[Int]]
    /// Chunks that go before the pixel data.
    var extras: [(name: String, body: [UInt8])] = []

    static func file(_ chunks: [(name: String, body: [UInt8])]) -> Data {
        chunks.reduce(PNG.signature) { $0 + PNGChunk(name: $1.name, body: Data($1.body)).encoded }
    }

    var header: [UInt8] {
        Array(Data(bigEndian: width) + Data(bigEndian: height))
            + [UInt8(depth), UInt8(type.rawValue), 0, 0, isInterlaced ? 1 : 0]
    }

    /// The seed picks each row's filter and where the pixel data is divided.
    func data(seed: UInt64 = 0, altering alter: (inout [UInt8]) -> Void = { _ in }) -> Data {
        var random = SeededRandom(seed: seed)
        var rows = filteredRows(&random)
        alter(&rows)
        var (stream, pieces) = (Array(RowCompressor.compress(rows))[...], [(name: String, body: [UInt8])]())
        while !stream.isEmpty {
            let count = random.pick([0, 1, 7, 100, 100_000])
            pieces.append(("IDAT", Array(stream.prefix(count))))
            stream = stream.dropFirst(count)
        }
        return Self.file([("IHDR", header)] + extras + pieces + [("IEND", [])])
    }

    private func filteredRows(_ random: inout SeededRandom) -> [UInt8] {
        let grid: [[Character]] = [
            "16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777",
        ].map(Array.init)
        var result = [UInt8]()
        for pass in isInterlaced ? "1234567" : "0" {
            var above = [Int]()
            for y in 0..<height {
                let columns = (0..<width).filter { !isInterlaced || grid[y % 8][$0 % 8] == pass }
                guard !columns.isEmpty else { continue }
                let row = packed(columns.flatMap { samples[y * width + $0] })
                result += filtered(row, above: above, filter: random.int(0...4))
                above = row
            }
        }
        return result
    }

    private func packed(_ values: [Int]) -> [Int] {
        guard depth < 8 else { return depth == 8 ? values : values.flatMap { [$0 >> 8, $0 & 0xFF] } }
        var bytes = [Int](repeating: 0, count: (values.count * depth + 7) / 8)
        for (index, value) in values.enumerated() {
            let bit = index * depth
            bytes[bit / 8] |= value << (8 - depth - bit % 8)
        }
        return bytes
    }

    private func filtered(_ row: [Int], above: [Int], filter: Int) -> [UInt8] {
        let step = max(1, depth * type.channels / 8)
        func byte(_ row: [Int], _ index: Int) -> Int { row.indices.contains(index) ? row[index] : 0 }
        var result = [UInt8(filter)]
        for index in row.indices {
            let (left, up, corner) = (byte(row, index - step), byte(above, index), byte(above, index - step))
            let guess = left + up - corner
            let nearest = [left, up, corner].min { abs($0 - guess) < abs($1 - guess) } ?? 0
            let predictions: [Int] = [0, left, up, (left + up) / 2, nearest]
            result.append(UInt8(truncatingIfNeeded: row[index] - predictions[filter]))
        }
        return result
    }
}

extension PNGBuilder {
    /// A random image, with the pixels that it stands for.
    static func random(_ random: inout SeededRandom) -> (builder: PNGBuilder, pixels: [Pixel]) {
        let type: PNG.ColorType = random.pick([.gray, .rgb, .palette, .grayAlpha, .rgba])
        let (width, height, depth) = (random.int(1...19), random.int(1...19), random.pick(type.depths))
        let top = (1 << depth) - 1
        let samples: [[Int]] = (0..<width * height).map { _ in
            (0..<type.channels).map { _ in random.pick([0, top, random.int(0...top), random.int(0...top)]) }
        }
        var builder = PNGBuilder(width: width, height: height, type: type, depth: depth, samples: samples)
        builder.isInterlaced = random.pick([true, false])
        var (palette, key) = ([[Int]](), [Int]?.none)
        if type == .palette {
            let translucent = random.int(0...top)
            palette = (0...top).map { index in
                (0..<4).map { $0 == 3 && index >= translucent ? 255 : random.int(0...255) }
            }
            builder.extras = [
                ("PLTE", palette.flatMap { $0[0..<3] }.map { UInt8($0) }),
                ("tRNS", palette.prefix(translucent).map { UInt8($0[3]) }),
            ]
        } else if type == .gray || type == .rgb, random.pick([true, false]) {
            key = samples[0]
            builder.extras = [("tRNS", samples[0].flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] })]
        }
        let pixels: [Pixel] = samples.map { sample in
            let scaled = type == .palette ? palette[sample[0]] : sample.map { ($0 * 510 + top) / (2 * top) }
            let color = (scaled.count >= 3 ? scaled : [scaled[0], scaled[0], scaled[0]]).map { UInt8($0) }
            let alpha = scaled.count % 2 == 0 ? UInt8(scaled[scaled.count - 1]) : sample == key ? 0 : 255
            return alpha == 0 ? 0 : Pixel(red: color[0], green: color[1], blue: color[2], alpha: alpha)
        }
        return (builder, pixels)
    }
}
