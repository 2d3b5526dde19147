import IconGalleryIconModel
import IconGalleryText

/// The icons that snippets describe, which is what the project would ship if it were right.
package struct IntendedIcons: Sendable {
    /// Xcode's name for the primary icon of a new app.
    static let usualPrimaryName: String = "AppIcon"

    let inventory: IconInventory
    let primary: Icon?
    package let alternates: [Icon]
    /// Names that ship with nothing behind them. Leaving them out is what mends the project.
    package let namesWithoutArtwork: [String]
    /// The names in today's list of alternates.
    let listedNames: Set<String>
    private let plistEntries: [String: [InfoPlist.Alternate]]

    package init(_ app: IconInventory) {
        var inventory = app
        inventory.icons.removeAll(where: \.isCandidate)
        self.inventory = inventory
        listedNames = Set(inventory.settings?.listedNames.map(\.value) ?? [])
        plistEntries = Dictionary(grouping: inventory.plist.alternates, by: \.name)

        // Without a primary no alternate ships either, so the set of the usual name is taken for it.
        let usual = inventory.icon(named: Self.usualPrimaryName)
        var primary = inventory.primary ?? (usual?.artwork?.isCompiled == true ? usual : nil)
        primary?.isPrimary = true
        self.primary = primary

        // A listed name in the wrong letter case, or with a comma, still shows which icon is meant.
        let strays = listedNames.subtracting(inventory.icons.filter { $0.artwork != nil }.map(\.name))
        let meant = Set(strays.flatMap { $0.caseless.split(separator: ",") }.map(String.init))
        let wanted = inventory.icons.filter {
            $0.name != primary?.name && ($0.isIntended || ($0.artwork != nil && meant.contains($0.name.caseless)))
        }
        // Where some of the project's resources are not on disk, the artwork may be among them.
        let hasArtwork: (Icon) -> Bool = { $0.artwork != nil || !inventory.resources.isComplete }
        alternates = wanted.filter(hasArtwork)
        namesWithoutArtwork = wanted.filter { !hasArtwork($0) }.map(\.name)
    }

    /// The primary, then the alternates.
    package var all: [Icon] { (primary.map { [$0] } ?? []) + alternates }

    func isPrimary(_ icon: Icon) -> Bool { icon.name == primary?.name }

    /// Whether Info.plist ships it, rather than a build setting.
    func isLoose(_ icon: Icon) -> Bool {
        if let artwork = icon.artwork { return !artwork.isCompiled }
        return !listedNames.contains(icon.name) && entries(of: icon).contains { !$0.files.isEmpty }
    }

    /// Its entries in today's Info.plist.
    func entries(of icon: Icon) -> [InfoPlist.Alternate] { plistEntries[icon.name] ?? [] }

    /// What the asset compiler calls it. An Info.plist entry may give a set a second name.
    func assetName(of icon: Icon) -> String {
        entries(of: icon).compactMap(\.assetName?.value).first { $0 == icon.artwork?.name } ?? icon.name
    }
}

extension IconInventory {
    /// The showcase, with the icons that it leaves out also gone from the list of alternates.
    package var forPublicSnippets: IconInventory {
        var result = showcase
        let shown = Set(result.icons.map(\.name))
        result.settings?.listedNames.removeAll { !shown.contains($0.value) }
        result.settings?.assignments[.alternates]?.written = ""
        return result
    }
}
