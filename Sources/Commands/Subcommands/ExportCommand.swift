import Foundation
import IconGallery
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryPictures
import IconGallerySnippets
import IconGalleryText

extension Command {
    private static let output = Flag(
        "--output", .folder, help: "Where to write (default: AlternateIcons, or for previews the app's catalog)")
    private static let previews = Flag("--previews", help: "Write an image set for each missing preview instead")

    static let export = Command(
        name: "export", summary: "Write alternate icons as loose PNGs, or previews for a picker", operands: [.path],
        flags: [output, .icon, previews], examples: ["export --output MyApp/Icons", "export --previews"]
    ) { invocation in
        let console = invocation.console
        let app = try invocation.readApp(at: invocation.pathOperand(0), isQuiet: true)
        let chosen = try invocation[.icon].map { [try app.inventory.requireIcon(named: $0)] }
        let intended = IntendedIcons(app.inventory)
        if invocation.has(previews) {
            let exporter = try Exporter(
                app: app, folder: invocation.path(output) ?? app.mainCatalog(), console: console)
            try exporter.writePreviews(of: chosen ?? intended.all)
        } else {
            let folder = invocation.path(output) ?? invocation.resolve("AlternateIcons")
            let legacy = LegacyFiles(intended, facts: try app.facts(of: chosen))
            let withoutArtwork = intended.namesWithoutArtwork.map { Icon(name: $0) }
            let exporter = try Exporter(app: app, folder: folder, console: console)
            try exporter.writeLooseFiles(legacy, of: chosen ?? intended.alternates + withoutArtwork)
        }
        return .done
    }
}

private struct Exporter {
    private let app: AppIcons
    private let folder: Path
    private let console: Console
    /// Without letter case, since the folder may end up on a Mac. Links that lead nowhere count too.
    private let existingNames: Set<String>

    init(app: AppIcons, folder: Path, console: Console) throws(Problem) {
        (self.app, self.folder, self.console) = (app, folder, console)
        let names = try folder.attempt("write to") {
            folder.kind == nil ? [] : try FileManager.default.contentsOfDirectory(atPath: folder.string)
        }
        existingNames = Set(names.map(\.caseless))
    }

    private var maker: PictureMaker { PictureMaker(files: app.files) }

    func writeLooseFiles(_ legacy: LegacyFiles, of icons: [Icon]) throws {
        var jobs: [(source: Path, files: [LegacyFiles.File])] = []
        for icon in icons {
            let files = legacy.files(of: icon)
            guard let source = legacy.source(of: icon), !files.isEmpty else {
                skip(icon, because: icon.isPrimary ? "it is the primary icon" : "it has no PNG that can be read")
                continue
            }
            let present = files.map(\.name).filter(exists)
            if !present.isEmpty { console.say("Kept the existing \(present.inWords()).") }
            let missing = files.filter { !present.contains($0.name) }
            if !missing.isEmpty { jobs.append((source, missing)) }
        }
        _ = try jobs.concurrentMap { job in
            let images = try maker.resizedPNGs(of: job.source, sides: job.files.map(\.side))
            for (file, image) in zip(job.files, images) { try (folder / file.name).write(image) }
        }
        conclude(
            jobs.flatMap(\.files).count, "file",
            advice: " Add them to the app target, and paste `\(Tool.name) snippet plist-legacy` into its Info.plist.")
    }

    func writePreviews(of icons: [Icon]) throws {
        let (names, resources) = (PreviewNames(app.inventory), app.inventory.resources)
        var jobs: [(icon: Icon, set: Path)] = []
        var claimed = Set<String>()
        for icon in icons {
            let name = names.name(for: icon)
            guard resources.imageSets[name] == nil, !resources.imageNames.contains(name) else { continue }
            if name.isEmpty || name.utf8.contains(UInt8(ascii: "/")) {
                skip(icon, because: "its preview, \(name.quoted), is not a plain name")
            } else if exists(name + ".imageset") || !claimed.insert(name.caseless).inserted {
                skip(icon, because: "\(name).imageset exists")
            } else {
                jobs.append((icon, folder / (name + ".imageset")))
            }
        }
        let areWritten = try jobs.concurrentMap { try writeImageSet(of: $0.icon, at: $0.set) }
        for (job, isWritten) in zip(jobs, areWritten) where !isWritten {
            let advice = job.icon.artwork?.storage == .composer ? ". Export one from Icon Composer" : ""
            skip(job.icon, because: "it has no PNG or JPEG for \(job.set.name)\(advice)")
        }
        let isInCatalog = folder.ancestry.contains { $0.extension == "xcassets" }
        conclude(areWritten.count { $0 }, "image set", advice: isInCatalog ? "" : " Move them into an asset catalog.")
    }

    /// False if the icon has no finished picture.
    private func writeImageSet(of icon: Icon, at set: Path) throws -> Bool {
        // A `.icon` has none, but the icon set that it replaced may.
        for artwork in [icon.artwork].compactMap({ $0 }) + icon.replacedArtwork {
            var contents = ImageSetContents()
            for appearance in [Appearance.light, .dark] {
                guard let image = try maker.previewImage(of: artwork, appearance: appearance) else { break }
                let name = "\(appearance.rawValue).\(image.fileExtension)"
                try (set / name).write(image.data)
                let appearances = appearance == .dark ? [["appearance": "luminosity", "value": "dark"]] : nil
                contents.images.append(ImageSetContents.Image(appearances: appearances, filename: name))
            }
            guard !contents.images.isEmpty else { continue }
            let encoder = JSONEncoder()
            encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
            try (set / "Contents.json").write(encoder.encode(contents) + Data("\n".utf8))
            return true
        }
        return false
    }

    private func exists(_ name: String) -> Bool { existingNames.contains(name.caseless) }

    private func skip(_ icon: Icon, because reason: String) {
        console.say("Skipped \(icon.name.quoted): \(reason).")
    }

    private func conclude(_ count: Int, _ noun: String, advice: String) {
        let written = "Wrote \(count.counting(noun)) to \(console.name(of: folder)).\(advice)"
        console.say(count == 0 ? "There was no \(noun) to write." : written)
    }
}

private struct ImageSetContents: Encodable {
    struct Image: Encodable {
        let appearances: [[String: String]]?
        let filename: String
        let idiom: String = "universal"
    }

    struct Info: Encodable {
        let author: String = "xcode"
        let version: Int = 1
    }

    var images: [Image] = []
    let info: Info = Info()
}

extension AppIcons {
    /// The catalog that holds the first icon to be in one.
    fileprivate func mainCatalog() throws(Problem) -> Path {
        let holders = inventory.icons.lazy.compactMap { $0.artwork?.path.ancestry.first { $0.extension == "xcassets" } }
        guard let catalog = holders.first ?? inventory.resources.catalogs.first else {
            throw Problem("The app has no asset catalog for previews. Name a folder with --output.")
        }
        return catalog
    }
}
