import IconGalleryArtwork
import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// Joins artwork, build settings, Info.plist and the model into icons, by name.
struct IconJoiner {
    let contents: AppContents
    private(set) var resources = Resources()
    private let folder: Path
    private let loose: LooseArtwork
    /// An icon's name by another spelling that the app's code may use.
    private var plainNames: [String: String]
    private var icons: [String: Icon] = [:]
    /// The first icon of each name in lower case.
    private var spellings: [String: String] = [:]
    private var plist: InfoPlist
    private var primaryName: String?

    init(contents: AppContents, files: FileTree, items: [Path], catalogs: CatalogIndex) {
        let listed = (contents.settings?.listedNames ?? []).map(\.value)
        let compiled = CompiledArtwork(
            sources: contents.sources, platform: contents.hasProject ? contents.app.platform : nil,
            named: Set(listed + [contents.primaryName].compactMap { $0 }), files: files)
        self.contents = contents
        folder = files.root
        plainNames = compiled.plainNames
        plist = contents.plist
        loose = LooseArtwork(bundle: contents.looseFiles, files: files, items: items)
        resources = Resources(contents: contents, items: items, catalogs: catalogs)
        for (_, icon) in compiled.icons.sorted(by: { $0.key < $1.key }) { store(icon) }
        if let declared = contents.app.declared { add(declared, files: files) }
        applySettings()
        applyPlist()
    }

    /// The names that a model could be about.
    var knownNames: Set<String> {
        var names = Set(icons.keys).union(plainNames.keys)
        if !plist.isKnown || !plist.defects.isEmpty {
            let place = Location(folder)
            names.formUnion(
                loose.bundle.baseNames.filter {
                    loose.undeclaredArtwork(named: $0, declaration: place, mayBeLarger: !plist.isKnown) != nil
                })
        }
        return names
    }

    mutating func inventory(with found: AppModel?) -> IconInventory {
        var model = found
        model?.entries = (found?.entries ?? []).map { entry in
            var entry = entry
            entry.name = entry.name.map { plainNames[$0] ?? $0 }
            return entry
        }
        if primaryName == nil, !contents.hasProject { markPrimary(guessedPrimary(from: model)) }
        let modelOrder = model.map { apply($0) } ?? []
        let order = ([primaryName].compactMap { $0 } + modelOrder + icons.keys.sorted(by: String.naturally)).uniqued()

        var app = contents.app
        if !contents.hasProject {
            let platforms = Set(icons.values.compactMap(\.artwork?.platform))
            app.platform = Platform.allCases.first(where: platforms.contains) ?? .iOS
            app.devices = app.platform.devices
        }
        var inventory = IconInventory(
            folder: folder, app: app, icons: order.compactMap { icons[$0]?.finished(for: app) })
        inventory.settings = contents.settings
        inventory.plist = plist
        inventory.model = model
        inventory.resources = resources
        let tiers = inventory.icons.compactMap { $0.entry?.tier.value }.uniqued()
        inventory.tiers = tiers.filter { !$0.isPaid } + tiers.filter(\.isPaid)
        return inventory
    }

    /// The icon that a name means: its own, or else one that differs only in letter case.
    private func match(_ name: String) -> String? { icons[name] != nil ? name : spellings[name.caseless] }

    private mutating func store(_ icon: Icon) {
        icons[icon.name] = icon
        spellings[icon.name.caseless] = spellings[icon.name.caseless] ?? icon.name
    }

    private mutating func markPrimary(_ name: String?) {
        guard let name else { return }
        let key = match(name) ?? name
        var icon = icons[key] ?? Icon(name: key)
        icon.isPrimary = true
        icon.isShipped = true
        store(icon)
        primaryName = key
    }

    private mutating func add(_ declared: DeclaredIcons, files: FileTree) {
        for entry in declared.icons {
            var icon = Icon(name: entry.name, artwork: Artwork(entry, files: files))
            // A later entry overwrites an earlier one's files.
            icon.replacedArtwork = [icons[entry.name]?.artwork].compactMap { $0 }
            store(icon)
        }
        // The plugin's setter adds the prefix, so the app's code holds the bare key.
        guard let prefix = declared.plugin?.prefix.nonEmpty else { return }
        for entry in declared.icons where !entry.isPrimary && entry.name.hasPrefix(prefix) {
            plainNames[String(entry.name.dropFirst(prefix.count))] = entry.name
        }
    }

    // MARK: Build settings

    private mutating func applySettings() {
        defer { markPrimary(contents.primaryName) }
        guard let settings = contents.settings, !settings.includesAll else { return }
        for name in icons.keys { icons[name]?.isShipped = false }
        for word in settings.listedNames.map(\.value) {
            let names = icons[word] != nil ? [word] : IconSettings.names(separatedByCommasIn: word)
            for name in names {
                let key = match(name) ?? name
                if icons[key] == nil { store(Icon(name: key)) }
                if key == word { icons[key]?.isShipped = true } else { icons[key]?.isMisnamed = true }
            }
        }
    }

    // MARK: Info.plist

    private mutating func applyPlist() {
        let compiled = icons.filter { $0.value.isShipped }.compactMapValues(\.artwork)
        func compiledArtwork(for entry: InfoPlist.Alternate) -> Artwork? {
            if let own = compiled[entry.name] ?? entry.assetName.flatMap({ compiled[$0.value] }) { return own }
            guard entry.files.allSatisfy({ loose.bundle.paths(named: $0.name).isEmpty }) else { return nil }
            return entry.files.lazy.compactMap { compiled[LooseFiles.Name($0.name).sizelessBase] }.first
        }
        plist.alternates = plist.alternates.map { entry in
            var entry = entry
            entry.isCompiled = compiledArtwork(for: entry) != nil
            return loose.resolving(entry)
        }
        for (name, entries) in Dictionary(grouping: plist.alternates, by: \.name).sorted(by: { $0.key < $1.key }) {
            guard compiled[name] == nil else { continue }
            let references = [name] + entries.compactMap(\.assetName?.value) + entries.flatMap(\.files).map(\.name)
            let artwork =
                entries.compactMap(compiledArtwork).first ?? loose.artwork(named: name, entries: entries)
                ?? references.lazy.compactMap { [icons] in icons[$0]?.artwork }.first
            if artwork == nil, let key = match(name), icons[key]?.artwork != nil {
                icons[key]?.isMisnamed = true
            } else {
                declare(name, artwork: artwork, entries: entries)
            }
        }
        if primaryName == nil, let entry = contents.plistPrimary.map(loose.resolving) {
            if let name = entry.assetName?.value, icons[name] != nil { return markPrimary(name) }
            guard icons[entry.name] == nil, let artwork = loose.artwork(named: entry.name, entries: [entry]) else {
                return
            }
            store(Icon(name: entry.name, artwork: artwork))
            markPrimary(entry.name)
        }
    }

    private mutating func declare(_ name: String, artwork: Artwork?, entries: [InfoPlist.Alternate]) {
        var icon = icons[name] ?? Icon(name: name)
        icon.artwork = artwork
        icon.isShipped = true
        icon.devices = [.iphone, .ipad].filter { device in entries.contains { $0.isForPad == (device == .ipad) } }
        if contents.app.platform != .iOS { icon.devices = [] }
        store(icon)
    }

    // MARK: The model

    /// Without a project: the icon that the model's nil case names or leaves over, else `AppIcon`, else the only icon.
    private func guessedPrimary(from model: AppModel?) -> String? {
        if let name = model?.nilIcon { return plainNames[name] ?? name }
        let entries = model?.entries ?? []
        let named = Set(entries.compactMap(\.name).compactMap(match) + plist.alternates.map(\.name))
        let unnamed = icons.keys.filter { !named.contains($0) }
        if entries.contains(where: { $0.name == nil }), unnamed.count == 1 { return unnamed.first }
        return match("AppIcon") ?? (icons.count == 1 ? unnamed.first : nil)
    }

    /// Returns the names of the icons that the model offers, in its order.
    private mutating func apply(_ model: AppModel) -> [String] {
        for name in icons.keys { icons[name]?.isOffered = model.isComplete ? false : nil }
        return model.entries.compactMap { entry in
            guard let name = entry.name.map({ match($0) ?? $0 }) ?? primaryName else { return nil }
            guard var icon = icons[name] ?? undeclaredIcon(named: name, entry: entry) else { return nil }
            if icon.entry == nil || (icon.isOffered != true && entry.isOffered) {
                icon.entry = entry
                icon.isOffered = entry.isOffered
            }
            store(icon)
            return name
        }
    }

    private func undeclaredIcon(named name: String, entry: ModelEntry) -> Icon? {
        guard entry.isOffered else { return nil }
        let artwork = loose.undeclaredArtwork(named: name, declaration: entry.location, mayBeLarger: !plist.isKnown)
        var icon = Icon(name: name, artwork: artwork)
        // An Info.plist that cannot be read, or a manifest that is not, may well declare it.
        icon.isShipped = icon.artwork != nil && (!plist.isKnown || !contents.hasProject)
        return icon
    }
}
