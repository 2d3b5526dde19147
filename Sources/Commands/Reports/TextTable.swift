/// Columns for a terminal.
enum TextTable {
    static func lines(_ rows: [[String]]) -> [String] {
        let rows = rows.map { $0.map(\.printable) }
        let columns = 0..<(rows.map(\.count).max() ?? 0)
        let widths = columns.map { column in rows.map { $0.dropFirst(column).first.map(width) ?? 0 }.max() ?? 0 }
        return rows.map { row in
            var line = zip(row, widths).map { $0 + String(repeating: " ", count: $1 - width(of: $0) + 2) }.joined()
            while line.last == " " { line.removeLast() }
            return line
        }
    }

    /// East Asian scripts and emoji take two cells.
    private static func width(of text: String) -> Int {
        let wide: [ClosedRange<UInt32>] = [
            0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE0F...0xFE0F, 0xFF00...0xFF60,
            0x20000...0x3FFFD,
        ]
        return text.reduce(0) { total, character in
            let isWide = character.unicodeScalars.contains { scalar in
                scalar.properties.isEmojiPresentation || wide.contains { $0.contains(scalar.value) }
            }
            return total + (isWide ? 2 : 1)
        }
    }
}

extension String {
    /// On one line and without control characters, so that people's text cannot steer a terminal or forge a line.
    var printable: String {
        String(String.UnicodeScalarView(unicodeScalars.map { $0.properties.generalCategory == .control ? " " : $0 }))
    }
}
