import IconGalleryDiagnostics
import IconGalleryEdits
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryPictures
import IconGallerySnippets
import IconGalleryText

/// Puts new artwork where its siblings are, and makes it ship as they do.
struct ArtworkPlacement {
    /// What the built app calls the icon.
    private(set) var name: String
    private(set) var edits: [Edit] = []
    private(set) var chores: [Addition.Chore] = []
    /// False once a step is left to a person.
    private(set) var ships: Bool = true

    private let app: AppIcons
    private let draft: NewArtwork
    private let editor: ProjectEditor
    /// The alternates that ship.
    private let siblings: [Icon]
    private var isLoose: Bool = false

    private var inventory: IconInventory { app.inventory }

    init(of draft: NewArtwork, named name: String, tier: String?, in app: AppIcons) throws {
        self.name = name
        self.app = app
        self.draft = draft
        editor = ProjectEditor(inventory: app.inventory, files: app.files)
        siblings = app.inventory.icons.filter { $0.isShipped && !$0.isPrimary && $0.artwork != nil }

        let kin = app.kin(ofName: name, tier: tier)
        let setFolder = app.iconSetFolder(beside: kin)
        let hasLooseHabit = siblings.count { $0.artwork?.storage == .files } * 2 > siblings.count
        let canCompile = inventory.settings == nil || inventory.settings?.primaryName != nil
        if let declared = inventory.app.declared {
            try declare(in: declared)
        } else if draft.images.isEmpty {
            let bundles = inventory.icons.compactMap(\.artwork).filter { $0.storage == .composer }.map(\.path)
            let catalog = setFolder?.ancestry.first { $0.extension == "xcassets" }
            let folder = AppIcons.usualFolder(of: bundles.filter { $0.isInside(inventory.folder) }) ?? catalog?.parent
            let bundle = (folder ?? inventory.folder) / "\(name).icon"
            try create(draft.bundleFiles, in: bundle)
            if bundles.isEmpty, let version = inventory.app.lastUpgrade, version < 26 {
                let message = "Build with Xcode 26 or later, which a .icon needs. The project names Xcode \(version)."
                chores.append(Addition.Chore(problem: Problem(message, in: bundle)))
            }
            join([bundle])
            list()
        } else if let folder = setFolder, !hasLooseHabit || draft.images.count > 1 && canCompile {
            try create(draft.iconSet(named: name), in: folder / "\(name).appiconset")
            list()
        } else {
            try addLooseFiles()
        }
    }

    /// Whether the app can load an image of this name once the icon is added.
    func holdsImage(named image: String) -> Bool {
        inventory.resources.imageNames.contains(image) || isLoose && image == name
    }

    private mutating func create(_ files: [NamedFile], in folder: Path) throws(Problem) {
        guard app.files.find(folder) == nil else {
            throw Problem("This exists already. Choose another name.", in: folder)
        }
        edits += files.map { Edit(folder / $0.name, .create($0.data)) }
    }

    /// Makes a step's edits, or else leaves the step to a person.
    private mutating func attempt(_ chore: String, code: [String] = [], _ step: (ProjectEditor) throws -> [Edit]) {
        do {
            edits += try step(editor)
        } catch {
            let problem = Problem(error)
            let location = problem.location ?? inventory.settings?.location
            chores.append(Addition.Chore(problem: Problem("\(chore) \(problem.message)", at: location), code: code))
            ships = false
        }
    }

    private mutating func join(_ paths: [Path]) {
        let names = paths.map { $0.relative(to: inventory.folder) }.inWords()
        attempt("Add \(names) to the app target.") { try $0.addMembers(paths) }
    }

    private mutating func list() {
        let key = IconSettings.Key.alternates
        attempt("Add \(name.quoted) to \(key.rawValue) (\(key.xcodeName)).") { [name] in
            try $0.changeList(shipping: [name])
        }
        if let settings = inventory.settings, settings.isComplete, settings.primaryName == nil {
            attempt("Set \(IconSettings.Key.primary.rawValue).") { _ in
                throw Problem("Without a primary icon, no alternate is compiled.", at: settings.location)
            }
        }
        // An app that repeats its compiled icons in the Info.plist may read them from there.
        let entries = inventory.plist.alternates.filter(\.isCompiled)
        guard let like = entries.last?.name, Set(entries.map(\.name)).count * 2 > siblings.count else { return }
        var change = PlistChange()
        change.alternates = [PlistChange.Alternate(name: name, files: [], like: like)]
        attempt("Give \(name.quoted) an entry under CFBundleAlternateIcons, like that of \(like.quoted).") {
            try $0.changePlist(change)
        }
    }

    private mutating func addLooseFiles() throws {
        guard draft.images.count == 1 else {
            throw Problem("This app's icons are loose files, which have one appearance. Leave out --dark and --tinted.")
        }
        guard inventory.settings != nil || inventory.plist.file != nil else {
            throw Problem("There is no project, asset catalog or Info.plist here to add it to.", in: inventory.folder)
        }
        let entries = inventory.plist.alternates.filter { !$0.isCompiled && !$0.isForPad }
        let examples = entries.compactMap { $0.files.first { !$0.matches.isEmpty } }
        var folder = AppIcons.usualFolder(of: examples.map { $0.matches[0].path })
        var prefix = examples.last { $0.matches[0].path.parent == folder }.map { LooseSet.prefix(of: $0.name) } ?? ""
        // Where most icons have a folder of their own, so does the new one.
        let homes = examples.map { $0.matches[0].path.parent }
        if homes.count > 1, Set(homes).count * 2 > homes.count + 1, Set(homes.map(\.parent)).count == 1,
            let last = folder
        {
            folder = last.parent / name
            if !prefix.isEmpty { prefix = LooseSet.prefix(of: String(prefix.dropLast())) + name + "/" }
        }

        let hasPad =
            inventory.plist.alternates.contains(where: \.isForPad)
            || entries.isEmpty && inventory.app.devices.contains(.ipad)
        let planned = LegacyFiles.files(withBase: name).filter { hasPad || !$0.isForPad }
        let set = LooseSet(planned, in: folder ?? inventory.plist.file?.parent ?? inventory.folder, prefix: prefix)
        let pngs = try draft.painter.squarePNGs(of: draft.artwork, sides: set.files.map(\.side)).pngs
        edits += zip(set.files, pngs).map { Edit($0.path, .create($1)) }
        isLoose = prefix.isEmpty

        join(set.files.map(\.path))
        var change = PlistChange()
        change.alternates = [PlistChange.Alternate(name: name, files: set.phoneNames.uniqued(), padFiles: set.padNames)]
        let names = (set.phoneNames + set.padNames).uniqued().map(\.quoted).inWords()
        attempt("Declare \(name.quoted) under CFBundleAlternateIcons in the Info.plist, with the files \(names).") {
            try $0.changePlist(change)
        }
    }

    // MARK: Expo

    private mutating func declare(in declared: DeclaredIcons) throws {
        guard !draft.images.isEmpty else {
            throw Problem(
                "Expo's plugins take no .icon as an alternate. Export a PNG from Icon Composer.", in: draft.artwork.path
            )
        }
        let plugin = declared.plugin
        let alternates = declared.icons.filter { !$0.isPrimary }
        var key =
            plugin.map {
                name.hasPrefix($0.prefix) && name != $0.prefix ? String(name.dropFirst($0.prefix.count)) : name
            } ?? name
        // The plugin that takes names in a list would rewrite one in lower case.
        let namesByFile = plugin?.shape == .pathList && plugin?.storage == .catalog && plugin?.prefix == ""
        if plugin?.shape == .namedList || namesByFile, key.first?.isLowercase == true {
            key = key.words().map(\.withCapital).joined()
        }
        name = (plugin?.prefix ?? "") + (plugin?.shape == .pathList && !namesByFile ? "\(alternates.count)" : key)

        if let plugin, draft.images.count > 1 {
            guard plugin.storage == .catalog, plugin.shape != .pathList else {
                throw Problem(
                    "Here \(plugin.name) takes one image for an icon. Leave out --dark and --tinted.",
                    at: plugin.location)
            }
            guard plugin.shape != .namedList || draft.images.count == 3 else {
                throw Problem("\(plugin.name) needs both --dark and --tinted, or neither.", at: plugin.location)
            }
        }
        let root = inventory.app.project?.parent ?? inventory.folder
        let folders = [alternates, declared.icons].compactMap { icons in
            AppIcons.usualFolder(
                of: icons.compactMap { $0.images[.light]?.value }.filter { $0.isInside(inventory.folder) })
        }
        var images: [(appearance: Appearance, path: String)] = []
        for (appearance, data) in draft.images {
            let file = (folders.first ?? root / "assets") / NewArtwork.fileName(key, appearance)
            edits.append(Edit(file, .create(data)))
            images.append((appearance, "./" + file.relative(to: root)))
        }
        let paths = images.map(\.path).inWords()
        attempt(
            "Add \(key.quoted), with \(paths), to the options of \(plugin?.name ?? "a plugin for alternate icons")."
        ) {
            guard let plugin else {
                throw Problem("The config names no such plugin that this tool knows.", at: declared.location)
            }
            return try $0.declare(key, images: images, in: plugin)
        }
    }
}
