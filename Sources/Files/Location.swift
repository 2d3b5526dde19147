/// Where a value was written.
public struct Location: Hashable, Sendable {
    public var file: Path
    /// Counted from 1; nil for a folder, a binary file or a file as a whole.
    public var line: Int?

    public init(_ file: Path, line: Int? = nil) {
        self.file = file
        self.line = line
    }

    /// `file:line`, as editors and terminals link it.
    public func text(relativeTo folder: Path) -> String {
        file.relative(to: folder) + (line.map { ":\($0)" } ?? "")
    }
}
