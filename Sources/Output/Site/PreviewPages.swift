import IconGalleryMustache
import IconGalleryThemes

/// What the preview server adds to a gallery. None of it is ever written into one.
package struct PreviewPages: Sendable {
    private let theme: Theme

    package init(theme: Theme) {
        self.theme = theme
    }

    /// Reloads the page when `/.preview/version` differs from its own `data-version`.
    package var reloadScript: String { theme.files["preview/reload.js"]?.text ?? "" }

    /// Stands in for every page while the input is broken. It is in English, as the message is.
    package func errorPage(message: String) throws -> String {
        try PageRenderer(theme: theme, locale: nil).render("preview/error", with: ["message": .init(message)])
    }
}
