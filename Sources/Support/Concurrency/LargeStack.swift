import Foundation

/// Runs `work` on a thread with room for the deepest parse and evaluation that the limits allow. A worker thread on
/// macOS has 512 KB, which is too little.
package func withLargeStack<Output: Sendable>(_ work: @escaping @Sendable () throws -> Output) throws -> Output {
    let result = Locked<Result<Output, any Error>>(.failure(CancellationError()))
    let finished = DispatchSemaphore(value: 0)
    let thread = Thread {
        let outcome = Result(catching: work)
        result.withLock { $0 = outcome }
        finished.signal()
    }
    thread.stackSize = 48 << 20
    thread.start()
    finished.wait()
    return try result.withLock { try $0.get() }
}
