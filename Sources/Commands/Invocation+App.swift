import Foundation
import IconGallery
import IconGalleryDiagnostics
import IconGalleryInventory
import IconGalleryModelDiscovery
import IconGalleryText

extension Invocation {
    /// The app at `path`, as the flags choose it.
    func source(at path: Path) throws(Problem) -> AppSource {
        var options = ReadOptions()
        options.config = self.path(.config)
        options.project = self.path(.project)
        options.target = self[.target]
        options.configuration = self[.configuration]
        options.catalogs = paths(.catalog)
        options.candidates = paths(.candidates)
        options.model = self[.model].map { ModelPin($0, relativeTo: console.workingDirectory) }
        options.locale = self[.locale]
        var source = try AppSource(at: path, options: options)
        let start = Date()
        source.progress = { [console] done, total in
            guard Date().timeIntervalSince(start) > 0.5 else { return }
            console.showProgress(done == total ? "" : "Pictures: \(done) of \(total)")
        }
        return source
    }

    /// Reads the app at `path`, and prints the reader's warnings and gaps.
    /// - Parameter isQuiet: Leaves out what was chosen, for commands whose own messages would drown in it.
    func readApp(at path: Path, isQuiet: Bool = false) throws -> AppIcons {
        let app = try source(at: path).read()
        console.announce(app, isQuiet: isQuiet)
        return app
    }

    /// Reads the app at `path`, or with `--all-targets` each of its application targets.
    func readApps(at path: Path) throws -> [AppIcons] {
        guard has(.allTargets) else { return [try readApp(at: path)] }
        guard !has(.target) else { throw Problem("--target names one target, and --all-targets all. Remove one.") }
        return try source(at: path).forEachTarget().compactMap { source in
            let app = try source.read()
            console.announce(app, isQuiet: true)
            guard app.inventory.icons.isEmpty else { return app }
            console.say("Skipped \(app.inventory.targetName.quoted), which has no app icons.")
            return nil
        }
    }

    func galleryBuild(into output: Path) -> GalleryBuild {
        var build = GalleryBuild(output: output)
        build.theme = path(.theme)
        build.isPublic = has(.public)
        build.thumbnailSize = number(.thumbnailSize)
        build.url = self[.url]
        return build
    }
}
