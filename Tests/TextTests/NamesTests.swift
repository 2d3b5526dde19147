import Foundation
import IconGalleryTestSupport
import IconGalleryText
import Testing

@Suite struct NamesTests {
    @Test func adviceNamesTheNearestOrElseTheChoices() {
        #expect(["build", "list"].advice(forUnknown: "biuld") == "Did you mean \"build\"?")
        #expect(["build", "list"].advice(forUnknown: "xyzzy") == "Choose from \"build\" and \"list\".")
        #expect(["a", "b", "c", "d"].inWords(atMost: 2) == "a, b and 2 more")
    }

    @Test func aGlobCountsCharacters() {
        #expect(Glob("?-[a-c]*").matches("夜-b12"))
        #expect(!Glob("Icon[!0-9]").matches("Icon7"))
        #expect(Glob("a[").matches("a["))
        #expect(!Glob(String(repeating: "*a", count: 40) + "b").matches(String(repeating: "a", count: 200)))
    }

    @Test func aGlobAgreesWithTheSystemOnASCII() {
        var random = SeededRandom(seed: 1)
        for _ in 0..<2000 {
            let pattern = random.text(from: ["a", "b", "*", "?", "[ab]", "[!a]", "[a-c]"], count: 0...5)
            let text = random.text(from: ["a", "b", "c"], count: 0...5)
            #expect(Glob(pattern).matches(text) == (fnmatch(pattern, text, 0) == 0), "\(pattern) \(text)")
        }
    }
}
