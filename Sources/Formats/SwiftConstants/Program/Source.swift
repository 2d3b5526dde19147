import Foundation
import IconGalleryDiagnostics
import IconGalleryText

/// A Swift file that has been scanned but not parsed.
package struct Source: Sendable {
    package let path: Path
    package let digest: SourceDigest
    /// Whether the app's own target compiles it, rather than a package or another target.
    package let isInTarget: Bool
    let text: String

    package init(_ text: String, at path: Path, isInTarget: Bool = true, terms: SourceDigest.Terms = .init()) {
        // The lexer ends lines at LF, while Swift also accepts a file that has only CR.
        var native = text.utf8.contains(UInt8(ascii: "\n")) ? text : text.lines.joined(separator: "\n")
        native.makeContiguousUTF8()
        self.text = native
        self.path = path
        self.isInTarget = isInTarget
        digest = SourceDigest(of: native, terms: terms)
    }

    package var byteCount: Int { text.utf8.count }

    /// Comments count too.
    package func contains(_ needle: String) -> Bool { text.containsBytes(of: needle) }
}

extension String {
    /// Many times faster than `contains`, which compares characters.
    package func containsBytes(of needle: String) -> Bool { strstr(self, needle) != nil }
}

extension Path {
    /// How many folders two paths share from the root down.
    func closeness(to other: Path) -> Int {
        zip(string.utf8, other.string.utf8).prefix { $0 == $1 }.count { $0.0 == .slash }
    }
}
