/// The `icon.json` of an Icon Composer bundle, with its specializations resolved.
public struct ComposerDocument: Sendable {
    /// Empty if the file could not be read.
    public var scenes: [Appearance: ComposerScene] = [:]
    /// The layer files that are present, by the name that layers use.
    public var files: [String: Path] = [:]

    public init() {}
}

/// What one appearance shows, on a canvas of 1024 points. Hidden groups and layers are left out.
public struct ComposerScene: Encodable, Equatable, Sendable {
    public struct Group: Encodable, Equatable, Sendable {
        /// Front first.
        public var layers: [Layer] = []
        public var placement = Placement()
        public var shadow = Shadow.neutral
        public var shadowOpacity: Double = 0.5
        /// From 0, where it is turned off, to 1.
        public var translucency: Double = 0.3
        /// How much the glass blurs what is behind it, from 0 to 1.
        public var blur: Double = 0
        public var hasSpecular: Bool = true
        /// Whether the layers are one piece of glass, rather than one each.
        public var isLitAsOne: Bool = false

        public init() {}
    }

    public struct Layer: Encodable, Equatable, Sendable {
        public var name: String
        /// Its name in the bundle's `Assets` folder.
        public var file: String
        public var placement = Placement()
        /// Replaces the artwork's colours and keeps its shape.
        public var fill = ComposerFill.automatic
        public var isGlass: Bool = true

        public init(name: String, file: String) {
            self.name = name
            self.file = file
        }
    }

    /// What groups and layers both have. Artwork is centred, then scaled, then moved, with y downward.
    public struct Placement: Encodable, Equatable, Sendable {
        public var scale: Double = 1
        public var translation = SIMD2<Double>.zero
        public var opacity: Double = 1
        public var blendMode = BlendMode.normal

        public init() {}
    }

    public enum Shadow: String, Encodable, Sendable {
        case neutral, none
        case layerColor = "layer-color"
    }

    public enum BlendMode: String, Encodable, Sendable {
        case normal, multiply, screen, overlay, darken, lighten
        case softLight = "soft-light"
        case hardLight = "hard-light"
        case plusDarker = "plus-darker"
        case plusLighter = "plus-lighter"
    }

    public var appearance: Appearance
    public var background = ComposerFill.automatic
    /// The light appearance's background, which the dark one lends to white layers; nil in the other appearances.
    public var lightBackground: ComposerFill?
    /// Front first.
    public var groups: [Group] = []
    /// Whether the plain colours of SVG layers are Display P3 rather than sRGB.
    public var hasDisplayP3Artwork: Bool = false

    public init(appearance: Appearance) {
        self.appearance = appearance
    }

    /// Front first.
    public var layers: [Layer] { groups.flatMap(\.layers) }
}

public enum ComposerFill: Encodable, Equatable, Sendable {
    case automatic, none, systemLight, systemDark
    case solid(ComposerColor)
    /// A gradient that the system derives from one colour.
    case automaticGradient(ComposerColor)
    /// `start` and `stop` run from 0 to 1 across what is filled.
    case linearGradient([ComposerColor], start: SIMD2<Double>, stop: SIMD2<Double>)
}

public struct ComposerColor: Encodable, Equatable, Sendable {
    /// Red, green and blue. In extended sRGB they may lie outside 0 to 1.
    public var components: SIMD3<Double>
    public var alpha: Double
    public var isDisplayP3: Bool

    public init(_ components: SIMD3<Double>, alpha: Double = 1, isDisplayP3: Bool = false) {
        self.components = components
        self.alpha = alpha
        self.isDisplayP3 = isDisplayP3
    }
}
