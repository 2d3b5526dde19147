import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// Makes a set of changes all or none, even if the process is killed.
///
/// Each file's old and new content first go into a hidden folder, and last of all their index. Only then do the files
/// change, and removing the index ends the run. So whoever finds an index knows what to undo. Files are overwritten in
/// place, which alone keeps their owner, permissions, extended attributes and every link to them.
package struct Journal {
    private struct Index: Codable {
        /// Paths are relative to the journal's parent.
        var files: [String]
        /// The folders that the run makes, the deepest first.
        var folders: [String]
        /// The inode of the journal, which one that came with a repository cannot foresee.
        var identity: UInt64
    }

    private struct Entry {
        let file: Path
        let old: Data?
        let new: Data?
    }

    static let name: String = ".icon-gallery-journal"

    private let root: Path
    private var folder: Path { root / Self.name }
    private var indexFile: Path { folder / "index.json" }

    /// A warning if a run that changes files is under way in `folder`, or was cut short.
    package static func unfinishedRun(in folder: Path) -> Problem? {
        let journal = Journal(root: folder)
        let message = "A change to the app's files is unfinished. The next `add`, `check --fix` or `embed` undoes it."
        return journal.indexFile.kind == nil ? nil : Problem(message, in: journal.folder)
    }

    /// Undoes a run that was cut short, and says so. Nil if there was none.
    package static func recover(in folder: Path) throws -> Problem? {
        guard (folder / name).kind != nil else { return nil }
        return try locking(folder) { try $0.recover() }
    }

    /// A second run waits here for the first. The lock ends with the process, however that ends.
    static func locking<Result>(_ folder: Path, _ body: (Journal) throws -> Result) throws -> Result {
        let lock = open(folder.string, O_RDONLY | O_CLOEXEC)
        try folder.attempt("open") { try POSIXError.check(lock) }
        defer { close(lock) }
        try folder.attempt("lock") {
            while flock(lock, LOCK_EX) < 0 { try POSIXError.check(errno == EINTR ? 0 : -1) }
        }
        return try body(Journal(root: folder))
    }

    func perform(_ changes: [EditSet.FileChange], verify: () throws -> Void) throws {
        try folder.attempt("create") { try POSIXError.check(mkdir(folder.string, 0o700)) }
        do {
            try record(changes)
        } catch {
            try? folder.remove()
            throw Problem("Nothing was changed. \((error as? Problem)?.message ?? error.reason)", in: folder)
        }
        do {
            for change in changes { try change.file.put(change.new) }
            try verify()
        } catch {
            // If this fails as well, the journal stays for the next run.
            _ = try recover()
            throw (error as? Problem).map { Problem("Nothing was changed. \($0.message)", at: $0.location) } ?? error
        }
        try discard()
    }

    func record(_ changes: [EditSet.FileChange]) throws {
        for (number, change) in changes.enumerated() {
            try (folder / "\(number).old").put(change.old)
            try (folder / "\(number).new").put(change.new)
        }
        let folders = changes.flatMap { $0.file.parent.ancestry.prefix { $0.kind == nil } }.uniqued().sorted(by: >)
        let index = Index(
            files: changes.map { $0.file.relative(to: root) }, folders: folders.map { $0.relative(to: root) },
            identity: identity)
        let draft = folder / "index.draft"
        try draft.put(JSONEncoder().encode(index))
        try draft.move(over: indexFile)
    }

    private var identity: UInt64 {
        var status = stat()
        return lstat(folder.string, &status) == 0 ? UInt64(status.st_ino) : 0
    }

    private func discard() throws(Problem) {
        if !folder.isSymbolicLink { try indexFile.remove() }
        try folder.remove()
    }

    private func recover() throws -> Problem? {
        guard folder.kind != nil else { return nil }
        guard indexFile.kind != nil else {
            try discard()
            return Problem("An earlier run was cut short, but left no change half made. Its journal is removed.")
        }
        let index = try trustedIndex()
        let entries = try index.files.enumerated().map { number, name in
            Entry(
                file: root / name, old: try (folder / "\(number).old").content(),
                new: try (folder / "\(number).new").content())
        }
        let states = try entries.map { (entry: $0, now: try $0.file.content()) }.filter { $0.now != $0.entry.old }
        let edited = Set(states.filter { !Self.lies($0.now, between: $0.entry) }.map(\.entry.file))
        // Someone's later work may rest on what the run did, so then only a half-written file is put back.
        let undone = states.filter { !edited.contains($0.entry.file) && (edited.isEmpty || $0.now != $0.entry.new) }
        // New files go first, which makes room on a full disk.
        for (entry, _) in undone where entry.old == nil { try entry.file.put(nil) }
        for (entry, _) in undone where entry.old != nil { try entry.file.put(entry.old) }
        for name in index.folders { rmdir((root / name).string) }
        try discard()
        guard !edited.isEmpty else {
            return Problem(
                "An earlier run was cut short. What it had changed is undone (\(undone.count.counting("file"))).")
        }
        let names = edited.sorted().map { $0.relative(to: root) }.inWords(atMost: 5)
        let all = index.files.inWords(atMost: 20)
        return Problem("An earlier run was cut short, and is not undone, since \(names) changed later. Look at \(all).")
    }

    /// A journal that was not written here may name only files of the app.
    private func trustedIndex() throws -> Index {
        func isConfined(_ name: String) -> Bool {
            let path = root / name
            let real = (path.ancestry.first { $0.kind != nil || $0.isSymbolicLink } ?? path).real
            return real.isInside(root.real) && !real.isSymbolicLink
                && !(path.components + real.components).contains { $0.caseless == ".git" }
        }
        let index = try? JSONDecoder().decode(Index.self, from: indexFile.readData())
        let hasLinks =
            folder.isSymbolicLink || FileTree(root: folder).entries(of: folder).contains(where: \.path.isSymbolicLink)
        guard let index, !hasLinks, index.identity == identity || (index.files + index.folders).allSatisfy(isConfined)
        else {
            throw Problem("This journal is damaged, or comes from elsewhere. Look at it, then remove it.", in: folder)
        }
        return index
    }

    /// Whether writing one content over the other, wholly or in part, can leave this.
    private static func lies(_ now: Data?, between entry: Entry) -> Bool {
        guard let now, now != entry.new else { return now == entry.new }
        let old = Array(entry.old ?? Data())
        let new = Array(entry.new ?? Data())
        return now.count >= min(old.count, new.count)
            && now.enumerated().allSatisfy { $0 < old.count && old[$0] == $1 || $0 < new.count && new[$0] == $1 }
    }
}

extension Path {
    /// Nil if there is no such file.
    fileprivate func content() throws -> Data? { kind == nil ? nil : try readData() }

    /// Gives the file this content, and waits for the disk. Nil removes it.
    fileprivate func put(_ data: Data?) throws(Problem) {
        guard let data else { return try remove() }
        try parent.createFolder()
        try attempt("write") {
            let descriptor = open(string, O_WRONLY | O_CREAT | O_CLOEXEC, 0o666)
            try POSIXError.check(descriptor)
            let handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
            try handle.write(contentsOf: data)
            try POSIXError.check(ftruncate(descriptor, off_t(data.count)))
            try handle.synchronize()
        }
    }
}
