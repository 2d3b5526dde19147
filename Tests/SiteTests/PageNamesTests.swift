import Foundation
import IconGalleryTestSupport
import Testing

@testable import IconGallerySite

@Suite struct PageNamesTests {
    private func pages(_ names: [String]) -> [String] { PageNames.paths(for: names).map(\.string) }

    @Test func aPlainNameIsKeptInLowerCase() {
        #expect(pages(["AppIcon-Mint", "icon_2"]) == ["icons/appicon-mint.html", "icons/icon_2.html"])
    }

    @Test func anyOtherNameGetsADigestThatNeverChanges() {
        #expect(pages(["Old School", "夜"]) == ["icons/old-school-644f0066.html", "icons/1cf67630.html"])
    }

    @Test func bothUnicodeFormsGiveOnePage() {
        #expect(pages(["R\u{E9}cif"]) == pages(["Re\u{301}cif"]))
    }

    @Test(arguments: ["index", "CON", "lpt1", "_draft"])
    func namesThatASystemTreatsSpeciallyAreAvoided(name: String) {
        #expect(pages([name]) != ["icons/\(name.lowercased()).html"])
    }

    @Test func anyNamesGetSafeDistinctPagesThatOthersDoNotMove() {
        var random = SeededRandom(seed: 4)
        let pieces = [
            "a", "A", "b", "-", "_", " ", ".", "/", "..", "%20", "é", "夜", "🌙", String(repeating: "x", count: 90),
        ]
        for _ in 0..<100 {
            let names = Set((0..<12).map { _ in random.text(from: pieces, count: 0...3) }).sorted()
            let paths = pages(names)
            #expect(Set(paths).count == names.count)
            #expect(pages(names.reversed()) == paths.reversed())
            for (name, path) in zip(names, paths) {
                #expect(path.range(of: #"^icons/[a-z0-9][a-z0-9_-]{0,90}\.html$"#, options: .regularExpression) != nil)
                if names.filter({ $0.lowercased() == name.lowercased() }).count == 1 {
                    #expect(pages([name]) == [path])
                }
            }
        }
    }
}
