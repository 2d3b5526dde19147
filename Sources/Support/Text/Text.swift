import Foundation

extension StringProtocol {
    /// The lines without their endings, whether LF, CRLF or CR.
    package var lines: [Substring] {
        let lineFeed = UInt8(ascii: "\n")
        let carriageReturn = UInt8(ascii: "\r")
        let bytes = String(self).utf8
        let separator = bytes.contains(lineFeed) ? lineFeed : carriageReturn
        return bytes.split(separator: separator, omittingEmptySubsequences: false).map {
            Substring($0.last == carriageReturn ? $0.dropLast() : $0)
        }
    }

    package var trimmed: String { trimmingCharacters(in: .whitespacesAndNewlines) }

    /// Nil in place of an empty string.
    package var nonEmpty: String? { isEmpty ? nil : String(self) }

    /// The text with XML's five named entities replaced.
    package var unescapedXML: String {
        guard utf8.contains(UInt8(ascii: "&")) else { return String(self) }
        let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")]
        return entities.reduce(String(self)) { $0.replacing($1.0, with: $1.1) }
    }
}

extension String {
    /// Many times faster than `contains`, which compares characters.
    package func containsBytes(of needle: String) -> Bool { strstr(self, needle) != nil }
}
