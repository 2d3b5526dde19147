import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryFileSystem
import IconGalleryIconModel
import IconGalleryJSON5
import IconGalleryModelDiscovery
import IconGalleryText

/// `icon-gallery.json`, which people write by hand. `docs/icon-gallery.schema.json` describes the same keys.
struct DescriptionFile {
    struct TierEntry {
        var name: DescribedText
        var isPaid: Bool?
        var description: DescribedText?
    }

    struct IconEntry {
        var pattern: Located<String>
        /// By key: `title`, `description`, `tier`, `group`, `author` and `since`.
        var texts: [String: (text: DescribedText, location: Location)] = [:]
        var tags: [DescribedText]?
        var isHidden: Bool?
        var ignoredRules: [String] = []
    }

    static let name: String = "icon-gallery.json"
    static let rootKeys: [String] = [
        "$schema", "title", "project", "target", "configuration", "catalogs", "enum", "primary", "locale", "theme",
        "candidates", "site", "tiers", "icons", "rules",
    ]
    static let tierKeys: [String] = ["name", "paid", "description"]
    static let iconKeys: [String] = [
        "name", "title", "description", "tier", "group", "author", "since", "tags", "hidden", "ignore", "image",
    ]

    private(set) var title: DescribedText?
    private(set) var options = ReadOptions()
    private(set) var primary: String?
    private(set) var theme: Path?
    private(set) var candidates: [Located<Path>] = []
    private(set) var site = DescribedSite()
    private(set) var tiers: [TierEntry] = []
    private(set) var icons: [IconEntry] = []
    /// Those whose entries give an image.
    private(set) var declaredIcons: [DeclaredIcon] = []
    private(set) var preferences = Preferences()
    private(set) var warnings: [Problem] = []

    init() {}

    init(at file: Path, files: FileTree) throws {
        try self.init(text: try files.text(at: file), file: file)
        try site.findLogo(in: files)
    }

    init(text: String, file: Path) throws {
        let folder = file.parent
        for member in try known(Self.rootKeys, in: Document(json5: text, file: file), named: "The description") {
            let name = member.key.quoted
            let value = member.value
            switch member.key {
            case "title": title = try DescribedText(value, named: name)
            case "project": options.project = folder / (try value.string(name))
            case "target": options.target = try value.string(name)
            case "configuration": options.configuration = try value.string(name)
            case "catalogs": options.catalogs = try value.array(name).map { folder / (try $0.string("A catalog")) }
            case "enum": options.model = ModelPin(try value.string(name), relativeTo: folder)
            case "primary": primary = try value.string(name)
            case "locale": options.locale = try value.string(name)
            case "theme": theme = folder / (try value.string(name))
            case "candidates":
                candidates = try (value.items ?? [value]).map {
                    Located(folder / (try $0.string("A folder of candidates")), at: $0.location)
                }
            case "site": site = try DescribedSite(try known(DescribedSite.keys, in: value, named: name), folder: folder)
            case "tiers": tiers += try value.array(name).map { try tier($0) }
            case "icons": icons += try value.array(name).map { try icon($0) }
            case "rules": try readRules(value)
            default: continue
            }
        }
    }

    private mutating func tier(_ value: Document) throws -> TierEntry {
        let members = try known(Self.tierKeys, in: value, named: "A tier")
        func field(_ key: String) -> Document? { members.last { $0.key == key }?.value }
        guard let name = field("name") else { throw Problem("This tier needs a \"name\".", at: value.location) }
        return TierEntry(
            name: try DescribedText(name, named: "\"name\""), isPaid: try field("paid")?.bool("\"paid\""),
            description: try field("description").map { try DescribedText($0, named: "\"description\"") })
    }

    private mutating func icon(_ value: Document) throws -> IconEntry {
        let members = try known(Self.iconKeys, in: value, named: "An icon")
        guard let pattern = members.last(where: { $0.key == "name" })?.value else {
            throw Problem("This entry needs the \"name\" of an icon, or a pattern such as \"*\".", at: value.location)
        }
        var entry = IconEntry(pattern: Located(try pattern.string("\"name\""), at: pattern.location))
        for member in members {
            let name = member.key.quoted
            let value = member.value
            switch member.key {
            case "name": continue
            case "tags": entry.tags = try value.array(name).map { try DescribedText($0, named: "A tag") }
            case "hidden": entry.isHidden = try value.bool(name)
            case "image": declaredIcons.append(try declaration(of: entry.pattern, image: value))
            case "ignore":
                let rules = try value.array(name).map { Located(try $0.string("A rule"), at: $0.location) }
                entry.ignoredRules = rules.map(\.value)
                preferences.mentionedRules += rules
            default: entry.texts[member.key] = (try DescribedText(value, named: name), member.location)
            }
        }
        return entry
    }

    private mutating func declaration(of name: Located<String>, image: Document) throws -> DeclaredIcon {
        func file(_ value: Document) throws -> Located<Path> {
            Located(value.location.file.parent / (try value.string("An image")), at: value.location)
        }
        var icon = DeclaredIcon(name: name.value, storage: .catalog, at: name.location)
        if image.members != nil {
            for member in try known(Appearance.allCases.map(\.rawValue), in: image, named: "\"image\"") {
                if let appearance = Appearance(rawValue: member.key) {
                    icon.images[appearance] = try file(member.value)
                }
            }
        } else if try file(image).value.extension == "icon" {
            icon.storage = .composer
            icon.bundle = try file(image)
        } else {
            icon.images[.light] = try file(image)
        }
        return icon
    }

    private mutating func readRules(_ value: Document) throws {
        for member in try value.object("\"rules\"") {
            let level = try member.value.string(member.key.quoted).caseless
            guard level == "off" || Severity(rawValue: level) != nil else {
                let advice = ["off", "warning", "error"].advice(forUnknown: level)
                throw Problem("A rule cannot be \(level.quoted). \(advice)", at: member.value.location)
            }
            preferences.severities[member.key] = .some(Severity(rawValue: level))
            preferences.mentionedRules.append(Located(member.key, at: member.location))
        }
    }

    /// The members with one of `keys`. Others, and a key given twice, get a warning.
    private mutating func known(_ keys: [String], in value: Document, named name: String) throws
        -> [Document.Member]
    {
        var seen = Set<String>()
        return try value.object(name).filter { member in
            let key = member.key.quoted
            if !keys.contains(member.key) {
                warnings.append(
                    Problem("Unknown key \(key). \(keys.advice(forUnknown: member.key))", at: member.location))
            } else if !seen.insert(member.key).inserted {
                warnings.append(Problem("The key \(key) is given twice. Keep one.", at: member.location))
            }
            return keys.contains(member.key)
        }
    }
}
