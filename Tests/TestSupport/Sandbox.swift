import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem

/// A temporary folder that lasts as long as this object.
package final class Sandbox: Sendable {
    package let root: Path

    package init(_ files: [String: String] = [:]) throws {
        root = try Path.temporaryFolder().real
        for (name, text) in files { try write(text, to: name) }
    }

    deinit {
        try? root.remove()
    }

    /// A fresh view of the folder, since a tree caches its listings.
    package var files: FileTree { FileTree(root: root) }

    @discardableResult
    package func write(_ text: String, to name: String) throws -> Path { try write(Data(text.utf8), to: name) }

    @discardableResult
    package func write(_ data: Data, to name: String) throws -> Path {
        try (root / name).write(data)
        return root / name
    }

    package func text(_ name: String) throws -> String { try (root / name).readText() }

    /// Every file below `folder`, hidden ones too, by relative path.
    package func contents(of folder: String = ".") throws -> [String: Data] {
        let base = root / folder
        let names = try FileManager.default.subpathsOfDirectory(atPath: base.string).filter {
            (base / $0).kind == .file
        }
        return Dictionary(uniqueKeysWithValues: try names.map { ($0, try (base / $0).readData()) })
    }
}

/// The checkout that the tests were built from.
package let projectRoot: Path = Path(#filePath).parent.parent.parent
