import IconGallery
import IconGalleryIconModel
import IconGallerySnippets
import IconGalleryText

extension Flag {
    static let icon = Flag("--icon", .text("NAME"), help: "Just this icon, rather than the whole app")
}

extension Command {
    private static let kinds: [String] = SnippetKind.allCases.map(\.rawValue)
    private static let kind = Operand(
        name: "KIND", argument: .choice(kinds), help: "One of \(kinds.inWords(joinedBy: "or"))")

    static let snippet = Command(
        name: "snippet", summary: "Print settings or code to paste into the app", operands: [kind, .path],
        flags: [.icon, .theme], examples: ["snippet xcconfig", "snippet uikit --icon AppIcon-Mint", "snippet picker"]
    ) { invocation in
        let console = invocation.console
        let kind = try SnippetKind(named: invocation.operands.first ?? "")
        let app = try invocation.readApp(at: invocation.pathOperand(1), isQuiet: true)
        let icon = try invocation[.icon].map { try app.inventory.requireIcon(named: $0) }
        let facts = kind == .plistLegacy ? try app.facts(of: icon.map { [$0] }) : [:]
        let theme = try app.theme(from: invocation.path(.theme))
        let snippet = try SnippetWriter(inventory: app.inventory, theme: theme, facts: facts).snippet(kind, for: icon)

        try console.print(snippet.text)
        console.say(snippet.whereItGoes(on: console))
        if !snippet.skippedIcons.isEmpty {
            let lack = kind == .plistLegacy ? "PNG" : "artwork"
            console.say("Left out, having no \(lack): \(snippet.skippedIcons.map(\.quoted).inWords()).")
        }
        return .done
    }
}

extension Snippet {
    fileprivate func whereItGoes(on console: Console) -> String {
        let place = placement.location.map { " at \(console.name(of: $0))" } ?? ""
        let setting = placement.setting.map { " Xcode's Build Settings tab calls it \($0.xcodeName.quoted)." } ?? ""
        switch placement.action {
        case .alreadySet:
            return "Nothing needs to change: this is already set\(place)."
        case .includedByAll:
            return "Nothing needs to change: \(IconSettings.Key.includeAll.xcodeName.quoted) is on\(place)."
        case .writtenByXcode:
            return "Nothing needs to change: Xcode writes this into the built app's Info.plist itself."
        case .notASetting:
            return "No build setting ships loose files. `\(Tool.name) snippet plist` gives their Info.plist entries."
        case .moveSetting:
            return "The setting that wins today is in the project file,\(place), and may override an xcconfig. "
                + "Move it into yours, or replace it with `\(Tool.name) snippet pbxproj`.\(setting)"
        case .replaceSetting, .extendSetting:
            let verb = placement.action == .replaceSetting ? "replaces" : "goes after"
            return "This \(verb) the setting that wins today,\(place).\(setting)"
        case .addSetting:
            let home = kind.language == .xcconfig ? "xcconfig or build settings" : "build settings"
            return "This goes in the app target's \(home)\(place).\(setting)"
        case .addToManifest:
            return "This goes in the app target of \(kind == .tuist ? "Project.swift" : "project.yml")."
        case .addToPlist:
            let files = kind == .plistLegacy ? " `\(Tool.name) export` writes the files that it names." : ""
            return "This goes in the app target's Info.plist\(place).\(files)"
        case .addToSource:
            let model = place.isEmpty ? "" : " Its present list of icons is\(place)."
            let previews = kind == .uikit ? "" : " `\(Tool.name) export --previews` writes any missing previews."
            return "This goes in the app's Swift source.\(model)\(previews)"
        case .addToDocs:
            return "This goes in a Markdown file, where `\(Tool.name) embed` can keep it current."
        }
    }
}
