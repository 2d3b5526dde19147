/// The icons that people can choose for Tide, in the picker's order.
enum AppIcon: String, CaseIterable, Identifiable {
    case classic = "AppIcon"
    case dawn = "AppIcon-Dawn"
    case moonlight = "AppIcon-Moonlight"
    case coral = "AppIcon-Coral"
    case seaGlass = "AppIcon-SeaGlass"
    case paper = "AppIcon-Paper"
    case woodblock = "AppIcon-Woodblock"
    case chart = "AppIcon-Chart"
    case brass = "AppIcon-Brass"
    case longboard = "AppIcon-Longboard"
    case neon = "AppIcon-Neon"
    case pixel = "AppIcon-Pixel"

    enum Tier {
        case free
        case plus
    }

    var id: String { rawValue }

    /// The name for `setAlternateIconName`, which takes nil for the primary icon.
    var iconName: String? { self == .classic ? nil : rawValue }

    /// An image set, because an app cannot load its own icons as images.
    var previewName: String { "\(rawValue)-Preview" }

    var title: String {
        switch self {
        case .classic: "Classic"
        case .dawn: "Dawn"
        case .moonlight: "Moonlight"
        case .coral: "Coral"
        case .seaGlass: "Sea Glass"
        case .paper: "Paper Cut"
        case .woodblock: "Woodblock"
        case .chart: "Sea Chart"
        case .brass: "Porthole"
        case .longboard: "Longboard"
        case .neon: "Neon"
        case .pixel: "High Score"
        }
    }

    var description: String {
        switch self {
        case .classic: "The moon in the curl of a wave, where it all began."
        case .dawn: "First light on the water, for those who catch the early tide."
        case .moonlight: "A thin moon and a few stars over the night swell."
        case .coral: "Three curls of pink glass around a single pearl."
        case .seaGlass: "Bottle green, frosted by years in the surf."
        case .paper: "Sea, sand and sun, cut from card and stacked in layers."
        case .woodblock: "Indigo and vermilion, printed on mulberry paper."
        case .chart: "Depth contours and a compass rose to steer by."
        case .brass: "Polished brass on the deep green of an old hull."
        case .longboard: "Sun-baked stripes from the summer of 1974."
        case .neon: "The sign at the end of the pier, open all night."
        case .pixel: "Thirty pixels square, from the seaside arcade."
        }
    }

    var tier: Tier {
        switch self {
        case .classic, .dawn, .moonlight, .paper, .pixel: .free
        case .coral, .seaGlass, .woodblock, .chart, .brass, .longboard, .neon: .plus
        }
    }
}
