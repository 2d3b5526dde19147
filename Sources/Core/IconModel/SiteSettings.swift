import Foundation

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

    /// The text as a link that a page may hold; nil unless it is an `https` or `http` address with a host.
    package static func webAddress(_ text: String) -> String? {
        // Before macOS 14, Foundation refuses what is not yet encoded, such as the app's name in a store link.
        let kept = CharacterSet.urlQueryAllowed.union(CharacterSet(charactersIn: "#%[]"))
        let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines)
        guard let address = trimmed.addingPercentEncoding(withAllowedCharacters: kept),
            let parts = URLComponents(string: address), parts.host?.isEmpty == false,
            ["https", "http"].contains(parts.scheme?.lowercased())
        else { return nil }
        return address
    }

    /// Where a file of the gallery is published. `url` may name the folder or its index, with or without a query.
    package func address(of path: SitePath) -> String? {
        guard var folder = url?.prefix(while: { $0 != "?" && $0 != "#" }) else { return nil }
        let index = "index.html"
        if folder.hasSuffix("/" + index) { folder.removeLast(index.count) }
        let separator = folder.hasSuffix("/") ? "" : "/"
        return "\(folder)\(separator)\(path.string == index ? "" : path.string)"
    }
}
