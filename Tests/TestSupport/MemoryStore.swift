import Files
import Foundation
import IconModel

/// A gallery that never reaches the disk.
public final class MemoryStore: SiteStore {
    private let last: [SitePath: Data]
    private let state = Locked<(files: [SitePath: Data], added: Set<SitePath>)>(([:], []))

    /// - Parameter last: The store of the build before this one.
    public init(after last: MemoryStore? = nil) {
        self.last = last?.files ?? [:]
    }

    public var files: [SitePath: Data] { state.withLock { $0.files } }

    /// The files that were made rather than kept.
    public var added: Set<SitePath> { state.withLock { $0.added } }

    public func text(_ path: String) -> String? { files[SitePath(path)].map { String(decoding: $0, as: UTF8.self) } }

    public func add(_ data: Data, at path: SitePath) {
        state.withLock {
            guard $0.files[path] == nil else { return }
            $0.files[path] = data
            $0.added.insert(path)
        }
    }

    public func keep(_ path: SitePath) -> Bool {
        guard let data = last[path] else { return false }
        state.withLock { $0.files[path] = data }
        return true
    }

    public func previous(_ path: SitePath) -> Data? { last[path] }
}
