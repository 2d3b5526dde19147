/// Hands out the case names of one generated enum: valid, distinct, and never in need of backticks.
package struct SwiftNames {
    /// Keywords, and cases that would be mistaken for `Optional`'s or clash with a member of the enum.
    private static let reserved: Set<Substring> = Set(
        """
        as associatedtype await borrowing break case catch class consuming continue default defer deinit do else enum \
        extension fallthrough false fileprivate for func guard if import in init inout internal is let nil nonisolated \
        operator precedencegroup private protocol public repeat rethrows return self static struct subscript super \
        switch throw throws true try typealias var where while \
        none some allCases hash hashValue rawValue id iconName description previewName tier name isPaid
        """.split(separator: " "))

    /// Completes a name that cannot stand alone: `icon2024`, `defaultIcon`.
    private let noun: String
    private var taken: UniqueNames = UniqueNames()

    package init(noun: String) {
        self.noun = noun
    }

    /// Whether a case may be called this.
    package static func allows(_ name: String) -> Bool {
        let letters = name.filter { $0 != "_" }
        return name.first?.isNumber == false && !letters.isEmpty && letters.words().joined() == letters
            && !reserved.contains(name[...])
    }

    package mutating func take(_ words: [String]) -> String {
        var words = words
        if words.first?.first?.isNumber != false { words.insert(noun, at: 0) }
        var name = words[0].lowercased() + words.dropFirst().map(\.withCapital).joined()
        if Self.reserved.contains(name[...]) { name += noun.withCapital }
        return taken.take(name, separator: name.last?.isNumber == true ? "_" : "")
    }
}

/// Numbers a name that is taken. Letter case makes no difference, as among files on a Mac.
package struct UniqueNames {
    private var taken: Set<String> = []
    private var lastNumbers: [String: Int] = [:]

    package init() {}

    /// - Parameter suffixes: The endings with which the name must be free, and is then taken.
    package mutating func take(_ wanted: String, separator: String, suffixes: [String] = [""]) -> String {
        var name = wanted
        while suffixes.contains(where: { taken.contains((name + $0).caseless) }) {
            let number = lastNumbers[wanted.caseless, default: 1] + 1
            lastNumbers[wanted.caseless] = number
            name = "\(wanted)\(separator)\(number)"
        }
        taken.formUnion(suffixes.map { (name + $0).caseless })
        return name
    }
}

extension String {
    package var withCapital: String { prefix(1).uppercased() + dropFirst() }
}

extension String {
    /// With `filler` for all but letters and digits, as Xcode makes the name of a module or a bundle.
    package func identifier(with filler: Character) -> String {
        String(map { $0.isLetter || $0.isNumber ? $0 : filler })
    }
}
