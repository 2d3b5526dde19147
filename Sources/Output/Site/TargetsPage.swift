import Foundation
import IconGalleryIconModel
import IconGalleryMustache
import IconGalleryThemes

/// Writes the index over the galleries of several targets, each of which lies in a folder beside it.
package struct TargetsPage: Sendable {
    package struct Entry: Sendable {
        let folder: String
        let name: String
        let iconCount: Int
        let thumbnail: SitePath?

        /// - Parameter thumbnail: Its primary icon's, within its own gallery.
        package init(folder: String, name: String, iconCount: Int, thumbnail: SitePath?) {
            self.folder = folder
            self.name = name
            self.iconCount = iconCount
            self.thumbnail = thumbnail
        }
    }

    private let theme: Theme
    private let locale: String?

    package init(theme: Theme, locale: String?) {
        self.theme = theme
        self.locale = locale
    }

    package func write(_ entries: [Entry], to store: any SiteStore) throws {
        let unreserved = CharacterSet.alphanumerics.union(CharacterSet(charactersIn: "-._"))
        let targets: [Fields] = entries.map { entry in
            let folder: String = entry.folder.addingPercentEncoding(withAllowedCharacters: unreserved) ?? ""
            return [
                "name": .string(entry.name),
                "page": .string("\(folder)/\(SitePath.index)"),
                "count": .count(entry.iconCount),
                "thumbnail": .init(entry.thumbnail.map { "\(folder)/\($0)" }),
            ]
        }
        // The layout names the app, and as `public` it names no configuration.
        let app: Fields = ["name": .string(entries.map(\.name).joined(separator: " · "))]
        let fields: Fields = ["app": .object(app), "public": true, "targets": .objects(targets)]
        try PageRenderer(theme: theme, locale: locale).write("pages/targets", with: fields, at: .index, to: store)
        try theme.writeAssets(to: store, including: nil)
    }
}
