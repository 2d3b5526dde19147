import Foundation
import IconGalleryConcurrency
import IconGalleryMustache
import IconGalleryTestSupport
import Testing

func library(_ templates: [String: String]) -> TemplateLibrary {
    TemplateLibrary { name in templates[name].map { TemplateSource(text: $0, file: "\(name).mustache") } }
}

func render(_ template: String, _ data: TemplateValue = [:], partials: [String: String] = [:]) throws -> String {
    try library(partials.merging(["main": template]) { $1 }).render("main", with: data)
}

@Suite struct RenderingTests {
    @Test func onlyDoubleBracesEscape() throws {
        let text = try render("{{x}} {{{x}}} {{& x }}", ["x": "<é & \"夜'>"])
        #expect(text == "&lt;é &amp; &quot;夜&#39;&gt; <é & \"夜'> <é & \"夜'>")
    }

    @Test func aCombiningMarkHidesNothing() throws {
        #expect(try render("{{x}}\u{301}", ["x": "<\u{338}"]).utf8.elementsEqual("&lt;\u{338}\u{301}".utf8))
    }

    @Test func valuesPrintPlainly() throws {
        let data: TemplateValue = [3, -0.25, 1e300, true, .null, [1], ["a": 1]]
        #expect(try render("{{#.}}({{.}}){{/.}}", data) == "(3)(-0.25)(1e+300)(true)()()()")
    }

    @Test func emptyValuesAreFalse() throws {
        let data: TemplateValue = [false, .null, 0, "", [], true, 2, "0", [0], [:]]
        #expect(try render("{{#.}}{{#.}}y{{/.}}{{^.}}n{{/.}}{{/.}}", data) == "nnnnnyyyyy")
    }

    @Test func theNearestKeyWinsEvenIfNull() throws {
        let data: TemplateValue = ["name": "outer", "items": [["name": "inner"], [:], ["name": .null]]]
        #expect(try render("{{#items}}[{{name}}]{{/items}}{{name}}", data) == "[inner][outer][]outer")
    }

    @Test func aDottedNameStaysWithItsFirstMatch() throws {
        let data: TemplateValue = ["app": ["name": "Tide"], "icon": ["app": [:]]]
        #expect(try render("{{app.name}}{{#icon}}[{{app.name}}]{{/icon}}", data) == "Tide[]")
    }

    @Test(arguments: ["\n", "\r\n"]) func aTagAloneTakesItsLine(newline: String) throws {
        let lines = ["a", "  {{#yes}} ", "b", "\t{{! a", "note }}", "{{=< >=}}", "</yes>", " <x> ", "c"]
        let text = try render(lines.joined(separator: newline), ["yes": true])
        #expect(text == ["a", "b", "  ", "c"].joined(separator: newline))
    }

    @Test func delimitersStayWithinTheirTemplate() throws {
        let text = try render(
            "{{=<% %>=}}{{x}} <%x%> <%>part%> <%={{ }}=%>{{x}}", ["x": 1], partials: ["part": "{{x}}"])
        #expect(text == "{{x}} 1 1 1")
    }

    @Test func indentationAddsUpButSparesValuesAndBlankLines() throws {
        let partials = ["outer": "a\n\n  {{>inner}}\n", "inner": "{{x}}\nb\n"]
        #expect(try render(" {{>outer}}\nc", ["x": "1\n2"], partials: partials) == " a\n\n   1\n2\n   b\nc")
    }

    @Test func aPartialWithinALineIsNotIndented() throws {
        let partials = ["outer": "<pre>{{>code}}</pre>\n", "code": "a\nb"]
        #expect(try render("  {{>outer}}\n", partials: partials) == "  <pre>a\nb</pre>\n")
    }

    @Test func dataChoosesAPartialOrAParent() throws {
        let partials = ["round": "({{$text}}{{/text}})", "square": "[]"]
        let template = "{{#.}}{{>*.}}{{<*.}}{{$text}}x{{/text}}{{/*.}}{{/.}}"
        #expect(try render(template, ["round", "absent", "square"], partials: partials) == "()(x)[][]")
    }

    @Test func theOutermostArgumentWins() throws {
        let partials = [
            "page": "{{<base}}{{$a}}page{{/a}}{{$b}}page{{/b}}{{/base}}",
            "base": "{{$a}}base{{/a}} {{$b}}base{{/b}} {{$c}}base{{/c}}",
        ]
        #expect(try render("{{<page}}ignored{{$a}}main{{/a}}{{/page}}", partials: partials) == "main page base")
    }

    @Test func anArgumentTakesTheIndentationOfItsPlace() throws {
        let template = "{{<base}}\n  {{$body}}\n      one\n        {{>two}}\n  {{/body}}\n{{/base}}\n"
        let partials = ["base": "<main>\n  {{$body}}\n  {{/body}}\n</main>\n", "two": "two\n"]
        #expect(try render(template, partials: partials) == "<main>\n  one\n    two\n</main>\n")
    }

    @Test func aBlockCannotFillItself() throws {
        let template = "{{<base}}{{$a}}1{{$a}}2{{/a}}{{/a}}{{/base}}"
        #expect(try render(template, partials: ["base": "{{$a}}{{/a}}"]) == "12")
    }

    @Test func threadsShareOneLoadOfEachTemplate() throws {
        let loads = Locked<[String]>([])
        let templates = TemplateLibrary { name in
            loads.withLock { $0.append(name) }
            return ["page": "{{>part}}{{>absent}}", "part": "{{.}}"][name].map { TemplateSource(text: $0, file: name) }
        }
        let pages = try Array(0..<100).concurrentMap { try templates.render("page", with: TemplateValue($0)) }
        #expect(pages == (0..<100).map(String.init))
        #expect(loads.withLock { $0.sorted() } == ["absent", "page", "part"])
        #expect(templates.loadedNames == ["page", "part"])
    }

    @Test func valuesGoThroughJSONUnchanged() throws {
        let json = #"{"a":[1,2.5,true,null,"1"],"b":{}}"#
        let value = try JSONDecoder().decode(TemplateValue.self, from: Data(json.utf8))
        #expect(value == ["a": [1, 2.5, true, .null, "1"], "b": [:]])
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        #expect(try encoder.encode(value) == Data(json.utf8))
    }
}
