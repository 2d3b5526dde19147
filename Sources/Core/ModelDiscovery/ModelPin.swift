import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// A model that the user named.
package struct ModelPin: Sendable {
    package var file: Path
    package var typeName: String?

    package init(file: Path, typeName: String?) {
        self.file = file
        self.typeName = typeName
    }

    /// Reads `FILE` or `FILE:Type`.
    package init(_ text: String, relativeTo folder: Path) {
        let suffix = text.lastIndex(of: ":").map { text[$0...].dropFirst() }
        let isType = suffix?.contains("/") == false && (folder / text).kind == nil
        typeName = isType ? suffix?.nonEmpty : nil
        file = folder / String(text.dropLast(isType ? (suffix?.count ?? 0) + 1 : 0))
    }
}
