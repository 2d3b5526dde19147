import IconGallery
import IconGalleryDiagnostics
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
        if let icon, icon.isCandidate {
            throw Problem(
                "\(icon.name.quoted) is a candidate, and not in the app yet. `\(Tool.name) add` puts it there.")
        }
        let facts = kind == .plistLegacy ? try app.facts(of: icon.map { [$0] }) : [:]
        let theme = try app.theme(from: invocation.path(.theme))
        let writer = SnippetWriter(inventory: app.inventory, theme: theme, facts: facts)
        let own = kind == .enum ? try icon.flatMap { try app.ownEnumSnippet(for: $0, by: writer) } : nil
        let snippet = try own?.snippet ?? writer.snippet(kind, for: icon)

        try console.print(snippet.text)
        console.say(snippet.whereItGoes(on: console))
        for note in own?.notes ?? [] { console.report(note, as: .warning) }
        if snippet.placement.setting != nil, app.inventory.settings?.isComplete == false {
            console.say(
                "Today's settings are known only in part, so this may lack icons that ship. Compare before you paste it."
            )
        }
        if !snippet.skippedIcons.isEmpty {
            let lack = kind == .plistLegacy ? "PNG" : kind == .expo ? "image" : "artwork"
            console.say("Left out, having no \(lack): \(snippet.skippedIcons.map(\.quoted).inWords()).")
            let isGlass = snippet.skippedIcons.contains { app.inventory.icon(named: $0)?.artwork?.storage == .composer }
            if kind == .plistLegacy, isGlass {
                console.say("--icon NAME gives the entry of a .icon that `export` has flattened.")
            }
        }
        return .done
    }
}

extension Snippet {
    fileprivate func whereItGoes(on console: Console) -> String {
        let place = placement.location.map { " at \(console.name(of: $0))" } ?? ""
        let setting = placement.setting.map { " Xcode's Build Settings tab calls it \($0.xcodeName.quoted)." } ?? ""
        let other = placement.instead.map { "`\(Tool.name) snippet \($0.rawValue)`" }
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
            let remedy = other.map { " Change it there with \($0)." } ?? ""
            let state = "The setting that wins today comes from the project,\(place), and may override an xcconfig."
            return "\(state)\(remedy)\(setting)"
        case .otherFormat:
            return "This app keeps that in another form,\(place).\(other.map { " Use \($0)." } ?? "")"
        case .replaceSetting, .extendSetting:
            let verb = placement.action == .replaceSetting ? "replaces" : "goes after"
            return "This \(verb) the setting that wins today,\(place).\(setting)"
        case .addSetting:
            if let other {
                return "This goes in the app target's xcconfig. For its own settings,\(place), use \(other).\(setting)"
            }
            let home = kind.language == .xcconfig ? "xcconfig or build settings" : "build settings"
            return "This goes in the app target's \(home)\(place).\(setting)"
        case .addToManifest:
            let manifest = kind == .tuist ? "Project.swift" : "project.yml"
            return "This goes in the app target\(place.isEmpty ? " of " + manifest : place)."
        case .addToConfig:
            return "This goes in the \"plugins\" of the app's Expo config\(place)."
        case .addToInlinePlist:
            return "The Info.plist is generated, so write these keys in the manifest's own form,\(place)."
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
