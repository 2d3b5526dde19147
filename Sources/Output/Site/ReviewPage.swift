import IconGalleryIconModel
import IconGalleryThemes

/// Writes the page on which a reviewer sees what changed between two versions of an app.
package struct ReviewPage: Sendable {
    private let theme: Theme

    package init(theme: Theme) {
        self.theme = theme
    }

    /// The pictures of both versions must already be in the store.
    package func write(
        changes: [IconChange], old: PicturedInventory, new: PicturedInventory, baseName: String, findings: [Finding],
        to store: any SiteStore
    ) throws {
        let fields = ReviewContext(old: old, new: new).page(changes: changes, baseName: baseName, findings: findings)
        try PageRenderer(theme: theme, locale: new.inventory.app.locale)
            .write("pages/review", with: fields, at: .index, to: store)
        try theme.writeAssets(to: store, including: .reviewPage)
    }
}
