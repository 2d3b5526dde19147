import IconGalleryText

/// How one text follows from others in an app's examples, such as a preview's name from its icon's.
package struct Naming: Hashable, Sendable {
    package enum Source: CaseIterable, Sendable {
        /// `stem` is the name without what the app's icons all start or end with.
        case name, stem, caseName, title, description, preview
    }

    enum Casing: CaseIterable, Sendable {
        case same, camel, pascal, lowerFirst, upperFirst, lower, snake, kebab, upper

        func apply(to text: String) -> String {
            switch self {
            case .same: text
            case .camel: (text.words().first?.lowercased() ?? "") + text.words().dropFirst().map(\.withCapital).joined()
            case .pascal: text.words().map(\.withCapital).joined()
            case .lowerFirst: text.prefix(1).lowercased() + text.dropFirst()
            case .upperFirst: text.withCapital
            case .lower: text.lowercased()
            case .snake: text.words().joined(separator: "_").lowercased()
            case .kebab: text.words().joined(separator: "-").lowercased()
            case .upper: text.uppercased()
            }
        }
    }

    package typealias Facts = [Source: String]

    /// The last icons show the app's present habits, and a few are enough.
    private static let mostExamples: Int = 60

    let source: Source
    private let casing: Casing
    private let prefix: String
    private let suffix: String

    /// The way that explains most examples, if that is more than half of them. Of two that are as good, the one that
    /// adds less wins, and then the earlier source.
    package init?(_ examples: [(facts: Facts, text: String)], from sources: [Source]) {
        self.init(examples, from: sources, casings: Casing.allCases)
    }

    init?(_ all: [(facts: Facts, text: String)], from sources: [Source], casings: [Casing]) {
        let examples = all.suffix(Self.mostExamples)
        var candidates: [Naming] = []
        for source in sources {
            for casing in casings {
                candidates += examples.compactMap { facts, text in
                    let core = casing.apply(to: facts[source] ?? "")
                    guard !core.isEmpty, let range = text.ranges(of: core).last else { return nil }
                    return Naming(source, casing, String(text[..<range.lowerBound]), String(text[range.upperBound...]))
                }
            }
        }
        let counts = Dictionary(candidates.map { ($0, 1) }, uniquingKeysWith: +)
        let best = candidates.min {
            (-counts[$0, default: 0], $0.addedLength) < (-counts[$1, default: 0], $1.addedLength)
        }
        guard let best, counts[best, default: 0] * 2 > examples.count else { return nil }
        self = best
    }

    init(_ source: Source, _ casing: Casing = .same, _ prefix: String = "", _ suffix: String = "") {
        self.source = source
        self.casing = casing
        self.prefix = prefix
        self.suffix = suffix
    }

    var addedLength: Int { prefix.count + suffix.count }

    package func text(for facts: Facts) -> String? { facts[source].map { prefix + casing.apply(to: $0) + suffix } }
}

/// What most of an app's icon names start and end with, and a new one does too, such as `AppIcon-`.
package struct CommonAffixes: Sendable {
    private let prefix: String
    private let suffix: String

    package init(of names: [String], and newName: String) {
        func common(_ parts: (String) -> [String]) -> String {
            let counts = Dictionary(names.flatMap(parts).map { ($0, 1) }, uniquingKeysWith: +)
            let shared = parts(newName).filter { part in
                let count = counts[part, default: 0]
                return count * 2 > names.count && (count > 1 || Self.fillers.contains(part.words().joined().caseless))
            }
            return shared.max { $0.count < $1.count } ?? ""
        }
        prefix = common { name in Self.boundaries(in: name).map { String(name[..<$0]) } }
        suffix = common { name in Self.boundaries(in: name).map { String(name[$0...]) } }
    }

    package func stem(of name: String) -> String {
        var stem = name.hasPrefix(prefix) ? name.dropFirst(prefix.count) : name[...]
        if stem.hasSuffix(suffix) { stem = stem.dropLast(suffix.count) }
        return stem.isEmpty ? name : String(stem)
    }

    /// These say nothing of an icon, even if there is only one.
    private static let fillers: Set<String> = ["icon", "appicon"]

    private static func boundaries(in name: String) -> [String.Index] {
        zip(name, name.indices.dropFirst()).filter { before, index in
            let after = name[index]
            return before.isLetter != after.isLetter || before.isNumber != after.isNumber
                || before.isLowercase && after.isUppercase
        }.map(\.1)
    }
}
