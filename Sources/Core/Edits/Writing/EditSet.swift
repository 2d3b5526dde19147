import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// Edits worked out to each file's content before and after. Nothing is written until `write` is called.
package struct EditSet: Sendable {
    package struct FileChange: Sendable {
        package let file: Path
        /// Nil for a new file.
        package let old: Data?
        /// Nil for a file to remove.
        package let new: Data?
        /// Nil unless both are text.
        var texts: (old: String, new: String)?
    }

    /// Without the files that would stay as they are.
    package let changes: [FileChange]
    private let files: FileTree

    /// - Parameter files: The tree that the files were read through, which knows how they were then.
    package init(_ edits: [Edit], files: FileTree) throws(Problem) {
        self.files = files
        let distinct = edits.map { (real: $0.file.real, edit: $0) }.uniqued { Edit($0.real, $0.edit.change) }
        let byFile = Dictionary(grouping: distinct, by: \.real)
        var changes: [FileChange] = []
        for (real, first) in distinct.uniqued(by: \.real) {
            let own = byFile[real, default: []].map(\.edit.change)
            let change = try Self.change(of: first.file, by: own, files: files)
            if change.old != change.new { changes.append(change) }
        }
        self.changes = changes
    }

    /// A unified diff, with paths relative to `folder`.
    package func diff(relativeTo folder: Path) -> String {
        changes.map { change in
            let name = change.file.relative(to: folder)
            let old = change.old == nil ? "/dev/null" : "a/" + name
            let new = change.new == nil ? "/dev/null" : "b/" + name
            guard let texts = change.texts else { return "Binary files \(old) and \(new) differ\n" }
            // A tab ends a name that holds spaces.
            let end = name.contains(" ") ? "\t" : ""
            let lines = ["--- \(old)\(end)", "+++ \(new)\(end)"] + UnifiedDiff.lines(from: texts.old, to: texts.new)
            return lines.map { $0 + "\n" }.joined()
        }.joined()
    }

    /// Makes every change, or none. Call `Journal.recover(in:)` for the same folder before reading the files.
    /// - Parameters:
    ///   - folder: Where the journal stands meanwhile.
    ///   - verify: Looks at the result. If it throws, the changes are undone.
    package func write(journalIn folder: Path, verify: () throws -> Void = {}) throws {
        guard !changes.isEmpty else { return try verify() }
        try Journal.locking(folder) { journal in
            let stamps = files.visited
            for change in changes { try Self.requireWritable(change, readAs: stamps[change.file] ?? nil) }
            try journal.perform(changes, verify: verify)
        }
    }

    private static func change(of file: Path, by changes: [Edit.Change], files: FileTree) throws(Problem) -> FileChange
    {
        var replacements: [(range: Range<Int>, text: String)] = []
        for case .replace(let range, let text) in changes { replacements.append((range, text)) }
        guard changes.count == 1 || replacements.count == changes.count else {
            throw Problem("Two changes to this file collide. Make them one at a time.", in: file)
        }
        var old: Data?
        if file.kind != nil { old = try files.data(at: file) }
        switch changes[0] {
        case .create(let data):
            guard files.find(file) == nil else { throw Problem("This exists already. Move it away first.", in: file) }
            let text = data.contains(0) ? nil : String(data: data, encoding: .utf8)
            return FileChange(file: file, old: nil, new: data, texts: text.map { ("", $0) })
        case .write(let data): return FileChange(file: file, old: old, new: data)
        case .remove: return FileChange(file: file, old: old, new: nil)
        case .text, .replace:
            let saved = try SavedText(at: file, files: files)
            var text = try saved.applying(replacements)
            if case .text(let whole) = changes[0] { text = whole }
            guard !text.utf8.elementsEqual(saved.text.utf8) else { return FileChange(file: file, old: old, new: old) }
            return FileChange(file: file, old: old, new: try saved.data(for: text), texts: (saved.text, text))
        }
    }

    private static func requireWritable(_ change: FileChange, readAs stamp: FileStamp?) throws(Problem) {
        let file = change.file
        let isAsRead =
            change.old == nil
            ? file.kind == nil && !file.isSymbolicLink
            : FileStamp(of: file) == stamp && (try? file.readData()) == change.old
        guard isAsRead else {
            throw Problem("This changed after it was read, so nothing was written. Try again.", in: file)
        }
        let holder = change.old == nil || change.new == nil ? file.parent.ancestry.first { $0.kind != nil } : nil
        for path in [change.old == nil ? nil : file, holder].compactMap({ $0 }) where path.isReadOnly {
            throw Problem("This is read-only, so nothing was written. Check its permissions.", in: path)
        }
    }
}

extension Path {
    /// The mode counts too, since root may write to anything.
    fileprivate var isReadOnly: Bool {
        var status = stat()
        return access(string, W_OK) != 0 || stat(string, &status) != 0 || status.st_mode & 0o222 == 0
    }
}
