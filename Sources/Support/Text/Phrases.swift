extension String {
    /// The name in quotes, for a message.
    package var quoted: String { "\"\(self)\"" }
}

extension Sequence<String> {
    /// "a, b and c", or past `limit`, "a, b and 5 more".
    package func inWords(joinedBy conjunction: String = "and", atMost limit: Int = .max) -> String {
        var items = Array(self)
        if items.count > limit { items = Array(items.prefix(limit)) + ["\(items.count - limit) more"] }
        guard let last = items.popLast() else { return "" }
        return items.isEmpty ? last : "\(items.joined(separator: ", ")) \(conjunction) \(last)"
    }
}

extension Int {
    /// "1 icon" or "2 icons".
    package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}
