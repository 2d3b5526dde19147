import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryGit
import IconGalleryInventory

/// The earlier version of an app that `diff` compares with: a folder, or a git revision.
package struct Baseline {
    /// What reports call it. A folder's place on disk is left out, since a review page is published.
    package let name: String
    private var source: AppSource
    private let revision: GitRevision?

    /// - Parameter path: What `text` names if it is a folder.
    package init(named text: String, orAt path: Path, of present: AppSource) throws {
        // Where a branch and a folder share a name, `./name` is the folder.
        if path.kind == .folder, !GitRevision.exists(text, in: present.folder) {
            (name, revision) = (path.name, nil)
            source = try AppSource(at: path)
            source.progress = present.progress
            let (folder, own) = (source.folder, source.options)
            source.options = present.options.moved {
                $0.isInside(present.folder) ? folder / $0.relative(to: present.folder) : nil
            }
            if path.extension == "xcodeproj" { source.options.project = own.project }
            if path.extension == "xcassets" { source.options.catalogs = own.catalogs }
        } else {
            let revision = try GitRevision(mergeBaseWith: text, folder: present.folder)
            (name, self.revision, source) = (text, revision, present)
            source.options = present.options.moved(by: revision.counterpart(of:))
        }
    }

    func read() throws -> AppIcons {
        do {
            return try source.read(through: revision?.files)
        } catch var problem as Problem {
            guard let revision else { throw problem }
            problem.message = "In \(name): \(problem.message)"
            problem.location = problem.location.map { Location(revision.original(of: $0.file), line: $0.line) }
            throw problem
        }
    }
}

extension ReadOptions {
    /// The same choices in another version of the app. A file that it lacks is left to be found as usual.
    /// - Parameter counterpart: Nil for a path outside the app, which both versions share.
    fileprivate func moved(by counterpart: (Path) -> Path?) -> ReadOptions {
        func move(_ path: Path) -> Path? {
            let moved = counterpart(path) ?? path
            return moved.kind == nil ? nil : moved
        }
        var result = self
        (result.config, result.project) = (config.flatMap(move), project.flatMap(move))
        result.catalogs = catalogs.compactMap(move)
        if let file = (model?.file).flatMap(move) { result.model?.file = file } else { result.model = nil }
        return result
    }
}
