import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryTestSupport
import IconGalleryText
import Testing

struct EveryFormatTests {
    @Test(arguments: Format.allCases)
    func valuesReadBackWithTheirPlaces(format: Format) throws {
        var random = SeededRandom(seed: 1)
        for _ in 0..<150 {
            let sample = Sample(&random)
            let ending = random.pick(["\n", "\r\n", "\r"])
            let text = sample.written(as: format).replacing("\n", with: ending)
            let document = try format.read(random.pick(["", "\u{FEFF}"]) + text)
            try #require(document.shown == sample.shown, "\(text)")
            for value in document.descendants {
                let before = Array(text.utf8.prefix(try #require(value.range).lowerBound))
                #expect(value.location.line == before.count { $0 == ending.utf8.last } + 1)
                guard let string = value.text else { continue }
                let spelled = Sample.text(string).written(as: format).replacing("\n", with: ending)
                #expect(value.spelling(in: text) == spelled)
            }
        }
    }

    @Test(arguments: Format.allCases)
    func damageGivesALineWithinTheFile(format: Format) {
        var random = SeededRandom(seed: 2)
        for _ in 0..<600 {
            let sound = Sample(&random).written(as: format)
            let text = random.damaged(random.damaged(sound))
            guard let problem = format.problem(in: text) else { continue }
            #expect((1...text.lines.count).contains(problem.location?.line ?? 0), "\(text)")
        }
    }

    @Test(arguments: [
        (Format.json5, "[", "]"), (.xml, "<array>", "</array>"), (.openStep, "(", ")"), (.yaml, "[", "]"),
        (.yaml, "- ", ""),
    ])
    func nestingIsLimitedAndFitsASmallStack(format: Format, opening: String, closing: String) {
        let fits = onSmallStack {
            let nested = { String(repeating: opening, count: $0) + String(repeating: closing, count: $0) }
            return format.problem(in: nested(256)) == nil && format.problem(in: nested(5000))?.isPastLimit == true
        }
        #expect(fits)
    }

    @Test(arguments: Format.allCases)
    func whatGitLeftIsNamed(format: Format) {
        var lines = Sample.map([("a", .text("1")), ("b", .text("2"))]).written(as: format).lines
        lines.insert("<<<<<<< HEAD", at: 1)
        #expect(format.problem(in: lines.joined(separator: "\n")) == .mergeConflict(at: Location(.root, line: 2)))
        #expect(format.problem(in: "version https://git-lfs.github.com/spec/v1\n")?.message.contains("LFS") == true)
    }

    @Test func json5HasItsExtras() throws {
        let text = "{größe: +1.50, 'b': '\\ud83c\\udf19\\x41\\\r\nb', /* c */\u{A0}c: [null, true,],}"
        let document = try Format.json5.read(text)
        #expect(document.shown == "{größe:+1.50 b:<🌙Ab> c:[null true]}")
        #expect(document.members?.first?.range == 1..<8 && document["c"]?.spelling(in: text) == "[null, true,]")
    }
}
