/// The numbers behind the look of Icon Composer's glass. Apple publishes none; `docs/pictures.md` says how these were
/// fitted. Lengths are points of the 1024-point canvas. After a change, raise `PictureMaker.version`.
enum Glass {
    /// A group fades towards the bottom of what its glass layers draw.
    enum Fade {
        /// Where the fade starts and where it would be complete, as shares of the drawn height.
        static let start: Double = 0.11
        static let end: Double = 1.45
        /// The complete fade is `strength · translucency ^ exponent`.
        static let strength: Double = 1.92
        static let exponent: Double = 1.62
        static let easing: Double = 0.6
        /// How much of the complete fade there is at the start, and all along the border of a shape.
        static let initialShare: Double = 0.015
        static let borderShare: Double = 0.47
    }

    /// Subtracted from what is behind a group, down and to the right.
    enum Shadow {
        static let blur: Double = 22
        static let offset: Double = 16
        /// Times the group's shadow opacity.
        static let neutralStrength: Float = 0.1
        static let coloredStrength: Float = 0.46
        /// How much of it shows through the group itself.
        static let neutralShareBehind: Float = 0.92
        static let coloredShareBehind: Float = 0.64
    }

    /// Light is added just inside the border of a shape. Both are found in a blurred copy of it, whose value tells the
    /// depth of a point and whose slope tells where the nearest edge faces.
    enum Rim {
        static let blur: Double = 8
        /// The blurred value at the inner end of the border, 6.5 points deep, and its slope there.
        static let borderLevel: Float = 0.79
        static let borderSlope: Float = 0.036
        /// The light for a slope of one a point towards the upper left, in a small picture and in a large one.
        static let smallKeyLight: Float = 3.6
        static let largeKeyLight: Float = 7.6
        /// The same towards the lower right.
        static let counterLight: Float = 1.2
        /// On every edge.
        static let ambientLight: Float = 0.05
        /// Up to the first side in pixels the border is lit too, and from the second it is not.
        static let sides: ClosedRange<Double> = 128...1024
    }

    /// The light on the icon's own outline.
    enum Edge {
        static let blur: Double = 13
        static let keyLight: Float = 0.44
        static let counterLight: Float = 0.26
        static let ambientLight: Float = 0.06
        /// How much less a white background gains than a black one.
        static let saturation: Float = 0.6
    }

    /// A gradient from one colour adds light to the top of a dark colour, and takes it from the bottom of a bright one.
    enum AutomaticGradient {
        /// The least luma of a bright colour.
        static let bright: Float = 0.62
        /// What black gains, and how much less for each unit of luma.
        static let lightening: Float = 0.2
        static let lighteningDecline: Float = 0.15
        static let darkening: Float = 0.08
        /// The share of the height over which the colour changes.
        static let length: Double = 0.73
    }

    /// In the dark appearance, white layers take on the light background.
    enum Lending {
        /// The least that every channel of a white layer has.
        static let white: Float = 0.85
        /// A background with no channel this bright would not show.
        static let leastBrightness: Float = 0.6
        /// Behind a layer that covers more of the canvas, the background is no part of the design.
        static let mostCover: Double = 0.8
    }

    /// The standard deviation of the blur behind a group whose `blur-material` is 1.
    static let frostBlur: Double = 48
    /// Fills run between a straight ramp, at 0, and a smoothstep, at 1.
    static let gradientEasing: Double = 0.9
    /// Greys from top to bottom.
    static let systemLight: [Float] = [1, 0.925]
    static let systemDark: [Float] = [0.192, 0.078]
    /// What black artwork becomes in the grey picture.
    static let greyFloor: Float = 0.08
}
