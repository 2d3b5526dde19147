/// What one pass over a file's bytes tells without parsing it. It may say too much, which only costs a parse.
package struct SourceDigest: Sendable {
    /// The types and protocols that it declares.
    package private(set) var types: [String] = []
    package private(set) var enums: [String] = []
    package private(set) var imports: [String] = []
    /// The search terms that it spells as a string literal or an enum case.
    package private(set) var terms: Set<String> = []
    package private(set) var extendedTypes: [String] = []
    private(set) var globals: [String] = []

    /// Words to look for, whatever their letter case.
    package struct Terms: Sendable {
        private let spellings: Set<String>
        /// By length and first byte, so that most text is turned down without making a string of it.
        private var sketches: [Bool] = Array(repeating: false, count: 64 * 32)

        /// - Parameter starts: Text that counts only where an interpolation follows it.
        package init(whole: [String] = [], starts: [String] = []) {
            let all = whole + starts.map { $0 + "\\" }
            spellings = Set(all.map { $0.lowercased() })
            for term in all { sketches[Self.sketch(term.utf8.first ?? 0, length: term.utf8.count)] = true }
        }

        fileprivate func match(_ bytes: [UInt8], _ start: Int, _ end: Int) -> String? {
            guard start < end, sketches[Self.sketch(bytes[start], length: end - start)] else { return nil }
            let text = String(decoding: bytes[start..<end], as: UTF8.self).lowercased()
            return spellings.contains(text) ? text : nil
        }

        private static func sketch(_ first: UInt8, length: Int) -> Int { (length & 63) * 32 + Int(first & 31) }
    }

    init(of text: String, terms wanted: Terms) {
        let bytes = Array(text.utf8)
        let count = bytes.count
        var index = 0
        var lineStart = 0
        var isInCaseList = false
        while index < count {
            let byte = bytes[index]
            if byte == 0x20 {
                index += 1
            } else if byte.isWordPart {
                let start = index
                repeat { index += 1 } while index < count && bytes[index].isWordPart
                if isInCaseList, let term = wanted.match(bytes, start, index) { terms.insert(term) }
                guard index < count, bytes[index] == .space, let keyword = Keyword(bytes, start, index) else {
                    continue
                }
                isInCaseList = keyword == .case
                note(keyword, in: bytes, from: index + 1, isIndented: bytes[lineStart].isBlank)
            } else if byte == .quote {
                let start = index + 1
                repeat { index += 1 } while index < count && bytes[index] != .quote && bytes[index] != .newline
                let end = bytes[start..<index].firstIndex(of: .backslash).map { $0 + 1 } ?? index
                if let term = wanted.match(bytes, start, end) { terms.insert(term) }
                if index < count, bytes[index] == .quote { index += 1 }
            } else if byte == .slash, index + 1 < count, bytes[index + 1] == .slash {
                repeat { index += 1 } while index < count && bytes[index] != .newline
            } else {
                index += 1
                guard byte == .newline else { continue }
                isInCaseList = isInCaseList && bytes[lineStart..<index - 1].last { !$0.isBlank } == .comma
                lineStart = index
            }
        }
    }

    private mutating func note(_ keyword: Keyword, in bytes: [UInt8], from start: Int, isIndented: Bool) {
        guard keyword != .case, keyword != .value || !isIndented else { return }
        let path = bytes[start...].drop { $0.isBlank }.prefix { $0.isWordPart || $0 == .dot || $0 == .backtick }
        let name = String(decoding: path.split { !$0.isWordPart }.last ?? [], as: UTF8.self)
        if keyword == .extension, name.isEmpty { extendedTypes += ["Array", "Dictionary"] }
        switch keyword {
        case .enum, .type: types.append(name)
        case .extension: extendedTypes.append(name)
        case .import: imports.append(name)
        case .value, .case: globals.append(name)
        }
        if keyword == .enum { enums.append(name) }
    }

    private enum Keyword {
        case `enum`, type, `extension`, `import`, value, `case`

        private static let byCode: [UInt64: Keyword] = {
            let spellings: [(String, Keyword)] = [
                ("enum", .enum), ("struct", .type), ("class", .type), ("actor", .type), ("protocol", .type),
                ("typealias", .type), ("extension", .extension), ("import", .import), ("let", .value), ("var", .value),
                ("func", .value), ("case", .case),
            ]
            return Dictionary(spellings.map { (code(Array($0.utf8), 0, $0.utf8.count), $1) }) { $1 }
        }()

        init?(_ bytes: [UInt8], _ start: Int, _ end: Int) {
            guard end - start > 2, end - start < 10, let keyword = Self.byCode[Self.code(bytes, start, end)] else {
                return nil
            }
            self = keyword
        }

        /// Seven bits a letter.
        private static func code(_ bytes: [UInt8], _ start: Int, _ end: Int) -> UInt64 {
            var code: UInt64 = 0
            var index = start
            while index < end {
                code = code << 7 | UInt64(bytes[index])
                index += 1
            }
            return code
        }
    }
}
