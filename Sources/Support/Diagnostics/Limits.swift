/// Input past these is refused at once, so that a damaged file cannot exhaust time or memory.
package enum Limits {
    package static let icons: Int = 10_000
    package static let fileMegabytes: Int = 100
    package static let fileBytes: Int = fileMegabytes * 1_000_000
    /// Levels of nesting or inclusion in our own parsers.
    package static let nesting: Int = 256
}
