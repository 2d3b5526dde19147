import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// A Swift file that has been scanned but not parsed.
package struct Source: Sendable {
    package let path: Path
    package let digest: SourceDigest
    /// Whether the app's own target compiles it, rather than a package or another target.
    package let isInTarget: Bool
    /// Why its text cannot be trusted. It is reported only if the file turns out to matter.
    private(set) var defect: Problem?
    let text: String

    package init(_ text: String, at path: Path, isInTarget: Bool = true, terms: SourceDigest.Terms = .init()) {
        var native = text.withLineFeeds
        native.makeContiguousUTF8()
        self.text = native
        self.path = path
        self.isInTarget = isInTarget
        digest = SourceDigest(of: native, terms: terms)
    }

    /// A file in another encoding is scanned as far as it is ASCII, which tells whether it matters.
    package init(reading path: Path, from files: FileTree, isInTarget: Bool = true, terms: SourceDigest.Terms = .init())
        throws(Problem)
    {
        var text = ""
        var failure: Problem?
        do {
            text = try files.text(at: path)
        } catch {
            failure = error
            text = String(decoding: try files.data(at: path).filter { $0 != 0 }, as: UTF8.self)
        }
        self.init(text, at: path, isInTarget: isInTarget, terms: terms)
        defect = failure
    }

    package var byteCount: Int { text.utf8.count }

    /// Comments count too.
    package func contains(_ needle: String) -> Bool { text.containsBytes(of: needle) }
}

extension String {
    /// The lexer ends lines at LF, while Swift also accepts a file that has only CR. Offsets stay as they are.
    var withLineFeeds: String { utf8.contains(.newline) ? self : lines.joined(separator: "\n") }
}

extension Path {
    /// How many folders two paths share from the root down.
    func closeness(to other: Path) -> Int {
        zip(string.utf8, other.string.utf8).prefix { $0 == $1 }.count { $0.0 == .slash }
    }
}
