/// One of the six ways in which iOS 26 shows an icon.
package enum Look: String, CaseIterable, Codable, Sendable {
    case `default`, dark
    case clearLight = "clear-light"
    case clearDark = "clear-dark"
    case tintedLight = "tinted-light"
    case tintedDark = "tinted-dark"

    /// The artwork that the look is made from, where the icon has it.
    package var appearance: Appearance {
        switch self {
        case .default: .light
        case .dark: .dark
        case .clearLight, .clearDark, .tintedLight, .tintedDark: .tinted
        }
    }
}
