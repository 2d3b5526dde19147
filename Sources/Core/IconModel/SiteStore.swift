import Foundation

/// A file's place within a gallery, such as `icons/mint.html`.
package struct SitePath: Hashable, Comparable, Codable, Sendable, CustomStringConvertible {
    package let string: String

    package init(_ string: String) {
        self.string = string
    }

    package init(from decoder: any Decoder) throws {
        string = try String(from: decoder)
    }

    package func encode(to encoder: any Encoder) throws {
        try string.encode(to: encoder)
    }

    package static func < (left: SitePath, right: SitePath) -> Bool { left.string < right.string }

    package var description: String { string }
}

/// Takes a gallery's files as they are made, from any thread, so that they need not all be held in memory.
/// The gallery consists of exactly the files added or kept.
package protocol SiteStore: Sendable {
    /// A second file for the same path is ignored, which suits names that follow content.
    func add(_ data: Data, at path: SitePath) throws

    /// Keeps the last build's file. False if it is gone or damaged, and has to be added again.
    func keep(_ path: SitePath) -> Bool

    /// What the last build wrote at `path`.
    func previous(_ path: SitePath) -> Data?
}
