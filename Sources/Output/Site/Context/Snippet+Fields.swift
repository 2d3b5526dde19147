import IconGalleryIconModel
import IconGalleryMustache
import IconGallerySnippets

extension SnippetKind {
    /// The other settings would repeat the whole list of icons on every icon's page.
    static func onPage(of icon: Icon, in app: App) -> [SnippetKind] {
        if icon.isCandidate { return [] }
        return app.kind == .expo ? [.expo] : [.xcconfig, .plist, .uikit]
    }

    var sitePath: SitePath { SitePath("snippets/\(fileName)") }
}

extension [Snippet] {
    /// Each snippet under the name of its kind.
    func fields(in inventory: IconInventory) -> TemplateValue {
        var result = Fields()
        for snippet in self {
            let placement = snippet.placement
            result[snippet.kind.rawValue] = .object([
                "kind": .init(snippet.kind.rawValue),
                "kindWords": .words("snippet", snippet.kind.rawValue),
                "language": .init(snippet.kind.language.rawValue),
                "text": .init(snippet.text),
                "file": .link(snippet.kind.sitePath),
                "action": .init(placement.action.rawValue),
                "actionWords": .words("placement", placement.action.rawValue),
                "location": .init(placement.location?.text(relativeTo: inventory.folder)),
                "setting": .init(placement.setting?.xcodeName),
                "skipped": .items(snippet.skippedIcons.map { .string($0) }),
            ])
        }
        return .object(result)
    }
}
