extension Sequence where Element: Hashable {
    /// The first of each value, in order.
    package func uniqued() -> [Element] { uniqued(by: \.self) }
}

extension Sequence {
    /// The first element with each key, in order.
    package func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen = Set<Key>()
        return filter { seen.insert(key($0)).inserted }
    }
}
