/// Input past these is refused at once, so that a damaged file cannot exhaust time or memory.
public enum Limits {
    public static let icons: Int = 10_000
    public static let fileMegabytes: Int = 100
    public static let fileBytes: Int = fileMegabytes * 1_000_000
    /// Levels of nesting or inclusion in our own parsers.
    public static let nesting: Int = 256
}
