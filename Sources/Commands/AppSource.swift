import IconGalleryChecks
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryInventory
import IconGalleryModelDiscovery
import IconGalleryText

/// Where an app is and how to read it, as a command line gives them.
struct AppSource: Sendable {
    var folder: Path
    var options = ReadOptions()

    /// - Parameter path: The app's folder, or a project or catalog in it.
    init(at path: Path, _ invocation: Invocation) throws(Problem) {
        guard path.kind == .folder else {
            let siblings = FileTree(root: path.parent).entries(of: path.parent).filter(\.isFolder).map(\.path.name)
            let advice = siblings.nearest(to: path.name).first.map { " Did you mean \($0.quoted)?" } ?? ""
            let state = path.kind == nil ? "There is no such folder." : "This is a file."
            throw Problem("\(state) Name an app's folder, an .xcodeproj or an .xcassets.\(advice)", in: path)
        }
        folder = ["xcodeproj", "xcworkspace", "xcassets"].contains(path.extension) ? path.parent : path
        options.config = invocation.path(.config)
        options.project = invocation.path(.project) ?? (path.extension == "xcodeproj" ? path : nil)
        options.target = invocation[.target]
        options.configuration = invocation[.configuration]
        options.catalogs = (path.extension == "xcassets" ? [path] : []) + invocation.paths(.catalog)
        options.model = invocation[.model].map { ModelPin($0, relativeTo: invocation.console.workingDirectory) }
        options.locale = invocation[.locale]
    }

    /// - Parameter files: The tree to read through, if the caller needs it even when reading fails.
    func read(through files: FileTree? = nil) throws -> LoadedApp {
        let files = files ?? FileTree(root: folder)
        var reading = try InventoryReader(files: files, options: options).read()
        reading.warnings += Checker.unknownRules(in: reading.inventory.preferences)
        return LoadedApp(reading: reading, files: files)
    }
}

extension Invocation {
    /// Reads the app at `path`, and prints the reader's warnings.
    /// - Parameter isQuiet: Leaves out what was chosen, for commands whose own messages would drown in it.
    func readApp(at path: Path, isQuiet: Bool = false) throws -> LoadedApp {
        let app = try AppSource(at: path, self).read()
        app.announce(on: console, isQuiet: isQuiet)
        return app
    }
}
