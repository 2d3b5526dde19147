import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem

/// Waits for a change to any file that a build looked at. Polling just those files works alike on every system,
/// and with editors that save by renaming.
package final class Watcher: Sendable {
    private static let interval: TimeInterval = 0.1

    private let isCancelled = Locked(false)

    package init() {}

    /// Ends the present wait, and any later one.
    package func cancel() { isCancelled.withLock { $0 = true } }

    /// - Parameter stamps: Each path as it was before it was read, so that a save during the build counts too.
    /// - Returns: False if cancelled.
    package func waitForChange(from stamps: [Path: FileStamp?]) -> Bool {
        var previous = stamps
        while !isCancelled.withLock({ $0 }) {
            Thread.sleep(forTimeInterval: Self.interval)
            let current = Dictionary(uniqueKeysWithValues: stamps.keys.map { ($0, FileStamp(of: $0)) })
            // An export is written in pieces, so wait until it rests.
            if current != stamps, current == previous { return true }
            previous = current
        }
        return false
    }

    /// Runs `body` with Ctrl-C, `kill` and a closed terminal cancelling this watcher instead of ending the process.
    package func cancellingOnInterrupt<Result>(_ body: () throws -> Result) rethrows -> Result {
        let numbers = [SIGINT, SIGTERM, SIGHUP]
        let sources = numbers.map { number in
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { @Sendable [self] in cancel() }
            source.resume()
            return source
        }
        defer {
            for source in sources { source.cancel() }
            for number in numbers { signal(number, SIG_DFL) }
        }
        return try body()
    }
}
