import Files

// These are part of the model's vocabulary, for modules that do no I/O.
public typealias Path = Files.Path
public typealias Location = Files.Location
public typealias Problem = Files.Problem

/// Everything known about an app's icons. Every command is a view of this one value.
public struct IconInventory: Sendable {
    /// The app's folder, to which every published path is relative.
    public var folder: Path
    public var app: App
    /// The primary, then the model's order, then the natural order of names.
    public var icons: [Icon]
    public var tiers: [Tier] = []
    /// Nil without an Xcode project.
    public var settings: IconSettings?
    public var plist = InfoPlist()
    /// Nil when no model was found.
    public var model: AppModel?
    public var resources = Resources()
    public var preferences = Preferences()

    public init(folder: Path, app: App, icons: [Icon]) {
        self.folder = folder
        self.app = app
        self.icons = icons
    }

    public var primary: Icon? { icons.first(where: \.isPrimary) }

    public func icon(named name: String) -> Icon? { icons.first { $0.name == name } }

    /// The icon that a user asked for by name.
    public func requireIcon(named name: String, at location: Location? = nil) throws(Problem) -> Icon {
        guard let icon = icon(named: name) else {
            throw Problem(
                "There is no icon named \(name.quoted). \(icons.map(\.name).advice(forUnknown: name))", at: location)
        }
        return icon
    }

    /// What a public gallery may show: no hidden or unshipped icon, and no tier that only they are in.
    public var showcase: IconInventory {
        var result = self
        result.icons = icons.filter { $0.isShipped && !$0.isHidden }
        let tiersInUse = Set(result.icons.compactMap(\.tier))
        result.tiers = tiers.filter { tiersInUse.contains($0.name) }
        return result
    }
}

/// The app target that was chosen.
public struct App: Sendable {
    public var name: String
    /// The gallery's heading, where the description file gives one.
    public var title: String?
    public var project: Path?
    public var target: String?
    public var configuration: String?
    public var platform: Platform = .iOS
    public var devices: [Device] = [.iphone, .ipad]
    /// The language that was asked for, such as `ja` or `zh-Hans`; nil means English pages.
    public var locale: String?

    public init(name: String) {
        self.name = name
    }
}

public enum Platform: String, CaseIterable, Sendable {
    case iOS, tvOS, visionOS, macOS, watchOS
}

public enum Device: String, CaseIterable, Sendable {
    case iphone, ipad, tv, watch, mac, vision
}

public struct Tier: Hashable, Sendable {
    public var name: String
    public var isPaid: Bool
    public var description: String?

    public init(name: String, isPaid: Bool, description: String? = nil) {
        self.name = name
        self.isPaid = isPaid
        self.description = description
    }
}

/// What else the app holds that a name could refer to.
public struct Resources: Sendable {
    /// The target's image sets by name.
    public var imageSets: [String: Path] = [:]
    /// Every name that could load as an image: image sets and loose images anywhere in the repository.
    public var imageNames: Set<String> = []
    /// Icons that are on disk but not compiled into the target.
    public var artworkOutsideTarget: [String: Path] = [:]
    /// The target's asset catalogs.
    public var catalogs: [Path] = []
    /// False when the project names resources that are not on disk, such as generated ones or a submodule's.
    public var isComplete: Bool = true

    public init() {}
}

/// What the description file says about checking.
public struct Preferences: Sendable {
    /// By rule id; nil turns the rule off.
    public var severities: [String: Severity?] = [:]
    /// Each rule id that the file names, in `rules` or an `ignore`.
    public var mentionedRules: [Located<String>] = []
    /// Names and patterns that match no icon.
    public var unmatchedNames: [Located<String>] = []

    public init() {}
}

/// A value with the place where it was written.
public struct Located<Value: Hashable & Sendable>: Hashable, Sendable {
    public var value: Value
    public var location: Location

    public init(_ value: Value, at location: Location) {
        self.value = value
        self.location = location
    }
}
