import Foundation

extension String {
    /// Equal for names that a Mac takes for the same. `String` itself already ignores the Unicode form.
    package var caseless: String { lowercased() }

    /// The number of insertions, removals, changes and swaps of neighbours that lead to `other`.
    fileprivate func editDistance(to other: String) -> Int {
        let left = Array(unicodeScalars.prefix(200))
        let right = Array(other.unicodeScalars.prefix(200))
        var older = [Int]()
        var previous = Array(0...right.count)
        for row in left.indices {
            var current = [row + 1]
            for column in right.indices {
                let change = previous[column] + (left[row] == right[column] ? 0 : 1)
                var best = Swift.min(change, previous[column + 1] + 1, current[column] + 1)
                if row > 0, column > 0, left[row] == right[column - 1], left[row - 1] == right[column] {
                    best = Swift.min(best, older[column - 1] + 1)
                }
                current.append(best)
            }
            older = previous
            previous = current
        }
        return previous[right.count]
    }
}

extension Sequence<String> {
    /// The names that `name` is most likely a slip for: at most three, and none if all are far off.
    package func nearest(to name: String) -> [String] {
        let wanted = name.caseless
        let allowed = Swift.max(2, wanted.count / 3)
        let scored: [(name: String, distance: Int)] = compactMap { candidate in
            let distance = candidate.caseless.editDistance(to: wanted)
            let isPart = wanted.count > 2 && candidate.caseless.contains(wanted)
            return distance <= allowed || isPart ? (candidate, distance) : nil
        }
        let best = scored.map(\.distance).min()
        return Array(scored.filter { $0.distance == best }.map(\.name).uniqued().prefix(3))
    }

    /// The remedy for an unknown name: the nearest valid ones, or else what there is to choose from.
    package func advice(forUnknown name: String) -> String {
        let near = nearest(to: name)
        guard near.isEmpty else { return "Did you mean \(near.map(\.quoted).inWords(joinedBy: "or"))?" }
        let choices = uniqued().map(\.quoted)
        return choices.isEmpty
            ? "There is none to choose from." : "Choose from \(choices.inWords(joinedBy: "and", atMost: 12))."
    }
}
