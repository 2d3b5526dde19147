import Foundation
import IconGalleryText

/// What a property means, judged by the words of its name.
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

    private static let fillers: Set<String> = [
        "app", "icon", "alternate", "alternative", "alt", "string", "key", "resource", "get", "user", "facing", "ui",
        "map",
        "mapping", "dict", "dictionary", "lookup", "value", "text", "view", "l10n", "to", "for", "by",
    ]
    private static let displayWords: Set<String> = [
        "display", "displayed", "displayable", "localized", "localised", "human", "readable", "friendly", "pretty",
        "formatted", "visible",
    ]
    private static let flagFillers: Set<String> = [
        "is", "require", "required", "need", "only", "exclusive", "feature", "gated", "behind", "app", "icon", "for",
        "user",
    ]
    private static let paidWords: [String: String] = [
        "premium": "Premium", "pro": "Pro", "plus": "Plus", "patron": "Patron", "supporter": "Supporter", "vip": "VIP",
        "sponsor": "Sponsor", "subscriber": "Subscriber", "paid": "Paid", "locked": "Paid", "subscription": "Paid",
        "purchase": "Paid", "membership": "Paid", "member": "Paid", "paywall": "Paid", "paywalled": "Paid",
        "iap": "Paid",
    ]
    private static let roles: [(FieldRole, Set<String>)] = [
        (.title, ["title", "label"]),
        (.name, ["name"]),
        (.description, ["description", "desc"]),
        (.subtitle, ["subtitle", "summary", "caption", "blurb", "tagline"]),
        (.tier, ["tier", "subscription", "plan", "entitlement", "membership"]),
        (.access, ["access", "availability", "requirement"]),
        (.group, ["group", "category", "categorie", "section", "collection", "family", "pack"]),
        (.author, ["author", "designer", "artist", "creator", "credit", "designed", "created", "illustrator"]),
        (
            .details,
            ["data", "info", "metadata", "detail", "config", "configuration", "descriptor", "definition", "spec"]
        ),
    ]

    init?(ofProperty name: String) {
        let words = name.identifierWords
        guard let role = Self.flag(words) ?? Self.picture(words) ?? Self.noun(words) else { return nil }
        self = role
    }

    /// The tier that a word such as "premium" stands for.
    static func paidTier(named word: String) -> String? { paidWords[word] }

    private static func flag(_ words: [String]) -> FieldRole? {
        let rest = words.filter { !flagFillers.contains($0) }
        if rest == ["free"] { return .freeFlag }
        if rest == ["default"] || rest == ["primary"] { return .defaultFlag }
        // On its own, `subscription` names a tier rather than a condition.
        guard words != ["subscription"], words != ["membership"], let first = rest.first else { return nil }
        return rest.allSatisfy { paidWords[$0] != nil } ? paidWords[first].map { .paidFlag(tier: $0) } : nil
    }

    private static func picture(_ words: [String]) -> FieldRole? {
        let others = ["url", "system", "symbol", "color", "size", "title", "text", "background"]
        guard !words.contains(where: others.contains) else { return nil }
        if words.contains(where: ["preview", "thumbnail", "thumb"].contains) { return .preview }
        return words.first { !fillers.contains($0) } == "image" ? .image : nil
    }

    private static func noun(_ words: [String]) -> FieldRole? {
        let isForDisplay = words.contains(where: displayWords.contains)
        var rest = words.filter { !fillers.contains($0) && !displayWords.contains($0) }.uniqued()
        if rest.isEmpty { return isForDisplay ? .title : words == ["text"] ? .name : nil }
        if rest == ["name"], isForDisplay || words.last == "key" { return .title }
        if rest.count > 1 {
            rest.removeAll(where: ["name", "required", "minimum", "min", "level", "type", "short"].contains)
            if rest == ["subscription", "tier"] || rest == ["subscription", "plan"] { return .tier }
            if rest.count == 2, rest[1] == "title", ["group", "section", "category"].contains(rest[0]) {
                return .group
            }
            if rest.count == 2, rest[1] == "title",
                ["menu", "picker", "setting", "cell", "row", "list"].contains(rest[0])
            {
                return .title
            }
        }
        return rest.count == 1 ? roles.first { $1.contains(rest[0]) }?.0 : nil
    }
}

extension String {
    /// The words of an identifier as they are written: `previewURLName` has preview, URL and Name.
    var writtenWords: [String] {
        var words: [String] = []
        let characters = Array(self)
        for (position, character) in characters.enumerated() where character.isLetter || character.isNumber {
            let previous = position > 0 ? characters[position - 1] : " "
            let endsAcronym = position + 1 < characters.count && characters[position + 1].isLowercase
            let startsWord =
                !(previous.isLetter || previous.isNumber)
                || (character.isUppercase && (!previous.isUppercase || endsAcronym))
            words.append((startsWord ? "" : words.popLast() ?? "") + String(character))
        }
        return words
    }

    /// In lower case and without a plural's "s".
    var identifierWords: [String] {
        writtenWords.map { written in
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
        writtenWords.filter { !["app", "icon", "icons", "appicon", "alternate"].contains($0.lowercased()) }
    }

    /// `invertedDark` as "Inverted Dark".
    var asHeading: String { writtenWords.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined(separator: " ") }
}
