import IconGallerySwiftConstants
import Testing

struct EvaluatorTests {
    @Test(arguments: [
        ("1 + 2 * 3 - -4 % 3", "8"), ("0x10 + 1_000", "1016"), ("nil ?? nil ?? 2", "2"),
        ("1 < 2 && !(2 <= 1) ? 1 : 2 > 3 ? 2 : 3", "1"), ("unknown || true", "true"), ("unknown && true", "?"),
        (#""a" + "b\(1 + 1)\(true)""#, #""ab2true""#), (#""sand dune".capitalized"#, #""Sand Dune""#),
        (#""dune".prefix(1).uppercased() + "dune".dropFirst()"#, #""Dune""#),
        (#""AppIcon-Red".replacingOccurrences(of: "AppIcon-", with: "").lowercased()"#, #""red""#),
        (#""a-b".split(separator: "-").map { $0.capitalized }.joined(separator: " ")"#, #""A B""#),
        (#"" a ".trimmingCharacters(in: .whitespaces).appending("b").hasSuffix("ab")"#, "true"),
        (#"String(format: "%2$@ %1$02d%%", 7, "No.")"#, #""No. 07%""#),
        (#"(1...3).filter { $0 != 2 }.map { n in "Icon\(n)" }"#, #"["Icon1", "Icon3"]"#),
        (#"["a", "b"].enumerated().map { index, name in "\(name)\(index)" }"#, #"["a0", "b1"]"#),
        (#"zip([1, 2], [3, 4]).map { $0 + $1 }.sorted(by: >)"#, "[6, 4]"),
        (#"["a": 1]["b", default: 2] + ["a": 1]["a"]!"#, "3"),
        ("[[1], [2, nil]].flatMap { $0 }.compactMap { $0 }", "[1, 2]"),
        (#"[(id: 1, name: "a")].map(\.name).first"#, #""a""#), ("[1, unknown, 3].count", "3"),
        (#"["a": 1, "b": 2].merging(["b": 3, "c": 4]) { old, _ in old }"#, #"["a": 1, "b": 2, "c": 4]"#),
        (#"["a": 1].merging(unknown) { $1 }"#, "?"), ("[1, 2, 3].reduce(0, +)", "6"),
        ("{ if #available(iOS 26, *) { 1 } else { 2 } }()", "1"),
        ("9223372036854775807 + 1", "?"), ("1 / 0", "?"), ("[1][1]", "?"), ("(3...1).count", "?"), ("nil!", "?"),
        (#""a".replacingOccurrences(of: "a", with: "b", options: .regularExpression)"#, "?"),
    ])
    func evaluates(expression: String, expected: String) throws {
        #expect(try listConstants(in: "let value = \(expression)")["value"] == expected)
    }

    @Test func countsRawValues() throws {
        let listing = try listConstants(
            in: """
                enum Level: Int { case a, b = 5, c; var name: String { "Icon\\(rawValue)" } }
                enum Look: String { case `default`, reef = "Coral" }
                let found = Look(rawValue: "Coral"), missing = Level(rawValue: 1), all = Look.allCases
                """)
        #expect(["a", "b", "c"].map { listing["Level.\($0).name"] } == [#""Icon0""#, #""Icon5""#, #""Icon6""#])
        #expect(listing["Look.default.rawValue"] == #""default""#)
        #expect(
            (listing["found"], listing["missing"], listing["all"]) == ("Look.reef", "nil", "[Look.default, Look.reef]"))
    }

    @Test func followsStatementsAndPatterns() throws {
        let listing = try listConstants(
            in: """
                enum Shape { case dot, line(Int), box(width: Int, height: Int) }
                func size(of shape: Shape?, scale: Int = 1) -> Int {
                    guard let shape else { return -1 }
                    if case .dot = shape { return 0 }
                    switch shape {
                    case .line(1..<5): return 1
                    case let .line(length) where length > 9: return length
                    case .box(let width, height: let height): return width * height * scale
                    default: break
                    }
                    return 7
                }
                let sizes = [nil, .dot, .line(2), .line(10), .line(6)].map { size(of: $0) } + [size(of: .box(width: 2, height: 3), scale: 2)]
                var built: [String] {
                    var names = [String]()
                    for n in 0..<9 where n != 1 {
                        if n == 2 { continue } else if n == 4 { break }
                        let name: String
                        if n == 0 { name = "first" } else { name = "n\\(n)" }
                        names.append(name)
                    }
                    names += ["last"]
                    return names
                }
                """)
        #expect(listing["sizes"] == "[-1, 0, 1, 10, 7, 12]")
        #expect(listing["built"] == #"["first", "n3", "last"]"#)
    }

    @Test func runsInitializers() throws {
        let listing = try listConstants(
            in: """
                class Base { let id: String; init(id: String) { self.id = id } }
                final class Option: Base {
                    let title: String, image: UIImage
                    init(_ title: String, id: String? = nil) {
                        self.title = title
                        if Device.isPad { image = a } else { image = b }
                        super.init(id: id ?? title.lowercased())
                    }
                    convenience init(number: Int) { self.init("No. \\(number)", id: "n") }
                }
                struct Pair { let a: Int; var b = 2; static func twice(_ n: Int) -> Self { .init(a: n, b: n) } }
                let options: [Option] = [.init("Reef"), Option(number: 1)]
                let sum = Pair(a: 1).b + Pair.twice(3).b
                """)
        #expect(
            listing["options"]
                == #"[Option(title: "Reef", image: ?, id: "reef"), Option(title: "No. 1", image: ?, id: "n")]"#)
        #expect(listing["sum"] == "5")
    }

    @Test func findsMembersInExtensionsAndProtocols() throws {
        let listing = try listConstants(
            in: """
                protocol Named { static var tag: String { get }; var name: String { get } }
                extension Named where Self: RawRepresentable { var name: String { "\\(Self.tag)-\\(rawValue)".loud } }
                extension Outer { enum Dark: String { case red; static let tag = prefix + "dark" } }
                enum Outer { static let prefix = "a-"; typealias Alias = Dark }
                extension Outer.Dark: Named, CustomStringConvertible { var description: String { "Ruby" } }
                extension String { var loud: String { uppercased() } }
                let shown = "\\(Outer.Alias.red)!"
                """)
        #expect((listing["Outer.Dark.red.name"], listing["shown"]) == (#""A-DARK-RED""#, #""Ruby!""#))
    }

    @Test func aStatementThatCannotBeFollowedCostsOnlyWhatItChanges() throws {
        let listing = try listConstants(
            in: """
                struct Box { var size = 1; mutating func grow() { size += 1 } }
                func fill(_ list: inout [Int]) { list.append(2) }
                var kept: Int { Log.note("a"); return 1 }
                var changed: [Int] { var a = 1, b = 2; if Device.isPad { a = 3 }; return [a, b] }
                var grown: [Int] { var list = [1]; if Device.isPad { list.append(2) }; return list }
                var keyed: [String: Int] { var map = ["a": 1]; if Device.isPad { map["b"] = 2 }; return map }
                var left: Int { if Device.isPad { return 2 }; return 1 }
                var filled: [Int] { var list = [1]; fill(&list); return list }
                var mutated: Int { var box = Box(size: 1); box.grow(); return box.size }
                """)
        #expect(
            ["kept", "changed", "grown", "keyed"].map { listing[$0] } == [
                "1", "[?, 2]", "[1, ?]", #"["a": 1, "b": ?]"#,
            ])
        #expect(["left", "filled", "mutated"].map { listing[$0] } == ["?", "?", "?"])
    }

    @Test func stateIsNoConstant() throws {
        let listing = try listConstants(
            in: """
                class Store { static let shared = Store(); var isPro = false; let name = "Shop"; var owned: Set<String> = [] }
                enum Flags { static var paywall = true; @AppStorage("a") static var title = "A"; static var label = "B" }
                let values = [Store.shared.isPro, Store.shared.owned.isEmpty, Flags.paywall, Flags.title, Store.shared.name, Flags.label]
                """)
        #expect(listing["values"] == #"[?, ?, ?, ?, "Shop", "B"]"#)
    }

    @Test(arguments: [
        "var value: String { other + other }\nvar other: String { value + value }",
        "func f(_ n: Int) -> Int { n == 0 ? 1 : f(n - 1) + f(n - 1) }\nlet value = f(40)",
        "var value: String { var s = \"ab\"; for _ in 0..<60 { s += s }; return s }",
        "var value: Int { var a = [1]; for _ in 0..<60 { a += a }; return a.count }",
        "var value: Bool { var a = [1]; for _ in 0..<60 { a = [a, a] }; return a == a }",
        "let value = (0..<9_000_000_000).count", "typealias A = B\ntypealias B = A\nlet value: A = .a",
        "let value = " + String(repeating: "1 + ", count: 5000) + "1",
        "let value = " + String(repeating: "! ", count: 5000) + "true",
    ])
    func runawayCodeEnds(source: String) throws {
        let listing = try listConstants(in: source + "\nlet after = 1")
        #expect((listing["value"], listing["after"]) == ("?", "1"))
    }
}
