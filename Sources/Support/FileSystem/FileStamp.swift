import Foundation
import IconGalleryDiagnostics

/// Differs once a file has been saved, or a folder has gained or lost an entry.
package struct FileStamp: Equatable, Sendable {
    private let values: [Int]

    package init?(of path: Path) {
        guard let status = path.status else { return nil }
        #if canImport(Darwin)
            let changed = status.st_ctimespec
        #else
            let changed = status.st_ctim
        #endif
        values = [Int(truncatingIfNeeded: status.st_ino), Int(status.st_size), changed.tv_sec, changed.tv_nsec]
    }
}
