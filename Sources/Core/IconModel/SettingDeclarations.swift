import IconGalleryDiagnostics

/// Icons that a config names outright, and that a prebuild turns into catalogs and settings. All of them ship.
package struct DeclaredIcons: Sendable {
    package var icons: [DeclaredIcon] = []
    package var appName: String?
    package var devices: [Device] = [.iphone]
    /// The plugin that makes the alternates.
    package var plugin: IconPlugin?
    /// Why the config may declare more than could be read.
    package var doubts: [Gap] = []
    package var location: Location

    package var isComplete: Bool { doubts.isEmpty }

    package init(at location: Location) {
        self.location = location
    }
}

package struct DeclaredIcon: Sendable {
    /// What the built app calls it.
    package var name: String
    /// What the config calls it, where that differs.
    package var key: String?
    package var isPrimary: Bool = false
    package var storage: Artwork.Storage
    /// The files need not exist.
    package var images: [Appearance: Located<Path>] = [:]
    /// A `.icon`, in place of images.
    package var bundle: Located<Path>?
    /// Whether the prebuild leaves the light image's transparency as it is.
    package var keepsAlpha: Bool = false
    package var location: Location

    package init(name: String, storage: Artwork.Storage, at location: Location) {
        self.name = name
        self.storage = storage
        self.location = location
    }
}

/// An Expo plugin that makes alternate icons.
package struct IconPlugin: Sendable {
    /// How its options list the icons.
    package enum Shape: Hashable, Sendable {
        /// `[{name, ios}]`
        case namedList
        /// `[path]`
        case pathList
        /// `{KEY: {field: path}}`
        case keyed(field: String)
    }

    package var name: String
    package var shape: Shape
    /// What it puts before a key, in the built app and in its setter alike.
    package var prefix: String = ""
    package var storage: Artwork.Storage = .catalog
    package var location: Location
    /// The bytes of its options in `location.file`, if one literal spells them.
    package var optionsRange: Range<Int>?

    package init(name: String, shape: Shape, at location: Location) {
        self.name = name
        self.shape = shape
        self.location = location
    }
}
