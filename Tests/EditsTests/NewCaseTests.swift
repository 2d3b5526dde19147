import IconGalleryDiagnostics
import IconGalleryEdits
import IconGalleryFileSystem
import IconGalleryInventory
import IconGalleryTestSupport
import IconGalleryText
import Testing

struct NewCaseTests {
    /// The lines that the enum's file gains for the icon, or nil if it is left alone.
    private func gained(by source: String, name: String = "Icon-Kelp", tier: String? = nil, other: String = "") throws
        -> [String]?
    {
        let app = try Sandbox(["Tide/Icon.swift": source, "Tide/Other.swift": other])
        try app.addIcons("AppIcon", "Icon-Reef", "Icon-Dune")
        try app.addProject([FakeProject.includeAll: "YES"])
        let files = app.files
        let model = try #require(
            try IconEnum(in: InventoryReader(files: files).read().inventory, files: files, for: name))
        let details = NewCase.IconDetails(name: name, title: "Sea \"weed\"", description: nil, tier: tier, preview: nil)
        let addition = NewCase(for: details, in: model)
        guard addition.obstacles.isEmpty else { return nil }
        let diff = try EditSet(addition.edits, files: files).diff(relativeTo: app.root)
        return diff.lines.filter { $0.hasPrefix("+") && !$0.hasPrefix("+++") }.map { String($0.dropFirst()) }
    }

    private func model(_ members: String) -> String {
        """
        enum AppIcon: String, CaseIterable {
          case main = "AppIcon"
          case reef = "Icon-Reef"
          case dune = "Icon-Dune" // sand
          var iconName: String? { self == .main ? nil : rawValue }
        \(members)
        }
        """
    }

    @Test func armsFollowTheirNeighbours() throws {
        let source = """
            enum AppIcon: Int, CaseIterable {
              case main, reef, dune
              static let shown: [AppIcon] = [.main, .reef, .dune]
            }
            extension AppIcon {
              var iconName: String? {
                switch self {
                case .main:
                  return nil
                case .reef:
                  return "Icon-Reef"
                case .dune:
                  return "Icon-Dune"
                }
              }
              var title: String {
                switch self {
                case .main: NSLocalizedString("Classic", comment: "")
                case .reef: NSLocalizedString("Coral", comment: "red")
                case .dune: NSLocalizedString("Sand", comment: "yellow")
                }
              }
            }
            """
        let expected = [
            "  case main, reef, dune, kelp", "  static let shown: [AppIcon] = [.main, .reef, .dune, .kelp]",
            "    case .kelp:", "      return \"Icon-Kelp\"",
            #"    case .kelp: NSLocalizedString("Sea \"weed\"", comment: "")"#,
        ]
        #expect(try gained(by: source) == expected)
    }

    @Test func aTierJoinsItsPeersAndIsNeverGuessed() throws {
        let source = model("  var isPremium: Bool { switch self { case .main, .reef: false; case .dune: true } }")
        let arm = "  var isPremium: Bool { switch self { case .main, .reef, .kelp: false; case .dune: true } }"
        #expect(try gained(by: source, tier: "free") == ["  case kelp = \"Icon-Kelp\"", arm])
        #expect(try gained(by: source) == nil)
    }

    @Test func aSwitchThatCannotBeCompletedLeavesTheCodeAlone() throws {
        let colors = "switch self {\ncase .main: .blue\ncase .reef: .red\ncase .dune: .yellow\n}"
        #expect(try gained(by: model("var tint: Color { \(colors) }")) == nil)
        #expect(try gained(by: model(""), other: "extension AppIcon { var tint: Color { \(colors) } }") == nil)
        #expect(
            try gained(by: model(""), other: "func f(icon: AppIcon) { \(colors.replacing("self", with: "icon")) }")
                == nil)
        #expect(
            try gained(by: model("var tint: Color { switch self {\ncase .reef: .red\ndefault: .blue\n} }"))?.count == 1)
    }

    @Test func aComputedNameMustBeOneThatTheEnumCanGive() throws {
        let source = """
            enum AppIcon: String, CaseIterable {
              case main
              case reef
              case dune
              #if DEBUG
              case debug
              #endif
              var iconName: String? { self == .main ? nil : "Icon-" + rawValue.capitalized }
            }
            """
        #expect(try gained(by: source) == ["  case kelp"])
        #expect(try gained(by: source, name: "Kelp") == nil)
    }

    @Test func aTiersListGainsOnlyItsOwn() throws {
        let members = """
            static let paid: [AppIcon] = [reef, dune]
            var isPremium: Bool { Self.paid.contains(self) }
            """
        #expect(try gained(by: model(members), tier: "Paid")?.last == "static let paid: [AppIcon] = [reef, dune, kelp]")
        #expect(try gained(by: model(members), tier: "Free") == ["  case kelp = \"Icon-Kelp\""])
    }

    @Test func whatCasesAddToTheirNamesIsNotGluedToAnUnlikeOne() throws {
        let source = model("").replacing("case reef", with: "case altReef").replacing("case dune", with: "case altDune")
        #expect(try gained(by: source) == ["  case altKelp = \"Icon-Kelp\""])
        #expect(try gained(by: source, name: "Kelp") == ["  case kelp = \"Kelp\""])
    }

    @Test(arguments: [
        #"var title: String { [AppIcon.main: "A", .reef: "B", .dune: "C"][self]! }"#,
        #"var title: String { ["A", "B", "C",][Self.allCases.firstIndex(of: self)!] }"#,
    ])
    func aTableThatWouldTrapLeavesTheCodeAlone(member: String) throws {
        #expect(try gained(by: model(member)) == nil)
    }

    @Test func anotherEnumWithTheSameCasesIsNoObstacle() throws {
        let theme = "enum Theme { case main, reef, dune; var n: Int { switch self { case .main, .reef, .dune: 1 } } }"
        #expect(try gained(by: model(""), other: theme) == ["  case kelp = \"Icon-Kelp\""])
    }

    @Test func armsOnOneLineStayOnIt() throws {
        let start = #"var tag: String { switch self { case .main: ""; case .reef: "reef"; case .dune: "dune""#
        #expect(try gained(by: model(start + " } }"))?.last == start + #"; case .kelp: "kelp" } }"#)
    }

    @Test func aKeywordIsNoCaseName() throws {
        #expect(try gained(by: model(""), name: "Icon-Default") == ["  case defaultIcon = \"Icon-Default\""])
    }
}
