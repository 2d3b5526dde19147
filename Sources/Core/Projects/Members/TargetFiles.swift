import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// The files that an archive of a target holds or is built from.
package struct TargetFiles: Sendable {
    /// A file, a bundle or a folder that is copied whole.
    package struct File: Sendable {
        /// As it is spelled on disk, if it is there.
        package var path: Path
        package var exists: Bool
        /// The folder of the app's bundle that a Copy Files phase puts it in; empty for the top.
        package var destination: String
        package var membership: Membership
    }

    private struct Selection: Sendable {
        let included: PatternSet
        let excluded: PatternSet

        func takes(_ path: Path) -> Bool { included.contains(path) && !excluded.contains(path) }
    }

    package private(set) var all: [File] = []
    /// Folders that the target takes files from, and that are not on disk.
    package private(set) var missingFolders: [Located<Path>] = []
    private var selections: [Selection] = []
    private let filter: ArchiveFilter

    package init(of target: Target, settings: BuildSettings, files: FileTree) throws(Problem) {
        filter = try ArchiveFilter(settings: settings, files: files)
        for member in target.members
        where member.platforms.isEmpty || member.platforms.contains(settings.sdk.filterName) {
            switch member.content {
            case .item(let path):
                let found = files.find(path)
                add(found ?? path, exists: found != nil, as: member, isByPattern: false)
            case .matching(let patterns, let excluding):
                let selection = Selection(
                    included: try PatternSet(patterns, at: member.location, files: files, takesBundles: true),
                    excluded: try PatternSet(excluding, at: member.location, files: files))
                selections.append(selection)
                try add(selection, as: member, files: files)
            }
        }
        all = all.uniqued { [$0.path.string, $0.destination] }
    }

    /// Whether a new file at this path would be a member with no change to the project.
    package func wouldInclude(_ path: Path) -> Bool { selections.contains { $0.takes(path) } && filter.keeps(path) }

    private mutating func add(_ selection: Selection, as member: Member, files: FileTree) throws(Problem) {
        let opaque = try PatternSet(member.opaqueFolders, at: member.location, files: files)
        for base in selection.included.bases {
            guard base.kind == .folder, !base.isWrapper else {
                if base.kind == nil, base.extension.isEmpty {
                    missingFolders.append(Located(base, at: member.location))
                } else if selection.takes(base) {
                    add(base, exists: base.kind != nil, as: member, isByPattern: true)
                }
                continue
            }
            // The folder that is copied whole, if any, of each folder met so far.
            var wholes: [Path: Path?] = [:]
            for item in files.items(under: base) where selection.takes(item) {
                let folder = item.parent
                if wholes[folder] == nil {
                    let above = folder.ancestry.prefix { $0 != base }
                    wholes[folder] = .some(above.last { $0.isWrapper || opaque.contains($0) })
                }
                add(wholes[folder].flatMap { $0 } ?? item, exists: true, as: member, isByPattern: true)
            }
        }
    }

    private mutating func add(_ path: Path, exists: Bool, as member: Member, isByPattern: Bool) {
        guard filter.keeps(path) else { return }
        let membership = Membership(at: member.location, isByPattern: isByPattern)
        all.append(File(path: path, exists: exists, destination: member.destination, membership: membership))
    }
}

extension Path {
    /// Whether Xcode takes a folder of this name as one item.
    var isWrapper: Bool {
        ["xcassets", "icon", "bundle", "framework", "xcframework", "xcdatamodeld", "docc", "scnassets", "playground"]
            .contains(self.extension)
    }
}
