import IconGalleryDiagnostics
import IconGalleryDocuments
import IconGalleryIconModel

/// One thing that a project builds.
package struct Target: Sendable {
    package enum Product: Comparable, Sendable {
        case application
        /// An App Clip, a Messages app or the like: an app, but never the main one beside a plain app.
        case companion
        case other

        /// - Parameter type: With or without Apple's prefix, such as `application.messages`.
        init(type: String) {
            let name = type.trimmingPrefix("com.apple.product-type.")
            self = name == "application" ? .application : name.hasPrefix("application") ? .companion : .other
        }
    }

    package var name: String
    package var product: Product
    package var location: Location
    /// The target's own object in the project file, where its format has one that can be edited.
    package var place: SettingPlace?
    /// Whether its type makes it a watch app, whatever its settings say.
    package var isWatchApp: Bool = false
    /// Empty where the icons are declared outright.
    package var configurations: [Configuration] = []
    /// The configuration that a scheme archives.
    package var archivedConfiguration: String?
    package var defaultConfiguration: String?
    package var members: [Member] = []
    /// False when some of its files are computed.
    package var hasAllMembers: Bool = true
    /// An Info.plist that the manifest spells out. It wins over `INFOPLIST_FILE`.
    package var infoPlist: Document?
    package var declared: DeclaredIcons?
    /// The text of its script phases, with the files that they declare to write.
    package var scripts: [Located<String>] = []
    package var gaps: [Gap] = []

    package init(name: String, product: Product, at location: Location) {
        self.name = name
        self.product = product
        self.location = location
    }

    /// The configuration that goes to the App Store.
    package var releaseConfiguration: Configuration? {
        let preferred: [String?] = [archivedConfiguration, "Release", defaultConfiguration]
        let found = preferred.compactMap { name in configurations.first { $0.name == name } }
        return found.first ?? configurations.last
    }
}

package struct Configuration: Sendable {
    package var name: String
    /// From the lowest level to the highest.
    package var layers: [SettingLayer]
    /// The target's own dictionary of settings, where a new one would go.
    package var home: SettingPlace?

    package init(name: String, layers: [SettingLayer] = [], home: SettingPlace? = nil) {
        self.name = name
        self.layers = layers
        self.home = home
    }
}
