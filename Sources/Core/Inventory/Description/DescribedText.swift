import IconGalleryDocuments
import IconGalleryText

/// Text in the description file, or text by language.
struct DescribedText {
    let translations: [(language: String, text: String)]

    init(_ value: Document, named name: String) throws {
        guard case .object = value.content else {
            translations = [("", try value.string(name))]
            return
        }
        translations = try value.object(name).map { ($0.key, try $0.value.string($0.key.quoted)) }
    }

    /// In the first of `languages` that it has, even under a more or less specific code; else as first written.
    func resolved(in languages: [String]) -> String? {
        let codes: [String] = translations.map(\.language)
        let best: String? = languages.compactMap { Language($0).matches(in: codes).first }.first
        return (translations.last { $0.language == best } ?? translations.first)?.text
    }
}
