import IconGalleryIconModel
import IconGalleryText

extension [Finding] {
    /// The same findings, with a warning that three or more icons share told once, where it first stands.
    var folded: [Finding] {
        let wordings: [[String]?] = map(\.wording)
        let groups = Dictionary(grouping: indices) { wordings[$0] }
        return indices.compactMap { index in
            guard let wording = wordings[index], let group = groups[wording], group.count > 2 else {
                return self[index]
            }
            guard index == group.first else { return nil }
            var finding = self[index]
            let others = group.dropFirst().compactMap { self[$0].icon?.quoted }
            finding.message += " The same goes for \(others.count.counting("more icon")): \(others.inWords())."
            return finding
        }
    }
}

extension Finding {
    /// The rule and the message without the quoted names that come from the icon's own; nil if it is never folded.
    fileprivate var wording: [String]? {
        guard severity == .warning, let name = icon?.caseless else { return nil }
        let parts = message.split(separator: "\"", omittingEmptySubsequences: false).enumerated()
        return [rule] + parts.map { $0.isMultiple(of: 2) || !$1.lowercased().contains(name) ? String($1) : "" }
    }
}
