import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryMustache
import IconGallerySnippets
import IconGalleryTestSupport
import IconGalleryThemes
import Testing

@testable import IconGallerySite

@Suite struct ThemeTests {
    private let pictured: PicturedInventory = makePictured([catalogIcon("AppIcon")])

    private func keys(of language: String) throws -> Set<String> {
        let file = try #require(Theme.standard.files["strings/\(language).json"])
        return Set(try JSONDecoder().decode([String: String].self, from: file.data).keys)
    }

    @Test(arguments: [
        ("ja", "ja"), ("ja_JP", "ja"), ("zh-Hans", "zh-Hans"), ("zh", "zh-Hans"), ("zh-CN", "zh-Hans"),
        ("zh-hans-SG", "zh-Hans"), ("zh-TW", "en"), ("zh-Hant", "en"), ("de", "en"), ("en-GB", "en"), ("", "en"),
    ])
    func aLocaleFindsItsLanguage(locale: String, language: String) throws {
        #expect(try Words(theme: .standard, locale: locale).language == language)
    }

    @Test(arguments: ["ja", "zh-Hans"])
    func everyStringIsTranslatedAndIsAValidTemplate(language: String) throws {
        #expect(try keys(of: language) == keys(of: "en"))
        let renderer = try PageRenderer(theme: .standard, locale: language)
        for key in try keys(of: language) { #expect(try !renderer.render("words/\(key)", with: [:]).isEmpty) }
    }

    @Test func theStringsAreExactlyThoseThatPagesUse() throws {
        let texts: [String] = Theme.standard.files.values.compactMap(\.text)
        let topics: [String: [String]] = [
            "snippet": SnippetKind.allCases.map(\.rawValue), "placement": Placement.Action.allCases.map(\.rawValue),
            "change": IconChange.Kind.allCases.map(\.rawValue), "severity": Severity.allCases.map(\.rawValue),
            "appearance": Appearance.allCases.map(\.rawValue), "device": Device.allCases.map(\.rawValue),
            "storage": ["catalog", "composer", "files", "stack"],
        ]
        let named: [String] = texts.flatMap { $0.parts(between: "{{>words/", and: "}}") }
        let chosen: [String] = topics.flatMap { topic, values in values.map { "\(topic).\($0)" } }
        // Themes that were copied from version 1.0 still print these.
        let forCopies: [String] = ["appearance", "pictureOf"]
        #expect(try Set(named + chosen + forCopies).symmetricDifference(keys(of: "en")) == [])
    }

    @Test func aThemeCanAddALanguageStringByString() throws {
        let theme = makeTheme(["strings/de.json": "\u{FEFF}{ // Deutsch\r\n title: 'Symbole von {{app.name}}', }"])
        let built = try Built(makePictured([catalogIcon("AppIcon")], locale: "de-AT"), theme: theme)
        #expect(built["index.html"].contains("<html lang=\"de\">"))
        #expect(built["index.html"].contains("<h1>Symbole von Tide</h1>"))
        #expect(built["index.html"].contains("Search icons") && built.warnings.isEmpty)
    }

    @Test(arguments: ["{{$styles}}{{/styles}}", "{{> parts/head }}{{$styles}}{{/styles}}"])
    func everyLayoutGetsTheLooksOnce(layout: String) throws {
        let page = try Built(pictured, theme: makeTheme(["parts/layout.mustache": layout]))["icons/appicon.html"]
        #expect(page.components(separatedBy: "\"../assets/scripts/looks.js\"").count == 2)
    }

    @Test func aBrokenStringFileIsNamed() {
        let problem = #expect(throws: Problem.self) {
            try Built(pictured, theme: makeTheme(["strings/en.json": "{a: 1}"]))
        }
        #expect(problem?.location?.file == Path("/theme/strings/en.json"))
    }

    @Test func aBrokenTemplateIsNamedWithItsLine() {
        let error = #expect(throws: TemplateError.self) {
            try Built(pictured, theme: makeTheme(["parts/footer.mustache": "\n{{#open}}"]))
        }
        #expect(error?.file == "/theme/parts/footer.mustache" && error?.line == 2)
    }

    @Test func filesThatOverrideOrAreUsedGiveNoWarning() throws {
        let theme = makeTheme([
            "assets/custom.css": "body { background: url(paper.svg) }", "assets/paper.svg": "<svg/>",
            "parts/footer.mustache": "{{> mine/credit }}", "mine/credit.mustache": "By {{app.name}}",
            "pages/review.mustache": "{{>mine/review}}", "mine/review.mustache": "",
        ])
        let built = try Built(pictured, theme: theme)
        #expect(built.warnings.isEmpty)
        #expect(built["index.html"].contains("By Tide") && built["assets/paper.svg"] == "<svg/>")
    }

    @Test(arguments: [
        ("custom.css", "assets/custom.css"), ("assets/styles/card.css", "assets/styles/cards.css"),
        ("assets/cards.css", "assets/styles/cards.css"), ("pages/idnex.mustache", "pages/index.mustache"),
        ("snippets/xconfig.mustache", "snippets/xcconfig.mustache"),
    ])
    func aMisnamedFileIsToldWhatItMayHaveMeant(name: String, meant: String) throws {
        let warnings = try Built(pictured, theme: makeTheme([name: ""])).warnings
        #expect(warnings.map(\.location?.file) == [Path("/theme/\(name)")])
        #expect(warnings.first?.message.contains(meant) == true)
    }

    @Test func aSnippetsPartialGivesNoWarningInAShowcaseThatHasNoSnippets() throws {
        let theme = makeTheme(["snippets/xcconfig.mustache": "{{>banner}}", "snippets/banner.mustache": "// Ours"])
        #expect(try Built(pictured, theme: theme, isPublic: true).warnings.isEmpty)
    }

    @Test func aGalleryHoldsNothingOfTheReviewPageOrThePreview() throws {
        let paths = try Built(pictured).store.files.keys.map(\.string)
        #expect(paths.filter { $0.contains("review") }.isEmpty)
    }
}
