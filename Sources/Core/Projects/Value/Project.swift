import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel

/// What every kind of project is read into.
package struct Project: Sendable {
    package var kind: ProjectKind
    /// The `.xcodeproj` or the manifest.
    package var path: Path
    package var name: String
    /// The folder that relative paths in settings start from.
    package var sourceRoot: Path
    package var targets: [Target] = []
    package var developmentLanguage: String?
    /// The major version of the Xcode that last upgraded it.
    package var lastUpgrade: Int?
    /// The files that the manifest includes, which are no projects of their own.
    package var parts: [Path] = []
    /// The manifest that this project won over, and was probably generated from.
    package var generator: Path?
    /// Those that hold whichever target is chosen.
    package var gaps: [Gap] = []

    package init(kind: ProjectKind, path: Path, name: String, sourceRoot: Path) {
        self.kind = kind
        self.path = path
        self.name = name
        self.sourceRoot = sourceRoot
    }
}

/// Reads one kind of project. `ProjectFinder` lists them.
protocol ProjectReader {
    /// Asked of every item in the app's folder, so it tests the name first.
    static func isManifest(_ path: Path, files: FileTree) -> Bool

    /// Throws if the project cannot be read at all. What is read only in part becomes a gap.
    static func read(_ path: Path, files: FileTree) throws(Problem) -> Project
}

extension ProjectReader {
    /// For work that recurses as deeply as the limits allow.
    static func onLargeStack<Output: Sendable>(reading path: Path, _ work: @escaping @Sendable () throws -> Output)
        throws(Problem) -> Output
    {
        do {
            return try withLargeStack(work)
        } catch {
            throw error as? Problem ?? Problem(error.reason, in: path)
        }
    }
}
