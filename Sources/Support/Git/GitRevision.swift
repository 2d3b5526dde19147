import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// An app's folder as it was in a commit, in a temporary folder that lasts as long as this object.
///
/// Files start out empty and get their content when they are read, so only what is needed is taken from git.
/// Neither the work tree nor the index is touched.
package final class GitRevision: Sendable {
    private struct Entry {
        let mode: Substring
        let id: String
        let name: String
    }

    /// The files outside the app's folder that a project could refer to.
    private static let sharedExtensions: Set<String> = [
        "xcconfig", "plist", "swift", "json", "strings", "xcstrings", "pbxproj", "xcscheme", "png", "jpg", "jpeg",
        "svg",
    ]

    private let git: Git
    private let commit: String
    private let appFolder: Path
    private let copy: Path
    private let state: Locked<(reader: BlobReader, pending: [Path: Entry])>

    /// Whether `name` is a revision of the repository that holds `folder`.
    package static func exists(_ name: String, in folder: Path) -> Bool {
        (try? commit(named: name, git: Git(folder: folder))) != nil
    }

    /// The merge base of `name` and `HEAD`: what a pull request into `name` starts from.
    package init(mergeBaseWith name: String, folder: Path) throws {
        guard let top = try Git(folder: folder).text("rev-parse", "--show-toplevel") else {
            let message = "\(name.quoted) is no folder, and this is not a git repository that git will read."
            throw Problem("\(message) Name a folder that holds the earlier version.", in: folder)
        }
        git = Git(folder: Path(top).real)
        commit = try Self.mergeBase(with: name, git: git)
        appFolder = folder.real
        state = Locked((try BlobReader(git: git), [:]))
        copy = try Path.temporaryFolder().real
        try layOut()
    }

    deinit {
        try? copy.remove()
    }

    package var files: FileTree {
        let files = FileTree(root: counterpart(of: appFolder) ?? copy, repository: copy) { [self] in try fetch($0) }
        files.allowPublishing(from: git.folder)
        return files
    }

    /// Where a path of the work tree is in the copy; nil if it is outside the repository.
    package func counterpart(of path: Path) -> Path? {
        path.real.isInside(git.folder) ? copy / path.real.relative(to: git.folder) : nil
    }

    /// The path in the work tree that a path of the copy stands for.
    package func original(of path: Path) -> Path { path.isInside(copy) ? git.folder / path.relative(to: copy) : path }

    private static func commit(named name: String, git: Git) throws(Problem) -> String? {
        try git.text("rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}")
    }

    private static func mergeBase(with name: String, git: Git) throws(Problem) -> String {
        let commit = try commit(named: name, git: git)
        if let commit, let base = try git.text("merge-base", commit, "HEAD") { return base }
        let cause =
            commit == nil
            ? "\(name.quoted) is neither a folder nor a revision." : "\(name.quoted) and HEAD share no commit."
        guard try git.text("rev-parse", "--is-shallow-repository") != "true" else {
            let remedy = "Run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`."
            throw Problem("\(cause) This clone is shallow. \(remedy)")
        }
        let references = try git.text("for-each-ref", "--format=%(refname:short)")?.lines.map(String.init) ?? []
        let near = commit == nil ? references.nearest(to: name).first : nil
        throw Problem("\(cause) \(near.map { "Did you mean \($0.quoted)?" } ?? "Run `git fetch`, or name another.")")
    }

    private func layOut() throws {
        guard let listing = try git.data("ls-tree", "-r", "-z", "--full-tree", commit) else {
            throw Problem("git cannot list the commit \(commit). Run `git fetch`.", in: git.folder)
        }
        var links: [(path: Path, destination: String)] = []
        var pending: [Path: Entry] = [:]
        for entry in listing.split(separator: 0).compactMap(Self.entry) {
            let (path, original) = (copy / entry.name, git.folder / entry.name)
            guard path.isInside(copy) else { continue }
            if entry.mode == "160000" {
                // A submodule's old commit is not in this repository, so its present files stand in.
                links.append((path, original.string))
            } else if entry.mode == "120000" {
                links.append((path, String(decoding: try content(of: entry).data, as: UTF8.self)))
            } else if original.isInside(appFolder) || Self.sharedExtensions.contains(path.extension) {
                try path.parent.createFolder()
                try path.attempt("write") { try path.writeDraft(Data()) }
                pending[path] = entry
            }
        }
        // Links come last and never lie behind one another, so that nothing is written through one.
        for (path, destination) in links
        where !path.ancestry.contains(where: { $0.isInside(copy) && $0.isSymbolicLink }) {
            try path.parent.createFolder()
            symlink(destination, path.string)
        }
        state.withLock { $0.pending = pending }
    }

    /// Reads `MODE TYPE ID<tab>NAME`.
    private static func entry(from record: Data) -> Entry? {
        let parts = record.split(separator: UInt8(ascii: "\t"), maxSplits: 1).map {
            String(decoding: $0, as: UTF8.self)
        }
        let fields = parts.first?.split(separator: " ") ?? []
        return parts.count == 2 && fields.count == 3
            ? Entry(mode: fields[0], id: String(fields[2]), name: parts[1]) : nil
    }

    private func content(of entry: Entry) throws -> (data: Data, byteCount: Int) {
        try state.withLock { try content(of: entry, from: $0.reader) }
    }

    private func content(of entry: Entry, from reader: BlobReader) throws -> (data: Data, byteCount: Int) {
        guard let blob = try reader.blob(entry.id) else {
            throw Problem("This clone lacks the earlier version of this file. Run `git fetch`.", in: copy / entry.name)
        }
        // The work tree holds the file that an LFS pointer stands for, so the comparison needs it too.
        guard blob.data.isLFSPointer, let real = try git.data("cat-file", "--filters", "\(commit):\(entry.name)")
        else { return blob }
        return (real, real.count)
    }

    private func fetch(_ path: Path) throws {
        let file = path.real
        try state.withLock { state in
            guard let entry = state.pending[file] else { return }
            let (data, byteCount) = try content(of: entry, from: state.reader)
            guard byteCount <= Limits.fileBytes else { throw Problem.tooLarge(file) }
            try file.attempt("write") { try file.writeDraft(data) }
            state.pending[file] = nil
        }
    }
}
