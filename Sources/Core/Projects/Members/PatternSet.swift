import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryText

/// Patterns by the folder that they start from, so that a path is tried only against those above it.
struct PatternSet: Sendable {
    private var branches: [Path: [PathPattern.Branch]] = [:]
    /// The paths that the patterns start from, as the disk spells them.
    private(set) var bases: [Path] = []

    /// - Parameter takesBundles: Whether a pattern that reaches into a catalog stands for the catalog.
    init(_ patterns: [PathPattern], at location: Location, files: FileTree, takesBundles: Bool = false) throws(Problem)
    {
        for pattern in patterns {
            guard let all = pattern.branches else {
                let message = "This pattern's braces go past the limit of \(PathPattern.branchLimit) choices. Split it."
                throw Problem(message, at: location, isPastLimit: true)
            }
            for branch in takesBundles ? all.map(\.stoppingAtBundle) : all {
                let base = files.find(branch.base) ?? branch.base
                if branches[base] == nil { bases.append(base) }
                branches[base, default: []].append(branch)
            }
        }
    }

    var isEmpty: Bool { branches.isEmpty }

    func contains(_ path: Path) -> Bool {
        guard !isEmpty else { return false }
        var folder = path
        var below: [String] = []
        while branches[folder]?.contains(where: { $0.matches(below.reversed()) }) != true {
            if folder == .root { return false }
            below.append(folder.name)
            folder = folder.parent
        }
        return true
    }
}
