/// The numbers behind the look of Icon Composer's glass. Apple publishes none; `docs/pictures.md` says how these were
/// fitted. Lengths are points of the 1024-point canvas. After a change, raise `PictureMaker.version`.
enum Glass {
    /// A group fades towards the bottom of its glass layers' frames.
    enum Fade {
        /// Where the fade starts and where it would be complete, as shares of the frames' height.
        static let start: Double = 0.11
        static let end: Double = 1.15
        /// How much of the complete fade there is at the start.
        static let initialShare: Double = 0.035
        /// The complete fade is `strength · translucency ^ exponent`.
        static let strength: Double = 1.5
        static let exponent: Double = 1.66
        static let easing: Double = 0.85
    }

    /// Multiplied onto what is behind a group, down and to the right.
    enum Shadow {
        static let blur: Double = 20
        static let offset: Double = 13
        /// Times the group's shadow opacity.
        static let neutralStrength: Double = 0.1
        static let coloredStrength: Double = 0.9
        /// A coloured shadow is this much brighter than its layer.
        static let brightness: Double = 1.33
    }

    /// Light on the edges that face the upper left, and less on those that face the lower right.
    enum Rim {
        static let blur: Double = 8
        static let offset: Double = 6.5
        static let upperLeftShare: Double = 0.75
        static let strength: Double = 1.16
        /// The light is `ownColor · the layer's colour + white`.
        static let ownColor: Double = 0.64
        static let white: Double = 0.24
        /// A large picture has a finer rim than a small one, as in Apple's.
        static let scaleAtFullDetail: Double = 0.6
        /// A thumbnail lights a larger group as one piece, since rims are what takes a browser longest to draw.
        static let mostLayersInThumbnail: Int = 3
    }

    /// The standard deviation of the blur behind a group whose `blur-material` is 1.
    static let frostBlur: Double = 48
    /// Fills run between a straight ramp, at 0, and a smoothstep, at 1.
    static let gradientEasing: Double = 0.5
    /// An automatic gradient starts this much nearer to white than its colour.
    static let automaticLightening: Double = 0.16
    /// Grays from top to bottom.
    static let systemLight: [Double] = [1, 0.925]
    static let systemDark: [Double] = [0.192, 0.078]
    /// The gray that black artwork gets when tinted, so that it shows on the dark background.
    static let tintedBlack: Double = 0.25
}
