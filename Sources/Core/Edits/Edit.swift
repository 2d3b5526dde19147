import Foundation
import IconGalleryDiagnostics

/// One change to a file. `EditSet` applies several, all or none.
package struct Edit: Hashable, Sendable {
    package enum Change: Hashable, Sendable {
        /// New text for some bytes of the file as it was read, counted as `Document.range` counts them. A line feed in
        /// it becomes the file's own line ending. A binary property list is edited as its XML.
        case replace(Range<Int>, with: String)
        /// The whole text, with its line endings as they are, in the file's own encoding.
        case text(String)
        /// A file that must not exist yet.
        case create(Data)
        /// The whole content, whether or not the file exists.
        case write(Data)
        case remove
    }

    package let file: Path
    package let change: Change

    package init(_ file: Path, _ change: Change) {
        self.file = file
        self.change = change
    }
}
