import Foundation
import IconGalleryDiagnostics
import IconGalleryMustache
import IconGalleryText
import IconGalleryThemes

/// The pages' own words, from the theme's `strings/LANGUAGE.json`. Each is a small template, so that a translation
/// can put a number or a name where its grammar wants it.
struct Words: Sendable {
    static let folder: String = "strings/"
    /// A template includes the string `copy` as `{{>words/copy}}`.
    static let partialPrefix: String = "words/"
    private static let fallbackLanguage: String = "en"

    /// The language that the theme has for the locale, as `lang` wants it.
    let language: String
    let templates: [String: TemplateSource]

    /// A string that a file lacks comes from the standard theme, and then from English.
    init(theme: Theme, locale: String?) throws {
        language = locale.flatMap { Self.language(for: $0, in: theme) } ?? Self.fallbackLanguage
        let files: [Theme.File] = [Self.fallbackLanguage, language].uniqued().flatMap { language in
            [Theme.standard, theme].compactMap { $0.files[Self.fileName(of: language)] }
        }
        var templates: [String: TemplateSource] = [:]
        var origins = Set<String>()
        for file in files where origins.insert(file.origin).inserted {
            for (key, text) in try Self.strings(in: file) {
                templates[key] = TemplateSource(text: text, file: file.origin)
            }
        }
        self.templates = templates
    }

    private static func fileName(of language: String) -> String { "\(folder)\(language).json" }

    private static func language(for locale: String, in theme: Theme) -> String? {
        let languages: [String] = theme.files.keys.filter { $0.hasPrefix(folder) }.map { Path($0).stem }
            .filter { theme.files[fileName(of: $0)] != nil }.sorted()
        return Language(locale).matches(in: languages).first
    }

    private static func strings(in file: Theme.File) throws(Problem) -> [String: String] {
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = true
        do {
            return try decoder.decode([String: String].self, from: file.data)
        } catch {
            let path = Path(file.origin)
            throw Problem.leftByGit(in: file.data, of: path)
                ?? Problem(
                    "This is not a JSON object whose values are all strings. Check its quotes and commas.", in: path)
        }
    }
}
