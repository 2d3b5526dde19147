import IconGalleryDiagnostics
import IconGallerySwiftConstants
import IconGalleryTestSupport
import Testing

struct ParserTests {
    private static let sample: String = """
        @available(iOS 16, *) public enum Look: String, CaseIterable, @unchecked Sendable {
            case main = "AppIcon", reef
            private(set) static var cache: Dictionary<String, Array<Int>>? = nil { didSet { save() } }
            @MainActor func apply<T: View>(_ done: @escaping (Result<T, Error>) async throws -> Void) where T: Equatable {
                Task { [weak self] in try await run(/x+/) }
            }
            subscript(index: Int) -> Int { get { 1 } set { } }
            nonisolated var title: String {
                get { switch self { case .main: "A\\(1)"; default: names[rawValue] ?? "B" } }
                set { }
            }
            var names: [String: String] { if [1].contains { $0 > 0 } { ["reef": "Coral"] } else { [:] } }
        }
        #Preview { Text("x") }
        """

    @Test func passesWhatItDoesNotNeed() throws {
        let listing = try listConstants(in: Self.sample)
        #expect((listing["Look.main.title"], listing["Look.reef.title"]) == (#""A1""#, #""Coral""#))
    }

    @Test func damageCostsOnlyItsOwnValue() throws {
        let listing = try listConstants(
            in: """
                enum Look { case a, b
                    var title: String { switch self { case .a: "A" ) ]
                        case .b: "B" } }
                    var open: String { "never closed
                    }
                    var list: [Int] { [1, @ ;, 3] }
                }
                """)
        #expect(
            ["a.title", "b.title", "a.open", "a.list"].map { listing["Look.\($0)"] } == [
                "?", #""B""#, "?", "[1, ?, 3]",
            ])
    }

    @Test func nestingIsLimited() throws {
        func nested(_ depth: Int) -> String {
            "let value = \(String(repeating: "(", count: depth))1\(String(repeating: ")", count: depth))"
        }
        #expect(try listConstants(in: nested(Limits.nesting))["value"] == "1")
        let problem = #expect(throws: Problem.self) { try listConstants(in: nested(Limits.nesting + 1)) }
        #expect(problem?.message.contains("256") == true)
    }

    @Test func namesAMergeConflict() {
        let problem = #expect(throws: Problem.self) { try listConstants(in: "let a = 1\n<<<<<<< HEAD\nlet b = 1") }
        #expect(problem?.location?.line == 2 && problem?.message.contains("merge conflict") == true)
    }

    @Test func arithmeticAgreesWithSwift() throws {
        var random = SeededRandom(seed: 3)
        func sum(depth: Int) -> (text: String, value: Int) {
            var (text, value) = product(depth: depth)
            for _ in 0..<random.int(0...2) {
                let (sign, term) = (random.pick([1, -1]), product(depth: depth))
                text += random.pick([" ", "\n", " /* - */ "]) + (sign == 1 ? "+ " : "- ") + term.text
                value += sign * term.value
            }
            return (text, value)
        }
        func product(depth: Int) -> (text: String, value: Int) {
            let factor = random.int(0...9)
            guard depth > 0, random.int(0...1) == 0 else { return ("\(factor)", factor) }
            let inner = sum(depth: depth - 1)
            return ("\(factor) * (\(inner.text))", factor * inner.value)
        }
        let cases = (0..<200).map { _ in sum(depth: 3) }
        let listing = try listConstants(
            in: cases.enumerated().map { "let v\($0) = \($1.text)" }.joined(separator: "\n"))
        #expect(cases.indices.map { listing["v\($0)"] } == cases.map { String($0.value) })
    }

    @Test func whatComesBeforeDamageIsStillRead() throws {
        var random = SeededRandom(seed: 4)
        let words = Self.sample.split(separator: " ").map { "\($0) " } + ["\n", "{", "}", "(", ")", "#if ", "#else\n"]
        for round in 0..<400 {
            var text = random.text(from: words, count: 0...40)
            if round.isMultiple(of: 2) { text = (0..<3).reduce(Self.sample) { text, _ in random.damaged(text) } }
            #expect(try listConstants(in: "let first = 1;\n" + text)["first"] == "1", "\(text)")
        }
    }
}
