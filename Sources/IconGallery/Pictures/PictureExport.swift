import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryPictures
import IconGalleryRaster
import IconGalleryText

/// The pipeline from an app that has been read to a folder of PNGs. It writes all of them or none.
package struct PictureExport: Sendable {
    package struct Outcome: Sendable {
        /// How many pictures the folder now holds of those asked for, and how many of them it did not hold before.
        package let count: Int
        package let newCount: Int
        package let gaps: [Gap]
    }

    /// What one icon gave.
    private struct Drafts: Sendable {
        var names: [String] = []
        var tiles: [Bitmap] = []
        var gaps: [Gap] = []
    }

    package static let sides: ClosedRange<Int> = 1...4096
    /// Above this, icons are drawn one at a time, since each takes hundreds of megabytes.
    private static let largestConcurrentSide: Int = 1536
    private static let sheetName: String = "sheet.png"

    package var output: Path
    /// Every icon with artwork, if empty.
    package var iconNames: [String] = []
    package var styles: [PictureStyle]
    package var hasSheet: Bool = false
    package var isPublic: Bool = false
    package var overwrites: Bool = false

    package init(output: Path, styles: [PictureStyle]) {
        self.output = output
        self.styles = styles.uniqued()
    }

    package func run(_ app: AppIcons) throws -> Outcome {
        guard output.kind == nil || output.kind == .folder else {
            throw Problem("This is not a folder. Name one with --output.", in: output)
        }
        let subjects = try subjects(in: isPublic ? app.inventory.showcase : app.inventory)
        let longest: Int = styles.map(\.side).max() ?? 1
        let sheet = hasSheet ? Montage(sheetOf: subjects.count * styles.count, run: styles.count, side: longest) : nil
        let folder = try Path.temporaryFolder()
        defer { try? folder.remove() }
        let painter = IconPainter(files: app.files)
        let done = Locked(0)
        let draw: @Sendable ((stem: String, artwork: Artwork)) throws -> Drafts = { subject in
            let drafts = try self.drafts(of: subject.artwork, named: subject.stem, by: painter, for: sheet, in: folder)
            done.withLock { done in
                done += 1
                app.source.progress?(done, subjects.count)
            }
            return drafts
        }
        let drafts = longest > Self.largestConcurrentSide ? try subjects.map(draw) : try subjects.concurrentMap(draw)
        var names: [String] = drafts.flatMap(\.names)
        let gaps: [Gap] = drafts.flatMap(\.gaps).uniqued()
        guard !names.isEmpty else {
            let cause = gaps.first?.message ?? "No icon has an image. Add its artwork first."
            throw Problem("There is no picture to write. \(cause)", at: gaps.first?.location)
        }
        if let sheet {
            try (folder / Self.sheetName).writeDraft(sheet.png(of: drafts.flatMap(\.tiles)))
            names.append(Self.sheetName)
        }
        return Outcome(count: names.count, newCount: try publish(names, from: folder), gaps: gaps)
    }

    /// An icon's stem does not depend on which are asked for, and one that is its very name is never numbered away.
    private func subjects(in inventory: IconInventory) throws -> [(stem: String, artwork: Artwork)] {
        let names: [String] = inventory.icons.map(\.name)
        var unique = UniqueNames()
        var stems: [String: String] = [:]
        for name in names.filter({ PictureStyle.fileStem(for: $0) == $0 }) + names where stems[name] == nil {
            stems[name] = unique.take(PictureStyle.fileStem(for: name), separator: "-")
        }
        let chosen =
            iconNames.isEmpty ? inventory.icons : try iconNames.uniqued().map { try inventory.requireIcon(named: $0) }
        return try chosen.compactMap { icon in
            guard let artwork = icon.artwork else {
                guard iconNames.isEmpty else {
                    throw Problem("\(icon.name.quoted) has no artwork to draw. Add it first.")
                }
                return nil
            }
            return (stems[icon.name] ?? icon.name, artwork)
        }
    }

    private func drafts(
        of artwork: Artwork, named stem: String, by painter: IconPainter, for sheet: Montage?, in folder: Path
    )
        throws -> Drafts
    {
        var names: [String] = []
        var tiles = [Bitmap?](repeating: nil, count: styles.count)
        let gaps = try painter.paint(artwork, in: styles) { index, picture in
            let name = styles[index].fileName(stem: stem)
            try folder.attempt("write to") { try (folder / name).writeDraft(picture.png()) }
            names.append(name)
            tiles[index] = sheet.map { picture.resized(to: picture.size.fitting($0.pictureSide)) }
        }
        return Drafts(names: names, tiles: tiles.compactMap { $0 }, gaps: gaps)
    }

    /// The number of files that changed.
    private func publish(_ names: [String], from folder: Path) throws -> Int {
        let changed: [String] = try names.filter { name in
            let target = output / name
            guard target.kind == .file, target.byteCount == (folder / name).byteCount else { return true }
            return try target.readData() != (folder / name).readData()
        }
        let taken: [Path] = changed.map { output / $0 }.filter { $0.kind != nil || $0.isSymbolicLink }
        if let blocked = taken.first(where: { $0.kind == .folder }) {
            throw Problem("A folder has the name of a picture. Move it, or name another with --output.", in: blocked)
        }
        if !overwrites, let first = taken.first {
            let others = taken.count > 1 ? ", as do \((taken.count - 1).counting("other"))" : ""
            throw Problem("This file differs from the picture\(others). Pass --overwrite to replace it.", in: first)
        }
        _ = try changed.concurrentMap { try (output / $0).write((folder / $0).readData()) }
        return changed.count
    }
}
