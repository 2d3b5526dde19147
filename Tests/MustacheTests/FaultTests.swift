import IconGalleryMustache
import IconGalleryTestSupport
import Testing

@Suite struct FaultTests {
    private func fault(_ template: String, _ data: TemplateValue = [:], partials: [String: String] = [:]) throws
        -> TemplateError
    {
        try #require(throws: TemplateError.self) { try render(template, data, partials: partials) }
    }

    @Test(arguments: [
        ("a\n{{#open}}\nb", 2, "never closed"),
        ("a\r\n\r\n{{/close}}", 3, "closes nothing"),
        ("{{#one}}\n{{/two}}", 2, "\"one\" of line 1"),
        ("{{!\n}}\n{{name\n{{other}}", 3, "not closed"),
        ("{{{name}}", 1, "}}}"),
        ("\n{{ }}", 2, "no name"),
        ("{{=one=}}", 1, "two short delimiters"),
    ])
    func aMistakeIsLocated(template: String, line: Int, cause: String) throws {
        let error = try fault(template)
        #expect(error.file == "main.mustache" && error.line == line)
        #expect(error.message.contains(cause))
    }

    @Test func aMistakeInAPartialNamesThatFile() throws {
        #expect(try fault("{{>part}}", partials: ["part": "\n{{#a}}"]).description.hasPrefix("part.mustache:2: "))
    }

    @Test func anAbsentTemplateIsAnError() {
        #expect(throws: TemplateError.self) { try library([:]).render("main", with: [:]) }
    }

    @Test func sectionsNestToTheLimit() throws {
        func nested(_ depth: Int) -> String {
            String(repeating: "{{#.}}", count: depth) + "x" + String(repeating: "{{/.}}", count: depth)
        }
        #expect(try render(nested(256)) == "x")
        #expect(try fault(nested(257)).message.contains("256"))
    }

    @Test func partialsNestToTheLimit() throws {
        func chain(_ depth: Int) -> TemplateValue { (0..<depth).reduce(["next": false]) { next, _ in ["next": next] } }
        let partials = ["link": "{{#next}}x{{>link}}{{/next}}"]
        #expect(try render("{{>link}}", chain(255), partials: partials).count == 255)
        let error = try fault("{{>link}}", chain(256), partials: partials)
        #expect(error.file == "link.mustache" && error.message.contains("256"))
    }

    @Test func exponentialExpansionIsRefused() throws {
        let partials = Dictionary(uniqueKeysWithValues: (0..<60).map { ("p\($0)", "{{>p\($0 + 1)}}{{>p\($0 + 1)}}") })
        #expect(try fault("{{>p0}}", partials: partials).message.contains("steps"))
        let sections = String(repeating: "{{#a}}", count: 60) + "{{b}}" + String(repeating: "{{/a}}", count: 60)
        #expect(try fault(sections, ["a": [1, 2]]).message.contains("steps"))
    }

    @Test func largeDataEarnsMoreSteps() throws {
        let template = "{{#.}}" + String(repeating: "{{.}}", count: 60) + "{{/.}}"
        #expect(try render(template, .list(Array(repeating: "x", count: 10_000))).utf8.count == 600_000)
    }

    @Test func hugeOutputIsRefused() throws {
        let template = "{{#.}}" + String(repeating: "x", count: 100_000) + "{{/.}}"
        #expect(try fault(template, .list(Array(repeating: true, count: 1_001))).message.contains("100 MB"))
    }

    @Test func anyTemplateRendersOrFailsAtOneOfItsLines() {
        let pieces = [
            "{{", "}}", "{", "}", "#", "^", "/", "$", "<", ">", "*", "=", "!", "&", ".", "a", " ", "\n", "\r\n", "夜",
            "{{#a}}", "{{/a}}", "{{$a}}", "{{<a}}", "{{>a}}", "{{=| |=}}", "|",
        ]
        var random = SeededRandom(seed: 1)
        for _ in 0..<3_000 {
            let template = random.text(from: pieces)
            do {
                _ = try render(template, ["a": ["a", "b"]], partials: ["a": "  {{$a}}\n  x\n  {{/a}}\n"])
            } catch {
                let lines = 1...template.utf8.count { $0 == 10 } + 1
                #expect(lines.contains((error as? TemplateError)?.line ?? 0), "\(template.debugDescription)")
            }
        }
    }

    @Test func aGeneratedTemplateGivesWhatWentIntoIt() throws {
        var random = SeededRandom(seed: 2)
        func generate(depth: Int) -> (template: String, output: String) {
            var (template, output) = ("", "")
            for _ in 0..<random.int(0...3) {
                let text = random.text(from: ["x", "}", "é", "-\n-", "- -"], count: 1...3)
                let inner = depth > 0 ? generate(depth: depth - 1) : (template: "{{v}}", output: "&amp;")
                let (open, close, times) = random.pick([
                    ("#two", "two", 2), ("^two", "two", 0), ("#no", "no", 0), ("^no", "no", 1), ("$b", "b", 1),
                ])
                template += "\(text){{\(open)}}\(inner.template){{/\(close)}}"
                output += text + String(repeating: inner.output, count: times)
            }
            return (template, output)
        }
        for _ in 0..<200 {
            let (template, output) = generate(depth: 3)
            #expect(try render(template, ["two": [1, 2], "v": "&"]) == output)
        }
    }
}
