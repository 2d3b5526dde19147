import IconGalleryText
import Testing

@Test(arguments: [
    ("AppIcon-HDRBlue2", ["App", "Icon", "HDR", "Blue2"], ["App", "Icon", "HDR", "Blue", "2"]),
    ("iOS_N64 3D", ["i", "OS", "N64", "3", "D"], ["iOS", "N64", "3D"]),
    ("Black & white", ["Black", "white"], ["Black", "&", "white"]),
    ("Re\u{301}cif🌊", ["Récif"], ["Récif🌊"]),
    ("--", [], []),
])
func aNameIsSplitForCodeAndForPeople(name: String, identifier: [String], title: [String]) {
    #expect(name.words() == identifier)
    #expect(name.words(.title) == title)
}

@Test(arguments: [
    ("de_AT", ["de-at", "de", "de-CH"]), ("pt", ["pt-BR", "pt-PT"]), ("pt-PT", ["pt-PT", "pt-BR"]),
    ("zh-CN", ["zh-Hans"]), ("zh", ["zh-Hans"]), ("zh-TW", ["zh-Hant", "zh-HK"]), ("en-GB", ["English"]),
    ("sr-Latn", []), ("ko", []),
])
func aLanguageFindsTheCodesThatServeIt(wanted: String, expected: [String]) {
    let codes = ["de", "de-CH", "de-at", "pt-PT", "pt-BR", "zh-Hant", "zh-HK", "zh-Hans", "English", "sr-Cyrl"]
    #expect(Language(wanted).matches(in: codes) == expected)
}
