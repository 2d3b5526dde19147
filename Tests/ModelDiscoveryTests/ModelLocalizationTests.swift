import IconGalleryIconModel
import Testing

@testable import IconGalleryModelDiscovery

struct ModelLocalizationTests {
    private static let tables: [String: String] = [
        "App/en.lproj/Localizable.strings":
            "\u{FEFF}/* A */\r\n\"icon.reef\" = \"Coral reef\";\r\n\"No. %lld\" = \"Coral reef %lld\";",
        "App/de.lproj/Localizable.strings": #""icon.reef" = "Korallenriff";"#,
        "App/Icons.xcstrings": """
        {"strings": {"Dune": {"localizations": {"de": {"stringUnit": {"value": "Düne"}}}},
          "a \\"reef\\"": {"comment": "{", "localizations": {"en": {"stringUnit": {"value": "Coral reef"}},
            "pt-BR": {"variations": {"device": {"iphone": {"stringUnit": {"value": "Recife"}}}}}}}},
         "sourceLanguage": "en"}
        """,
    ]

    private func title(_ expression: String, type: String = "String", locale: String? = nil, besides other: String = "")
        throws -> String?
    {
        let source = ModelFixture.appIcon(ModelFixture.property("title: \(type)", #""A""#, expression, #""B""#)) + other
        var app = try ModelFixture(Self.tables.merging(["App/AppIcon.swift": source]) { $1 })
        app.request.locale = locale
        return try app.titles()["Reef"]
    }

    @Test(arguments: [
        #"NSLocalizedString("icon.\(self)", comment: "")"#, #"String(localized: "icon.reef", bundle: .module)"#,
        #"String(localized: "a \"reef\"", table: "Icons")"#, #"String(localized: .iconReef)"#,
        #"String(localized: .Icons.aReef)"#,
        #"Bundle.main.localizedString(forKey: "icon.reef", value: nil, table: nil)"#, #""icon.reef".localized"#,
        #""icon.reef".localized()"#, #".localized("icon.reef")"#, "L10n.Icon.reef", "R.string.localizable.iconReef()",
        #"L10n.tr("Localizable", "icon.reef")"#, #"NSLocalizedString("gone", value: "Coral reef", comment: "")"#,
        #""icon.reef""#, "String(localized: .icons(.aReef))",
    ])
    func looksUp(_ expression: String) throws {
        #expect(try title(expression) == "Coral reef")
    }

    @Test func literalsOfKeyTypesAreLookedUp() throws {
        #expect(try title(#""icon.reef""#, type: "LocalizedStringKey", locale: "de") == "Korallenriff")
        #expect(try title(#""No. \(2)""#, type: "LocalizedStringResource") == "Coral reef 2")
    }

    @Test func followsTheAppsOwnWrapper() throws {
        let wrapper = #"func text(_ key: String) -> String { NSLocalizedString("icon." + key, comment: "") }"#
        #expect(try title(#"text("reef")"#, besides: wrapper) == "Coral reef")
    }

    @Test func fallsBackByLanguageThenToTheKey() throws {
        let (plain, catalog) = (#"String(localized: "icon.reef")"#, #"String(localized: "a \"reef\"", table: "Icons")"#)
        #expect(try [title(plain, locale: "de_AT"), title(plain, locale: "ja")] == ["Korallenriff", "Coral reef"])
        #expect(try [title(catalog, locale: "pt"), title(catalog, locale: "de")] == ["Recife", "Coral reef"])
        #expect(try title(#"String(localized: "Dune", table: "Icons")"#) == "Dune")
        #expect(try title(#"String(localized: "icon.gone")"#) == "icon.gone")
    }

    @Test func aKeyIsNoTitleWhenItsTableIsNotAtHand() throws {
        #expect(try title(#"String(localized: "icon.reef", table: "Absent")"#) == nil)
        let source = ModelFixture.appIcon(#"var title: String { NSLocalizedString("icon.\(self)", comment: "") }"#)
        let app = try ModelFixture(["App/AppIcon.swift": source, "App/Localizable.xcstrings": "{\n<<<<<<< HEAD\n}"])
        #expect(try app.titles() == [:])
        #expect(try app.gaps().first?.hasPrefix("App/Localizable.xcstrings:2 There is an unresolved merge") == true)
    }
}
