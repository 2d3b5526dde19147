import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGallerySwiftConstants

/// As much of a Swift file's shape as adding a case needs. Ranges count tokens, and every branch of an `#if` is seen.
struct SwiftSource {
    struct Case {
        let name: String
        /// From the `case` that declares it, which it may share.
        let keyword: Int
        let tokens: Range<Int>
        /// The tokens after `=`.
        let rawValue: Range<Int>?
        let hasValues: Bool
        let isConditional: Bool
    }

    struct Arm {
        let keyword: Int
        /// The cases that its patterns name; none for `default`.
        let names: [String]
        /// Whether its patterns are only a list of cases.
        let isSimple: Bool
        let colon: Int
        var body: Range<Int>
        let isConditional: Bool
    }

    struct Switch {
        let keyword: Int
        let isOverSelf: Bool
        var arms: [Arm] = []
        var fallback: Arm?
    }

    let text: SourceText
    let tokens: [Token]

    init(at file: Path, files: FileTree) throws(Problem) {
        text = try SourceText(at: file, files: files)
        tokens = try Token.all(in: text.text, file: file)
    }

    func spells(_ syntax: String, at index: Int) -> Bool {
        tokens.indices.contains(index) && tokens[index].spells(syntax)
    }

    func location(of index: Int) -> Location { Location(text.file, line: tokens[index].line) }

    func bytes(of range: Range<Int>) -> Range<Int> {
        let start = tokens[range.lowerBound].range.lowerBound
        return start..<max(start, tokens[max(range.lowerBound, range.upperBound - 1)].range.upperBound)
    }

    /// The text of a string without interpolation that starts here and takes one line.
    func string(at index: Int) -> String? {
        guard tokens[index].kind == .stringStart, tokens[index].partner == index + 2,
            tokens[index].line == tokens[index + 2].line
        else { return nil }
        return tokens[index + 1].text
    }

    /// The tokens of `range` that lie in no bracket or string within it.
    func outermost(_ range: Range<Int>) -> [Int] {
        var indices: [Int] = []
        var index = range.lowerBound
        while index < range.upperBound {
            indices.append(index)
            index = (tokens[index].partner ?? index) + 1
        }
        return indices
    }

    /// What lies between the next braces.
    func block(after index: Int) -> Range<Int>? {
        var open = index
        while open < tokens.count, !spells("{", at: open) { open = (tokens[open].partner ?? open) + 1 }
        guard open < tokens.count, let close = tokens[open].partner else { return nil }
        return open + 1..<close
    }

    /// The bodies of the enum or the extensions that have this name, each with its keyword.
    func bodies(of keyword: String, named name: String) -> [(keyword: Int, body: Range<Int>)] {
        tokens.indices.filter { spells(keyword, at: $0) }.compactMap { index in
            var last = index + 1
            while spells(".", at: last + 1) { last += 2 }
            guard last < tokens.count, tokens[last].text == name else { return nil }
            return block(after: last).map { (index, $0) }
        }
    }

    /// Whether a token lies in the declaration of some enum.
    func isInEnum(_ index: Int) -> Bool {
        (0..<index).contains { spells("enum", at: $0) && block(after: $0)?.contains(index) == true }
    }

    func cases(in body: Range<Int>) -> [Case] {
        var cases: [Case] = []
        var depth = 0
        for keyword in outermost(body) {
            depth += conditionStep(at: keyword)
            guard spells("case", at: keyword) else { continue }
            var start = keyword + 1
            while start < body.upperBound, tokens[start].isName {
                let hasValues = spells("(", at: start + 1)
                var end = hasValues ? (tokens[start + 1].partner ?? start) + 1 : start + 1
                var rawValue: Range<Int>?
                if spells("=", at: end), end + 1 < body.upperBound {
                    let last = spells("-", at: end + 1) ? end + 2 : tokens[end + 1].partner ?? end + 1
                    rawValue = end + 1..<last + 1
                    end = last + 1
                }
                cases.append(
                    Case(
                        name: tokens[start].text, keyword: keyword, tokens: start..<end, rawValue: rawValue,
                        hasValues: hasValues, isConditional: depth > 0))
                guard spells(",", at: end) else { break }
                start = end + 1
            }
        }
        return cases
    }

    var switches: [Switch] { tokens.indices.filter { spells("switch", at: $0) }.compactMap(switchStatement) }

    /// The names that follow a dot.
    func members(in range: Range<Int>) -> [String] {
        range.filter { tokens[$0].isName && spells(".", at: $0 - 1) }.map { tokens[$0].text }
    }

    /// The property or function of `body` in which a token lies.
    func member(holding index: Int, in body: Range<Int>) -> String? {
        let keywords = ["var", "let", "func", "init", "subscript"]
        let start = outermost(body).last { $0 < index && keywords.contains(where: tokens[$0].spells) }
        return start.map { tokens[tokens[$0 + 1].isName ? $0 + 1 : $0].text }
    }

    private func conditionStep(at index: Int) -> Int {
        guard tokens[index].kind == .directive else { return 0 }
        return tokens[index].text == "#if" ? 1 : tokens[index].text == "#endif" ? -1 : 0
    }

    private func switchStatement(at keyword: Int) -> Switch? {
        guard !spells(".", at: keyword - 1), let body = block(after: keyword) else { return nil }
        let subject = tokens[keyword + 1..<body.lowerBound - 1].map(\.text).filter { $0 != "(" && $0 != ")" }
        var result = Switch(keyword: keyword, isOverSelf: subject == ["self"])
        let level = outermost(body)
        let starts = level.indices.filter { position in
            let index = level[position]
            let isCondition = ["if", "guard", "while", "for", ",", "."].contains { spells($0, at: index - 1) }
            return !isCondition && (spells("case", at: index) || spells("default", at: index))
        }
        var depth = level.prefix(starts.first ?? 0).map(conditionStep).reduce(0, +)
        for (start, next) in zip(starts, starts.dropFirst() + [level.count]) {
            let own = level[start..<next]
            guard let colon = own.first(where: { spells(":", at: $0) }) else { return nil }
            // A directive or an attribute at the end leads up to the next arm.
            let steps = own.map(conditionStep).reduce(0, +)
            let leadIn = own.first {
                $0 > colon && (steps != 0 && tokens[$0].kind == .directive || tokens[$0].text == "@unknown")
            }
            var end = leadIn ?? (next < level.count ? level[next] : body.upperBound)
            if spells(";", at: end - 1) { end -= 1 }
            let patterns = level[start] + 1..<colon
            let names = patterns.filter { index in
                tokens[index].isName && spells(".", at: index - 1) && !spells(".", at: index + 1)
            }
            let isSimple = patterns.allSatisfy { index in
                let isPath = spells(".", at: index - 1) || spells(".", at: index + 1) && !spells("where", at: index)
                return spells(".", at: index) || spells(",", at: index) || tokens[index].isName && isPath
            }
            let arm = Arm(
                keyword: level[start], names: names.map { tokens[$0].text }, isSimple: isSimple, colon: colon,
                body: colon + 1..<end, isConditional: depth > 0)
            depth += steps
            let isCatchAll = patterns.isEmpty || patterns.count == 1 && spells("_", at: patterns.lowerBound)
            if !isCatchAll {
                result.arms.append(arm)
            } else if tokens[arm.keyword - 1].text != "@unknown" {
                result.fallback = arm
            }
        }
        return result
    }
}
