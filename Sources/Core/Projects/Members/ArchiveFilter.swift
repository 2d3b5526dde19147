import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// The build settings that keep members out of an archive.
struct ArchiveFilter: Sendable {
    /// It matches the end of a path, by whole components and with letter case.
    private struct NamePattern: Sendable {
        let globs: [Glob]
        let isAbsolute: Bool

        init(_ text: String) {
            globs = text.split(separator: "/").map { Glob(String($0)) }
            isAbsolute = text.hasPrefix("/")
        }

        func matches(_ components: [String]) -> Bool {
            let fits = isAbsolute ? components.count == globs.count : components.count >= globs.count
            return fits && !globs.isEmpty && zip(globs.reversed(), components.reversed()).allSatisfy { $0.matches($1) }
        }
    }

    private let excluded: [NamePattern]
    private let included: [NamePattern]
    private let previewOnly: [Path]

    init(settings: BuildSettings, files: FileTree) throws(Problem) {
        excluded = try settings.value(of: "EXCLUDED_SOURCE_FILE_NAMES").list.map(NamePattern.init)
        included = try settings.value(of: "INCLUDED_SOURCE_FILE_NAMES").list.map(NamePattern.init)
        let root = settings.sourceRoot
        let paths = try settings.value(of: "DEVELOPMENT_ASSET_PATHS").list.map { root / $0 }
        previewOnly = paths.map { files.find($0) ?? $0 }.filter { $0 != root }
    }

    func keeps(_ path: Path) -> Bool {
        if previewOnly.contains(where: path.isInside) { return false }
        if excluded.isEmpty { return true }
        let components = path.components
        return !excluded.contains { $0.matches(components) } || included.contains { $0.matches(components) }
    }
}
