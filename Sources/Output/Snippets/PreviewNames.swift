import Foundation
import IconGalleryIconModel
import IconGalleryText

/// The image that a picker shows for each icon. Since iOS 18, an app icon cannot be loaded as an image itself.
package struct PreviewNames: Sendable {
    static let suffix: String = "-Preview"

    private static let markingWords: [String] = ["preview", "thumbnail", "thumb", "image"]
    /// "HomeIcon" may be a tab's symbol, so these count only where most icons have such an image set.
    private static let vagueWords: [String] = ["icon", "large", "medium", "small"]

    private var names: [String: String] = [:]

    /// Each icon gets the image that the app's model names, else an image set named after it, else a new name.
    package init(_ inventory: IconInventory) {
        let imageSets = inventory.resources.imageSets
        let keyedNames = imageSets.keys.sorted().map { ($0, Self.key($0)) }
        let iconsByKey = Dictionary(grouping: inventory.icons.map(\.name), by: Self.key)
        var marked: [String: String] = [:]
        for word in Self.markingWords + Self.vagueWords {
            var found: [String: String] = [:]
            for (name, var key) in keyedNames {
                guard let range = key.range(of: word) else { continue }
                key.removeSubrange(range)
                if !key.isEmpty, iconsByKey[key]?.count == 1, found[key] == nil { found[key] = name }
            }
            guard Self.markingWords.contains(word) || found.count * 2 > inventory.icons.count else { continue }
            marked.merge(found) { earlier, _ in earlier }
        }
        var fresh = UniqueNames()
        for icon in inventory.icons {
            let similar = marked[Self.key(icon.name)]
            let existing = icon.entry?.preview.value ?? similar ?? imageSets[icon.name].map { _ in icon.name }
            names[icon.name] = existing ?? fresh.take(icon.name.asFileName, separator: "-") + Self.suffix
        }
    }

    package func name(for icon: Icon) -> String { names[icon.name] ?? icon.name + Self.suffix }

    private static func key(_ name: String) -> String { name.caseless.filter { $0.isLetter || $0.isNumber } }
}
