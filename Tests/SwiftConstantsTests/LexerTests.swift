import IconGalleryDiagnostics
import IconGalleryTestSupport
import Testing

@testable import IconGallerySwiftConstants

struct LexerTests {
    private func texts(_ source: String) -> [String] { Lexer.tokens(of: source).map(\.text) }

    private func compiled(_ source: String, _ conditions: BuildConditions = .init()) -> [String] {
        conditions.activeTokens(of: Lexer.tokens(of: source)).map(\.text)
    }

    @Test func splitsWordsNumbersAndOperators() {
        #expect(texts("a?.b ?? 1.5..<x.0.1") == ["a", "?", ".", "b", "??", "1.5", "..<", "x", ".", "0", ".", "1"])
        #expect(texts("@MainActor `default` $0 #if 夜") == ["@MainActor", "default", "$0", "#if", "夜"])
    }

    @Test func tokensForEditsKeepTheirBytesAndEveryBranch() throws {
        let source = "#if A\r\ncase `é` = #\"x\"#\r\n#endif"
        let tokens = try Token.all(in: source, file: Path("A.swift"))
        let spellings = tokens.map { String(decoding: Array(source.utf8)[$0.range], as: UTF8.self) }
        #expect(spellings == ["#if", "A", "case", "`é`", "=", "#\"", "", "#", "#endif"] && tokens[5].partner == 7)
    }

    @Test func stopsAtALimit() {
        #expect(Lexer.tokens(of: "1, 2, 3, 4", limit: 2).count == 3)
    }

    @Test func commentsAndPatternsHideCode() {
        #expect(texts("a /* b /* c */ d */ e // f\ng +// h") == ["a", "e", "g", "+"])
        #expect(texts(##"x = #/case "[{]/#; y = /[(]\/)/"##).prefix(4) == ["x", "=", "/", ";"])
        #expect(texts(#"f(/a"b/)"#) == ["f", "(", #"/a"b/"#, ")"])
        #expect(texts("a / b / c").count == 5)
    }

    @Test func keepsDocumentationAndLines() {
        let tokens = Lexer.tokens(
            of: "\u{FEFF}/// One\r\n/// two.\r\na\r\n/** Three\n * four. */ b // c\n\"\"\"\n\n\"\"\" d")
        #expect(tokens.compactMap(\.documentation) == ["One two.", "Three four."])
        #expect(tokens.filter(\.isName).map(\.line) == [3, 5, 8])
    }

    @Test(arguments: [
        (#""a\n\t\"\\\u{1F30A}""#, "a\n\t\"\\🌊"), (##"#"a\n"b\#t"#"##, "a\\n\"b\t"), (#""""#, ""),
        ("\"\"\"\n  a\n    b \\\n  c\n  \"\"\"", "a\n  b c"),
        ("\"\"\"\r\n  a\r\n\r\n  \"b\"\r\n  \"\"\"", "a\n\n\"b\""),
    ])
    func decodesStrings(literal: String, content: String) {
        #expect(texts(literal) == ["\"", content, "\""])
    }

    @Test func nestsInterpolations() {
        #expect(texts(#""a\(f("b\(c)"))d""#).joined(separator: " ") == #"" a ( f ( " b ( c )  " ) ) d ""#)
    }

    @Test(arguments: [
        ("DEBUG", false), ("!DEBUG", true), ("os(iOS)", true), ("os(macOS) || os(tvOS)", false),
        ("os(macOS) && DEBUG || os(iOS)", true), ("os(iOS) && !(targetEnvironment(simulator) || BETA)", true),
        ("canImport(UIKit)", true), ("canImport(AppKit)", false), ("swift(>=5.9)", true), ("compiler(<5)", false),
        ("os(macOS) ||\n  os(iOS)", true),
    ])
    func readsConditionsAsAReleaseBuild(condition: String, holds: Bool) {
        #expect(compiled("#if \(condition)\nyes\n#else\nno\n#endif") == [holds ? "yes" : "no"])
    }

    @Test func takesOneBranchOfNestedConditions() {
        let source =
            "#if DEBUG\n#if os(iOS)\na\n#else\nb\n#endif\n#elseif PRO\nc\n#elseif os(tvOS)\nd\n#else\ne\n#endif\nf"
        #expect(compiled(source) == ["e", "f"])
        #expect(compiled(source, .init(system: "tvOS")) == ["d", "f"])
        #expect(compiled(source, .init(system: "tvOS", flags: ["PRO"])) == ["c", "f"])
    }

    @Test func anyTextSurvivesBeingQuoted() {
        var random = SeededRandom(seed: 1)
        for _ in 0..<300 {
            let text = random.text(from: ["a", "\"", "\\", "\n", "(", ")", "#", "/*", "//", "é", "\u{301}", "🌊", "\t"])
            #expect(texts(text.debugDescription) == ["\"", text, "\""])
        }
    }

    @Test func bracketsAlwaysPairUpProperly() throws {
        var random = SeededRandom(seed: 2)
        let pieces = ["(", ")", "[", "]", "{", "}", "\"", "\\(", "\"\"\"\n", "#", "/", "*", "\n", "a", " ", "`", "\\"]
        for _ in 0..<500 {
            let tokens = try SourceFile(random.text(from: pieces, count: 0...30), at: .root, conditions: .init()).tokens
            #expect(tokens.map(\.line) == tokens.map(\.line).sorted())
            for (index, token) in tokens.enumerated() {
                guard let close = token.partner else { continue }
                #expect(["()", "[]", "{}", "\"\""].contains(token.text + tokens[close].text))
                #expect(tokens[index + 1..<close].allSatisfy { ($0.partner ?? 0) < close })
            }
        }
    }

    @Test func theScanFindsDeclarationsAndTerms() {
        let text = """
            import UIKit
            // struct Remark "Reef"
            public enum Look { case sand,
                dune }
            extension Settings.Look { class Box {
                let inner = "AppIcon-\\(x)" } }
            let top = ["REEF", "Reefs"]
            """
        let terms = SourceDigest.Terms(whole: ["Reef", "Dune", "Box"], starts: ["AppIcon-"])
        let digest = Source(text, at: .root, terms: terms).digest
        #expect((digest.types, digest.enums, digest.extendedTypes) == (["Look", "Box"], ["Look"], ["Look"]))
        #expect((digest.imports, digest.globals) == (["UIKit"], ["top"]))
        #expect(digest.terms == ["reef", "dune", "appicon-\\"])
    }
}
