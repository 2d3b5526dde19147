import IconGalleryDiagnostics
import IconGalleryText

// These are part of the model's vocabulary, for modules that do no I/O.
package typealias Path = IconGalleryDiagnostics.Path
package typealias Location = IconGalleryDiagnostics.Location
package typealias Located = IconGalleryDiagnostics.Located
package typealias Gap = IconGalleryDiagnostics.Gap
package typealias Problem = IconGalleryDiagnostics.Problem

/// Everything known about an app's icons. Every command is a view of this one value.
package struct IconInventory: Sendable {
    /// The app's folder, to which every published path is relative.
    package var folder: Path
    package var app: App
    /// The primary, then the model's order, then the natural order of names.
    package var icons: [Icon]
    package var tiers: [Tier] = []
    /// Nil without an Xcode project.
    package var settings: IconSettings?
    package var plist = InfoPlist()
    /// Nil when no model was found.
    package var model: AppModel?
    package var resources = Resources()
    package var preferences = Preferences()
    package var site = SiteSettings()
    /// What could not be read, or had to be assumed.
    package var gaps: [Gap] = []
    /// The types and lists that were weighed as the model and lost, each with the reason.
    package var rejectedModels: [RejectedModel] = []

    package init(folder: Path, app: App, icons: [Icon]) {
        self.folder = folder
        self.app = app
        self.icons = icons
    }

    package var primary: Icon? { icons.first(where: \.isPrimary) }

    /// What tells this app from the repository's others.
    package var targetName: String { app.target ?? app.name }

    package func icon(named name: String) -> Icon? { icons.first { $0.name == name } }

    /// The icon that a user asked for by name.
    package func requireIcon(named name: String, at location: Location? = nil) throws(Problem) -> Icon {
        guard let icon = icon(named: name) else {
            throw Problem(
                "There is no icon named \(name.quoted). \(icons.map(\.name).advice(forUnknown: name))", at: location)
        }
        return icon
    }

    /// What a public gallery may show: no hidden or unshipped icon, and no tier that only they are in. Candidates
    /// are shown only where there is nothing else.
    package var showcase: IconInventory {
        var result = self
        let hasOnlyCandidates = icons.allSatisfy(\.isCandidate)
        result.icons = icons.filter { ($0.isShipped || hasOnlyCandidates) && !$0.isHidden }
        result.gaps = []
        let tiersInUse = Set(result.icons.compactMap(\.tier))
        result.tiers = tiers.filter { tiersInUse.contains($0.name) }
        return result
    }
}

package struct Tier: Hashable, Sendable {
    package var name: String
    package var isPaid: Bool
    package var description: String?

    package init(name: String, isPaid: Bool, description: String? = nil) {
        self.name = name
        self.isPaid = isPaid
        self.description = description
    }
}

/// What the description file says about checking.
package struct Preferences: Sendable {
    /// By rule id; nil turns the rule off.
    package var severities: [String: Severity?] = [:]
    /// Each rule id that the file names, in `rules` or an `ignore`.
    package var mentionedRules: [Located<String>] = []
    /// Names and patterns that match no icon.
    package var unmatchedNames: [Located<String>] = []

    package init() {}
}
