import Foundation
import IconGalleryDiagnostics
import IconGalleryDocuments

/// The `files` of a `project.xcproj`: a tree of groups, files and synchronized folders.
///
/// A node's `path` is relative to its group, or starts with a base such as `<PROJECT>/`. Other parts of the project
/// refer to a node by the names that lead to it in the tree, which need not be those of folders on disk, or by `id:`.
struct FileNodes {
    struct Node {
        let fields: Document
        /// Nil for what lies in the SDK, the build folder or another place that only a build knows.
        let path: Path?
        /// The files of a variant group, one for each language.
        var variants: [Path] = []

        var kind: String { fields.string(for: "kind") ?? "file-reference" }
    }

    /// A node by its parent's position in `all` and its own name.
    private struct Step: Hashable {
        let parent: Int?
        let name: String
    }

    /// Parents come before their children.
    private(set) var all: [Node] = []
    private var steps: [Step: Int] = [:]
    private var ids: [String: Int] = [:]

    init(_ roots: [Document], sourceRoot: Path) {
        var pending: [(fields: Document, parent: Int?)] = roots.reversed().map { ($0, nil) }
        while let (fields, parent) = pending.popLast() {
            let text = fields.string(for: "path") ?? ""
            let folder: Path? = if let parent { all[parent].path } else { sourceRoot }
            let node = Node(fields: fields, path: Self.path(text, in: folder, sourceRoot: sourceRoot))
            let name = fields.string(for: "name") ?? Self.unescaped(text.split(separator: "/").last ?? "")
            let step = Step(parent: parent, name: name)
            steps[step] = steps[step] ?? all.count
            if let id = fields.string(for: "id") { ids[id] = all.count }
            if let parent, let path = node.path, all[parent].kind == "variant-group" {
                all[parent].variants.append(path)
            }
            let position = all.count
            pending += fields.list("children").reversed().map { ($0, position) }
            all.append(node)
        }
    }

    /// The file that a reference names; nil if the tree has no such node.
    func path(of reference: Document) -> Path? {
        guard let anchor = reference["anchor"] else { return node(reference)?.path }
        let relative = reference["relative-path"].map(Self.names) ?? []
        return node(anchor)?.path.map { $0 / relative.joined(separator: "/") }
    }

    /// The id that a reference gives in place of names.
    static func id(in reference: Document) -> String? {
        reference.text.flatMap { $0.hasPrefix("id:") ? String($0.dropFirst(3)) : nil }
    }

    /// Names are joined by slashes, or else listed, where one holds a slash.
    static func names(in reference: Document) -> [String] {
        reference.text?.split(separator: "/", omittingEmptySubsequences: false).map(String.init)
            ?? reference.listed.compactMap { $0.text ?? $0.string(for: "name") }
    }

    private func node(_ reference: Document) -> Node? {
        if let id = Self.id(in: reference) { return ids[id].map { all[$0] } }
        var trail: [Int] = []
        for name in Self.names(in: reference) {
            if let position = steps[Step(parent: trail.last, name: name)] {
                trail.append(position)
            } else if name == ".." {
                _ = trail.popLast()
            } else if name != "." {
                return nil
            }
        }
        return trail.last.map { all[$0] }
    }

    private static func path(_ text: String, in group: Path?, sourceRoot: Path) -> Path? {
        for base in ["<PROJECT>/", "<USER:SRCROOT>/", "<USER:PROJECT_DIR>/"] where text.hasPrefix(base) {
            return sourceRoot / String(text.dropFirst(base.count))
        }
        if text.hasPrefix("<") || text.hasPrefix("~") { return nil }
        guard let base = text.hasPrefix("/") ? .root : group, base.string.utf8.count < PATH_MAX else { return nil }
        return base / unescaped(text[...])
    }

    private static func unescaped(_ text: Substring) -> String {
        guard text.utf8.contains(UInt8(ascii: "\\")) else { return String(text) }
        let pieces = text.split(separator: "\\\\", omittingEmptySubsequences: false)
        return pieces.map { String($0).replacing("\\<", with: "<") }.joined(separator: "\\")
    }
}
