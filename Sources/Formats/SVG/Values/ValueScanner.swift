import Foundation

/// Reads the numbers, names and punctuation that attributes and CSS are made of.
struct ValueScanner {
    private let bytes: [UInt8]
    private var index: Int = 0

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    init(_ text: String) {
        self.init(Array(text.utf8))
    }

    var isAtEnd: Bool { index >= bytes.count }
    var next: UInt8? { isAtEnd ? nil : bytes[index] }
    var rest: ArraySlice<UInt8> { bytes[index...] }

    mutating func advance() { index = min(index + 1, bytes.count) }

    mutating func skipSpace() {
        while let byte = next, byte <= UInt8(ascii: " ") { index += 1 }
    }

    /// White space with at most one comma in it.
    mutating func skipSeparator() {
        skipSpace()
        guard next == UInt8(ascii: ",") else { return }
        index += 1
        skipSpace()
    }

    mutating func skip(_ text: String) -> Bool {
        guard rest.starts(with: text.utf8) else { return false }
        index += text.utf8.count
        return true
    }

    mutating func skip(past text: String) {
        while !isAtEnd, !skip(text) { index += 1 }
    }

    mutating func take(while belongs: (UInt8) -> Bool) -> ArraySlice<UInt8> {
        let start = index
        while let byte = next, belongs(byte) { index += 1 }
        return bytes[start..<index]
    }

    mutating func name() -> String {
        String(decoding: take { $0.isLetter || $0.isDigit || $0 >= 0x80 || "-_".utf8.contains($0) }, as: UTF8.self)
    }

    mutating func quoted() -> ArraySlice<UInt8>? {
        skipSpace()
        guard let quote = next, quote == UInt8(ascii: "\"") || quote == UInt8(ascii: "'") else { return nil }
        index += 1
        defer { advance() }
        return take { $0 != quote }
    }

    /// Up to the first of `stops` that is outside quotes and brackets.
    mutating func text(before stops: String) -> String {
        let stops = Array(stops.utf8)
        let start = index
        var depth = 0
        while let byte = next, depth > 0 || !stops.contains(byte) {
            switch byte {
            case UInt8(ascii: "("), UInt8(ascii: "{"): depth += 1
            case UInt8(ascii: ")"), UInt8(ascii: "}"): depth -= 1
            default: break
            }
            if byte <= UInt8(ascii: " ") || quoted() == nil { index += 1 }
        }
        return String(decoding: bytes[start..<index], as: UTF8.self)
    }

    /// Nil, and nothing is read, unless a finite number is next. A number ends where it can: `1.5.5-2` is three.
    mutating func number() -> Double? {
        let start = index
        let sign = sign()
        var value: Double = 0
        let wholeDigits = digits(onto: &value)
        var decimals = 0
        if next == UInt8(ascii: ".") {
            index += 1
            decimals = digits(onto: &value, atMost: 24)
        }
        let power = exponent() - Double(decimals)
        if power != 0 { value = power < 0 ? value / pow(10, -power) : value * pow(10, power) }
        guard wholeDigits + decimals > 0, value.isFinite else {
            index = start
            return nil
        }
        return sign * value
    }

    /// A number in a list.
    mutating func item() -> Double? {
        guard let value = number() else { return nil }
        skipSeparator()
        return value
    }

    private mutating func sign() -> Double {
        let isNegative = next == UInt8(ascii: "-")
        if isNegative || next == UInt8(ascii: "+") { index += 1 }
        return isNegative ? -1 : 1
    }

    /// Returns how many it used. Any more are skipped.
    private mutating func digits(onto value: inout Double, atMost most: Int = .max) -> Int {
        var count = 0
        while let byte = next, byte.isDigit {
            index += 1
            guard count < most else { continue }
            value = value * 10 + Double(byte - UInt8(ascii: "0"))
            count += 1
        }
        return count
    }

    /// The `e` of `1em` starts none.
    private mutating func exponent() -> Double {
        guard next == UInt8(ascii: "e") || next == UInt8(ascii: "E") else { return 0 }
        let start = index
        index += 1
        let sign = sign()
        var value: Double = 0
        if digits(onto: &value) == 0 { index = start }
        return sign * value
    }
}

extension UInt8 {
    var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
    var isLetter: Bool { (self | 0x20) &- UInt8(ascii: "a") < 26 }
}

extension String {
    var trimmed: String {
        guard let first = utf8.first, let last = utf8.last, Swift.min(first, last) <= 0x20 else { return self }
        var bytes = Array(utf8).drop { $0 <= 0x20 }
        while let last = bytes.last, last <= 0x20 { bytes.removeLast() }
        return String(decoding: bytes, as: UTF8.self)
    }

    var words: [String] { parts(separatedBy: " \t\r\n") }

    /// The numbers that it starts with.
    var numbers: [Double] {
        var scanner = ValueScanner(self)
        var result: [Double] = []
        while let number = scanner.item() { result.append(number) }
        return result
    }

    /// Those that are not empty. Brackets and quotes hold a part together.
    func parts(separatedBy separators: String) -> [String] {
        var scanner = ValueScanner(self)
        var result: [String] = []
        while !scanner.isAtEnd {
            let part = scanner.text(before: separators).trimmed
            if !part.isEmpty { result.append(part) }
            scanner.advance()
        }
        return result
    }

    /// What is between the brackets, if it is `function(…)`.
    func arguments(of function: String) -> String? {
        let head = function.utf8.count + 1
        guard utf8.last == UInt8(ascii: ")"),
            String(decoding: utf8.prefix(head), as: UTF8.self).lowercased() == function + "("
        else { return nil }
        return String(decoding: utf8.dropFirst(head).dropLast(), as: UTF8.self).trimmed
    }
}
