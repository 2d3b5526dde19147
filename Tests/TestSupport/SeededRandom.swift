/// SplitMix64, so that a property test fails the same way every time.
package struct SeededRandom: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: UInt64) {
        state = seed
    }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var value = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        value = (value ^ (value >> 27)) &* 0x94D0_49BB_1331_11EB
        return value ^ (value >> 31)
    }

    package mutating func int(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &self) }

    package mutating func pick<Element>(_ choices: [Element]) -> Element { choices[int(0...choices.count - 1)] }

    /// Some of `pieces`, joined.
    package mutating func text(from pieces: [String], count: ClosedRange<Int> = 0...12) -> String {
        (0..<int(count)).map { _ in pick(pieces) }.joined()
    }

    /// `bytes` with a short stretch removed, repeated or replaced by noise.
    package mutating func damaged(_ bytes: [UInt8]) -> [UInt8] {
        let start = int(0...bytes.count)
        let stretch = start..<min(bytes.count, start + int(0...12))
        let noise = (0..<int(1...4)).map { _ in UInt8(int(0...255)) }
        var result = bytes
        result.replaceSubrange(stretch, with: pick([[], noise, Array(bytes[stretch] + bytes[stretch])]))
        return result
    }

    package mutating func damaged(_ text: String) -> String {
        String(decoding: damaged(Array(text.utf8)), as: UTF8.self)
    }
}
