/// Where a value was written.
package struct Location: Hashable, Sendable {
    package var file: Path
    /// Counted from 1; nil for a folder, a binary file or a file as a whole.
    package var line: Int?

    package init(_ file: Path, line: Int? = nil) {
        self.file = file
        self.line = line
    }

    /// `file:line`, as editors and terminals link it.
    package func text(relativeTo folder: Path) -> String {
        file.relative(to: folder) + (line.map { ":\($0)" } ?? "")
    }
}
