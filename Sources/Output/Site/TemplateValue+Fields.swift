import IconGalleryIconModel
import IconGalleryMustache

/// The keys of a JSON object or a template context. An unknown value is null rather than left out, since a template
/// would otherwise find a value of the same name in an enclosing section.
typealias Fields = [String: TemplateValue]

extension Fields {
    func adding(_ other: Fields) -> Fields { merging(other) { $1 } }
}

extension TemplateValue {
    static func texts(_ texts: [String]) -> TemplateValue { .list(texts.map { .string($0) }) }

    static func fields(_ fields: Fields?) -> TemplateValue { fields.map { .object($0) } ?? .null }

    static func objects(_ objects: [Fields]) -> TemplateValue { .list(objects.map { .object($0) }) }

    /// Null for none, so that a template can leave the phrase out; `one` picks the singular.
    static func count(_ number: Int) -> TemplateValue {
        number == 0 ? .null : .object(["number": .init(number), "one": .bool(number == 1)])
    }

    /// Whether there are so few that a page can give each more room.
    static func few(_ number: Int) -> TemplateValue { .bool(number < 4) }

    /// A list with its count, or null for an empty one, so that a template can put a heading before it.
    static func items(_ items: [TemplateValue]) -> TemplateValue {
        items.isEmpty ? .null : .object(["count": .count(items.count), "items": .list(items)])
    }

    /// The name of the partial that puts a value in the page's language, for use as `{{>*name}}`.
    static func words(_ topic: String, _ value: String) -> TemplateValue {
        .string("\(Words.partialPrefix)\(topic).\(value)")
    }

    /// Bytes in powers of 1,000, as the Finder counts, and the same in every locale.
    static func size(_ byteCount: Int?) -> TemplateValue {
        guard let byteCount else { return .null }
        let kilobytes = (byteCount + 500) / 1_000
        let tenths = (byteCount + 50_000) / 100_000
        if byteCount < 1_000 { return .string("\(byteCount) B") }
        return .string(kilobytes < 1_000 ? "\(kilobytes) KB" : "\(tenths / 10).\(tenths % 10) MB")
    }

    /// A link to a file of the gallery, relative to its top folder.
    static func link(_ path: SitePath) -> TemplateValue { .string(path.string) }
}
