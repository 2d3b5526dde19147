import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryMustache
import IconGalleryThemes

/// Makes an app's snippets from a theme's templates. What they share is worked out once, and any thread may ask.
package struct SnippetWriter: Sendable {
    private let library: TemplateLibrary
    private let settings: SettingsSnippets
    private let expo: ExpoSnippets
    private let plist: PlistSnippets
    private let source: SwiftSnippets
    let table: TableSnippets
    /// Where an Expo app names its icons, which no other kind can change.
    private let config: Location?

    /// - Parameter facts: What the images hold, by which `plist-legacy` tells a PNG. Without it, names must do.
    package init(inventory: IconInventory, theme: Theme, facts: [Path: ImageFacts] = [:]) {
        library = TemplateLibrary { name in
            let file = theme.files[Self.path(ofTemplate: name)]
            return file.flatMap { file in file.text.map { TemplateSource(text: $0, file: file.origin) } }
        }
        let icons = IntendedIcons(inventory)
        settings = SettingsSnippets(icons)
        expo = ExpoSnippets(icons)
        config = inventory.app.declared.map { $0.plugin?.location ?? $0.location }
        plist = PlistSnippets(icons, facts: facts)
        source = SwiftSnippets(icons)
        table = TableSnippets(icons: icons)
    }

    /// The snippet for the whole app, or the one that adds `icon` to what exists. Only a faulty template makes it throw.
    package func snippet(_ kind: SnippetKind, for icon: Icon? = nil) throws -> Snippet {
        var draft: Draft =
            switch kind {
            case .xcconfig, .xcconfigIncludeAll, .pbxproj, .xcproj, .xcodegen, .tuist: settings.draft(kind, for: icon)
            case .expo: expo.draft(for: icon)
            case .plist: plist.draft(for: icon)
            case .plistLegacy: plist.legacyDraft(for: icon)
            case .enum, .picker, .uikit: source.draft(for: icon)
            case .table: Draft(data: table.data(for: icon), placement: Placement(action: .addToDocs))
            }
        if let config, kind != .expo, draft.placement.action != .addToDocs {
            draft.placement = Placement(action: .otherFormat, location: config, instead: .expo)
        }
        let text = try render(kind.rawValue, with: draft.data)
        return Snippet(kind: kind, text: text, placement: draft.placement, skippedIcons: draft.skippedIcons)
    }

    /// The theme's files that have been used so far.
    package var usedFiles: Set<String> { Set(library.loadedNames.map(Self.path)) }

    /// A theme saved with CRLF gives the same text as one without.
    func render(_ template: String, with data: TemplateValue) throws -> String {
        let text = try library.render(template, with: data)
        let carriageReturn = UInt8(ascii: "\r")
        guard text.utf8.contains(carriageReturn) else { return text }
        return String(decoding: text.utf8.filter { $0 != carriageReturn }, as: UTF8.self)
    }

    private static func path(ofTemplate name: String) -> String { "snippets/\(name).mustache" }
}

/// A snippet before its template is rendered. Text in `data` is already quoted for the snippet's language.
struct Draft {
    var data: TemplateValue
    var placement: Placement
    var skippedIcons: [String] = []
}
