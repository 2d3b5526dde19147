import Foundation
import IconGalleryConcurrency
import IconGalleryDiagnostics
import IconGalleryIconModel
import IconGalleryMustache
import IconGallerySnippets
import IconGalleryThemes

/// Writes a gallery's pages, snippets, assets and manifest around the pictures that are already in the store.
package struct Gallery: Sendable {
    private typealias Job = @Sendable () throws -> Void

    private let theme: Theme
    private let isPublic: Bool

    /// - Parameter isPublic: Leaves out findings, snippets and source paths. The caller leaves out the icons.
    package init(theme: Theme, isPublic: Bool) {
        self.theme = theme
        self.isPublic = isPublic
    }

    /// - Returns: Warnings about the theme.
    package func write(_ pictured: PicturedInventory, findings: [Finding], to store: any SiteStore) throws -> [Problem]
    {
        let inventory = pictured.inventory
        let renderer = try PageRenderer(theme: theme, locale: inventory.app.locale)
        let context = GalleryContext(pictured, findings: findings, isPublic: isPublic)
        let snippets: SnippetWriter? =
            !context.hasSetup ? nil : SnippetWriter(inventory: inventory, theme: theme, facts: pictured.pictures.facts)

        var jobs: [Job] = [
            { try renderer.write("pages/index", with: context.index(), at: .index, to: store) },
            {
                let manifest = Manifest.gallery(pictured, pages: context.pages, findings: findings, isPublic: isPublic)
                try store.add(Manifest.json(manifest), at: SitePath("icons.json"))
            },
            { try theme.writeAssets(to: store, including: isPublic ? nil : .notes) },
        ]
        if let snippets {
            jobs.append {
                let all: [Snippet] = try SnippetKind.allCases.map { try snippets.snippet($0) }
                for snippet in all { try store.add(Data(snippet.text.utf8), at: snippet.kind.sitePath) }
                try renderer.write("pages/setup", with: context.setup(all), at: .setup, to: store)
            }
        }
        for (index, icon) in inventory.icons.enumerated() {
            jobs.append {
                let kinds: [SnippetKind] = SnippetKind.onPage(of: icon, in: inventory.app)
                let own: [Snippet] = try kinds.compactMap { try snippets?.snippet($0, for: icon) }
                let fields = context.iconPage(at: index, snippets: own)
                try renderer.write("pages/icon", with: fields, at: context.pages[index], to: store)
            }
        }
        _ = try jobs.concurrentMap { try $0() }
        return theme.unusedFiles(given: renderer.usedFiles.union(snippets?.usedFiles ?? []))
    }
}
