import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryTestSupport
import Testing

struct YAMLTests {
    private static let samples: [(String, String)] = [
        ("", "null"),
        ("%YAML 1.1\n---\na: 1 # c\n...\n", "{a:1}"),
        (
            "a: [YES, off, y, ~, 2.10, 1.2.3, '1', !!str no]\nb:",
            "{a:[true false <y> null 2.10 <1.2.3> <1> <no>] b:null}"
        ),
        ("a:\n- b: 1\n  c: 2\n- - x\n  - y\n-\nd: e#f", "{a:[{b:1 c:2} [<x> <y>] null] d:<e#f>}"),
        ("K:REPLACE: a:b\nK[sdk=ios*]: $(inherited) A, B", "{K:REPLACE:<a:b> K[sdk=ios*]:<$(inherited) A, B>}"),
        ("a: one\n  two\n\n  three\n  # c\nb: 'it''s\n  so'", "{a:<one two\nthree> b:<it's so>}"),
        ("a: \"\\u00e9\\t\\\n  b \"", "{a:<é\tb >}"),
        ("a: |\n  x\n   # y\n\nb: |-\n x\nc: |+\n x\n\nd: |\n", "{a:<x\n # y\n> b:<x> c:<x\n\n> d:<>}"),
        ("- >\n  a\n  b\n\n  c\n    d\n  e\n- |1\n  a", "[<a b\nc\n  d\ne\n> < a>]"),
        ("{a: [b c,\n d: e,], \"f\":1, g, h: }", "{a:[<b c> {d:<e>}] f:1 g:null h:null}"),
        ("a: &x\n  b: 1\n  c: 2\nd:\n  c: 3\n  <<: *x", "{a:{b:1 c:2} d:{b:1 c:3}}"),
        ("- &x {a: 1}\n- &y {a: 2, b: &z 2}\n- <<: [*x, *y]\n- *z", "[{a:1} {a:2 b:2} {a:1 b:2} 2]"),
    ]

    @Test(arguments: samples)
    func readsEachStyle(text: String, value: String) throws {
        #expect(try Format.yaml.read(text).shown == value)
        #expect(try Format.yaml.read(text.replacing("\n", with: "\r\n")).shown == value)
    }

    @Test func aBlockEndsWithItsLastValue() throws {
        let text = "a:\n  - x # one\n  - y # two\n\nb: 1\n"
        #expect(try Format.yaml.read(text)["a"]?.spelling(in: text) == "- x # one\n  - y")
    }

    @Test(arguments: [
        ("a:\n\tb: 1", 2, "tab"), ("a:\n    b: 1\n  c: 2", 3, "indentation"), ("a: b: c", 1, "colon"),
        ("a: 1\nb: *x", 2, "anchor"), ("a: 1\n---\nb: 2", 2, "second document"), ("a: [1,\n2", 2, "comma"),
        ("a: 1\nb: 'x\nc: 2", 2, "not closed"), ("a: 1\nb\n", 2, "key"), ("<<: 1", 1, "map"), ("? a\n: b", 1, "?"),
    ])
    func mistakesAreLocated(text: String, line: Int, hint: String) throws {
        let problem = try #require(Format.yaml.problem(in: text))
        #expect(problem.location?.line == line && problem.message.contains(hint), "\(problem)")
    }

    @Test func aliasesCannotMultiplyOrNestWithoutEnd() {
        let wide = (1...12).map { "a\($0): &a\($0) [" + String(repeating: "*a\($0 - 1), ", count: 9) + "]\n" }
        let deep = (1...300).map { "a\($0): &a\($0) [*a\($0 - 1)]\n" }
        for lines in [wide, deep] {
            #expect(Format.yaml.problem(in: "a0: &a0 x\n" + lines.joined())?.isPastLimit == true)
        }
    }

    @Test func anyMixOfIndicatorsEnds() {
        var random = SeededRandom(seed: 3)
        let pieces = [
            "a", ": ", "- ", "\n", "  ", "[", "]", "{", "}", ",", "&a ", "*a", "|", ">", "'", "#", "---", "!",
        ]
        for _ in 0..<3000 {
            let text = random.text(from: pieces)
            let ends = (try? Format.yaml.read(text))?.descendants.map { $0.range?.upperBound ?? .max } ?? []
            #expect(ends.allSatisfy { $0 <= text.utf8.count }, "\(text)")
        }
    }
}
