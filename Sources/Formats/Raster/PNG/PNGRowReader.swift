import Foundation

/// Inflates and unfilters the rows of one pass, a batch at a time.
final class PNGRowReader {
    /// The pixels of one pass: a grid that starts at (`left`, `top`). A plain image is one pass.
    struct Pass {
        let left: Int
        let top: Int
        let columnStep: Int
        let rowStep: Int

        static let whole = Pass(left: 0, top: 0, columnStep: 1, rowStep: 1)
        static let adam7: [Pass] = [
            (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2),
        ].map(Pass.init)
    }

    /// zlib is slow on short reads, and a batch of this size still fits the processor's cache.
    private static let batchBytes: Int = 256 * 1024
    /// Room after each buffer, since filters and `PixelUnpacker` move eight bytes at a time.
    private static let slack: Int = 8

    let pass: Pass
    let width: Int
    let height: Int
    private let inflater: Inflater
    private let rowBytes: Int
    private let pixelBytes: Int
    private let batchRows: Int
    private let memory: UnsafeMutablePointer<UInt8>
    private var current: UnsafeMutablePointer<UInt8>
    private var previous: UnsafeMutablePointer<UInt8>
    private var rowsToInflate: Int
    private var batch: Range<Int> = 0..<0

    /// One reader for each pass that has pixels. Each has its own inflater, which first skips the passes before it:
    /// that takes twice the inflating, but gives whole rows in order without holding the image.
    static func all(for png: PNG) throws(ImageError) -> [PNGRowReader] {
        guard png.pixelChunks.allSatisfy(\.isIntact) else { throw .damaged(.png, "its pixel data fails its checksum") }
        var readers: [PNGRowReader] = []
        var offset = 0
        for pass in png.isInterlaced ? Pass.adam7 : [.whole] where pass.left < png.size.width {
            guard pass.top < png.size.height else { continue }
            let reader = try PNGRowReader(png, pass: pass)
            let batchSize = reader.batchRows * (reader.rowBytes + 1)
            for start in stride(from: 0, to: offset, by: batchSize) {
                try reader.inflate(min(batchSize, offset - start))
            }
            offset += reader.rowsToInflate * (reader.rowBytes + 1)
            readers.append(reader)
        }
        return readers
    }

    private init(_ png: PNG, pass: Pass) throws(ImageError) {
        self.pass = pass
        inflater = try Inflater(png.pixelChunks.map(\.body), isRaw: png.isAppleOptimized)
        width = (png.size.width - pass.left + pass.columnStep - 1) / pass.columnStep
        height = (png.size.height - pass.top + pass.rowStep - 1) / pass.rowStep
        rowsToInflate = height
        rowBytes = (width * png.bitsPerPixel + 7) / 8
        pixelBytes = (png.bitsPerPixel + 7) / 8
        batchRows = min(rowsToInflate, Self.batchBytes / (rowBytes + 1))
        let batchSize = batchRows * (rowBytes + 1) + Self.slack
        let size = batchSize + 2 * (rowBytes + Self.slack)
        memory = .allocate(capacity: size)
        memory.initialize(repeating: 0, count: size)
        current = memory + batchSize
        previous = current + rowBytes + Self.slack
    }

    deinit {
        memory.deallocate()
    }

    /// The next row's bytes, valid until the next call.
    func next() throws(ImageError) -> UnsafePointer<UInt8> {
        if batch.isEmpty {
            batch = 0..<min(batchRows, rowsToInflate)
            rowsToInflate -= batch.count
            try inflate(batch.count * (rowBytes + 1))
        }
        let row = memory + batch.lowerBound * (rowBytes + 1)
        batch = batch.dropFirst()
        guard let filter = PNGFilter(rawValue: row[0]) else { throw .damaged(.png, "a row has an unknown filter") }
        swap(&current, &previous)
        filter.undo(row + 1, above: previous, into: current, count: rowBytes, pixelBytes: pixelBytes)
        return UnsafePointer(current)
    }

    /// For the last pass: the stream must end with its last row.
    func finish() throws(ImageError) {
        guard try read(1) == 0 else { throw .damaged(.png, "it holds more pixel data than its size allows") }
    }

    private func inflate(_ count: Int) throws(ImageError) {
        guard try read(count) == count else { throw .damaged(.png, "its pixel data is cut short") }
    }

    private func read(_ count: Int) throws(ImageError) -> Int {
        guard let written = inflater.read(into: memory, count: count) else {
            throw .damaged(.png, "its pixel data cannot be inflated")
        }
        return written
    }
}
