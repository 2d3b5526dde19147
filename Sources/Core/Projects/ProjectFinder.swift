import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryGit
import IconGalleryText

/// Finds the projects and manifests in an app's folder, and reads each with the reader of its kind.
package struct ProjectFinder {
    /// A project that exists and cannot be read at all.
    package struct Failure {
        package let path: Path
        package let problem: Problem

        package init(path: Path, problem: Problem) {
            self.path = path
            self.problem = problem
        }
    }

    private typealias Manifest = (path: Path, reader: any ProjectReader.Type)

    private static var readers: [any ProjectReader.Type] {
        [XcodeReader.self, XcodeGenReader.self, TuistReader.self, ExpoReader.self]
    }

    private let files: FileTree
    private let items: [Path]

    package init(files: FileTree, items: [Path]) {
        self.files = files
        self.items = items
    }

    /// An Xcode project that is checked in wins over the manifest beside it. One that git ignores was generated from
    /// that manifest, may be stale and loses every edit, so there the manifest wins.
    package func readAll() -> (projects: [Project], failures: [Failure]) {
        let all = items.compactMap(manifest)
        let generators = Dictionary(grouping: all.map(\.path).filter { $0.extension != "xcodeproj" }, by: \.parent)
        var losers = Set<Path>()
        var beaten: [Path: Path] = [:]
        for project in all.map(\.path) where project.extension == "xcodeproj" {
            // A prebuild puts its project in `ios`.
            let folders = project.parent.name == "ios" ? [project.parent, project.parent.parent] : [project.parent]
            let rivals = folders.flatMap { generators[$0] ?? [] }
            guard !rivals.isEmpty else { continue }
            let isGenerated = XcodeReader.projectFiles(in: project, files: files).allSatisfy(\.isIgnoredByGit)
            losers.formUnion(isGenerated ? [project] : rivals)
            beaten[project] = rivals.first
        }
        var projects: [Project] = []
        var failures: [Failure] = []
        for (path, reader) in all where !losers.contains(path) {
            do throws(Problem) {
                var project = try reader.read(path, files: files)
                project.generator = beaten[path]
                projects.append(project)
            } catch {
                failures.append(Failure(path: path, problem: error))
            }
        }
        let parts = Set(projects.flatMap(\.parts))
        return (projects.filter { !parts.contains($0.path) }, failures.filter { !parts.contains($0.path) })
    }

    /// The project that the user named. An XcodeGen spec may then have any name.
    package func read(_ named: Path) throws(Problem) -> Project {
        if let path = files.find(named.parent.extension == "xcodeproj" ? named.parent : named) {
            if path.extension == "xcodeproj" { return try XcodeReader.read(path, files: files) }
            if let reader = manifest(at: path)?.reader { return try reader.read(path, files: files) }
            if ["yml", "yaml"].contains(path.extension) || path.name == "project.json" {
                return try XcodeGenReader.read(path, files: files)
            }
        }
        let advice = items.compactMap(manifest).map { $0.path.relative(to: files.root) }.advice(forUnknown: named.name)
        throw Problem("There is no Xcode project or manifest here. \(advice)", in: named)
    }

    private func manifest(at path: Path) -> Manifest? {
        Self.readers.first { $0.isManifest(path, files: files) }.map { (path, $0) }
    }
}
