import Foundation

/// Compresses filtered rows into a zlib stream, with about the size of zlib's run-length mode in a fraction of its time,
/// which was an eighth of a whole build.
///
/// Such rows are mostly zeros and small numbers. So they are read eight bytes at a time: words of zeros become a repeat
/// of the zero before them, and all else is coded byte by byte, with one Huffman code for the whole picture.
struct RowCompressor {
    private typealias Code = (bits: UInt64, length: UInt64)

    private static let endOfBlock: Int = 256
    private static let symbolCount: Int = 286
    /// Four codes and the seven bits left from before must fit one word.
    private static let longestCode: Int = 14
    private static let mostWordsInRun: Int = 32
    /// The code is made from every so many words.
    private static let sampling: Int = 7

    private let lengths: [Int]
    private let codes: [Code]

    static func compress(_ rows: [UInt8]) -> Data {
        rows.withUnsafeBytes { RowCompressor(for: $0).stream(of: $0) } + Data(bigEndian: rows.adler)
    }

    private init(for rows: UnsafeRawBufferPointer) {
        // Every symbol gets a code, since the sample may lack it.
        var counts = [Int](repeating: 1, count: Self.symbolCount)
        var emptyWords = 0
        for start in stride(from: 0, to: rows.count - 7, by: 8 * Self.sampling) {
            guard rows.loadUnaligned(fromByteOffset: start, as: UInt64.self) != 0 else {
                emptyWords += 1
                continue
            }
            for byte in rows[start..<start + 8] { counts[Int(byte)] += 1 }
        }
        for words in 1...Self.mostWordsInRun { counts[Self.run(of: words).symbol] += emptyWords / (16 * words) }
        counts[Self.run(of: Self.mostWordsInRun).symbol] += emptyWords / Self.mostWordsInRun
        lengths = Self.codeLengths(for: counts)
        codes = Self.codes(of: lengths)
    }

    private func stream(of rows: UnsafeRawBufferPointer) -> Data {
        // A repeat goes one byte back, for which the code is a single zero bit.
        let runs: [Code] = (0...Self.mostWordsInRun).map { words in
            let run = Self.run(of: max(words, 1))
            let code = codes[run.symbol]
            return (code.bits | run.extra.bits << code.length, code.length + run.extra.length + 1)
        }
        let header: [Code] = Self.header(lengths: lengths + [1, 1])
        // No code is over two bytes long, and `put` stores a word past what it has written.
        let output = UnsafeMutableRawBufferPointer.allocate(
            byteCount: 2 * (rows.count + header.count) + 16, alignment: 8)
        defer { output.deallocate() }
        var written = 0
        var pending: Code = (0, 0)
        @inline(__always) func append(_ code: Code) {
            pending.bits |= code.bits &<< pending.length
            pending.length &+= code.length
        }
        @inline(__always) func put(_ code: Code) {
            append(code)
            precondition(written &+ 8 <= output.count)
            output.storeBytes(of: pending.bits.littleEndian, toByteOffset: written, as: UInt64.self)
            written &+= Int(truncatingIfNeeded: pending.length >> 3)
            pending.bits &>>= pending.length & ~7
            pending.length &= 7
        }
        for code in header { put(code) }
        codes.withUnsafeBufferPointer { codes in
            var offset = 0
            while offset &+ 8 <= rows.count {
                var words = 0
                while words < Self.mostWordsInRun, offset > 0, offset &+ 8 <= rows.count,
                    rows.loadUnaligned(fromByteOffset: offset, as: UInt64.self) | UInt64(rows[offset &- 1]) == 0
                {
                    words &+= 1
                    offset &+= 8
                }
                guard words == 0 else {
                    put(runs[words])
                    continue
                }
                for _ in 0..<2 {
                    for index in 0..<3 { append(codes[Int(rows[offset &+ index])]) }
                    put(codes[Int(rows[offset &+ 3])])
                    offset &+= 4
                }
            }
            for byte in rows[offset...] { put(codes[Int(byte)]) }
            put(codes[Self.endOfBlock])
        }
        return Data(output[..<(written + (pending.length > 0 ? 1 : 0))])
    }

    /// zlib's two bytes, then a last block with codes of its own: 286 for bytes and lengths, and two for distances.
    /// Their lengths are all written in four bits, so the first three of the 19 codes for that go unused.
    private static func header(lengths: [Int]) -> [Code] {
        let start: [Code] = [(0x0178, 16), (0b101, 3), (UInt64(symbolCount - 257), 5), (1, 5), (19 - 4, 4)]
        let nibbles: [Code] = codes(of: [Int](repeating: 4, count: 16))
        return start + (0..<19).map { ($0 < 3 ? 0 : 4, 3) } + lengths.map { nibbles[$0] }
    }

    /// The symbol for a repeat of this length, and the bits that follow it (RFC 1951, 3.2.5).
    private static func run(of words: Int) -> (symbol: Int, extra: Code) {
        let step = 8 * words - 3
        let count = Int.bitWidth - step.leadingZeroBitCount - 3
        return (endOfBlock + 1 + 4 * count + step >> count, (UInt64(step & (1 << count - 1)), UInt64(count)))
    }

    /// Huffman's method, on counts that are evened out until no code is too long.
    private static func codeLengths(for counts: [Int]) -> [Int] {
        var weights = counts
        var parents = [Int](repeating: 0, count: 2 * counts.count - 1)
        var leaves: ArraySlice<Int> = counts.indices.sorted { (counts[$0], $0) < (counts[$1], $1) }[...]
        var nextBranch = counts.count
        func takeLightest() -> Int {
            if let leaf = leaves.first, nextBranch == weights.count || weights[leaf] <= weights[nextBranch] {
                return leaves.removeFirst()
            }
            nextBranch += 1
            return nextBranch - 1
        }
        while weights.count < parents.count {
            let first = takeLightest()
            let second = takeLightest()
            parents[first] = weights.count
            parents[second] = weights.count
            weights.append(weights[first] + weights[second])
        }
        var depths = [Int](repeating: 0, count: parents.count)
        for node in parents.indices.dropLast().reversed() { depths[node] = depths[parents[node]] + 1 }
        guard depths.contains(where: { $0 > longestCode }) else { return Array(depths[..<counts.count]) }
        return codeLengths(for: counts.map { $0 / 2 + 1 })
    }

    /// Codes count up from the shortest, and are stored with their first bit lowest.
    private static func codes(of lengths: [Int]) -> [Code] {
        var codes = [Code](repeating: (0, 0), count: lengths.count)
        var next: UInt64 = 0
        for length in 1...longestCode {
            for symbol in lengths.indices where lengths[symbol] == length {
                codes[symbol] = ((0..<length).reduce(0) { $0 << 1 | next >> $1 & 1 }, UInt64(length))
                next += 1
            }
            next <<= 1
        }
        return codes
    }
}
