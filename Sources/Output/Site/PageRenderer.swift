import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryMustache
import IconGalleryThemes

/// A theme's templates in one language. Each is parsed once, and any thread may render.
struct PageRenderer: Sendable {
    private static let templateSuffix: String = ".mustache"

    private let library: TemplateLibrary
    private let language: String

    init(theme: Theme, locale: String?) throws {
        let words = try Words(theme: theme, locale: locale)
        language = words.language
        library = TemplateLibrary { name in
            if name.hasPrefix(Words.partialPrefix) {
                return words.templates[String(name.dropFirst(Words.partialPrefix.count))]
            }
            guard let file = theme.files[name + Self.templateSuffix] else { return nil }
            guard let text = file.text else {
                throw Problem("This template is not Unicode text. Save it as UTF-8.", in: Path(file.origin))
            }
            return TemplateSource(text: name == "parts/layout" ? Self.withHead(text) : text, file: file.origin)
        }
    }

    /// A layout that was copied from version 1.0 lacks `parts/head`, which the other standard files now rely on.
    private static func withHead(_ layout: String) -> String {
        let styles = "{{$styles}}"
        return layout.contains("parts/head") ? layout : layout.replacing(styles, with: "{{>parts/head}}" + styles)
    }

    /// The theme's files that pages have been made from so far.
    var usedFiles: Set<String> { Set(library.loadedNames.map { $0 + Self.templateSuffix }) }

    func render(_ template: String, with fields: Fields) throws -> String {
        try library.render(template, with: .object(fields.adding(["lang": .init(language)])))
    }

    func write(_ template: String, with fields: Fields, at path: SitePath, to store: any SiteStore) throws {
        let depth = path.string.utf8.filter { $0 == UInt8(ascii: "/") }.count
        let page = try render(template, with: fields.adding(["root": .init(String(repeating: "../", count: depth))]))
        try store.add(Data(page.utf8), at: path)
    }
}
