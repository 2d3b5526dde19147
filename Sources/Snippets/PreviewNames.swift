import Foundation
import IconModel

/// The image that a picker shows for each icon. Since iOS 18, an app icon cannot be loaded as an image itself.
public struct PreviewNames: Sendable {
    static let suffix: String = "-Preview"

    private static let markingWords: [String] = ["preview", "thumbnail", "thumb", "image"]

    private var names: [String: String] = [:]

    /// Each icon gets the image that the app's model names, else an image set named after it, else a new name.
    public init(_ inventory: IconInventory) {
        let imageSets = inventory.resources.imageSets
        var marked: [String: String] = [:]
        let keyedNames = imageSets.keys.sorted().map { ($0, Self.key($0)) }
        for word in Self.markingWords {
            for (name, var key) in keyedNames {
                guard let range = key.range(of: word) else { continue }
                key.removeSubrange(range)
                if marked[key] == nil { marked[key] = name }
            }
        }
        let iconsByKey = Dictionary(grouping: inventory.icons.map(\.name), by: Self.key)
        var fresh = UniqueNames()
        for icon in inventory.icons {
            let key = Self.key(icon.name)
            let similar = iconsByKey[key]?.count == 1 && !key.isEmpty ? marked[key] : nil
            let existing = icon.entry?.preview.value ?? similar ?? imageSets[icon.name].map { _ in icon.name }
            names[icon.name] = existing ?? fresh.take(icon.name.asFileName, separator: "-") + Self.suffix
        }
    }

    public func name(for icon: Icon) -> String { names[icon.name] ?? icon.name + Self.suffix }

    private static func key(_ name: String) -> String { name.caseless.filter { $0.isLetter || $0.isNumber } }
}
