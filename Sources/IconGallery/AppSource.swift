import IconGalleryChecks
import IconGalleryDiagnostics
import IconGalleryEdits
import IconGalleryFileSystem
import IconGalleryInventory
import IconGalleryText

/// Where an app is, and how to read it.
package struct AppSource: Sendable {
    package var folder: Path
    package var options: ReadOptions
    /// Told how many icons have been pictured, from any thread but one at a time.
    package var progress: (@Sendable (_ done: Int, _ total: Int) -> Void)?

    /// - Parameter path: The app's folder, or a project or catalog in it.
    package init(at path: Path, options: ReadOptions = ReadOptions()) throws(Problem) {
        guard path.kind == .folder else {
            let siblings = FileTree(root: path.parent).entries(of: path.parent).filter(\.isFolder).map(\.path.name)
            let advice = siblings.nearest(to: path.name).first.map { " Did you mean \($0.quoted)?" } ?? ""
            let state = path.kind == nil ? "There is no such folder." : "This is a file."
            throw Problem("\(state) Name an app's folder, an .xcodeproj or an .xcassets.\(advice)", in: path)
        }
        folder = ["xcodeproj", "xcworkspace", "xcassets"].contains(path.extension) ? path.parent : path
        self.options = options
        if path.extension == "xcodeproj" { self.options.project = options.project ?? path }
        if path.extension == "xcassets" { self.options.catalogs.insert(path, at: 0) }
    }

    /// The same source once for each application target, which may then have no icons.
    package func forEachTarget() throws -> [AppSource] {
        let targets = try InventoryReader(files: FileTree(root: folder), options: options).applicationTargets()
        guard !targets.isEmpty else {
            throw Problem("There is no project with an application target here, so none to choose from.", in: folder)
        }
        return targets.map { target in
            var source = self
            source.options.project = target.project
            source.options.target = target.name
            source.options.allowsNoIcons = true
            return source
        }
    }

    /// - Parameter files: The tree to read through, if the caller needs it even when reading fails.
    package func read(through files: FileTree? = nil) throws -> AppIcons {
        try read(through: files ?? FileTree(root: folder), despite: Journal.unfinishedRun(in: folder))
    }

    /// - Parameter unfinished: The warning of another run that changes the app's files.
    func read(through files: FileTree, despite unfinished: Problem?) throws -> AppIcons {
        var reading: AppReading
        do {
            reading = try InventoryReader(files: files, options: options).read()
        } catch var problem as Problem where unfinished != nil {
            // A half-written file is then the likely cause.
            problem.message += " " + (unfinished?.message ?? "")
            throw problem
        }
        reading.warnings += Checker.unknownRules(in: reading.inventory.preferences)
        if let unfinished { reading.warnings.append(unfinished) }
        return AppIcons(reading: reading, files: files, source: self)
    }
}
