import Foundation
import IconGalleryDiagnostics
import IconGalleryTestSupport
import Testing

struct BadInputTests {
    @Test(arguments: [
        ("const x = 1\nconst y = [1,\n2", 2, "never closed"),
        ("\n\nconst x = 'a\n'", 3, "string is never closed"),
        ("const x = 1\n}", 2, "closes nothing"),
        ("const x = [\n<<<<<<< HEAD\n1\n=======\n2\n>>>>>>> other\n]", 2, "merge conflict"),
        ("const x = <A>\n<<<<<<< HEAD\n</A>", 2, "merge conflict"),
        ("const x = " + String(repeating: "[", count: 5000), 1, "limit of 256"),
    ])
    func aBrokenFileNamesItsLineAndCause(source: String, line: Int, cause: String) {
        let problem = #expect(throws: Problem.self) { try x(source) }
        #expect(problem?.location?.line == line)
        #expect(problem?.message.contains(cause) == true)
    }

    @Test(arguments: [
        ("const a = x, x = a", "circle"),
        ("const f = n => f(n + 1); const x = f(0)", "levels"),
        ("const f = s => s.length > 1e12 ? s : f(s + s); const x = f('a')", "steps"),
        ("const x = 1" + String(repeating: " + 1", count: 3000), "syntax"),
    ])
    func endlessCodeIsUnknown(source: String, cause: String) throws {
        #expect(try document(source).reason.contains(cause))
    }

    @Test func aCircleOfImportsEnds() throws {
        let other = ["b.ts": "import { x } from './main'\nexport const y = x"]
        #expect(try document("import { y } from './b'\nexport const x = y", beside: other).reason.contains("circle"))
    }

    @Test func anItemThatIsNotUnderstoodSparesTheRest() throws {
        #expect(try x("namespace N { }\nconst x = [1, a b c, 3]") == "[1 ? 3]")
    }

    @Test(arguments: ["ts", "dart", "m"])
    func anyTextSurvivesItsOwnLiteral(fileExtension: String) throws {
        var random = SeededRandom(seed: 1)
        let escapes = ["\\": "\\\\", "\"": "\\\"", "\n": "\\n", "$": "\\$"]
        for _ in 0..<40 {
            let text = random.text(from: ["a", "é", "🌊", "\\", "\"", "'", "\n", "$", "{", "//", "/*", "<", "#", "`"])
            let literal = text.map { escapes[String($0)] ?? String($0) }.joined()
            let start = fileExtension == "m" ? "id x = @" : "const x = "
            #expect(try document("\(start)\"\(literal)\";", fileExtension).text == text)
        }
    }

    @Test(arguments: [
        ("tsx", "import a from './a'\nenum E {A}\nconst x = [1].map((n: T) => <A b={`${n}`}>c{n ? /r/ : {...E}}</A>)"),
        (
            "dart",
            "enum E { a(1); const E(this.n); final int n; }\nfinal x = [for (var e in E.values) switch (e) { _ => '$e' }];"
        ),
        (
            "m",
            "#define K @\"a\"\n@implementation A\n+ (id)b { return @[@{K: [self c:^{ } d:(id)1]}]; }\n@end\nid x = A.b;"
        ),
    ])
    func damagedCodeGivesAValueOrALocatedProblem(fileExtension: String, source: String) throws {
        var random = SeededRandom(seed: 2)
        var readCount = 0
        for _ in 0..<200 {
            do {
                _ = try x(random.damaged(random.damaged(source)), fileExtension)
                readCount += 1
            } catch let problem as Problem {
                #expect(problem.location != nil)
            }
        }
        #expect((1..<200).contains(readCount))
    }
}
