import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// A repository as it was in a commit, in a temporary folder that lasts as long as this object.
///
/// A file that the work tree still has is a link to it. The others start out empty and get their content when they are
/// read, so only what is needed is taken from git. Neither the work tree nor the index is touched.
package final class GitRevision: Sendable {
    private struct State {
        var pending: [Path: CommitListing.Blob] = [:]
        /// By repository, since each submodule is one.
        var readers: [Path: BlobReader] = [:]
        var standIns: [Path] = []
        var gaps: [Gap] = []
    }

    /// What git ignores in the work tree, as seen from the app's folder. A folder stands for all that is in it.
    package let ignored: [Path]

    private let top: Path
    private let appFolder: Path
    private let copy: Path
    private let state: Locked<State> = Locked(State())

    /// Whether `name` is a revision of the repository that holds `folder`.
    package static func exists(_ name: String, in folder: Path) -> Bool {
        (try? Git(folder: folder).commit(named: name)) != nil
    }

    /// The merge base of `name` and `HEAD`: what a pull request into `name` starts from.
    package init(mergeBaseWith name: String, folder: Path) throws {
        guard let topName = try Git(folder: folder).text("rev-parse", "--show-toplevel") else {
            let message = "\(name.quoted) is no folder, and this is not a git repository that git will read."
            throw Problem("\(message) Name a folder that holds the earlier version.", in: folder)
        }
        let git = Git(folder: Path(topName).real)
        let listing = try CommitListing(of: try git.mergeBase(with: name), git: git)
        let real = folder.real
        guard !listing.ignored.contains(where: real.isInside) else {
            let message = "Git ignores this folder, so no commit has it."
            throw Problem("\(message) Name the folder from which it is generated.", in: folder)
        }
        ignored = listing.ignored.map { folder / $0.relative(to: real) }
        top = git.folder
        appFolder = real
        copy = try Path.temporaryFolder().real
        try layOut(listing)
    }

    deinit {
        try? copy.remove()
    }

    /// The ignored files that the copy links to, so that what names one, such as a local xcconfig, finds it.
    package var standIns: [Path] { state.withLock { $0.standIns } }

    /// What git could not give so far.
    package var gaps: [Gap] { state.withLock { $0.gaps } }

    package func files(hiding hidden: Set<Path> = []) -> FileTree {
        let root = counterpart(of: appFolder) ?? copy
        let files = FileTree(root: root, repository: copy, hiding: hidden) { [self] in try fetch($0) }
        files.allowPublishing(from: top)
        return files
    }

    /// Where a path of the work tree is in the copy; nil if it is outside the repository.
    package func counterpart(of path: Path) -> Path? { path.real.isInside(top) ? copied(path.real) : nil }

    /// The path in the work tree that a path of the copy stands for.
    package func original(of path: Path) -> Path { path.isInside(copy) ? top / path.relative(to: copy) : path }

    private func copied(_ path: Path) -> Path { copy / path.relative(to: top) }

    /// Folders come first and links last, so that nothing is written through a link, even where two names differ only
    /// in letter case. A link whose name is taken is not made.
    private func layOut(_ listing: CommitListing) throws {
        let paths: [Path] = listing.twins.map(\.path) + (listing.blobs + listing.links).map(\.path)
        let folders = Set(paths.map(\.parent).uniqued().flatMap(\.ancestry))
        for folder in folders.sorted() where folder.isInside(top) { try copied(folder).createFolder() }
        try state.withLock { state in
            state.gaps = listing.gaps
            for (path, blob) in listing.blobs {
                let file = copied(path)
                try file.attempt("write") { try file.writeDraft(Data()) }
                state.pending[file] = blob
            }
            for (path, twin) in listing.twins { try link(path, to: twin.string) }
            for (path, blob) in listing.links {
                try link(path, to: String(decoding: try content(of: blob, at: path, in: &state), as: UTF8.self))
            }
            for path in listing.ignored where path.parent == top || folders.contains(path.parent) {
                if try link(path, to: path.string) { state.standIns.append(copied(path)) }
            }
        }
    }

    @discardableResult
    private func link(_ path: Path, to destination: String) throws(Problem) -> Bool {
        let place = copied(path).string
        return try path.attempt("copy") {
            let result = symlink(destination, place)
            if result < 0, errno != EEXIST { try POSIXError.check(result) }
            return result == 0
        }
    }

    private func fetch(_ path: Path) throws {
        let file = path.real
        try state.withLock { state in
            guard let blob = state.pending[file] else { return }
            do {
                try write(try content(of: blob, at: original(of: file), in: &state), to: file, git: blob.git)
            } catch let problem as Problem where !problem.isPastLimit {
                state.gaps.append(Gap(.artwork, problem.message, at: Location(original(of: file))))
                throw problem
            }
            state.pending[file] = nil
        }
    }

    private func content(of blob: CommitListing.Blob, at path: Path, in state: inout State) throws -> Data {
        let reader = try state.readers[blob.git.folder] ?? BlobReader(git: blob.git)
        state.readers[blob.git.folder] = reader
        guard let (data, byteCount) = try reader.blob(blob.id) else {
            throw Problem("This clone lacks the earlier version of this file. Run `git fetch`.", in: path)
        }
        guard byteCount <= Limits.fileBytes else { throw Problem.tooLarge(path) }
        return data
    }

    /// Asks LFS itself for what a pointer stands for, since today's attributes may not send the file there.
    private func write(_ data: Data, to file: Path, git: Git) throws {
        try file.attempt("write") { try file.writeDraft(data) }
        guard data.isLFSPointer else { return }
        let pointer = try FileHandle(forReadingFrom: file.url)
        defer { try? pointer.close() }
        guard let real = try git.data(["lfs", "smudge"], input: pointer), !real.isLFSPointer else {
            let message = "Git LFS does not give the earlier version of this file."
            throw Problem("\(message) Install it, and run `git lfs fetch --all`.", in: file)
        }
        try file.attempt("write") { try file.writeDraft(real) }
    }
}
