import Foundation
import IconGalleryDiagnostics
import IconGalleryFileSystem

/// The files of a commit and of its submodules, each under its path in the work tree.
///
/// A blob is not always the file that people have: git converts line endings, and filters such as LFS replace it all.
/// So wherever git takes a file of the work tree for the same blob, that file serves as the earlier version.
struct CommitListing {
    struct Blob: Sendable {
        let git: Git
        let id: String
    }

    /// A record of `ls-tree` (`MODE TYPE ID<tab>NAME`) or of `ls-files --stage` (`MODE ID STAGE<tab>NAME`).
    private struct Entry {
        let mode: Substring
        let id: String
        let path: Path

        var isSubmodule: Bool { mode == "160000" }
        var isLink: Bool { mode == "120000" }

        init?(_ record: Data, idField: Int, in folder: Path) {
            let parts = record.split(separator: UInt8(ascii: "\t"), maxSplits: 1)
            let fields = String(decoding: parts.first ?? Data(), as: UTF8.self).split(separator: " ")
            guard parts.count == 2, fields.count == 3 else { return nil }
            mode = fields[0]
            id = String(fields[idField])
            path = folder / String(decoding: parts[1], as: UTF8.self)
            guard path.isInside(folder), path != folder else { return nil }
        }
    }

    /// Files, each with the file of the work tree that has its content.
    private(set) var twins: [(path: Path, twin: Path)] = []
    /// Files whose content only git has.
    private(set) var blobs: [(path: Path, blob: Blob)] = []
    /// Symbolic links, whose blob is where they lead.
    private(set) var links: [(path: Path, blob: Blob)] = []
    /// The files and topmost folders of the work tree that git ignores.
    private(set) var ignored: [Path] = []
    private(set) var gaps: [Gap] = []

    init(of commit: String, git: Git) throws(Problem) {
        try add(commit, git: git)
    }

    private mutating func add(_ commit: String, git: Git) throws(Problem) {
        let modified = try readStatus(git)
        let index = try git.records("ls-files", "--stage").compactMap { Entry($0, idField: 1, in: git.folder) }
        let clean = index.filter { !modified.contains($0.path) && !$0.isLink }
        let byPath = Dictionary(clean.map { ($0.path, $0) }) { first, _ in first }
        let byID = Dictionary(clean.map { ($0.id, $0) }) { first, _ in first }
        for record in try git.records("ls-tree", "-r", commit) {
            guard let entry = Entry(record, idField: 2, in: git.folder) else { continue }
            let present = byPath[entry.path]
            // Unmodified and yet not there: a sparse checkout leaves it out, so neither version has it.
            if present != nil, entry.path.kind == nil { continue }
            if entry.isSubmodule {
                try addSubmodule(entry, isStillOne: present?.isSubmodule == true)
            } else if entry.isLink {
                links.append((entry.path, Blob(git: git, id: entry.id)))
            } else if present?.id == entry.id {
                twins.append((entry.path, entry.path))
            } else if let twin = byID[entry.id]?.path, twin.kind == .file {
                twins.append((entry.path, twin))
            } else {
                blobs.append((entry.path, Blob(git: git, id: entry.id)))
            }
        }
    }

    /// Notes what is ignored, and returns the files that differ from the index. A record is `XY NAME`.
    private mutating func readStatus(_ git: Git) throws(Problem) -> Set<Path> {
        var modified = Set<Path>()
        let records = try git.records(
            "status", "--porcelain", "--no-renames", "--ignored", "--untracked-files=normal", "--ignore-submodules=all")
        for record in records {
            let path = git.folder / String(decoding: record.dropFirst(3), as: UTF8.self)
            let state = record.dropFirst().first
            if state == UInt8(ascii: "!") {
                ignored.append(path)
            } else if state != UInt8(ascii: " ") {
                modified.insert(path)
            }
        }
        return modified
    }

    private mutating func addSubmodule(_ entry: Entry, isStillOne: Bool) throws(Problem) {
        let git = Git(folder: entry.path)
        guard (entry.path / ".git").kind != nil, !entry.path.isSymbolicLink else {
            // One that was never checked out is empty in both versions.
            if isStillOne { return }
            let message = "This was a submodule, whose files are not here any more, so they are not compared."
            gaps.append(Gap(.artwork, "\(message) Compare with a folder that holds them.", at: Location(entry.path)))
            return
        }
        let hasCommit = try git.text("cat-file", "-e", entry.id) != nil
        if !hasCommit {
            let message = "This submodule lacks its earlier commit, so its present one stands in."
            gaps.append(Gap(.artwork, "\(message) Run `git fetch origin \(entry.id)` in it.", at: Location(entry.path)))
        }
        try add(hasCommit ? entry.id : "HEAD", git: git)
    }
}
