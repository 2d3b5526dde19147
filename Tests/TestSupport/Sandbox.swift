import Files
import Foundation

/// A temporary folder that lasts as long as this object.
public final class Sandbox: Sendable {
    public let root: Path

    public init(_ files: [String: String] = [:]) throws {
        root = try Path.temporaryFolder().real
        for (name, text) in files { try write(text, to: name) }
    }

    deinit {
        try? root.remove()
    }

    /// A fresh view of the folder, since a tree caches its listings.
    public var files: FileTree { FileTree(root: root) }

    @discardableResult
    public func write(_ text: String, to name: String) throws -> Path { try write(Data(text.utf8), to: name) }

    @discardableResult
    public func write(_ data: Data, to name: String) throws -> Path {
        try (root / name).write(data)
        return root / name
    }

    public func text(_ name: String) throws -> String { try (root / name).readText() }

    /// Every file below `folder`, hidden ones too, by relative path.
    public func contents(of folder: String = ".") throws -> [String: Data] {
        let base = root / folder
        let names = try FileManager.default.subpathsOfDirectory(atPath: base.string).filter {
            (base / $0).kind == .file
        }
        return Dictionary(uniqueKeysWithValues: try names.map { ($0, try (base / $0).readData()) })
    }
}

/// The checkout that the tests were built from.
public let projectRoot: Path = Path(#filePath).parent.parent.parent
