/// How one run of lines differs from another, for people to read.
enum LineDifference {
    private static let contextLines: Int = 2
    /// Matching lines takes quadratic time at worst, so more than these are shown as replaced outright.
    private static let mostMatchedLines: Int = 1_000

    static func lines(from oldLines: [DocumentLine], to newLines: [DocumentLine]) -> [String] {
        let (old, new) = (oldLines.map { $0.margin + $0.content }, newLines.map { $0.margin + $0.content })
        guard old != new else { return ["  Only line endings or Unicode forms differ."] }
        let (removed, inserted) = changedOffsets(from: old, to: new)

        var rows: [(sign: String, text: String)] = []
        var (left, right) = (0, 0)
        while left < old.count || right < new.count {
            if removed.contains(left) {
                rows.append(("-", old[left]))
                left += 1
            } else {
                let isNew = inserted.contains(right)
                rows.append((isNew ? "+" : " ", new[right]))
                (left, right) = (isNew ? left : left + 1, right + 1)
            }
        }

        var (shown, lastShown) = ([String](), Int?.none)
        for (index, row) in rows.enumerated() {
            let around = max(0, index - contextLines)...min(rows.count - 1, index + contextLines)
            guard rows[around].contains(where: { $0.sign != " " }) else { continue }
            if let lastShown, lastShown < index - 1 { shown.append("  …") }
            shown.append(row.text.isEmpty ? row.sign : "\(row.sign) \(row.text)")
            lastShown = index
        }
        return shown
    }

    private static func changedOffsets(from old: [String], to new: [String]) -> (removed: Set<Int>, inserted: Set<Int>)
    {
        let head = zip(old, new).prefix { $0 == $1 }.count
        let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
        let (before, after) = (old[head...].dropLast(tail), new[head...].dropLast(tail))
        guard max(before.count, after.count) <= mostMatchedLines else {
            return (Set(before.indices), Set(after.indices))
        }
        var (removed, inserted) = (Set<Int>(), Set<Int>())
        for change in after.difference(from: before) {
            switch change {
            case .remove(let offset, _, _): removed.insert(head + offset)
            case .insert(let offset, _, _): inserted.insert(head + offset)
            }
        }
        return (removed, inserted)
    }
}
