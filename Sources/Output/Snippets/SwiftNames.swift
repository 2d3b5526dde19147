import Foundation
import IconGalleryText

/// Hands out the case names of one generated enum: valid, distinct, and never in need of backticks.
struct SwiftNames {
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

    init(noun: String) {
        self.noun = noun
    }

    mutating func take(_ words: [String]) -> String {
        var words = words
        if words.first?.unicodeScalars.first?.isLetter != true { words.insert(noun, at: 0) }
        var name = words[0].lowercased() + words.dropFirst().map(\.withCapital).joined()
        if Self.reserved.contains(name[...]) { name += noun.withCapital }
        return taken.take(name, separator: name.last?.isNumber == true ? "_" : "")
    }

    /// The runs of letters and digits, also parted where the case changes: "AppIcon-HDRBlue2" gives App, Icon, HDR
    /// and Blue2.
    static func words(of text: String) -> [String] {
        let scalars = Array(text.precomposedStringWithCanonicalMapping.unicodeScalars)
        var (words, word) = ([String](), "")
        for (index, scalar) in scalars.enumerated() {
            let belongs = scalar.isLetter || scalar.isDigit || (scalar.isMark && !word.isEmpty)
            if !word.isEmpty, !belongs || startsWord(at: index, in: scalars) {
                words.append(word)
                word = ""
            }
            if belongs { word.unicodeScalars.append(scalar) }
        }
        return word.isEmpty ? words : words + [word]
    }

    private static func startsWord(at index: Int, in scalars: [Unicode.Scalar]) -> Bool {
        guard scalars[index].properties.isUppercase else { return false }
        let isBeforeLowercase = index + 1 < scalars.count && scalars[index + 1].properties.isLowercase
        return !scalars[index - 1].properties.isUppercase || isBeforeLowercase
    }
}

/// Numbers a name that is taken. Letter case makes no difference, as among files on a Mac.
struct UniqueNames {
    private var taken: Set<String> = []
    private var lastNumbers: [String: Int] = [:]

    /// - Parameter suffixes: The endings with which the name must be free, and is then taken.
    mutating func take(_ wanted: String, separator: String, suffixes: [String] = [""]) -> String {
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
    var withCapital: String { prefix(1).uppercased() + dropFirst() }
}

extension Unicode.Scalar {
    /// Swift allows every letter in a name but this vertical tilde.
    fileprivate var isLetter: Bool {
        switch properties.generalCategory {
        case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter: self != "\u{2E2F}"
        default: false
        }
    }

    fileprivate var isDigit: Bool { properties.generalCategory == .decimalNumber }

    fileprivate var isMark: Bool { [.nonspacingMark, .spacingMark].contains(properties.generalCategory) }
}
