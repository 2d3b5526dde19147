import IconGalleryDiagnostics

/// The `icon.json` of an Icon Composer bundle, with its specializations resolved.
package struct ComposerDocument: Sendable {
    /// Empty if the file could not be read.
    package var scenes: [Appearance: ComposerScene] = [:]
    /// The layer files that are present, by the name that layers use.
    package var files: [String: Path] = [:]
    /// The groups that are not hidden, in the appearance that shows most.
    package var visibleGroups: [Location] = []
    /// The abilities of Icon Composer 2 that the file says it uses.
    package var features: [Located<String>] = []
    /// What was not understood or is not drawn.
    package var gaps: [Gap] = []

    package init() {}
}

/// What one appearance shows, on a canvas of 1024 points. Hidden groups and layers are left out.
package struct ComposerScene: Encodable, Equatable, Sendable {
    package struct Group: Encodable, Equatable, Sendable {
        /// Front first.
        package var layers: [Layer] = []
        package var placement = Placement()
        package var shadow = Shadow.neutral
        package var shadowOpacity: Double = 0.5
        /// From 0, where it is turned off, to 1.
        package var translucency: Double = 0.3
        /// How much the glass blurs what is behind it, from 0 to 1.
        package var blur: Double = 0
        package var hasSpecular: Bool = true
        /// Whether the layers are one piece of glass, rather than one each.
        package var isLitAsOne: Bool = false

        package init() {}
    }

    package struct Layer: Encodable, Equatable, Sendable {
        package var name: String
        /// Its name in the bundle's `Assets` folder.
        package var file: String
        package var placement = Placement()
        /// Replaces the artwork's colours and keeps its shape.
        package var fill = ComposerFill.automatic
        package var isGlass: Bool = true
        /// In the dark appearance, whether it or its group names any value for that, so that nothing is derived.
        package var hasOwnDarkValue: Bool = false

        package init(name: String, file: String) {
            self.name = name
            self.file = file
        }
    }

    /// What groups and layers both have. Artwork is centred, then scaled, then moved, with y downward.
    package struct Placement: Encodable, Equatable, Sendable {
        package var scale: Double = 1
        package var translation = SIMD2<Double>.zero
        package var opacity: Double = 1
        package var blendMode = BlendMode.normal

        package init() {}
    }

    package enum Shadow: String, Encodable, Sendable {
        case neutral, none
        case layerColor = "layer-color"
    }

    package enum BlendMode: String, Encodable, Sendable {
        case normal, multiply, screen, overlay, darken, lighten
        case softLight = "soft-light"
        case hardLight = "hard-light"
        case plusDarker = "plus-darker"
        case plusLighter = "plus-lighter"
    }

    package var appearance: Appearance
    package var background = ComposerFill.automatic
    /// The light appearance's background, which the dark one lends to white layers; nil in the other appearances.
    package var lightBackground: ComposerFill?
    /// Front first.
    package var groups: [Group] = []
    /// Whether the plain colours of SVG layers are Display P3 rather than sRGB.
    package var hasDisplayP3Artwork: Bool = false

    package init(appearance: Appearance) {
        self.appearance = appearance
    }

    /// Front first.
    package var layers: [Layer] { groups.flatMap(\.layers) }
}

package enum ComposerFill: Encodable, Equatable, Sendable {
    case automatic, none, systemLight, systemDark
    case solid(ComposerColor)
    /// A gradient that the system derives from one colour.
    case automaticGradient(ComposerColor)
    /// `start` and `stop` run from 0 to 1 across what is filled.
    case linearGradient([ComposerColor], start: SIMD2<Double>, stop: SIMD2<Double>)
}

package struct ComposerColor: Encodable, Equatable, Sendable {
    /// Red, green and blue. In extended sRGB they may lie outside 0 to 1.
    package var components: SIMD3<Double>
    package var alpha: Double
    package var isDisplayP3: Bool

    package init(_ components: SIMD3<Double>, alpha: Double = 1, isDisplayP3: Bool = false) {
        self.components = components
        self.alpha = alpha
        self.isDisplayP3 = isDisplayP3
    }
}
