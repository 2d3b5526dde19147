import Foundation

/// A file's place within a gallery, such as `icons/mint.html`.
public struct SitePath: Hashable, Comparable, Codable, Sendable, CustomStringConvertible {
    public let string: String

    public init(_ string: String) {
        self.string = string
    }

    public init(from decoder: any Decoder) throws {
        string = try String(from: decoder)
    }

    public func encode(to encoder: any Encoder) throws {
        try string.encode(to: encoder)
    }

    public static func < (left: SitePath, right: SitePath) -> Bool { left.string < right.string }

    public var description: String { string }
}

/// Takes a gallery's files as they are made, from any thread, so that they need not all be held in memory.
/// The gallery consists of exactly the files added or kept.
public protocol SiteStore: Sendable {
    /// A second file for the same path is ignored, which suits names that follow content.
    func add(_ data: Data, at path: SitePath) throws

    /// Keeps the last build's file. False if it is gone or damaged, and has to be added again.
    func keep(_ path: SitePath) -> Bool

    /// What the last build wrote at `path`.
    func previous(_ path: SitePath) -> Data?
}
