import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryGit
import IconGalleryIconModel
import IconGalleryInventory
import IconGalleryText

/// The earlier version of an app that the present one is compared with: a folder, or a git revision.
package struct Baseline {
    /// What reports call it. A folder's place on disk is left out, since a review page is published.
    package let name: String
    private let present: AppSource
    private var source: AppSource
    private let revision: GitRevision?

    /// - Parameter path: What `text` names if it is a folder.
    package init(named text: String, orAt path: Path, of present: AppSource) throws {
        self.present = present
        // Where a branch and a folder share a name, `./name` is the folder.
        if path.kind == .folder, !GitRevision.exists(text, in: present.folder) {
            name = path.name
            revision = nil
            let earlier = try AppSource(at: path)
            source = earlier
            source.progress = present.progress
            source.options = present.options.moved {
                $0.isInside(present.folder) ? earlier.folder / $0.relative(to: present.folder) : nil
            }
            if path.extension == "xcodeproj" { source.options.project = earlier.options.project }
            if path.extension == "xcassets" { source.options.catalogs = earlier.options.catalogs }
        } else {
            let revision = try GitRevision(mergeBaseWith: text, folder: present.folder)
            name = text
            self.revision = revision
            source = present
            source.options = present.options.moved(by: revision.counterpart(of:))
        }
    }

    /// The earlier version, to set against the present one as every command reads it. A project that git ignores
    /// stands in only where the commit has none of its own.
    func read() throws -> AppIcons {
        let mayHaveStandIn = revision?.standIns.isEmpty == false
        if mayHaveStandIn, let old = try? read(hidesIgnored: true), old.inventory.app.project != nil { return old }
        return try read(hidesIgnored: false)
    }

    /// The same, or nil if the chosen target came later.
    func readIfTargetExists() throws -> AppIcons? {
        do {
            return try read()
        } catch {
            let files = revision?.files() ?? FileTree(root: source.folder)
            let reader = InventoryReader(files: files, options: source.options)
            guard let wanted = source.options.target?.caseless, let targets = try? reader.applicationTargets(),
                !targets.contains(where: { $0.name.caseless == wanted })
            else { throw error }
            return nil
        }
    }

    /// Both versions, read alike. What git ignores is in no commit, so it is searched in neither: where the project is
    /// generated, both are read from their manifests.
    func readWithPresent() throws -> (old: AppIcons, new: AppIcons) {
        let files = FileTree(root: present.folder, hiding: Self.hidden(by: revision?.ignored ?? []))
        // This fails if, say, only an ignored project has the chosen target. Any other error comes again below.
        if let new = try? present.read(through: files) { return (try read(hidesIgnored: true), new) }
        let new = try present.read()
        return (try read(hidesIgnored: false), new)
    }

    /// What may make the comparison wrong, at its place in the present version. It takes both versions as pictured, since
    /// files are fetched as they are needed.
    func gaps(old: PicturedInventory, new: PicturedInventory) -> [Gap] {
        let shared = Set(new.gaps.map(\.message))
        let earlier: [Gap] = old.gaps.filter { !shared.contains($0.message) }.map { gap in
            let file = present.folder / gap.location.file.relative(to: old.inventory.folder)
            return Gap(gap.about, "In \(name): \(gap.message)", at: Location(file))
        }
        guard let revision else { return new.gaps + earlier }
        var gaps = new.gaps + earlier + revision.gaps.uniqued().sorted { $0.location.file < $1.location.file }
        if let project = new.inventory.app.project, Self.hidden(by: revision.ignored).contains(where: project.isInside)
        {
            let message = "Git ignores this project, so it stands for both versions, and changes to it go unseen."
            gaps.append(Gap(.shipping, "\(message) Read its manifest with --project.", at: Location(project)))
        }
        return gaps
    }

    private func read(hidesIgnored: Bool) throws -> AppIcons {
        guard let revision else { return try source.read() }
        do {
            return try source.read(
                through: revision.files(hiding: hidesIgnored ? Self.hidden(by: revision.standIns) : []))
        } catch var problem as Problem {
            problem.message = "In \(name): \(problem.message)"
            problem.location = problem.location.map { Location(revision.original(of: $0.file), line: $0.line) }
            throw problem
        }
    }

    /// People check in the schemes of a generated project, and ignore only its project file.
    private static func hidden(by ignored: [Path]) -> Set<Path> {
        Set(ignored.map { ["project.pbxproj", "project.xcproj"].contains($0.name) ? $0.parent : $0 })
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
        result.config = config.flatMap(move)
        result.project = project.flatMap(move)
        result.catalogs = catalogs.compactMap(move)
        result.candidates = candidates.compactMap(move)
        if let file = (model?.file).flatMap(move) { result.model?.file = file } else { result.model = nil }
        return result
    }
}
