import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryModelDiscovery
import IconGalleryProjects
import IconGalleryText

/// Reads an app's project, artwork, Info.plist, model and description file, and joins them into one inventory.
package struct InventoryReader {
    private let files: FileTree
    private let options: ReadOptions

    package init(files: FileTree, options: ReadOptions = ReadOptions()) {
        self.files = files
        self.options = options
        for path in options.catalogs + [options.project?.parent].compactMap({ $0 }) {
            files.allowPublishing(from: path)
        }
    }

    package func read() throws -> AppReading {
        let items = files.items(under: files.root)
        let description = try readDescription()
        let options = options.completed(by: description.options)
        let catalogs = CatalogIndex(files: files)

        var chooser = try TargetChooser(files: files, items: items, options: options, catalogs: catalogs)
        var contents = try chooser.choose()
        contents.app.locale = options.locale
        if !contents.hasProject { contents.primaryName = description.primary }
        let declaring = description.declareIcons(in: &contents)
        try requireWithinLimit(contents)

        var joiner = IconJoiner(contents: contents, files: files, items: items, catalogs: catalogs)
        let search = try ModelReader(request(for: joiner, items: items, options: options)).read()
        var inventory = joiner.inventory(with: search.model)
        inventory.rejectedModels = search.rejected
        inventory.gaps = (contents.gaps + unlistedFolders()).uniqued()
        try CandidateReader(files: files, items: items)
            .add(options.candidates, or: description.candidates, to: &inventory)
        guard !inventory.icons.isEmpty || options.allowsNoIcons else { throw noIcons(in: inventory) }
        for index in inventory.icons.indices {
            inventory.icons[index].byteCount = inventory.icons[index].artwork?.byteCount ?? 0
        }

        if let defect = inventory.icons.compactMap(\.artwork?.defect).first(where: \.isPastLimit) { throw defect }

        let languages = [options.locale, contents.developmentLanguage, "en"].compactMap { $0 }
        let describing = description.apply(to: &inventory, languages: languages)
        inventory.gaps += search.gaps(for: inventory.icons)
        return AppReading(
            inventory: inventory, warnings: description.warnings + declaring + describing,
            choices: inventory.icons.allSatisfy(\.isCandidate) && !contents.hasProject ? [] : chooser.choices,
            theme: description.theme)
    }

    /// Every application target of every project, or of the one that the options name.
    package func applicationTargets() throws -> [AppTarget] {
        let options = options.completed(by: try readDescription().options)
        let items = files.items(under: files.root)
        return try TargetChooser(files: files, items: items, options: options, catalogs: CatalogIndex(files: files))
            .applications()
    }

    private func unlistedFolders() -> [Gap] {
        files.unlistedFolders.map { folder, reason in
            let isArtwork = folder.ancestry.contains { ["xcassets", "icon"].contains($0.extension) }
            let message =
                "This folder cannot be listed, so what it holds was not read. \(reason) Check its permissions."
            return Gap(isArtwork ? .artwork : .shipping, message, at: Location(folder))
        }
    }

    private func readDescription() throws -> DescriptionFile {
        guard let file = options.config ?? files.find(files.root / DescriptionFile.name) else {
            return DescriptionFile()
        }
        return try DescriptionFile(at: file, files: files)
    }

    private func request(for joiner: IconJoiner, items: [Path], options: ReadOptions) -> ModelRequest {
        let contents = joiner.contents
        var request = ModelRequest(
            files: files, items: items, iconNames: joiner.knownNames, imageNames: joiner.resources.imageNames)
        request.members = contents.targetFiles.map { Set($0.all.map(\.path)) }
        request.primaryName = contents.primaryName
        request.pin = options.model.map { ModelPin(file: files.find($0.file) ?? $0.file, typeName: $0.typeName) }
        request.plistIcons = contents.plistIcons
        request.locale = options.locale
        request.developmentLanguage = contents.developmentLanguage
        request.platform = contents.app.platform
        request.swiftFlags = contents.swiftFlags
        return request
    }

    private func requireWithinLimit(_ contents: AppContents) throws(Problem) {
        let listed = (contents.settings?.listedNames ?? []).map(\.value) + contents.plist.alternates.map(\.name)
        let declared = (contents.app.declared?.icons ?? []).map(\.name)
        guard Set(contents.sources.map(\.qualifiedName) + listed + declared).count > Limits.icons else { return }
        throw Problem(
            "The app is past the limit of 10,000 icons. Name fewer of them with --catalog.", in: files.root,
            isPastLimit: true)
    }

    private func noIcons(in inventory: IconInventory) -> Problem {
        // What could not be read is then the likely cause.
        if let gap = inventory.gaps.first(where: { $0.about != .model && $0.location.file != files.root }) {
            return Problem("No app icons were found. \(gap.message)", at: gap.location)
        }
        if let config = inventory.app.declared?.location {
            return Problem("This config names no app icon. Set its \"icon\".", at: config)
        }
        guard let target = inventory.app.target, let project = inventory.app.project else {
            let message = "There are no app icons here: no .appiconset, no .icon and no alternates in an Info.plist."
            return Problem("\(message) Name the folder of the app's repository.", in: files.root)
        }
        return Problem("The target \(target.quoted) has no app icons. Choose another with --target.", in: project)
    }
}
