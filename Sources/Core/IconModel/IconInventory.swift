import IconGalleryDiagnostics
import IconGalleryText

// These are part of the model's vocabulary, for modules that do no I/O.
package typealias Path = IconGalleryDiagnostics.Path
package typealias Location = IconGalleryDiagnostics.Location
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

    package init(folder: Path, app: App, icons: [Icon]) {
        self.folder = folder
        self.app = app
        self.icons = icons
    }

    package var primary: Icon? { icons.first(where: \.isPrimary) }

    package func icon(named name: String) -> Icon? { icons.first { $0.name == name } }

    /// The icon that a user asked for by name.
    package func requireIcon(named name: String, at location: Location? = nil) throws(Problem) -> Icon {
        guard let icon = icon(named: name) else {
            throw Problem(
                "There is no icon named \(name.quoted). \(icons.map(\.name).advice(forUnknown: name))", at: location)
        }
        return icon
    }

    /// What a public gallery may show: no hidden or unshipped icon, and no tier that only they are in.
    package var showcase: IconInventory {
        var result = self
        result.icons = icons.filter { $0.isShipped && !$0.isHidden }
        let tiersInUse = Set(result.icons.compactMap(\.tier))
        result.tiers = tiers.filter { tiersInUse.contains($0.name) }
        return result
    }
}

/// The app target that was chosen.
package struct App: Sendable {
    package var name: String
    /// The gallery's heading, where the description file gives one.
    package var title: String?
    package var project: Path?
    package var target: String?
    package var configuration: String?
    package var platform: Platform = .iOS
    package var devices: [Device] = [.iphone, .ipad]
    /// The language that was asked for, such as `ja` or `zh-Hans`; nil means English pages.
    package var locale: String?

    package init(name: String) {
        self.name = name
    }
}

package enum Platform: String, CaseIterable, Sendable {
    case iOS, tvOS, visionOS, macOS, watchOS
}

package enum Device: String, CaseIterable, Sendable {
    case iphone, ipad, tv, watch, mac, vision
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

/// What else the app holds that a name could refer to.
package struct Resources: Sendable {
    /// The target's image sets by name.
    package var imageSets: [String: Path] = [:]
    /// Every name that could load as an image: image sets and loose images anywhere in the repository.
    package var imageNames: Set<String> = []
    /// Icons that are on disk but not compiled into the target.
    package var artworkOutsideTarget: [String: Path] = [:]
    /// The target's asset catalogs.
    package var catalogs: [Path] = []
    /// False when the project names resources that are not on disk, such as generated ones or a submodule's.
    package var isComplete: Bool = true

    package init() {}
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

/// A value with the place where it was written.
package struct Located<Value: Hashable & Sendable>: Hashable, Sendable {
    package var value: Value
    package var location: Location

    package init(_ value: Value, at location: Location) {
        self.value = value
        self.location = location
    }
}
