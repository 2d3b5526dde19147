import IconGalleryDiagnostics
import IconGalleryEdits
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryText

/// An icon that is to be added to an app.
package struct NewIcon: Sendable {
    /// A PNG, an SVG or a `.icon`.
    package var file: Path
    package var name: String
    package var dark: Path?
    package var tinted: Path?
    package var title: String?
    package var description: String?
    package var tier: String?

    package init(file: Path, name: String) {
        self.file = file
        self.name = name
    }
}

/// The pipeline from a designer's file to an icon that ships.
package struct Addition {
    /// What is left for a person to do.
    package struct Chore: Sendable {
        package let problem: Problem
        /// Lines to paste.
        package var code: [String] = []
    }

    package struct Outcome: Sendable {
        package let addition: Summary
        package let isShipped: Bool
        /// Those that the app did not have before.
        package let findings: [Finding]
    }

    package struct Summary: Sendable {
        /// What the built app calls the icon.
        package let name: String
        package let edits: EditSet
        package var chores: [Chore]
    }

    private let app: AppIcons
    private let icon: NewIcon
    private let draft: NewArtwork
    private let placement: ArtworkPlacement

    package init(_ icon: NewIcon, to app: AppIcons) throws {
        try Self.validate(icon, for: app.inventory)
        self.app = app
        self.icon = icon
        draft = try NewArtwork(icon)
        placement = try ArtworkPlacement(of: draft, named: icon.name, tier: icon.tier, in: app)
        try Self.requireFree(placement.name, in: app.inventory)
    }

    /// What `apply` would do.
    package func plan() throws -> Summary { try plan(editingCode: true).summary }

    /// Writes the changes, then reads and checks the app again.
    package func apply() throws -> Outcome {
        let before = Set(try Verdict(on: app.pictured()).findings.map { [$0.rule, $0.icon] })
        var (summary, editsCode) = try plan(editingCode: true)
        let result: AppIcons
        do {
            result = try app.applying(summary.edits) { fault(in: $0, editsCode: editsCode) }
        } catch is Setback where editsCode {
            // The model's reader sees more of the code than its editor does, and has the last word.
            editsCode = false
            let again = try Addition(icon, to: app.source.read())
            summary = try again.plan(editingCode: false).summary
            summary.chores.append(
                Chore(problem: Problem("A new case was tried and undone, since the enum then gave it another name.")))
            result = try again.app.applying(summary.edits) { fault(in: $0, editsCode: false) }
        }
        let known = Set(app.reading.warnings.map(\.message))
        summary.chores += result.reading.warnings.filter { !known.contains($0.message) }.map { Chore(problem: $0) }
        summary.chores += tierChores(in: result) + titleChores(in: result)
        let findings = try Verdict(on: result.pictured()).findings.filter { !before.contains([$0.rule, $0.icon]) }
        let isShipped = placement.ships && result.inventory.icon(named: placement.name)?.isShipped == true
        return Outcome(addition: summary, isShipped: isShipped, findings: findings)
    }

    /// The description file can say that an icon is paid, but only the app's code can make it so.
    private func tierChores(in result: AppIcons) -> [Chore] {
        guard let wanted = icon.tier, let reading = result.inventory.icon(named: placement.name)?.entry?.tier,
            let actual = reading.value?.name, actual.caseless != wanted.caseless
        else { return [] }
        let message = "The app's code puts it in the tier \(actual.quoted), not \(wanted.quoted)."
        return [Chore(problem: Problem(message, at: reading.origin?.location))]
    }

    /// A title that follows from the case may need a string that no table has yet.
    private func titleChores(in result: AppIcons) -> [Chore] {
        guard let reading = result.inventory.icon(named: placement.name)?.entry?.title else { return [] }
        let message: String
        if case .unknown(let reason, _) = reading {
            message = "Give it a title in the app. Its code has none for it, because \(reason)."
        } else if let actual = reading.value, let wanted = icon.title, actual != wanted {
            message = "The app's code gives it the title \(actual.quoted), not \(wanted.quoted)."
        } else {
            return []
        }
        return [Chore(problem: Problem(message, at: reading.origin?.location))]
    }

    private func fault(in result: AppIcons, editsCode: Bool) -> String? {
        let added = result.inventory.icon(named: placement.name)
        if placement.ships, added?.isShipped != true || added?.artwork == nil {
            return "\(placement.name.quoted) still did not ship"
        }
        return editsCode && added?.entry?.name != placement.name ? "the new case did not name the icon" : nil
    }

    private func plan(editingCode: Bool) throws -> (summary: Summary, editsCode: Bool) {
        let offer = try Offer(of: icon, named: placement.name, in: app, editsCode: editingCode && placement.ships)
        var edits = placement.edits + offer.edits
        var chores = draft.remarks.map { Chore(problem: $0) } + placement.chores + offer.chores
        if let name = offer.preview, !placement.holdsImage(named: name) {
            let files = try draft.painter.previewSet(of: draft.artwork)
            if let folder = PreviewFolders(in: app).newSet(named: name), files.gaps.isEmpty, !files.files.isEmpty {
                edits += files.files.map { Edit(folder / $0.name, .create($0.data)) }
            } else {
                chores.append(Chore(problem: Problem("Add a preview image named \(name.quoted).", at: offer.location)))
            }
        }
        let companions = CompanionImages(for: placement.name, in: app.inventory).wanted.filter {
            $0.name != offer.preview && !placement.holdsImage(named: $0.name)
        }
        if let example = companions.first?.example {
            let names = companions.map(\.name.quoted).inWords(atMost: 4)
            let message = "Most icons have an image named after them, such as \(example.quoted)."
            chores.append(
                Chore(problem: Problem("\(message) If the app shows those, add \(names).", at: offer.location)))
        }
        let summary = Summary(name: placement.name, edits: try EditSet(edits, files: app.files), chores: chores)
        return (summary, offer.editsCode)
    }

    private static func validate(_ icon: NewIcon, for inventory: IconInventory) throws(Problem) {
        // Each of these means something in a build setting or in the name of an image.
        guard icon.name.isPlainAssetName,
            !icon.name.unicodeScalars.contains(where: "\"'$,@~*?[]{}".unicodeScalars.contains)
        else {
            let remedy = "Use letters, digits, spaces, - and _, and no more than 200 bytes."
            throw Problem("\(String(icon.name.prefix(60)).quoted) cannot name an icon. \(remedy)")
        }
        guard inventory.app.platform == .iOS else {
            throw Problem(
                "This adds icons to iOS apps, and the target is for \(inventory.app.platform.rawValue). Choose another with --target."
            )
        }
        try requireFree(icon.name, in: inventory)
    }

    /// A name that is listed or offered, with nothing behind it, may be given its artwork.
    private static func requireFree(_ name: String, in inventory: IconInventory) throws(Problem) {
        let taken = inventory.icons.filter { !$0.isCandidate && ($0.artwork != nil || $0.name != name || $0.isPrimary) }
        let outside = inventory.resources.artworkOutsideTarget.keys.sorted()
        guard let other = (taken.map(\.name) + outside).first(where: { $0.caseless == name.caseless }) else { return }
        let path = inventory.icon(named: other)?.artwork?.path ?? inventory.resources.artworkOutsideTarget[other]
        throw Problem(
            "There is an icon named \(other.quoted) already. Choose another name.", at: path.map { Location($0) })
    }
}
