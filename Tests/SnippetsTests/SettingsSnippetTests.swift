import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGallerySnippets
import IconGalleryThemes
import Testing

@Suite struct SettingsSnippetTests {
    private let primary: String = IconSettings.Key.primary.rawValue
    private let list: String = IconSettings.Key.alternates.rawValue
    private let includeAll: String = IconSettings.Key.includeAll.rawValue
    private let app = IconInventory(
        [
            .stored("Reef"), .unshipped("Old School", isOffered: true), .unshipped("Draft", isOffered: false),
            .stored("Coral", as: .files), Icon(name: "Ghost"),
        ], listing: ["Reef", "Ghost"])

    private func place(_ app: IconInventory, _ kind: SnippetKind, _ name: String? = nil) throws -> String {
        let placement = try app.snippet(kind, name).placement
        return "\(placement.action) \(placement.location?.line ?? 0)"
    }

    @Test func theListHoldsTheIntendedCompiledIcons() throws {
        #expect(try app.snippet(.xcconfig).text == "\(primary) = AppIcon\n\(list) = Reef \"Old School\"\n")
        #expect(try app.snippet(.xcconfig).skippedIcons == ["Ghost"])
        #expect(try app.snippet(.xcconfigIncludeAll).text == "\(primary) = AppIcon\n\(includeAll) = YES\n")
        let quoted = #""Reef \"Old School\"""#
        #expect(try app.snippet(.pbxproj).text == "\(primary) = AppIcon;\n\(list) = \(quoted);\n")
        #expect(
            try app.snippet(.xcodegen).text
                == "settings:\n  base:\n    \(primary): \"AppIcon\"\n    \(list): \(quoted)\n")
        #expect(
            try app.snippet(.tuist).text
                == "settings: .settings(base: [\n    \"\(primary)\": \"AppIcon\",\n    \"\(list)\": \(quoted),\n])\n")
    }

    @Test func aNameStaysWhileItsArtworkMayBeGenerated() throws {
        var app = app
        app.resources.isComplete = false
        #expect(try app.snippet(.xcconfig).text.hasSuffix("Reef \"Old School\" Ghost\n"))
    }

    @Test func commasAndLetterCaseAreMended() throws {
        let icons: [Icon] = ["Reef", "Dune", "Draft"].map { .unshipped($0, isOffered: false) }
        let app = IconInventory(icons, listing: ["Reef,", "dune"])
        #expect(try app.snippet(.xcconfig).text.hasSuffix("\(list) = Reef Dune\n"))
    }

    @Test func oneIconIsAddedToWhatExists() throws {
        #expect(try app.snippet(.xcconfig, "Old School").text == "\(list) = $(inherited) \"Old School\"\n")
        #expect(try app.snippet(.pbxproj, "Draft").text == "\(list) = \"Reef Ghost Draft\";\n")
        #expect(try app.snippet(.pbxproj, "Reef").text == "\(list) = \"Reef Ghost\";\n")
        #expect(try app.snippet(.xcconfig, "AppIcon").text == "\(primary) = AppIcon\n")
        #expect(try app.snippet(.xcconfig, "Coral").text.hasPrefix("// No build setting"))
    }

    @Test func variablesAndConditionsAreKept() throws {
        var app = app
        app.assign(.primary, "AppIcon$(SUFFIX)", line: 10)
        app.assign(.alternates, "$(SEASONAL)", conditions: "[sdk=iphoneos*]", line: 11)
        #expect(
            try app.snippet(.xcconfig).text.hasPrefix("\(primary) = AppIcon$(SUFFIX)\n\(list)[sdk=iphoneos*] = Reef"))
        #expect(try app.snippet(.pbxproj, "Draft").text == "\"\(list)[sdk=iphoneos*]\" = \"$(SEASONAL) Draft\";\n")
    }

    @Test func aPrimaryIsNamedOnlyIfItExists() throws {
        var app = IconInventory([.unshipped("AppIcon", isOffered: false)])
        app.settings = IconSettings(location: Location(projectFile, line: 9))
        #expect(try app.snippet(.xcconfig).text == "\(primary) = AppIcon\n\(list) =\n")
        #expect(try app.snippet(.xcconfig).placement.setting == .primary)
        #expect(try IconInventory([.stored("Reef")]).snippet(.xcconfig).text == "\(list) = Reef\n")
    }

    @Test func eachSaysWhereItGoes() throws {
        var configured = app
        configured.settings?.assignments[.alternates]?.place = SettingPlace(
            .xcconfig, at: Location(Path("/app/Icons.xcconfig"), line: 11))
        #expect(try place(configured, .xcconfig) == "replaceSetting 11")
        #expect(try place(configured, .xcconfig, "Draft") == "extendSetting 11")
        #expect(try place(app, .xcconfig) == "moveSetting 11")
        #expect(try place(app, .xcconfigIncludeAll) == "addSetting 9")
        #expect(try place(app, .tuist) == "otherFormat 11")
        #expect(try configured.snippet(.pbxproj).placement.instead == .xcconfig)
        #expect(try place(IconInventory([.primary]), .tuist) == "addToManifest 0")
        #expect(try place(app, .xcconfig, "Reef") == "alreadySet 11")
        #expect(try place(app, .pbxproj, "Draft") == "replaceSetting 11")
        #expect(try place(app, .xcconfig, "AppIcon") == "alreadySet 10")
        #expect(try place(app, .xcconfig, "Coral") == "notASetting 0")
        #expect(try place(IconInventory([.stored("Reef")], listing: ["Reef"]), .pbxproj) == "alreadySet 11")
        #expect(try place(IconInventory([.primary, .stored("Reef")]), .xcconfig, "Reef") == "addSetting 0")

        var all = IconInventory([.stored("Reef")], listing: nil)
        all.assign(.includeAll, "YES", line: 12)
        all.settings?.includesAll = true
        #expect(try place(all, .xcconfig) == "includedByAll 12")
        #expect(try place(all, .xcodegen, "Reef") == "includedByAll 12")
    }

    @Test(arguments: [(SettingSyntax.xcproj, SnippetKind.xcproj), (.yaml, .xcodegen), (.swift, .tuist)])
    func theKindFollowsTheAssignmentThatWins(syntax: SettingSyntax, kind: SnippetKind) throws {
        var app = app
        app.settings?.assignments[.alternates]?.place.syntax = syntax
        #expect(try place(app, kind) == "replaceSetting 11" && place(app, .xcconfig) == "moveSetting 11")
        #expect(try app.snippet(.xcconfig).placement.instead == kind && SnippetKind.forShipping(in: app) == kind)
    }

    @Test func aNameStartsNoVariableAndACandidateIsLeftOut() throws {
        let app = IconInventory([
            .stored("P$(A)") { $0.isPrimary = true }, .stored("A$(B)"), .stored("New") { $0.isCandidate = true },
        ])
        #expect(try app.snippet(.xcconfig).text == "\(primary) = P$$(A)\n\(list) = A$$(B)\n")
        #expect(try app.snippet(.xcproj).text == "\"\(primary)\": \"P$$(A)\",\n\"\(list)\": \"A$$(B)\",\n")
    }

    @Test func aPublicListNamesNoHiddenIcon() throws {
        let app = IconInventory(
            [.stored("Reef"), .stored("Secret") { $0.isHidden = true }], listing: ["Reef", "Secret"])
        #expect(try app.forPublicSnippets.snippet(.pbxproj, "Reef").text == "\(list) = Reef;\n")
    }

    @Test func everyKindHasTextForEveryIcon() throws {
        for app in [app, IconInventory([.primary]), IconInventory([Icon(name: "Ghost")]), IconInventory([])] {
            let writer = app.writer
            for kind in SnippetKind.allCases {
                for icon in [nil] + app.icons.map(Optional.some) {
                    #expect(try writer.snippet(kind, for: icon).text.hasSuffix("\n"), "\(kind) \(icon?.name ?? "")")
                }
            }
        }
    }

    @Test func aThemeOverridesOneTemplate() throws {
        let template = Theme.File(content: .text("{{#settings}}\r\n{{{value}}}\r\n{{/settings}}"), origin: "mine")
        let theme = Theme.standard.overridden(by: ["snippets/xcconfig.mustache": template])
        let writer = SnippetWriter(inventory: app, theme: theme)
        #expect(try writer.snippet(.xcconfigIncludeAll).text == "AppIcon\nYES\n")
        #expect(writer.usedFiles == ["snippets/xcconfig-include-all.mustache", "snippets/xcconfig.mustache"])
    }
}
