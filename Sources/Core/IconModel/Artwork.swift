import IconGalleryDiagnostics

/// The files behind one icon.
package struct Artwork: Sendable {
    package enum Storage: String, Sendable {
        case catalog, composer, files, stack
    }

    /// How layers make a picture, for artwork that holds no finished one.
    package enum Composition: Sendable {
        case composer(ComposerDocument)
        /// A tvOS or visionOS stack: one image a layer, back first.
        case stack(layers: [ArtworkImage])
    }

    /// What a prebuild does to the images, so that their size and format do not matter.
    package enum Preparation: Sendable {
        case resized
        /// Resized, and put on an opaque background.
        case flattened
    }

    package var name: String
    package var storage: Storage
    /// The icon set, `.icon` bundle or stack; for loose files, the folder of the first.
    package var path: Path
    /// The platform whose shape the icon has.
    package var platform: Platform = .iOS
    /// Every image that the artwork names, layers and absent files included.
    package var images: [ArtworkImage]
    package var composition: Composition?
    /// Nil where the images are built as they are.
    package var preparation: Preparation?
    /// Why its `Contents.json` or `icon.json` could not be read.
    package var defect: Problem?
    /// What was not understood and is drawn with a default, as sentences for the icon's page.
    package var notes: [String] = []

    package init(name: String, storage: Storage, path: Path, images: [ArtworkImage] = []) {
        self.name = name
        self.storage = storage
        self.path = path
        self.images = images
    }

    /// Whether the asset compiler builds it, so that build settings rather than Info.plist ship it.
    package var isCompiled: Bool { storage != .files }

    /// The present images that can stand for an appearance: those of the target's platform first, then largest first.
    package func candidates(for appearance: Appearance) -> [ArtworkImage] {
        images.filter { $0.appearance == appearance && $0.presence == .present }.sorted {
            ($0.isForTarget ? 1 : 0, $0.nominalArea) > ($1.isForTarget ? 1 : 0, $1.nominalArea)
        }
    }

    /// The file or bundle that an appearance's picture is made from; nil where the artwork lacks that appearance.
    package func source(for appearance: Appearance) -> Path? {
        switch composition {
        case .composer: path
        case .stack(let layers): appearance == .light && layers.contains { $0.presence == .present } ? path : nil
        case nil: candidates(for: appearance).first?.path
        }
    }
}

/// One image file of an icon: a slot of an icon set, a loose file or a layer.
package struct ArtworkImage: Sendable {
    package enum Presence: Sendable {
        case present, absent
        /// Outside the app's repository, so never read or copied.
        case outside
    }

    package var path: Path
    package var presence: Presence
    /// The file that names it.
    package var declaration: Location
    package var appearance: Appearance = .light
    /// The slot's `idiom`, such as `universal` or `ipad`; nil for loose files and layers.
    package var idiom: String?
    /// The size that its slot demands; nil where any will do.
    package var slotSize: PixelSize?
    /// What a loose file's header says, since it has no slot.
    package var headerSize: PixelSize?
    /// False for a slot of another platform, such as a Mac size in an iOS app.
    package var isForTarget: Bool = true

    package init(path: Path, presence: Presence, declaration: Location) {
        self.path = path
        self.presence = presence
        self.declaration = declaration
    }

    fileprivate var nominalArea: Double { (slotSize ?? headerSize).map { Double($0.width) * Double($0.height) } ?? 0 }
}

package struct PixelSize: Hashable, Codable, Sendable, CustomStringConvertible {
    package var width: Int
    package var height: Int

    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    package init(side: Int) {
        self.init(width: side, height: side)
    }

    package var description: String { "\(width)×\(height)" }
}
