import IconGalleryDiagnostics
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// Adds candidates, artwork that is not in the app yet, to an inventory.
struct CandidateReader {
    let files: FileTree
    /// Everything in the app's folder.
    let items: [Path]

    /// Where the app's folder is itself a draft or a folder of them, those replace what was read as an app.
    /// - Parameters:
    ///   - named: The folders that flags name, which may lie anywhere.
    ///   - described: Those of the description file, which count where no flag names any.
    func add(_ named: [Path], or described: [Located<Path>], to inventory: inout IconInventory) throws(Problem) {
        var paths: [Path] = []
        if isDrafts(inventory) {
            inventory = emptied(inventory)
            paths.append(files.root)
        }
        for path in named { paths.append(try requireFolder(path)) }
        for path in described where named.isEmpty {
            if let found = try findFolder(path) {
                paths.append(found)
            } else {
                // Drafts are often kept out of git, and the app must still build without them.
                let message = "This folder of candidates is not there, so none is shown. Correct or remove its path."
                inventory.gaps.append(Gap(.artwork, message, at: path.location))
            }
        }
        guard !paths.isEmpty else { return }

        let folders: [CandidateFolder] = paths.map { CandidateFolder($0, files: files) }
        guard folders.reduce(inventory.icons.count, { $0 + $1.nameCount }) <= Limits.icons else {
            throw Problem(
                "With its candidates, the gallery is past the limit of 10,000 icons. Name a smaller folder.",
                in: paths.last ?? files.root, isPastLimit: true)
        }
        // One folder may lie inside another.
        let drafts: [CandidateFolder.Draft] = folders.flatMap { $0.drafts() }.uniqued {
            $0.artwork.images.first?.path ?? $0.artwork.path
        }
        if inventory.app.project == nil {
            // With no project to say otherwise, a `.icon` file among the drafts was taken for the app's.
            let bundles = Set(drafts.filter(\.artwork.isCompiled).map(\.artwork.path))
            inventory.icons.removeAll { icon in
                icon.entry == nil && icon.artwork.map { $0.storage == .composer && bundles.contains($0.path) } == true
            }
        }
        inventory.icons += icons(of: drafts, beside: inventory)
        inventory.gaps += folders.flatMap { $0.gaps() }.uniqued()
    }

    private var isOneDraft: Bool { ["icon", "appiconset"].contains(files.root.extension) }

    private func isDrafts(_ inventory: IconInventory) -> Bool {
        if isOneDraft { return true }
        guard inventory.app.project == nil, !items.contains(where: { $0.extension == "xcassets" }),
            inventory.icons.allSatisfy({ $0.artwork?.storage == .composer })
        else { return false }
        return CandidateFolder(files.root, files: files).holdsMostlyDrafts
    }

    /// Where there is no app, nothing about one was left unread.
    private func emptied(_ inventory: IconInventory) -> IconInventory {
        var app = App(name: isOneDraft ? files.root.stem : files.root.name)
        app.locale = inventory.app.locale
        return IconInventory(folder: isOneDraft ? files.root.parent : files.root, app: app, icons: [])
    }

    private func requireFolder(_ path: Path) throws(Problem) -> Path {
        guard let found = files.find(path) else {
            let siblings: [String] = files.visibleEntries(of: path.parent).filter(\.isFolder).map(\.path.name)
            let advice = siblings.nearest(to: path.name).first.map { " Did you mean \($0.quoted)?" } ?? ""
            throw Problem("There is no such folder. Give --candidates a folder of images.\(advice)", in: path)
        }
        guard found.kind == .folder || CandidateFile.extensions.contains(found.extension) else {
            throw Problem("This is no folder and no image. Give --candidates a folder of images.", in: path)
        }
        files.allowPublishing(from: found)
        return found
    }

    private func findFolder(_ path: Located<Path>) throws(Problem) -> Path? {
        guard let found = files.find(path.value) else { return nil }
        guard files.isPublishable(found) else {
            throw Problem("This folder lies outside the repository. Name it with --candidates.", at: path.location)
        }
        return found
    }

    private func icons(of drafts: [CandidateFolder.Draft], beside inventory: IconInventory) -> [Icon] {
        let appNames = Set(inventory.icons.map(\.name.caseless))
        var taken = appNames
        var repeats: [String: Int] = [:]
        return drafts.map { draft in
            let stem = draft.artwork.name
            let first = appNames.contains(stem.caseless) ? "\(stem) (candidate)" : stem
            let others: [String] = [draft.group, draft.formatName].compactMap { $0.map { "\(stem) (\($0))" } }
            var name: String = ([first] + others).first { !taken.contains($0.caseless) } ?? first
            while !taken.insert(name.caseless).inserted {
                repeats[stem, default: 1] += 1
                name = "\(stem) (\(repeats[stem, default: 1]))"
            }
            var icon = Icon(name: name, artwork: draft.artwork)
            icon.artwork?.name = name
            icon.isCandidate = true
            icon.isShipped = false
            icon.title = stem.readable
            icon.group = draft.group
            let platform = draft.artwork.platform
            icon.devices = platform == inventory.app.platform ? inventory.app.devices : platform.devices
            return icon
        }
    }
}
