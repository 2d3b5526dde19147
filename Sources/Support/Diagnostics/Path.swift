import Foundation

/// An absolute place on disk, with no `.` or `..` in it.
package struct Path: Hashable, Comparable, Sendable, CustomStringConvertible {
    package let string: String

    package static let root = Path(normalized: "/")

    private init(normalized: String) {
        string = normalized
    }

    /// `text` may be absolute. Symbolic links are left as they are.
    package init(_ text: String, relativeTo base: Path = .root) {
        var parts = text.utf8.first == Self.slash ? [] : base.components
        for part in Self.split(text) where part != "." {
            if part == ".." { _ = parts.popLast() } else { parts.append(part) }
        }
        string = "/" + parts.joined(separator: "/")
    }

    /// The path that `relative` names from this folder.
    package static func / (folder: Path, relative: String) -> Path {
        let isPlainName = !relative.isEmpty && relative.utf8.first != dot && !relative.utf8.contains(slash)
        return isPlainName && folder != root
            ? Path(normalized: folder.string + "/" + relative) : Path(relative, relativeTo: folder)
    }

    package static func < (left: Path, right: Path) -> Bool { left.string < right.string }

    package var description: String { string }
    package var components: [String] { Self.split(string) }
    package var url: URL { URL(filePath: string, directoryHint: .notDirectory) }

    package var name: String { String(Substring(string.utf8[nameStart...])) }

    /// The name without its extension.
    package var stem: String { String(Substring(string.utf8[nameStart..<(extensionDot ?? string.endIndex)])) }

    /// In lower case, since a Mac ignores the difference.
    package var `extension`: String {
        extensionDot.map { Substring(string.utf8[$0...].dropFirst()).lowercased() } ?? ""
    }

    package var parent: Path {
        let folder = string.utf8[..<nameStart].dropLast()
        return folder.isEmpty ? .root : Path(normalized: String(Substring(folder)))
    }

    /// This path, then each folder above it.
    package var ancestry: [Path] { Array(sequence(first: self) { $0 == .root ? nil : $0.parent }) }

    /// Whether this is `folder` or lies below it.
    package func isInside(_ folder: Path) -> Bool {
        folder == .root || self == folder || string.utf8.starts(with: (folder.string + "/").utf8)
    }

    package func relative(to folder: Path) -> String {
        let own = components
        let other = folder.components
        let shared = zip(own, other).prefix { $0 == $1 }.count
        let parts = Array(repeating: "..", count: other.count - shared) + own[shared...]
        return parts.isEmpty ? "." : parts.joined(separator: "/")
    }

    private static let slash = UInt8(ascii: "/")
    private static let dot = UInt8(ascii: ".")

    // By bytes, since a combining mark would join the slash before it into one character.
    private static func split(_ text: String) -> [String] {
        text.utf8.split(separator: slash).map { String(Substring($0)) }
    }

    private var nameStart: String.Index {
        string.utf8.lastIndex(of: Self.slash).map(string.utf8.index(after:)) ?? string.startIndex
    }

    private var extensionDot: String.Index? { string.utf8[nameStart...].dropFirst().lastIndex(of: Self.dot) }
}
