import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryEdits
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryPictures
import IconGallerySnippets
import IconGalleryText

/// The findings that have one safe remedy, and the edits that mend them. Images are made only when edits are asked for.
package struct Fixes {
    private typealias Job = @Sendable () throws -> [Edit]

    /// The findings that the edits mend.
    package private(set) var mended: Set<Finding> = []
    /// Why a finding of a kind that can be mended is not.
    package private(set) var obstacles: [Problem] = []

    private let app: AppIcons
    private let pictures: PictureSet
    private let findings: [String: [Finding]]
    private let icons: [String: Icon]
    private let editor: ProjectEditor
    private var edits: [Edit] = []
    private var jobs: [Job] = []
    /// The icons that ship only after the edits.
    private var newlyShipped: Set<String> = []

    init(for findings: [Finding], in app: AppIcons, pictures: PictureSet) {
        self.app = app
        self.pictures = pictures
        self.findings = Dictionary(grouping: findings, by: \.rule)
        icons = Dictionary(app.inventory.icons.map { ($0.name, $0) }) { first, _ in first }
        editor = ProjectEditor(inventory: app.inventory, files: app.files)
        attempt("the list of alternates") { fixes throws(Problem) in try fixes.mendList() }
        attempt("the Info.plist") { fixes throws(Problem) in try fixes.mendPlist() }
        addPreviews()
        removeAlphaChannels()
    }

    package func editSet() throws -> EditSet {
        try EditSet(edits + jobs.concurrentMap { try $0() }.flatMap { $0 }, files: app.files)
    }

    /// Writes the edits, and gives the app as it then is.
    package func apply(_ edits: EditSet) throws -> AppIcons {
        try app.applying(edits) { result in
            let shipped = result.inventory.icons.filter(\.isShipped).map(\.name)
            return newlyShipped.subtracting(shipped).min().map { "\($0.quoted) still did not ship" }
        }
    }

    private mutating func attempt(_ subject: String, _ step: (inout Fixes) throws(Problem) -> Void) {
        do {
            try step(&self)
        } catch {
            obstacles.append(Problem("Cannot mend \(subject). \(error.message)", at: error.location))
        }
    }

    /// The findings about an offered icon that does not ship, or only in other configurations, with that icon.
    private var unshipped: [(finding: Finding, icon: Icon)] {
        (findings["offered-not-shipped"] ?? []).compactMap { finding in
            finding.icon.flatMap { icons[$0] }.map { (finding, $0) }
        }
    }

    private mutating func mendList() throws(Problem) {
        guard let settings = app.inventory.settings else { return }
        let absent = unshipped.filter { $0.icon.artwork?.isCompiled == true }
        var commas = findings["list-separator"] ?? []
        if icons.values.contains(where: { $0.artwork != nil && $0.name.contains(",") }) { commas = [] }
        let written = settings.listedNames.map(\.value)
        let words = commas.isEmpty ? written : written.flatMap(IconSettings.names(separatedByCommasIn:))

        // A spelling is safe to change only where it can mean one icon.
        let compiled = Dictionary(grouping: icons.values.filter { $0.artwork?.isCompiled == true }, by: \.name.caseless)
        let slips = findings["name-case-mismatch"] ?? []
        let reported = Set(slips.compactMap(\.icon))
        var respelled: [String: String] = [:]
        for word in words where icons[word]?.artwork == nil && !settings.includesAll {
            guard let meant = compiled[word.caseless], meant.count == 1 else { continue }
            if !commas.isEmpty || reported.contains(meant[0].name) { respelled[word] = meant[0].name }
        }
        let places = Set(settings.listedNames.map(\.location))
        let corrected = Set(respelled.values)
        let listed = slips.filter { places.contains($0.location) && corrected.contains($0.icon ?? "") }
        guard !absent.isEmpty || !commas.isEmpty || !respelled.isEmpty else { return }

        let names = absent.map(\.icon.name)
        edits += try editor.changeList(shipping: names, respelled: respelled, droppingCommas: !commas.isEmpty)
        mended.formUnion(absent.map(\.finding) + commas + listed)
        let meant = commas.isEmpty ? [] : words.filter { icons[$0]?.artwork?.isCompiled == true }
        newlyShipped.formUnion(names + meant + corrected)
    }

    private mutating func mendPlist() throws(Problem) {
        let inventory = app.inventory
        let loose = unshipped.filter { $0.icon.artwork?.storage == .files }
        let padFindings = findings["plist-ipad-missing"] ?? []
        let newsstand = findings["plist-newsstand-key"] ?? []
        guard !loose.isEmpty || !padFindings.isEmpty || !newsstand.isEmpty else { return }

        var change = PlistChange()
        change.removesNewsstandKey = !newsstand.isEmpty
        let padNames = Set(inventory.plist.alternates.filter(\.isForPad).map(\.name))
        let hasPad = !padNames.isEmpty || !padFindings.isEmpty || inventory.plist.alternates.isEmpty
        let needsPadSizes = hasPad && inventory.app.devices.contains(.ipad)
        var wanted: [(name: String, files: [String]?, images: [ArtworkImage], prefix: String)] = loose.map {
            ($0.icon.name, [$0.icon.name], $0.icon.artwork?.images ?? [], "")
        }
        for entry in inventory.plist.alternates where !padFindings.isEmpty && !padNames.contains(entry.name) {
            // An entry without files would only repeat its own finding.
            let images = entry.files.flatMap(\.matches)
            guard entry.isCompiled || !images.isEmpty else { continue }
            wanted.append(
                (entry.name, nil, entry.isCompiled ? [] : images, LooseSet.prefix(of: entry.files.first?.name ?? "")))
        }

        let legacy = LegacyFiles(IntendedIcons(inventory), facts: pictures.facts)
        var made: [Path] = []
        var drawings: [Job] = []
        for (name, files, images, prefix) in wanted {
            var padFiles: [String] = []
            if needsPadSizes, let icon = icons[name],
                let set = padSizes(of: icon, lackedBy: images, legacy, prefix: prefix)
            {
                let absent = set.files.filter { app.files.find($0.path) == nil }
                padFiles = set.padNames
                made += set.files.map(\.path)
                drawings.append(drawing(absent, from: icon))
            }
            change.alternates.append(PlistChange.Alternate(name: name, files: files, padFiles: padFiles))
        }
        edits += try editor.changePlist(change) + editor.addMembers(made)
        jobs += drawings
        mended.formUnion(loose.map(\.finding) + padFindings + newsstand)
        newlyShipped.formUnion(loose.map(\.icon.name))
    }

    /// An iPad entry without its two sizes would trade one warning for another.
    private func padSizes(of icon: Icon, lackedBy images: [ArtworkImage], _ legacy: LegacyFiles, prefix: String)
        -> LooseSet?
    {
        let sides = images.compactMap { pictures.facts[$0.path]?.size?.width }
        guard let first = images.first?.path, !legacy.files(of: icon).isEmpty else { return nil }
        // The icon's own name may be that of other files in the bundle.
        let files = LegacyFiles.files(withBase: LooseSet.baseName(of: first))
        return LooseSet(files.filter { $0.isForPad && !sides.contains($0.side) }, in: first.parent, prefix: prefix)
    }

    private func drawing(_ files: [(path: Path, side: Int)], from icon: Icon) -> Job {
        let painter = IconPainter(files: app.files)
        return {
            guard let artwork = icon.artwork, !files.isEmpty else { return [] }
            let pngs = try painter.squarePNGs(of: artwork, sides: files.map(\.side)).pngs
            guard pngs.count == files.count else { throw Problem("This icon cannot be resized.", in: artwork.path) }
            return zip(files, pngs).map { Edit($0.path, .create($1)) }
        }
    }

    private mutating func addPreviews() {
        guard let missing = findings["preview-missing"] else { return }
        let folders = PreviewFolders(in: app)
        let taken = Set(app.inventory.resources.imageNames.map(\.caseless))
        let claims = Dictionary(grouping: icons.values) { $0.entry?.preview.value?.caseless }
        let painter = IconPainter(files: app.files)
        let gapFiles = Set(pictures.gaps.flatMap(\.location.file.ancestry))
        for finding in missing {
            guard let icon = finding.icon.flatMap({ icons[$0] }), let artwork = icon.artwork,
                let name = icon.entry?.preview.value, let folder = folders.newSet(named: name),
                // A name in another letter case is a slip in the code, and one that icons share has no one picture.
                !taken.contains(name.caseless), claims[name.caseless]?.count == 1,
                artwork.defect == nil, !gapFiles.contains(artwork.path), isSound(artwork)
            else { continue }
            mended.insert(finding)
            jobs.append {
                try painter.previewSet(of: artwork).files.map { Edit(folder / $0.name, .create($0.data)) }
            }
        }
    }

    private func isSound(_ artwork: Artwork) -> Bool {
        let images = artwork.composition == nil ? Array(artwork.candidates(for: .light).prefix(1)) : artwork.images
        return (artwork.composition != nil || !images.isEmpty)
            && images.allSatisfy { $0.presence == .present && pictures.facts[$0.path]?.error == nil }
    }

    /// Icons that are about to ship count too, so that a second run finds nothing more.
    private mutating func removeAlphaChannels() {
        let rule = "image-alpha"
        let reported = (findings[rule] ?? []).filter {
            pictures.facts[$0.location.file]?.transparency == .opaqueAlphaChannel
        }
        if case .some(.none) = app.inventory.preferences.severities[rule] { return }
        let judged = app.inventory.icons.filter { icon in
            (icon.isShipped ? !reported.isEmpty : newlyShipped.contains(icon.name)) && !icon.ignoredRules.contains(rule)
        }
        let sets = judged.compactMap(\.artwork).filter {
            $0.storage == .catalog && $0.platform == .iOS && $0.preparation != .flattened
        }
        let images = sets.flatMap { set in
            set.images.filter { $0.slotSize == PixelSize(side: 1024) || set.preparation != nil }
        }
        let paths = images.filter { $0.isForTarget && $0.appearance == .light }.map(\.path).uniqued().filter {
            pictures.facts[$0]?.transparency == .opaqueAlphaChannel
        }
        let mendedPaths = Set(paths)
        mended.formUnion(reported.filter { mendedPaths.contains($0.location.file) })
        for path in paths {
            jobs.append { [files = app.files] in
                try IconPainter.withoutAlphaChannel(files.data(at: path), file: path).map { [Edit(path, .write($0))] }
                    ?? []
            }
        }
    }
}

extension Fixes {
    package init(for app: AppIcons) throws {
        let pictured = try app.pictured()
        self.init(for: Verdict(on: pictured).findings, in: app, pictures: pictured.pictures)
    }
}

extension Verdict {
    /// The same, with the findings marked that `check --fix` mends.
    func markingFixable(in app: AppIcons, pictures: PictureSet) -> Verdict {
        let mended = Fixes(for: findings, in: app, pictures: pictures).mended
        let marked = findings.map { finding in
            var result = finding
            result.isFixable = mended.contains(finding)
            return result
        }
        return Verdict(findings: marked, gaps: gaps, inventory: inventory)
    }
}
