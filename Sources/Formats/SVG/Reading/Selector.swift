/// A CSS selector of names, classes, ids and `:root`, joined by spaces or `>`.
struct Selector {
    private struct Step {
        /// Such as `rect`, `.class` and `#id`. An element must have them all.
        var marks: [String] = []
        /// Whether the step before it must match the parent, and not just any ancestor.
        var isChild: Bool = false
    }

    private var steps: [Step] = []
    private(set) var specificity: Int = 0

    /// One mark that every match has.
    var key: String { steps.last?.marks.last ?? "*" }

    /// Nil for any other kind of selector.
    init?(_ text: String) {
        var scanner = ValueScanner(text)
        while !scanner.isAtEnd {
            var step = Step(isChild: scanner.skip(">"))
            scanner.skipSpace()
            if scanner.skip("*") { step.marks.append("*") }
            while let first = scanner.next, first > UInt8(ascii: " "), first != UInt8(ascii: ">") {
                let prefix = [".", "#", ":"].first { scanner.skip($0) } ?? ""
                let name = scanner.name()
                guard !name.isEmpty, prefix != ":" || name == "root" else { return nil }
                step.marks.append(prefix + name)
                specificity += prefix == "#" ? 1 << 20 : prefix.isEmpty ? 1 : 1 << 10
            }
            guard !step.marks.isEmpty, steps.count < Limit.depth.most else { return nil }
            steps.append(step)
            scanner.skipSpace()
        }
        guard !steps.isEmpty else { return nil }
    }

    /// For a selector that we cannot read. A picture has no states such as `:hover`, and a browser drops a rule with
    /// a pseudo-class that it does not know, such as the `:tintColor` of SF Symbols.
    static func couldMatch(_ text: String) -> Bool {
        let structural = [
            "root", "first-", "last-", "only-", "nth-", "empty", "not(", "is(", "where(", "has(", "lang(",
        ]
        let pseudoClasses = text.parts(separatedBy: ":").dropFirst(text.hasPrefix(":") ? 0 : 1)
        return text.contains { "[\\".contains($0) }
            || pseudoClasses.allSatisfy { structural.contains(where: $0.hasPrefix) }
    }

    static func marks(of element: Element) -> [String] {
        let classes: [String] = (element["class"] ?? "").words.map { "." + $0 }
        let id: [String] = element["id"].map { ["#" + $0] } ?? []
        return ["*", element.name] + classes + id + (element.parent == nil ? [":root"] : [])
    }

    func matches(_ element: Element, reading: Reading) throws -> Bool {
        try matches(element, step: steps.count - 1, reading: reading)
    }

    private func matches(_ element: Element, step: Int, reading: Reading) throws -> Bool {
        let marks = Self.marks(of: element)
        try reading.text.spend(marks.reduce(0) { $0 + 8 + $1.utf8.count } * steps[step].marks.count)
        guard steps[step].marks.allSatisfy(marks.contains) else { return false }
        guard step > 0 else { return true }
        var ancestor = element.parent
        while let candidate = ancestor {
            if try matches(candidate, step: step - 1, reading: reading) { return true }
            ancestor = steps[step].isChild ? nil : candidate.parent
        }
        return false
    }
}
