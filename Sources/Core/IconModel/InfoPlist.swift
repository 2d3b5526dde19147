import IconGalleryDiagnostics

/// What the target's own Info.plist says about icons.
package struct InfoPlist: Sendable {
    /// One entry of `CFBundleAlternateIcons`.
    package struct Alternate: Sendable {
        package var name: String
        /// Under `CFBundleIcons~ipad` rather than `CFBundleIcons`.
        package var isForPad: Bool
        package var location: Location
        /// `CFBundleIconName`.
        package var assetName: Located<String>?
        /// `CFBundleIconFiles`.
        package var files: [FileName] = []
        /// Whether it refers to an icon that the asset compiler builds, so that it needs no loose files.
        package var isCompiled: Bool = false

        package init(name: String, isForPad: Bool, location: Location) {
            self.name = name
            self.isForPad = isForPad
            self.location = location
        }
    }

    /// One entry of `CFBundleIconFiles`.
    package struct FileName: Sendable {
        package var name: String
        package var location: Location
        /// The bundle's files that it names.
        package var matches: [ArtworkImage] = []
        /// Where nothing matches, a file on disk that was probably meant.
        package var nearMiss: NearMiss?

        package init(name: String, location: Location) {
            self.name = name
            self.location = location
        }
    }

    package enum NearMiss: Sendable {
        /// In the bundle, in this other letter case.
        case otherCase(String)
        /// In the bundle, but as this: in another folder or with another suffix.
        case bundled(as: String)
        /// On disk, but no member of the target.
        case outsideTarget(Path)
    }

    /// Nil when the target has none of its own.
    package var file: Path?
    /// Whether a manifest spells it out, so that `file` is that manifest.
    package var isInline: Bool = false
    /// False when it is computed, written by a script or absent, so that what it declares is unknown.
    package var isKnown: Bool = true
    /// The line of `CFBundleIcons`.
    package var iconsLocation: Location?
    package var alternates: [Alternate] = []
    /// Icon keys of the wrong type or nesting.
    package var defects: [Problem] = []
    package var newsstandKeys: [Location] = []

    package init() {}
}
