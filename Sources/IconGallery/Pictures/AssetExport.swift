import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryPictures
import IconGallerySnippets
import IconGalleryText

/// The pipeline that writes images for the app itself: loose icon files, or previews for a picker. It replaces nothing,
/// and makes every file before it writes the first.
package struct AssetExport: Sendable {
    package struct Outcome: Sendable {
        /// Of loose files, or of image sets.
        package var count: Int = 0
        /// What was kept or skipped, as sentences.
        package var notes: [String] = []
        package var gaps: [Gap] = []

        fileprivate mutating func skip(_ icon: Icon, because reason: String) {
            notes.append("Skipped \(icon.name.quoted): \(reason).")
        }
    }

    /// The bytes that a file's name may have, on a Mac as on Linux.
    private static let longestName: Int = 255

    package let folder: Path
    private let app: AppIcons
    /// Nil for all.
    private let chosen: [Icon]?
    /// Without letter case, since the folder may end up on a Mac. Links that lead nowhere count too.
    private let existingNames: Set<String>

    /// - Parameter folder: Nil for the app's asset catalog.
    package init(of app: AppIcons, iconName: String?, into folder: Path?) throws {
        self.app = app
        chosen = try iconName.map { [try app.inventory.requireIcon(named: $0)] }
        let folder = try folder ?? Self.mainCatalog(of: app.inventory)
        let names: [String] = try folder.attempt("write to") {
            folder.kind == nil ? [] : try FileManager.default.contentsOfDirectory(atPath: folder.string)
        }
        self.folder = folder
        existingNames = Set(names.map(\.caseless))
    }

    package func writeLooseFiles() throws -> Outcome {
        let intended = IntendedIcons(app.inventory)
        let legacy = LegacyFiles(intended, facts: try app.facts(of: chosen))
        var outcome = Outcome()
        var jobs: [(artwork: Artwork, files: [LegacyFiles.File])] = []
        for icon in chosen ?? intended.alternates + intended.namesWithoutArtwork.map({ Icon(name: $0) }) {
            let files = legacy.files(of: icon)
            guard let artwork = icon.artwork, !files.isEmpty else {
                outcome.skip(
                    icon, because: icon.isPrimary ? "it is the primary icon" : "it has no PNG that can be read")
                continue
            }
            let present = files.map(\.name).filter(exists)
            if !present.isEmpty { outcome.notes.append("Kept the existing \(present.inWords()).") }
            let missing = files.filter { !present.contains($0.name) }
            if !missing.isEmpty { jobs.append((artwork, missing)) }
        }
        let made: [(files: [NamedFile], gaps: [Gap])] = try jobs.concurrentMap { job in
            let drawn = try IconPainter(files: app.files).squarePNGs(of: job.artwork, sides: job.files.map(\.side))
            return (zip(job.files, drawn.pngs).map { NamedFile(name: $0.name, data: $1) }, drawn.gaps)
        }
        let files = made.flatMap(\.files)
        try write(files)
        outcome.count = files.count
        outcome.gaps = made.flatMap(\.gaps)
        return outcome
    }

    package func writePreviews() throws -> Outcome {
        let names = PreviewNames(app.inventory)
        let resources = app.inventory.resources
        var outcome = Outcome()
        var jobs: [(icon: Icon, set: String)] = []
        var claimed = Set<String>()
        for icon in chosen ?? IntendedIcons(app.inventory).all {
            let name = names.name(for: icon)
            let set = name + ".imageset"
            guard resources.imageSets[name] == nil, !resources.imageNames.contains(name) else { continue }
            if name.isEmpty || name.utf8.contains(UInt8(ascii: "/")) || name.utf8.contains(0) {
                outcome.skip(icon, because: "its preview, \(name.quoted), is not a plain name")
            } else if set.utf8.count > Self.longestName {
                outcome.skip(icon, because: "the name of its preview is too long for a file")
            } else if exists(set) || !claimed.insert(name.caseless).inserted {
                outcome.skip(icon, because: "\(set) exists")
            } else {
                jobs.append((icon, set))
            }
        }
        let made = try jobs.concurrentMap { try previewSet(of: $0.icon) }
        var files: [NamedFile] = []
        for (job, set) in zip(jobs, made) {
            if set.files.isEmpty { outcome.skip(job.icon, because: "it has no picture for \(job.set)") }
            files += set.files.map { NamedFile(name: "\(job.set)/\($0.name)", data: $0.data) }
        }
        try write(files)
        outcome.count = made.count { !$0.files.isEmpty }
        outcome.gaps = made.flatMap(\.gaps)
        return outcome
    }

    /// Artwork that gives no picture leaves it to the artwork that it replaced.
    private func previewSet(of icon: Icon) throws -> (files: [NamedFile], gaps: [Gap]) {
        var gaps: [Gap] = []
        for artwork in [icon.artwork].compactMap({ $0 }) + icon.replacedArtwork {
            let set = try IconPainter(files: app.files).previewSet(of: artwork)
            gaps += set.gaps
            if !set.files.isEmpty { return (set.files, gaps) }
        }
        return ([], gaps)
    }

    private func write(_ files: [NamedFile]) throws {
        _ = try files.concurrentMap { try (folder / $0.name).write($0.data) }
    }

    private func exists(_ name: String) -> Bool { existingNames.contains(name.caseless) }

    /// The catalog that holds the first icon to be in one.
    private static func mainCatalog(of inventory: IconInventory) throws(Problem) -> Path {
        let holders = inventory.icons.lazy.compactMap { $0.artwork?.path.ancestry.first { $0.extension == "xcassets" } }
        guard let catalog = holders.first ?? inventory.resources.catalogs.first else {
            throw Problem("The app has no asset catalog for previews. Name a folder with --output.")
        }
        return catalog
    }
}
