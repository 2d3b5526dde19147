import IconGalleryDiagnostics

/// The list of a gallery's own files. Its folder may hold other people's too, and even the app's.
package struct OutputLedger: Codable, Sendable {
    private var formatVersion: Int = 1
    /// Sizes in bytes, by path.
    package var files: [String: Int]

    package init(files: [String: Int] = [:]) {
        self.files = files
    }

    package static func file(in folder: Path) -> Path { folder / FileTree.outputMarker / "files.json" }
}
