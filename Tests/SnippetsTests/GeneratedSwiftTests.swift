import Foundation
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryTestSupport
import IconGalleryText
import Testing

@testable import IconGallerySnippets

@Suite struct GeneratedSwiftTests {
    private func icon(_ name: String, tier: String?, isPaid: Bool = false) -> Icon {
        .stored(name) { ($0.tier, $0.isPaid) = (tier, tier.map { _ in isPaid }) }
    }

    private func run(_ arguments: [String]) throws -> String {
        let (process, pipe) = (Process(), Pipe())
        process.executableURL = URL(filePath: "/usr/bin/env")
        process.arguments = arguments
        (process.standardOutput, process.standardError) = (pipe, pipe)
        try process.run()
        let output = String(decoding: try pipe.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
        process.waitUntilExit()
        try #require(process.terminationStatus == 0, "\(output)")
        return output
    }

    @Test func casesAreNamedAfterTheirIcons() throws {
        let names = [
            "AppIcon-HDRBlue", "cute_appicon", "AppIcon 2", "default", "R&D", "夜", "Primary", "🌊", "Icon", "id",
        ]
        let text = try IconInventory([.primary] + names.map { .stored($0) }).snippet(.enum).text
        let cases = text.split(separator: "\n").filter { $0.hasPrefix("    case ") }.map { $0.split(separator: " ")[1] }
        #expect(
            cases == [
                "primary", "hdrBlue", "cute", "icon2", "defaultIcon", "rD", "夜", "primary2", "icon", "icon3", "idIcon",
            ])
    }

    @Test func previewsUseWhatTheAppHas() {
        var modelled = Icon.stored("Dune")
        modelled.entry = ModelEntry(name: "Dune", location: Location(projectFile), source: .swift)
        modelled.entry?.preview = .known("sand", origin: Located("preview", at: Location(projectFile)))
        var app = IconInventory([modelled] + ["Reef", "Icon-Kelp", "Wave", "Sets/Foam"].map { .stored($0) })
        for name in ["Dune", "Reef", "IconPreviewKelp", "wave"] { app.resources.imageSets[name] = Path("/app") }
        #expect(
            app.icons.map(PreviewNames(app).name) == [
                "sand", "Reef", "IconPreviewKelp", "Wave-Preview", "Sets-Foam-Preview",
            ])
    }

    @Test func aVagueNameCountsOnlyAsTheAppsHabit() {
        var app = IconInventory(["Home", "Reef", "Dune"].map { .stored($0) })
        app.resources.imageSets["icon-home"] = Path("/app")
        #expect(PreviewNames(app).name(for: app.icons[0]) == "Home-Preview")
        app.resources.imageSets["icon-reef"] = Path("/app")
        #expect(app.icons.map(PreviewNames(app).name) == ["icon-home", "icon-reef", "Dune-Preview"])
    }

    /// One run of the compiler takes every shape of every Swift snippet. The program that it makes then prints the
    /// enum's values and works the picker's model.
    @Test func everythingCompilesAndBehaves() throws {
        var random = SeededRandom(seed: 3)
        let pieces = awkwardPieces + ["\n", "\r", "\t", "\0", "\u{202E}", "\u{2E2F}", "self", "Type", "٣", "ß", "İ"]
        let names = ["default", "2024", "none", "init"] + (0..<30).map { _ in random.text(from: pieces, count: 1...5) }
        let awkward: [Icon] = names.uniqued().map { name in
            var result = icon(
                name, tier: random.pick([nil, "default", "None", "name", name]), isPaid: random.pick([true, false]))
            result.title = random.text(from: pieces)
            result.description = random.text(from: pieces)
            return result
        }
        var tiered = IconInventory([icon("AppIcon", tier: "Free"), icon("Gold", tier: "Plus", isPaid: true)])
        tiered.icons[0].isPrimary = true
        let apps = [
            IconInventory([.primary] + awkward), tiered, IconInventory([.primary, .stored("Reef")]), IconInventory([]),
        ]

        var sources = [frameworkDeclarations, try apps[0].snippet(.enum).text]
        for (index, app) in apps.enumerated() {
            sources.append(try app.snippet(.picker).text.replacing("AppIconPicker", with: "Picker\(index)"))
            sources.append(try app.snippet(.uikit).text.replacing("setAppIcon", with: "setIcon\(index)"))
        }
        for (app, icons) in [(apps[0], apps[0].icons.prefix(8)), (tiered, tiered.icons.suffix(1))] {
            for icon in icons {
                sources += try [SnippetKind.picker, .uikit].map { try app.snippet($0, icon.name).text }
            }
        }
        let main = """
            for icon in AppIcon.allCases {
                let texts = [icon.iconName ?? "", icon.description, icon.tier?.name ?? ""]
                print(texts.map { Array($0.utf8) }, icon.tier?.isPaid ?? false)
            }
            _ = Picker1(isUnlocked: { _ in true }, offer: { _ in })
            _ = GoldIconButton(isUnlocked: true)
            try await setIcon2(named: "Reef")
            try await setIcon2(named: "Reef")
            let model = Picker2.Model()
            await model.select(.reef)
            await model.select(.primary)
            UIApplication.isFailing = true
            await model.select(.reef)
            print(UIApplication.calls.map { $0 ?? "nil" }, model.selection == .primary, model.isShowingError, model.errorMessage)
            """
        let sandbox = try Sandbox()
        let mainFile = try sandbox.write(main, to: "main.swift")
        let files = try sources.enumerated().map { index, source in
            let lines = source.components(separatedBy: "\n").filter { !$0.hasPrefix("import ") }
            return try sandbox.write(lines.joined(separator: "\n"), to: "\(index).swift").string
        }
        let program = (sandbox.root / "program").string
        let options = ["swiftc", "-swift-version", "6", "-warnings-as-errors", "-wmo", "-o", program]
        _ = try run(options + files + [mainFile.string])

        let expected: [String] = apps[0].icons.map { icon in
            let texts = [icon.isPrimary ? "" : icon.name, icon.title, icon.tier ?? ""]
            return "\(texts.map { Array($0.utf8) }) \(icon.isPaid ?? false)"
        }
        let lines = try run([program]).split(separator: "\n").map(String.init)
        #expect(Array(lines.dropLast()) == expected)
        #expect(lines.last == #"["Reef", "nil", "Reef"] true true failed"#)
    }
}
