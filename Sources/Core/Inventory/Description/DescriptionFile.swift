import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel
import IconGalleryJSON5
import IconGalleryModelDiscovery
import IconGalleryText

/// `icon-gallery.json`, which people write by hand. `docs/icon-gallery.schema.json` describes the same keys.
struct DescriptionFile {
    /// Text, or text by language.
    struct Text {
        var translations: [(language: String, text: String)]

        /// The first of `languages` that it has, even under a more or less specific code.
        func resolved(in languages: [String]) -> String? {
            let codes = translations.map { Self.parts(of: $0.language) }
            for wanted in languages.map(Self.parts) {
                let shared = codes.map { zip($0, wanted).prefix { $0 == $1 }.count }
                let best = codes.firstIndex(of: wanted) ?? shared.firstIndex { $0 > 0 && $0 == shared.max() }
                if let best { return translations[best].text }
            }
            return translations.first?.text
        }

        private static func parts(of code: String) -> [Substring] { code.caseless.split { $0 == "-" || $0 == "_" } }
    }

    struct TierEntry {
        var name: Text
        var isPaid: Bool?
        var description: Text?
    }

    struct IconEntry {
        var pattern: Located<String>
        /// By key: `title`, `description`, `tier`, `group`, `author` and `since`.
        var texts: [String: (text: Text, location: Location)] = [:]
        var tags: [Text]?
        var isHidden: Bool?
        var ignoredRules: [String] = []
    }

    static let name: String = "icon-gallery.json"
    static let rootKeys: [String] = [
        "$schema", "title", "project", "target", "configuration", "catalogs", "enum", "primary", "locale", "theme",
        "tiers", "icons", "rules",
    ]
    static let tierKeys: [String] = ["name", "paid", "description"]
    static let iconKeys: [String] = [
        "name", "title", "description", "tier", "group", "author", "since", "tags", "hidden", "ignore",
    ]

    private(set) var title: Text?
    private(set) var options = ReadOptions()
    private(set) var primary: String?
    private(set) var theme: Path?
    private(set) var tiers: [TierEntry] = []
    private(set) var icons: [IconEntry] = []
    private(set) var preferences = Preferences()
    private(set) var warnings: [Problem] = []

    init() {}

    init(text: String, file: Path) throws {
        let folder = file.parent
        for member in try known(Self.rootKeys, in: Document(json5: text, file: file), named: "The description") {
            let (name, value) = (member.key.quoted, member.value)
            switch member.key {
            case "title": title = try Self.text(value, named: name)
            case "project": options.project = folder / (try value.string(name))
            case "target": options.target = try value.string(name)
            case "configuration": options.configuration = try value.string(name)
            case "catalogs": options.catalogs = try value.array(name).map { folder / (try $0.string("A catalog")) }
            case "enum": options.model = ModelPin(try value.string(name), relativeTo: folder)
            case "primary": primary = try value.string(name)
            case "locale": options.locale = try value.string(name)
            case "theme": theme = folder / (try value.string(name))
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
            name: try Self.text(name, named: "\"name\""), isPaid: try field("paid")?.bool("\"paid\""),
            description: try field("description").map { try Self.text($0, named: "\"description\"") })
    }

    private mutating func icon(_ value: Document) throws -> IconEntry {
        let members = try known(Self.iconKeys, in: value, named: "An icon")
        guard let pattern = members.last(where: { $0.key == "name" })?.value else {
            throw Problem("This entry needs the \"name\" of an icon, or a pattern such as \"*\".", at: value.location)
        }
        var entry = IconEntry(pattern: Located(try pattern.string("\"name\""), at: pattern.location))
        for member in members {
            let (name, value) = (member.key.quoted, member.value)
            switch member.key {
            case "name": continue
            case "tags": entry.tags = try value.array(name).map { try Self.text($0, named: "A tag") }
            case "hidden": entry.isHidden = try value.bool(name)
            case "ignore":
                let rules = try value.array(name).map { Located(try $0.string("A rule"), at: $0.location) }
                entry.ignoredRules = rules.map(\.value)
                preferences.mentionedRules += rules
            default: entry.texts[member.key] = (try Self.text(value, named: name), member.location)
            }
        }
        return entry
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

    private static func text(_ value: Document, named name: String) throws -> Text {
        guard case .object = value.content else { return Text(translations: [("", try value.string(name))]) }
        return Text(translations: try value.object(name).map { ($0.key, try $0.value.string($0.key.quoted)) })
    }
}
