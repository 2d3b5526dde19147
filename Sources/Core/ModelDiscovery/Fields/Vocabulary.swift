import IconGalleryText

/// What a property means.
enum FieldRole: Equatable {
    /// `title`, `displayName`, `label`: named for showing.
    case title
    /// `name`, `text`: a title unless it turns out to be an identifier.
    case name
    case description, subtitle, tier, group, author
    /// `access`, `availability`: a tier only where its value says so.
    case access
    /// True means the tier of this name.
    case paidFlag(tier: String)
    case freeFlag
    case preview
    /// `image…`: a preview if it names images.
    case image
    case defaultFlag
    /// A property that holds the record's own details as another record.
    case details
}

/// Every word that the search gives a meaning, for all languages. Words are in lower case, without a plural's "s".
enum Vocabulary {
    static let paidTier: String = "Paid"
    static let freeTier: String = "Free"

    private static let roles: [(role: FieldRole, words: Set<String>)] = [
        (.title, ["title", "label"]),
        (.name, ["name"]),
        (.description, ["description", "desc"]),
        (.subtitle, ["subtitle", "subtext", "summary", "caption", "blurb", "tagline"]),
        (.tier, ["tier", "subscription", "plan", "entitlement", "membership"]),
        (.access, ["access", "availability", "requirement"]),
        (.group, ["group", "category", "categorie", "section", "collection", "family", "pack"]),
        (
            .author,
            ["author", "designer", "artist", "creator", "credit", "designed", "created", "illustrator", "contributor"]
        ),
        (
            .details,
            ["data", "info", "metadata", "detail", "config", "configuration", "descriptor", "definition", "spec"]
        ),
    ]
    private static let fillers: Set<String> = [
        "app", "icon", "alternate", "alternative", "alt", "string", "key", "resource", "get", "user", "facing", "ui",
        "map", "mapping", "dict", "dictionary", "lookup", "value", "text", "view", "l10n", "to", "for", "by",
    ]
    private static let qualifiers: Set<String> = ["name", "required", "minimum", "min", "level", "type", "short"]
    private static let displayWords: Set<String> = [
        "display", "displayed", "displayable", "localized", "localised", "human", "readable", "friendly", "pretty",
        "formatted", "visible",
    ]
    /// A `menuTitle` is the icon's title, while a `buttonTitle` is not.
    private static let titlePlaces: Set<String> = ["menu", "picker", "setting", "cell", "row", "list"]
    private static let notPictures: Set<String> = [
        "url", "system", "symbol", "color", "size", "title", "text", "background",
    ]
    private static let flagFillers: Set<String> = [
        "is", "require", "required", "need", "only", "exclusive", "feature", "gated", "behind", "app", "icon", "for",
        "user",
    ]
    private static let namedTiers: [String: String] = [
        "premium": "Premium", "pro": "Pro", "plus": "Plus", "patron": "Patron", "supporter": "Supporter", "vip": "VIP",
        "sponsor": "Sponsor", "subscriber": "Subscriber",
    ]
    private static let paymentWords: Set<String> = [
        "paid", "locked", "subscription", "purchase", "membership", "member", "paywall", "paywalled", "iap",
    ]
    /// What is true of someone who has paid, besides the name of the tier.
    private static let ownershipWords: Set<String> = [
        "paid", "subscription", "subscribed", "purchased", "membership", "member", "owned", "entitled", "donated",
        "tipped",
    ]
    /// Beside a word for payment, these ask something other than whether the user has paid.
    private static let contraryWords: Set<String> = [
        "not", "no", "non", "free", "require", "required", "need", "only", "locked", "show", "shown", "showing",
        "present", "presented", "presenting", "dialog", "paywall", "expired", "loading", "icon", "sheet", "alert",
    ]
    private static let freeWords: Set<String> = ["free", "none", "basic", "standard", "default"]
    private static let defaultWords: Set<String> = [
        "default", "primary", "standard", "main", "original", "normal", "stock", "system", "regular", "none", "nil",
    ]
    private static let sampleWords: Set<String> = [
        "mock", "sample", "placeholder", "stub", "fixture", "dummy", "preview",
    ]
    private static let oldWords: Set<String> = ["legacy", "old", "deprecated", "migration", "renamed", "removed"]
    private static let structuralKeys: Set<String> = [
        "items", "data", "list", "all", "entries", "options", "sections", "groups", "categories", "alternates", "root",
    ]

    static func role(of property: String) -> FieldRole? {
        let words = property.identifierWords
        return flag(words) ?? picture(words) ?? noun(words)
    }

    static func namesTitle(_ property: String) -> Bool { [.title, .name].contains(role(of: property)) }

    /// The tier that a word such as "premium" stands for.
    static func tier(named word: String) -> String? {
        namedTiers[word] ?? (paymentWords.contains(word) ? paidTier : nil)
    }

    /// The tier that a section called `pro` or "Premium icons" is named after.
    static func tier(ofSection name: String) -> String? {
        let words = name.identifierWords.filter { !flagFillers.contains($0) && role(of: $0) != .group }
        return words.count == 1 ? tier(named: words[0]) : nil
    }

    /// The tier that the user has where a condition such as `isPro` or `hasPurchased` holds.
    static func tier(ownedIf condition: String) -> String? {
        let words = condition.identifierWords
        guard !words.contains(where: contraryWords.contains) else { return nil }
        let named = words.lazy.compactMap { namedTiers[$0] }.first
        return named ?? (words.contains(where: ownershipWords.contains) ? paidTier : nil)
    }

    static func speaksOfPayment(_ name: String) -> Bool {
        name.identifierWords.contains { tier(named: $0) != nil || ownershipWords.contains($0) }
    }

    static func namesFreeTier(_ name: String) -> Bool { name.identifierWords.contains(where: freeWords.contains) }

    /// Whether a case, a key or a title stands for the icon that the app starts with.
    static func namesDefault(_ name: String) -> Bool {
        name.distinctiveWords.allSatisfy { defaultWords.contains($0.lowercased()) }
    }

    /// Whether a button's text, such as "Restore icon", says what it does rather than what the icon is called.
    static func isCommand(_ text: String) -> Bool {
        let words = text.identifierWords
        return ["set", "reset", "restore", "change", "switch", "use", "apply", "revert"].contains(words.first)
    }

    /// Whether a variable holds the icon in use, rather than that of a row.
    static func marksState(_ name: String) -> Bool {
        name.identifierWords.contains(where: ["current", "selected", "active"].contains)
    }

    /// Data for previews and tests.
    static func marksSample(_ name: String) -> Bool { name.identifierWords.contains(where: sampleWords.contains) }

    /// A table for migration.
    static func marksOldNames(_ name: String) -> Bool { name.identifierWords.contains(where: oldWords.contains) }

    /// Whether a key such as `items` only holds the records, and is no heading.
    static func isStructural(key: String) -> Bool {
        key.distinctiveWords.allSatisfy { structuralKeys.contains($0.lowercased()) }
    }

    private static func flag(_ words: [String]) -> FieldRole? {
        let rest = words.filter { !flagFillers.contains($0) }
        if rest == ["free"] { return .freeFlag }
        if rest == ["default"] || rest == ["primary"] { return .defaultFlag }
        // On its own, `subscription` names a tier rather than a condition.
        guard words != ["subscription"], words != ["membership"] else { return nil }
        let tiers = rest.compactMap(tier(named:))
        return tiers.count == rest.count ? tiers.first.map { .paidFlag(tier: $0) } : nil
    }

    private static func picture(_ words: [String]) -> FieldRole? {
        guard !words.contains(where: notPictures.contains) else { return nil }
        if words.contains(where: ["preview", "thumbnail", "thumb"].contains) { return .preview }
        return words.first { !fillers.contains($0) } == "image" ? .image : nil
    }

    private static func noun(_ words: [String]) -> FieldRole? {
        let isForDisplay = words.contains(where: displayWords.contains)
        var rest = words.filter { !fillers.contains($0) && !displayWords.contains($0) }.uniqued()
        if rest.isEmpty { return isForDisplay ? .title : words == ["text"] ? .name : nil }
        if rest == ["name"], isForDisplay || words.last == "key" { return .title }
        if rest.count > 1 { rest.removeAll(where: qualifiers.contains) }
        let meanings = rest.map { word in roles.first { $0.words.contains(word) }?.role }
        if meanings == [.tier, .tier] { return .tier }
        guard rest.count == 2, rest[1] == "title" else { return meanings.count == 1 ? meanings[0] : nil }
        return meanings[0] == .group ? .group : titlePlaces.contains(rest[0]) ? .title : nil
    }
}

extension String {
    /// In lower case and without a plural's "s".
    var identifierWords: [String] {
        words().map { written in
            let word = written.lowercased()
            let isPlural = word.count > 3 && word.hasSuffix("s") && !word.hasSuffix("ss") && !word.hasSuffix("us")
            return isPlural ? String(word.dropLast()) : word
        }
    }

    var mentionsIcons: Bool {
        lowercased().containsBytes(of: "icon") && identifierWords.contains { $0 == "icon" || $0 == "appicon" }
    }

    /// The words that are left without "app" and "icon".
    var distinctiveWords: [String] {
        words().filter { !["app", "icon", "icons", "appicon", "alternate"].contains($0.lowercased()) }
    }

    /// `invertedDark` as "Inverted Dark".
    var asHeading: String { words().map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined(separator: " ") }
}
