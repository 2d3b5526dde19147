import Foundation

/// A value that several threads share. `Mutex` would need macOS 15.
package final class Locked<Value>: @unchecked Sendable {
    private let lock = NSLock()
    private var value: Value

    package init(_ value: Value) {
        self.value = value
    }

    package func withLock<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
        lock.lock()
        defer { lock.unlock() }
        return try body(&value)
    }
}

extension Array where Element: Sendable {
    /// `map` on all cores. The results keep their order, and the error thrown is the earliest element's.
    package func concurrentMap<Output: Sendable, Failure>(_ transform: @Sendable (Element) throws(Failure) -> Output)
        throws(Failure) -> [Output]
    {
        let results = Locked([Result<Output, Failure>?](repeating: nil, count: count))
        DispatchQueue.concurrentPerform(iterations: count) { index in
            let result = Result { () throws(Failure) in try transform(self[index]) }
            results.withLock { $0[index] = result }
        }
        return try results.withLock { $0 }.compactMap { $0 }.map { result throws(Failure) in try result.get() }
    }
}
