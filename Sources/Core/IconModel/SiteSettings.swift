/// The description file's `site`: how the gallery presents the app.
package struct SiteSettings: Sendable {
    package var appName: String?
    package var intro: String?
    package var logo: Path?
    /// `#rrggbb`.
    package var accent: String?
    package var appStore: String?
    /// Where the gallery is published.
    package var url: String?

    package init() {}
}
