import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryText

/// What rules look at: a pictured inventory, with the questions that several rules ask answered once.
struct RuleContext: Sendable {
    struct History: Sendable {
        var changes: [IconChange] = []
        var oldFolder: Path = .root
    }

    let inventory: IconInventory
    let pictures: PictureSet
    let positions: [String: Int]
    /// Names that are written somewhere and lead to no artwork.
    private(set) var brokenNames: [BrokenName] = []
    var history = History()

    init(_ pictured: PicturedInventory) {
        inventory = pictured.inventory
        pictures = pictured.pictures
        positions = Dictionary(inventory.icons.enumerated().map { ($1.name, $0) }) { first, _ in first }
        brokenNames = BrokenName.all(in: self)
    }

    var settings: IconSettings? { inventory.settings }
    var plist: InfoPlist { inventory.plist }

    /// Whether the Info.plist's entries are all that the built app has, and all were understood.
    var isPlistUnderstood: Bool { plist.isKnown && plist.defects.isEmpty }

    /// Whether the app needs the asset compiler for its icons, but names no primary, without which it compiles none.
    var lacksPrimarySetting: Bool {
        guard let settings, settings.isComplete, settings.primaryName == nil else { return false }
        return inventory.icons.contains { icon in
            icon.artwork?.isCompiled == true && !icon.isCandidate
                && (icon.isShipped ? !icon.isPrimary : inventory.primary == nil)
        }
    }

    /// Where the list of alternates is, or would go.
    var listLocation: Location {
        settings?.assignments[.alternates]?.location ?? settings?.location ?? Location(inventory.folder)
    }

    /// The icons that ship, with their artwork. An entry that only borrows another icon's artwork is left out.
    var shipped: [(icon: Icon, artwork: Artwork)] {
        inventory.icons.compactMap { icon in
            guard icon.isShipped, let artwork = icon.artwork else { return nil }
            return artwork.name == icon.name ? (icon, artwork) : nil
        }
    }

    /// Those, and the drafts that are meant to join them.
    var shippedAndCandidates: [(icon: Icon, artwork: Artwork)] {
        shipped + inventory.icons.filter(\.isCandidate).compactMap { icon in icon.artwork.map { (icon, $0) } }
    }

    /// The shipped icons whose images are finished pictures rather than layers.
    var shippedFlat: [(icon: Icon, artwork: Artwork)] { shipped.filter { $0.artwork.composition == nil } }

    var shippedDocuments: [(icon: Icon, document: ComposerDocument)] {
        shipped.compactMap { icon, artwork in
            if case .composer(let document) = artwork.composition { (icon, document) } else { nil }
        }
    }

    /// The icons that have artwork, do not ship, and owe that to no slip that another rule reports.
    var unshipped: [(icon: Icon, artwork: Artwork)] {
        guard settings?.isComplete == true, !lacksPrimarySetting else { return [] }
        let borrowed = Set(inventory.icons.filter(\.isShipped).compactMap(\.artwork?.name))
        return inventory.icons.compactMap { icon in
            guard !icon.isShipped, !icon.isCandidate, !icon.isMisnamed, !borrowed.contains(icon.name) else {
                return nil
            }
            return icon.artwork.map { (icon, $0) }
        }
    }

    /// The Info.plist's entries that have files in the bundle.
    var looseEntries: [InfoPlist.Alternate] {
        plist.alternates.filter { !$0.isCompiled && $0.files.contains { !$0.matches.isEmpty } }
    }

    func icon(_ name: String) -> Icon? { positions[name].map { inventory.icons[$0] } }

    /// The other configurations in which an icon is an alternate.
    func configurations(shipping icon: Icon) -> [String] {
        (settings?.otherConfigurations ?? [:]).filter { $0.value.contains(icon.name) }.keys.sorted()
    }

    /// The words of the list that hold a comma and are no icon's name.
    var commaWords: [Located<String>] {
        (settings?.listedNames ?? []).filter { $0.value.contains(",") && icon($0.value)?.artwork == nil }
    }

    func sample(of image: Path) -> ImageSample? { pictures.facts[image]?.sample }

    func relative(_ path: Path) -> String { path.relative(to: inventory.folder) }

    /// " Did you mean …?", or nothing if no icon's name is close.
    func suggestion(for name: String) -> String {
        // So many are no slips of the finger, and comparing each with every icon would take minutes.
        let unknownCount = brokenNames.count + inventory.preferences.unmatchedNames.count
        guard unknownCount * inventory.icons.count <= 100_000 else { return "" }
        let near = inventory.icons.filter { $0.artwork != nil && !$0.isCandidate }.map(\.name).nearest(to: name)
        return near.isEmpty ? "" : " Did you mean \(near.map(\.quoted).inWords(joinedBy: "or"))?"
    }
}

extension Artwork {
    /// The images that the target's platform uses, each file once.
    var targetImages: [ArtworkImage] {
        images.filter(\.isForTarget).uniqued(by: \.path)
    }
}

extension Array {
    /// " The same goes for 2 more images.", for a finding that names only the first of these.
    func andOthers(_ noun: String) -> String {
        count > 1 ? " The same goes for \((count - 1).counting("more " + noun))." : ""
    }
}
