/// How one text differs from another, in the format that `patch` and `git apply` read.
package enum UnifiedDiff {
    private typealias Line = ArraySlice<UInt8>

    private static let contextLines: Int = 3
    /// Matching takes time in the square of the changes, so past these a stretch is shown as replaced outright.
    private static let mostMatchedChanges: Int = 2_000

    /// The hunks, each under its `@@` line. None if the texts are the same.
    package static func lines(from oldText: String, to newText: String) -> [String] {
        let rows = rows(from: split(oldText), to: split(newText))
        var hunks: [Range<Int>] = []
        for index in rows.indices where rows[index].sign != " " {
            var start = max(0, index - contextLines)
            if let last = hunks.last, last.upperBound >= start { start = hunks.removeLast().lowerBound }
            hunks.append(start..<min(rows.count, index + contextLines + 1))
        }
        return hunks.flatMap { hunk -> [String] in
            let first = rows[hunk.lowerBound]
            let old = span(after: first.old, count: rows[hunk].count { $0.sign != "+" })
            let new = span(after: first.new, count: rows[hunk].count { $0.sign != "-" })
            return ["@@ -\(old) +\(new) @@"] + rows[hunk].flatMap(\.printed)
        }
    }

    private struct Row {
        let sign: String
        let line: Line
        /// How many lines of each text come before it.
        let old: Int
        let new: Int

        var printed: [String] {
            let isEnded = line.last == UInt8(ascii: "\n")
            let text = sign + String(decoding: line.dropLast(isEnded ? 1 : 0), as: UTF8.self)
            return isEnded ? [text] : [text, "\\ No newline at end of file"]
        }
    }

    private static func span(after before: Int, count: Int) -> String { "\(count == 0 ? before : before + 1),\(count)" }

    /// Each line with its ending.
    private static func split(_ text: String) -> [Line] {
        var rest = Array(text.utf8)[...]
        var lines: [Line] = []
        while !rest.isEmpty {
            let end = rest.firstIndex(of: UInt8(ascii: "\n")).map { $0 + 1 } ?? rest.endIndex
            lines.append(rest[..<end])
            rest = rest[end...]
        }
        return lines
    }

    private static func rows(from old: [Line], to new: [Line]) -> [Row] {
        let (removed, inserted) = changedOffsets(from: old, to: new)
        var rows: [Row] = []
        var left = 0
        var right = 0
        while left < old.count || right < new.count {
            let sign = removed.contains(left) ? "-" : inserted.contains(right) ? "+" : " "
            rows.append(Row(sign: sign, line: sign == "+" ? new[right] : old[left], old: left, new: right))
            if sign != "+" { left += 1 }
            if sign != "-" { right += 1 }
        }
        return rows
    }

    private static func changedOffsets(from old: [Line], to new: [Line]) -> (removed: Set<Int>, inserted: Set<Int>) {
        let head = zip(old, new).prefix { $0 == $1 }.count
        let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
        let before = old[head...].dropLast(tail)
        let after = new[head...].dropLast(tail)
        // Each change parts two neighbours, so counting those that only one text has tells cheaply how many there are.
        var neighbours: [[Line]: Int] = [:]
        for (first, second) in zip(before, before.dropFirst()) { neighbours[[first, second], default: 0] += 1 }
        for (first, second) in zip(after, after.dropFirst()) { neighbours[[first, second], default: 0] -= 1 }
        guard neighbours.values.reduce(0, { $0 + abs($1) }) <= mostMatchedChanges else {
            return (Set(before.indices), Set(after.indices))
        }
        var removed = Set<Int>()
        var inserted = Set<Int>()
        for change in after.difference(from: before) {
            switch change {
            case .remove(let offset, _, _): removed.insert(head + offset)
            case .insert(let offset, _, _): inserted.insert(head + offset)
            }
        }
        return (removed, inserted)
    }
}
