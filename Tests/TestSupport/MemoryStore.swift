import Foundation
import IconGalleryConcurrency
import IconGalleryIconModel

/// A gallery that never reaches the disk.
package final class MemoryStore: SiteStore {
    private let last: [SitePath: Data]
    private let state = Locked<(files: [SitePath: Data], added: Set<SitePath>)>(([:], []))

    /// - Parameter last: The store of the build before this one.
    package init(after last: MemoryStore? = nil) {
        self.last = last?.files ?? [:]
    }

    package var files: [SitePath: Data] { state.withLock { $0.files } }

    /// The files that were made rather than kept.
    package var added: Set<SitePath> { state.withLock { $0.added } }

    package func text(_ path: String) -> String? { files[SitePath(path)].map { String(decoding: $0, as: UTF8.self) } }

    package func add(_ data: Data, at path: SitePath) {
        state.withLock {
            guard $0.files[path] == nil else { return }
            $0.files[path] = data
            $0.added.insert(path)
        }
    }

    package func keep(_ path: SitePath) -> Bool {
        guard let data = last[path] else { return false }
        state.withLock { $0.files[path] = data }
        return true
    }

    package func previous(_ path: SitePath) -> Data? { last[path] }
}
